//! What to run.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::capture::Capture;
use super::running::Running;
use super::system::{RunLock, LARGEST_STACK};
use crate::{Limits, Result};

#[derive(Clone)]
pub struct Program {
    /// The executable, then its arguments.
    words: Vec<OsString>,
    /// For a shell command that is only plain words: those words, which are tried first.
    without_shell: Option<Vec<OsString>>,
    environment: Vec<(&'static str, &'static str)>,
    /// In place of the current folder.
    folder: Option<PathBuf>,
    /// Where its stack ends, in megabytes, if that is before the memory limit.
    stack: Option<u64>,
}

impl Program {
    pub fn new(executable: impl Into<OsString>) -> Self {
        Self {
            words: vec![executable.into()],
            without_shell: None,
            environment: Vec::new(),
            folder: None,
            stack: None,
        }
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

    pub fn in_folder(self, folder: Option<PathBuf>) -> Self {
        Self { folder, ..self }
    }

    pub fn with_stack(self, megabytes: Option<u64>) -> Self {
        Self { stack: megabytes, ..self }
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
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
            Running::start(lock, command, limits, stack_bytes(limits, self.stack))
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

/// The stack may grow to the memory limit, or to the `megabytes` of a site that gives less. It is
/// never below the usual 8 MB.
pub fn stack_bytes(limits: Limits, megabytes: Option<u64>) -> u64 {
    let megabytes = limits.megabytes.min(megabytes.unwrap_or(u64::MAX));
    megabytes.saturating_mul(1 << 20).clamp(8 << 20, LARGEST_STACK)
}
