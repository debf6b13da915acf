//! A judgement as text: one line, or all that is needed to see its cause.

use super::{diagnose, Judgement, Rules, Trial, Verdict};
use crate::process::{Dialogue, Memory, Speaker};
use crate::report::{self, megabytes, milliseconds, Size};
use crate::store::files;
use crate::text::compare;
use crate::Result;

/// The report of one run, and whether it had to cut the program's stdout and its stderr.
pub struct Details {
    pub text: String,
    pub is_cut: [bool; 2],
}

impl Judgement {
    /// One line with the verdict and the use of each limit, and below it a word on the cause.
    pub fn brief(&self, name: &str) -> String {
        let mut text = self.headline(name);
        if self.verdict == Verdict::RuntimeError && !self.run.stderr.is_empty() {
            text += &format!("\n{}", report::block(&report::last_words(&self.run.stderr), 3));
        }
        text
    }

    /// The same line, then the texts of the run, and what explains them.
    pub fn details(&self, name: &str, rules: &Rules, trial: &Trial, size: Size) -> Result<Details> {
        let mut text = self.headline(name);
        let mut show = |title: &str, (lines, is_cut): (Vec<String>, bool), origin: Option<_>| {
            let place = origin.filter(|_| is_cut).map(|path| format!(" ({})", files::shown(path)));
            let title = report::printable(&format!("{title}{}", place.unwrap_or_default()), 300);
            text += &format!("\n    {title}:{}", if lines.is_empty() { " nothing" } else { "" });
            text.extend(lines.iter().map(|line| format!("\n      {line}")));
            is_cut
        };
        show("input", report::window(&trial.input.read()?, 0, size), trial.input.origin.as_deref());
        let (mut is_cut, mut notes) = ([false; 2], Vec::new());
        let output = &self.run.stdout;
        if let Some(dialogue) = &self.dialogue {
            show("dialogue", (transcript(dialogue, size), false), None);
        } else if rules.needs_answers() {
            let mut focus = 0;
            if let Some(answer) = &trial.answer {
                let expected = answer.read()?;
                let [wanted, found] = compare::places_of_fault(&self.detail, &expected, output);
                show("expected", report::window(&expected, wanted, size), answer.origin.as_deref());
                focus = found;
                if self.verdict == Verdict::WrongAnswer {
                    notes.extend(diagnose::near_miss(rules, &expected, output));
                }
            }
            is_cut[0] = show("output", report::window(output, focus, size), None);
        }
        if !self.run.stderr.is_empty() {
            is_cut[1] = show("stderr", report::stderr(&self.run.stderr, size), None);
        }
        text.extend(notes.iter().map(|note| format!("\n{}", report::note(note))));
        Ok(Details { text, is_cut })
    }

    fn headline(&self, name: &str) -> String {
        let time = milliseconds(self.run.outcome.cpu);
        let mut text = format!(
            "  {} {:24} {time:>10} / {} s  {:>9} / {} MB",
            self.verdict.painted(),
            report::printable(name, 100),
            self.limits.time.as_secs_f64(),
            describe_memory(self.run.outcome.memory),
            self.limits.megabytes,
        );
        if !self.detail.is_empty() {
            text = text + "\n" + &report::block(self.detail.trim_start(), 8);
        }
        text
    }
}

/// The last lines of a dialogue, each with its speaker.
pub(super) fn transcript(dialogue: &Dialogue, size: Size) -> Vec<String> {
    let mut turns: Vec<(Speaker, Vec<u8>)> = Vec::new();
    for (speaker, message) in &dialogue.messages {
        match turns.last_mut() {
            Some((last, said)) if last == speaker => said.extend(message),
            _ => turns.push((*speaker, message.clone())),
        }
    }
    let mut from_the_end = turns.iter().rev().flat_map(|(speaker, said)| {
        let name = if *speaker == Speaker::Solution { "solution  " } else { "interactor" };
        let lines = said.strip_suffix(b"\n").unwrap_or(said).rsplit(|&byte| byte == b'\n');
        lines.map(move |line| format!("{name} | {}", report::line(line, 0, size.width).0))
    });
    let mut lines: Vec<_> = from_the_end.by_ref().take(size.lines).collect();
    if from_the_end.next().is_some() || dialogue.is_cut {
        lines.push("...".into());
    }
    lines.reverse();
    lines
}

pub fn describe_memory(memory: Memory) -> String {
    match memory {
        Memory::Peak(bytes) => megabytes(bytes),
        Memory::AtMost(bytes) => format!("at most {}", megabytes(bytes)),
    }
}
