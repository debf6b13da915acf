//! A judgement as text: one line, or all that is needed to see its cause.

use std::path::Path;
use std::time::Duration;

use super::{diagnose, Judgement, Rules, TestCase, Verdict};
use crate::process::{Memory, Speaker, Transcript};
use crate::report::{self, megabytes, milliseconds, Size};
use crate::store::files;
use crate::text::compare;
use crate::{Limits, Result};

/// The report of one run.
pub struct Details {
    pub text: String,
    pub is_stdout_cut: bool,
    pub is_stderr_cut: bool,
}

impl Judgement {
    /// One line with the verdict and the use of each limit, and below it a word on the cause.
    pub fn brief(&self, name: &str) -> String {
        let mut text = self.headline(name);
        if self.verdict == Verdict::RuntimeError && !self.stderr.is_empty() {
            text += &format!("\n{}", report::block(&report::last_words(&self.stderr), 3));
        }
        text
    }

    /// The same line, then the texts of the run, and what explains them.
    pub fn details(
        &self,
        name: &str,
        rules: &Rules,
        test: &TestCase,
        size: Size,
    ) -> Result<Details> {
        let mut details =
            Details { text: self.headline(name), is_stdout_cut: false, is_stderr_cut: false };
        let input = report::window(&test.input.read()?, 0, size);
        details.add_section("input", input, test.input.origin.as_deref());

        let mut near_miss = None;
        if let Some(dialogue) = &self.dialogue {
            details.add_section("dialogue", (transcript(dialogue, size), false), None);
        } else if !rules.is_interactive() {
            // A long text is shown around the place where it goes wrong.
            let mut place_in_output = 0;
            if let Some(answer) = &test.answer {
                let expected = answer.read()?;
                let [in_expected, in_output] =
                    compare::offsets_to_show(&self.detail, &expected, &self.stdout);
                place_in_output = in_output;
                let window = report::window(&expected, in_expected, size);
                details.add_section("expected", window, answer.origin.as_deref());
                if self.verdict == Verdict::WrongAnswer {
                    near_miss = diagnose::near_miss(rules, &expected, &self.stdout);
                }
            }
            let window = report::window(&self.stdout, place_in_output, size);
            details.is_stdout_cut = details.add_section("output", window, None);
        }
        if !self.stderr.is_empty() {
            let window = report::stderr(&self.stderr, size);
            details.is_stderr_cut = details.add_section("stderr", window, None);
        }
        if let Some(hint) = near_miss {
            details.text += &format!("\n{}", report::note(&hint));
        }
        Ok(details)
    }

    fn headline(&self, name: &str) -> String {
        let name = report::printable(name, 100);
        let figures = against_limits(self.cpu, self.memory, self.limits);
        let mut text = format!("  {} {name:24} {figures}", self.verdict.painted());
        if !self.detail.is_empty() {
            text += &format!("\n{}", report::block(self.detail.trim(), 8));
        }
        text
    }
}

impl Details {
    /// Adds the lines of a text. If the text was cut, the title names its `file`. Returns whether
    /// it was.
    fn add_section(
        &mut self,
        title: &str,
        (lines, is_cut): (Vec<String>, bool),
        file: Option<&Path>,
    ) -> bool {
        let title = match file {
            Some(file) if is_cut => format!("{title} ({})", files::shown(file)),
            _ => title.into(),
        };
        self.text += &format!("\n    {}:", report::printable(&title, 300));
        if lines.is_empty() {
            self.text += " nothing";
        }
        for line in lines {
            self.text += &format!("\n      {line}");
        }
        is_cut
    }
}

/// The longest time and the most memory that any of several runs took.
#[derive(Clone, Copy)]
pub struct Worst {
    cpu: Duration,
    memory: Memory,
}

impl Worst {
    pub const NONE: Self = Self { cpu: Duration::ZERO, memory: Memory::Peak(0) };

    pub fn add(&mut self, judgement: &Judgement) {
        *self = self.max(Self { cpu: judgement.cpu, memory: judgement.memory });
    }

    pub fn max(self, other: Self) -> Self {
        let memory =
            if other.memory.bytes() > self.memory.bytes() { other.memory } else { self.memory };
        Self { cpu: self.cpu.max(other.cpu), memory }
    }

    pub fn against(self, limits: Limits) -> String {
        against_limits(self.cpu, self.memory, limits)
    }
}

fn against_limits(cpu: Duration, memory: Memory, limits: Limits) -> String {
    let time = format!("{:>10} / {} s", milliseconds(cpu), limits.time.as_secs_f64());
    format!("{time}  {:>9} / {} MB", describe_memory(memory), limits.megabytes)
}

pub fn describe_memory(memory: Memory) -> String {
    match memory {
        Memory::Peak(bytes) => megabytes(bytes),
        Memory::AtMost(bytes) => format!("at most {}", megabytes(bytes)),
    }
}

/// The last lines of a dialogue, each with its speaker.
pub(super) fn transcript(dialogue: &Transcript, size: Size) -> Vec<String> {
    // A line may have arrived in several messages, so those of one speaker are joined first.
    let mut speeches: Vec<(Speaker, Vec<u8>)> = Vec::new();
    for (speaker, message) in &dialogue.messages {
        match speeches.last_mut() {
            Some((last_speaker, said)) if last_speaker == speaker => said.extend(message),
            _ => speeches.push((*speaker, message.clone())),
        }
    }

    let mut lines = Vec::new();
    let mut is_cut = dialogue.is_cut;
    for (speaker, said) in speeches.iter().rev() {
        let name = match speaker {
            Speaker::Solution => "solution  ",
            Speaker::Interactor => "interactor",
        };
        for line in said.strip_suffix(b"\n").unwrap_or(said).rsplit(|&byte| byte == b'\n') {
            if lines.len() == size.lines {
                is_cut = true;
                break;
            }
            lines.push(format!("{name} | {}", report::line(line, 0, size.width).0));
        }
    }
    if is_cut {
        lines.push("...".into());
    }
    lines.reverse();
    lines
}
