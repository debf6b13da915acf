//! What to run.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::process::{Command, Stdio};

use super::capture::Capture;
use super::running::Running;
use super::system::RunLock;
use crate::{Limits, Result};

#[derive(Clone)]
pub struct Program {
    /// The executable, then its arguments.
    words: Vec<OsString>,
    /// For a shell command that is only plain words: those words, which are tried first.
    without_shell: Option<Vec<OsString>>,
    environment: Vec<(&'static str, &'static str)>,
}

impl Program {
    pub fn new(executable: impl Into<OsString>) -> Self {
        Self { words: vec![executable.into()], without_shell: None, environment: Vec::new() }
    }

    /// A line for the shell. Plain words that name a program are started without the shell, whose
    /// start-up would be charged to that program.
    pub fn shell(line: &str) -> Self {
        let mut program = Self::new("sh").with(["-c", line]);
        if line.chars().all(|c| c.is_ascii_alphanumeric() || " -_./+".contains(c)) {
            program.without_shell = Some(line.split_whitespace().map(OsString::from).collect());
        }
        program
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.words.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn with_environment(mut self, variables: &[(&'static str, &'static str)]) -> Self {
        self.environment.extend(variables);
        self
    }

    pub(super) fn cannot_run(&self, error: io::Error) -> String {
        format!("cannot run {}: {error}", self.words[0].to_string_lossy())
    }

    /// Starts the program, and the reading of its stderr.
    pub(super) fn start<'a>(
        &self,
        lock: &'a RunLock,
        stdin: &File,
        stdout: &File,
        limits: Limits,
    ) -> Result<(Running<'a>, Capture)> {
        let start = |words: &[OsString]| {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]).envs(self.environment.iter().copied());
            command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(Stdio::piped());
            Running::start(lock, command, limits)
        };
        if let Some(words) = &self.without_shell {
            // If this fails, the word may still be one of the shell's own, such as `exit`.
            if let Ok(started) = start(words) {
                return Ok(started);
            }
        }
        start(&self.words).map_err(|error| self.cannot_run(error))
    }
}
