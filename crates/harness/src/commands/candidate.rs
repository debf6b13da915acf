//! What a command judges: the value of `--with`, or else the submission.

use std::time::Duration;

use crate::build::{grader, Compiled, Profile, Source};
use crate::judge::{Solution, Verdict};
use crate::problem::StatedLimits;
use crate::report::{self, say};
use crate::sites::{Allowance, Site};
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
            Some(source) if self.with.is_some() => {
                let compiled = grader::build(self.folders, source, profile, limits)?;
                Ok(compiled.map(|built| Solution::of(built, limits)))
            }
            Some(source) => Solution::compile(self.folders, source, profile, limits),
            None => {
                let mut solution = Solution::command(self.name(), limits)?;
                solution.program = solution.program.with_stack(self.site().stack);
                Ok(Compiled::Program(solution))
            }
        }
    }

    /// The limits that apply to it: those of the command line as they are, or else the problem's,
    /// with what its site adds for a slower language.
    pub fn limits(&self, of_problem: Limits, stated: StatedLimits) -> Limits {
        let Some(allowance) = self.allowance() else { return stated.over(of_problem) };
        let (time_factor, more_seconds) = allowance.seconds;
        let (memory_factor, more_megabytes) = allowance.megabytes;
        let megabytes = of_problem.megabytes.saturating_mul(memory_factor);
        stated.over(Limits {
            time: of_problem.time * time_factor + Duration::from_secs(more_seconds),
            megabytes: megabytes.saturating_add(more_megabytes),
        })
    }

    /// Says why its limits are larger than the problem's, if they are.
    pub fn explain_limits(&self, stated: StatedLimits) {
        let Some(Allowance { seconds, megabytes, .. }) = self.allowance() else { return };
        let mut extras = Vec::new();
        if stated.time.is_none() {
            extras.push(format!("the time ×{} + {} s", seconds.0, seconds.1));
        }
        if stated.megabytes.is_none() {
            extras.push(format!("the memory ×{} + {} MB", megabytes.0, megabytes.1));
        }
        if !extras.is_empty() {
            let site = self.site().name;
            report::say_note(&format!("as on {site}, this language gets {}", extras.join(" and ")));
        }
    }

    fn allowance(&self) -> Option<&'static Allowance> {
        let allowances = self.site().allowances;
        let language = self.source.as_ref()?.language;
        allowances.iter().find(|allowance| allowance.runtime == (language.runtime)())
    }

    fn site(&self) -> &'static Site {
        Site::of(&self.folders.name)
    }

    /// Compiles it, and reports on that. After a compile error, each of `labels` gets a line with
    /// the verdict, and the result is `None`.
    pub fn build(
        &self,
        profile: Profile,
        limits: Limits,
        labels: &[&str],
    ) -> Result<Option<Solution>> {
        let own_name = [self.name()];
        let (labels, errors) = match self.compile(profile, limits)? {
            Compiled::Program(solution) => {
                if let Some(note) = solution.built.as_ref().and_then(|it| it.source.grader_note()) {
                    report::say_note(&note);
                }
                if let Some(caveat) = solution.caveat() {
                    report::say_note(caveat);
                }
                return Ok(Some(solution));
            }
            Compiled::Errors(errors) => (labels, errors),
            Compiled::NoEntryPoint(message) => (own_name.as_slice(), message),
        };
        let verdict = Verdict::CompileError.painted();
        for label in labels {
            say(&format!("  {verdict} {}", report::printable(label, 100)));
        }
        say(&report::block(&errors, 30));
        Ok(None)
    }
}
