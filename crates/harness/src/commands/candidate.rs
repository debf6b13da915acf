//! What a command judges: the value of `--with`, or else the submission.

use crate::build::{Compiled, Profile, Source};
use crate::judge::{Solution, Verdict};
use crate::report::{self, say};
use crate::store::Folders;
use crate::{Limits, Result};

pub struct Candidate<'a> {
    folders: &'a Folders,
    with: Option<&'a str>,
    /// `None` for a command.
    pub source: Option<Source>,
}

impl<'a> Candidate<'a> {
    pub fn new(folders: &'a Folders, with: Option<&'a str>) -> Result<Self> {
        Ok(Self { folders, with, source: Source::solution(folders, with)? })
    }

    /// What the user calls it.
    pub fn name(&self) -> &str {
        self.with.unwrap_or("src/main.rs")
    }

    pub fn compile(&self, profile: Profile, limits: Limits) -> Result<Compiled<Solution>> {
        match &self.source {
            Some(source) => Solution::compile(self.folders, source, profile, limits),
            None => Ok(Compiled::Program(Solution::command(self.name(), limits)?)),
        }
    }

    /// Compiles it, and reports on that. After a compile error, each of `labels` gets a line with
    /// the verdict, and the result is `None`.
    pub fn build(
        &self,
        profile: Profile,
        limits: Limits,
        labels: &[&str],
    ) -> Result<Option<Solution>> {
        match self.compile(profile, limits)? {
            Compiled::Program(solution) => {
                if let Some(caveat) = solution.caveat() {
                    report::say_note(caveat);
                }
                Ok(Some(solution))
            }
            Compiled::Errors(errors) => {
                let verdict = Verdict::CompileError.painted();
                for label in labels {
                    say(&format!("  {verdict} {}", report::printable(label, 100)));
                }
                say(&report::block(&errors, 30));
                Ok(None)
            }
        }
    }
}
