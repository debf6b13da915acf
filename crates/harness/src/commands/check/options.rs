//! The command line of `check.sh`.

use crate::build::Profile;
use crate::commands::arguments::{self, Arguments};
use crate::judge::Comparison;
use crate::problem::StatedLimits;
use crate::Result;

const MOST_JOBS: u64 = 256;

#[derive(Default)]
pub struct Options {
    pub names: Vec<String>,
    pub with: Option<String>,
    pub watch: bool,
    pub fail_fast: bool,
    pub jobs: usize,
    pub(super) limits: StatedLimits,
    pub(super) cases: Vec<String>,
    pub(super) compare: Option<Comparison>,
    pub(super) debug: bool,
    pub(super) copy: bool,
}

impl Options {
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let mut options = Self { jobs: 1, ..Self::default() };
        while let Some(flag) = arguments.next_flag() {
            match flag {
                "--with" => arguments.value_once(&mut options.with)?,
                "--case" => options.cases.push(arguments.value()?.into()),
                "--compare" => options.compare = Some(arguments.comparison()?),
                "--debug" => options.debug = arguments.switch()?,
                "--copy" => options.copy = arguments.switch()?,
                "--watch" => options.watch = arguments.switch()?,
                "--fail-fast" => options.fail_fast = arguments.switch()?,
                "--jobs" => options.jobs = arguments.integer(1..=MOST_JOBS)? as usize,
                _ => arguments.limit(&mut options.limits)?,
            }
        }
        options.names = arguments.names;
        options.fail_fast |= options.watch;
        if options.needs_one_problem() {
            arguments::at_most_one_name(&options.names)?;
        }
        if options.copy && (!options.cases.is_empty() || options.debug) {
            return Err(
                "--copy needs every case judged as a judge would: no --case or --debug".into()
            );
        }
        Ok(options)
    }

    pub fn needs_one_problem(&self) -> bool {
        let has_value = self.with.is_some() || self.compare.is_some() || !self.cases.is_empty();
        has_value || self.copy || self.watch
    }

    pub fn profile(&self) -> Profile {
        if self.debug {
            Profile::Debug
        } else {
            Profile::Judge
        }
    }
}
