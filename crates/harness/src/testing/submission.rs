//! Runs a submission on inputs that are not judge data: other forms, and bad ones.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{compile, must};
use crate::build::Built;
use crate::process::{self, Program, Run};
use crate::store::Folders;
use crate::{Limits, Problem};

fn limits() -> Limits {
    Problem::new(30.0, 1024).limits
}

/// A problem's `src/main.rs`, compiled alone as a judge would.
pub struct Submission {
    path: PathBuf,
    _built: Built,
}

impl Submission {
    pub fn of(folder: &str) -> Self {
        let folders = must(Folders::of_crate(Path::new(folder)));
        let built = compile(&folders, "src/main.rs", limits()).built.expect("it is not a command");
        Self { path: built.executable(), _built: built }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn run(&self, input: &[u8]) -> Run {
        let stdin = must(process::input_file(input));
        must(process::run(&Program::new(&self.path), &stdin, limits()))
    }

    /// The output of a run that must succeed, with nothing on stderr and no line ending in a space.
    #[track_caller]
    pub fn answer(&self, input: &str) -> String {
        let run = self.run(input.as_bytes());
        assert_eq!(String::from_utf8_lossy(&run.stderr), "", "on {input:.200}");
        assert_eq!(run.outcome.status.code(), Some(0), "on {input:.200}");
        let output = String::from_utf8(run.stdout).expect("the output is UTF-8");
        assert!(output.ends_with('\n') && !output.contains(" \n"), "{output:?}");
        output
    }

    /// The run ends with status 1 and one `error: ` line that holds `cause`. Returns its stdout.
    #[track_caller]
    pub fn assert_refuses(&self, input: impl AsRef<[u8]>, cause: &str) -> String {
        let run = self.run(input.as_ref());
        let stderr = String::from_utf8_lossy(&run.stderr);
        assert!(
            stderr.starts_with("error: ") && stderr.contains(cause),
            "expected {cause:?} in {stderr:?}"
        );
        assert!(
            stderr.lines().count() == 1 && stderr.len() < 300,
            "{stderr:?} is not one short line"
        );
        assert_eq!(run.outcome.status.code(), Some(1));
        String::from_utf8_lossy(&run.stdout).into()
    }

    /// Holds the submission to the rules of input that all problems share, given one valid pair.
    pub fn assert_reads_every_form(&self, input: &str, output: &str) {
        let forms = [
            input.into(),
            input.trim_end().into(),
            input.replace('\n', "\r\n"),
            input.replace(' ', "\t"),
            input.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
            format!("  {}", input.replace(' ', "   ").replace('\n', " \n ")),
            format!("\n\n{}", input.replace('\n', "\n\n")),
            format!("\u{feff}{input}"),
            format!("{input}\x1a"),
            format!("\u{feff}{}\x1a\r\n", input.trim_end()),
        ];
        for form in forms {
            assert_eq!(self.answer(&form), output, "on {form:?}");
        }
        for empty in ["", " \r\n", "\u{feff}"] {
            assert_eq!(self.assert_refuses(empty, ""), "");
        }
        for marked in [input.into(), format!("\u{feff}{input}")] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let utf16: Vec<u8> = marked.encode_utf16().flat_map(to_bytes).collect();
                self.assert_refuses(utf16, "");
            }
        }
        self.assert_refuses(format!("{input}7\n"), "");
        self.assert_refuses(format!("\x1a{input}"), "");
        self.assert_refuses(b"\n\xff\x1b[2J", "");
        self.assert_refuses("9".repeat(100_000), "");
        self.assert_stops_reading();
        self.assert_survives_closed_stdout(input);
    }

    fn assert_stops_reading(&self) {
        let mut child = self.spawn();
        let mut stdin = child.stdin.take().expect("stdin is piped");
        let endless = io::copy(&mut io::repeat(b' '), &mut stdin);
        let ended = child.wait_with_output().expect("the submission ends");
        assert!(endless.is_err() && ended.status.code() == Some(1));
        let stderr = String::from_utf8_lossy(&ended.stderr);
        assert!(stderr.starts_with("error: ") && stderr.lines().count() == 1, "{stderr:?}");
    }

    fn assert_survives_closed_stdout(&self, input: &str) {
        let mut child = self.spawn();
        drop(child.stdout.take());
        child
            .stdin
            .as_mut()
            .expect("stdin is piped")
            .write_all(input.as_bytes())
            .expect("it reads");
        let ended = child.wait_with_output().expect("the submission ends");
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }

    fn spawn(&self) -> std::process::Child {
        let mut command = Command::new(&self.path);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().expect("the submission starts")
    }
}
