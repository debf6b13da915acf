//! The program that is judged.

use std::process::{Command, Stdio};

use super::Judgement;
use crate::build::{Built, Compiled, Job, Language, Profile, Source};
use crate::process::{Program, LINKS_THE_STACK};
use crate::store::Folders;
use crate::{report, Limits, Result};

pub struct Solution {
    pub program: Program,
    pub limits: Limits,
    /// `None` for a command.
    pub built: Option<Built>,
}

impl Solution {
    pub fn compile(
        folders: &Folders,
        source: &Source,
        profile: Profile,
        limits: Limits,
    ) -> Result<Compiled<Self>> {
        let compiled = Job::new(folders, source, profile, limits).run()?;
        Ok(compiled.map(|built| Self::of(built, limits)))
    }

    pub fn of(built: Built, limits: Limits) -> Self {
        Self { program: built.program(limits), limits, built: Some(built) }
    }

    /// A line for the shell, which is first asked whether it can read it.
    pub fn command(line: &str, limits: Limits) -> Result<Self> {
        match Command::new("sh").args(["-n", "-c", line]).stdin(Stdio::null()).output() {
            Ok(reply) if !reply.status.success() => Err(cannot_run(&reply.stderr)),
            _ => Ok(Self { program: Program::shell(line), limits, built: None }),
        }
    }

    /// What a report should say of this solution on this system.
    pub fn caveat(&self) -> Option<&'static str> {
        match &self.built {
            Some(built) => built.caveat(),
            None if LINKS_THE_STACK => {
                Some("on this system, a command may have a smaller stack than on its judge")
            }
            None => None,
        }
    }

    /// Fails if a command, or a part of it, could not be started. That is a
    /// typing mistake, and deserves no verdict.
    pub(super) fn check_it_started(&self, judgement: &Judgement) -> Result<()> {
        if self.built.is_some() {
            return Ok(());
        }
        let stderr = String::from_utf8_lossy(&judgement.stderr);
        // A shell, `env` and the loader say what they could not start, and end with 126 or 127.
        let has_such_status = matches!(judgement.exit_code, Some(126 | 127)) && !stderr.is_empty();
        // A pipeline has the status of its last command, so there only the shell's words tell.
        let is_complaint = |line: &str| line.starts_with("sh: ") && line.ends_with("not found");
        if has_such_status || stderr.lines().any(is_complaint) {
            return Err(cannot_run(&judgement.stderr));
        }
        Ok(())
    }
}

fn cannot_run(stderr: &[u8]) -> String {
    format!(
        "the command cannot be run: {}\n--with takes a shell command, or an existing file: {}",
        report::last_words(stderr),
        Language::known()
    )
}
