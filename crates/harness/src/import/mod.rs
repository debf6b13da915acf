//! Brings a problem in from the browser extension, a package or the terminal.
//!
//! Each of those sources is read into a [`ProblemData`], which [`add_problem`] then writes out.

mod add;
pub mod extension;
pub mod package;
pub mod paste;

use std::path::PathBuf;

use crate::judge::hooks::HookKind;
use crate::problem::StatedLimits;
use crate::process::is_interrupted;
use crate::report::{self, say};
use crate::sites::Comparison;
use crate::store::files;
use crate::store::lease::Scratch;
use crate::Result;
pub use add::{add_problem, Settings};

/// All that a source tells of one problem.
#[derive(Default)]
pub struct ProblemData {
    /// The folder or the page that it comes from. A pasted sample has none.
    pub origin: Option<String>,
    pub link: Option<String>,
    /// Tells this problem from every other, should it be sent again.
    pub identity: Option<String>,
    pub limits: StatedLimits,
    /// What to assume if no memory limit is stated, where the judge has a usual one.
    pub usual_megabytes: Option<u64>,
    pub checking: Checking,
    pub cases: Vec<NewCase>,
    pub hooks: Vec<NewHook>,
    /// What was assumed or left out, and what the user must do.
    pub notes: Vec<String>,
    /// Holds the files that were made for this import, until they have been added.
    pub scratch: Option<Scratch>,
}

/// How the source's own judge decides whether an output is right.
#[derive(Default, PartialEq)]
pub enum Checking {
    /// The source does not say, so we compare as the problem's site does, or else words.
    #[default]
    Unstated,
    Compares(Comparison),
    /// Kattis's default validator, with these flags.
    Kattis(String),
    Checker,
    Interactor,
}

#[derive(Clone)]
pub struct NewCase {
    pub name: String,
    pub input: Content,
    pub answer: Option<Content>,
}

/// A program's files, by their paths in `hooks/`.
#[derive(Clone)]
pub struct NewHook {
    pub kind: HookKind,
    pub files: Vec<(String, Content)>,
}

/// A package's data may be larger than memory, so it is read one file at a time.
#[derive(Clone)]
pub enum Content {
    Text(String),
    File(PathBuf),
}

impl ProblemData {
    /// For the kinds that the problem has as functions.
    pub fn leave_out_hooks(&mut self, kinds: &[HookKind]) {
        for NewHook { kind, .. } in &self.hooks {
            if kinds.contains(kind) {
                self.notes.push(format!("its {kind} stays the one in tests/judge.rs"));
            }
        }
        self.hooks.retain(|hook| !kinds.contains(&hook.kind));
    }

    fn add_hook(&mut self, hook: NewHook) {
        if hook.kind == HookKind::Interactor {
            self.checking = Checking::Interactor;
        } else if self.checking != Checking::Interactor {
            self.checking = Checking::Checker;
        }
        self.hooks.push(hook);
    }

    /// Notes that on the judge a solution must use `file` in place of `stream`.
    fn note_named_file(&mut self, stream: Stream, file: &str) {
        let (side, standard) = stream.names();
        let file = report::printable(file, 60);
        self.notes.push(format!(
            "on the judge its {side} is {file}, and here {standard}: use the file when you submit"
        ));
    }
}

#[derive(Clone, Copy)]
enum Stream {
    Input,
    Output,
}

impl Stream {
    const BOTH: [Self; 2] = [Self::Input, Self::Output];

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Input => ("input", "stdin"),
            Self::Output => ("output", "stdout"),
        }
    }
}

impl Content {
    fn read(&self) -> Result<Vec<u8>> {
        match self {
            Self::Text(text) => Ok(text.clone().into()),
            Self::File(path) => files::read_text(path),
        }
    }

    /// Text from a web page, as a judge's file would hold it.
    fn from_web_page(text: &str) -> Self {
        let no_break_spaces = ['\u{a0}', '\u{2007}', '\u{202f}'];
        let invisible_marks = ['\u{feff}', '\u{200b}'];
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut text = text.replace(no_break_spaces, " ").replace(invisible_marks, "");
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        Self::Text(text)
    }
}

impl NewCase {
    /// Its number is raised to the first that is free when it is added.
    fn sample(input: &str, answer: &str) -> Self {
        let answer = Some(Content::from_web_page(answer));
        Self { name: "sample-1".into(), input: Content::from_web_page(input), answer }
    }
}

impl Checking {
    /// The value of `checker` in `tests/judge.rs`.
    fn as_rust(&self) -> Option<String> {
        let checker = match self {
            Self::Unstated => "harness::same_words".into(),
            &Self::Compares(comparison) => format!("harness::{}", stock_checker(comparison).0),
            // Laid out as rustfmt would.
            Self::Kattis(flags) => format!(
                "|_, expected, output| {{\n        \
                 harness::kattis_default({flags:?}, expected, output)\n    }}"
            ),
            Self::Checker | Self::Interactor => return None,
        };
        Some(format!("Some({checker})"))
    }

    fn describe(&self) -> String {
        match self {
            Self::Unstated => "compares words (assumed)".into(),
            &Self::Compares(comparison) => format!("compares {}", stock_checker(comparison).1),
            Self::Kattis(flags) => format!("compares as Kattis does with {flags}"),
            Self::Checker => "has a checker of its own".into(),
            Self::Interactor => "is interactive".into(),
        }
    }
}

/// The name of the function, and how it compares.
fn stock_checker(comparison: Comparison) -> (&'static str, &'static str) {
    match comparison {
        Comparison::Words => ("same_words", "words"),
        Comparison::WordsAnyCase => ("same_words_any_case", "words in any case"),
        Comparison::WordsOfEachLine => ("same_words_in_each_line", "the words of each line"),
        Comparison::Baekjoon => ("baekjoon_default", "as Baekjoon did"),
    }
}

/// Fails after Ctrl-C.
fn check_not_interrupted() -> Result<()> {
    if is_interrupted() {
        say("cancelled; nothing was imported");
        return Err("interrupted".into());
    }
    Ok(())
}

/// The link to a problem's page, if `address` is that of a web page.
fn link_to(address: &str) -> Option<String> {
    let is_web_address = address.starts_with("http://") || address.starts_with("https://");
    if !is_web_address || address.len() > 2000 {
        return None;
    }
    Some(escaped(address))
}

/// `text` with only such characters as mean nothing in Rust, TOML, Markdown or a terminal.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b"-._~:/?#&=+%,;@!".contains(&byte) {
            escaped.push(byte.into());
        } else {
            escaped += &format!("%{byte:02X}");
        }
    }
    escaped
}
