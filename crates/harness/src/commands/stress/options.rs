//! The command line of `stress.sh`.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::commands::arguments::{self, Arguments};
use crate::judge::Comparison;
use crate::problem::StatedLimits;
use crate::report;
use crate::rng::FULL_SIZE;
use crate::store::{files, Folders};
use crate::stress::Plan;
use crate::Result;

const DEFAULT_RUNS: u64 = 300;

#[derive(Default)]
pub struct Options {
    pub names: Vec<String>,
    pub(super) with: Option<String>,
    pub(super) compare: Option<Comparison>,
    pub(super) limits: StatedLimits,
    seed: Option<u64>,
    runs: Option<u64>,
    max_size: Option<u64>,
}

impl Options {
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let mut options = Self::default();
        while let Some(flag) = arguments.next_flag() {
            match flag {
                "--with" => arguments.value_once(&mut options.with)?,
                "--compare" => options.compare = Some(arguments.comparison()?),
                "--seed" => options.seed = Some(arguments.integer(0..=u64::MAX)?),
                "--runs" => options.runs = Some(arguments.integer(1..=u64::MAX)?),
                "--max-size" => options.max_size = Some(arguments.integer(0..=u64::MAX)?),
                _ => arguments.limit(&mut options.limits)?,
            }
        }
        arguments::at_most_one_name(&arguments.names)?;
        Ok(Self { names: arguments.names, ..options })
    }

    pub(super) fn plan(&self) -> Plan {
        let clock = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let full_size = FULL_SIZE as u64;
        Plan {
            seed: self.seed.unwrap_or(clock.subsec_micros().into()),
            runs: self.runs.unwrap_or(DEFAULT_RUNS),
            last_size: FULL_SIZE,
            max_size: self.max_size.unwrap_or(full_size).min(full_size) as usize,
            // The command that repeats a test gives both, and must get the same inputs on any
            // machine.
            may_cap: self.seed.is_none() || self.max_size.is_none(),
            may_stop: self.runs.is_none(),
        }
    }

    /// The command that makes the runs of `plan` again.
    pub(super) fn repeat_command(&self, folders: &Folders, plan: Plan) -> String {
        let mut script = files::shown(&folders.root.join("scripts").join("stress.sh"));
        if !script.contains('/') {
            // The shell would look for a bare name on its search path.
            script.insert_str(0, "./");
        }
        let mut command =
            format!("{} {}", report::shell_quoted(&script), report::shell_quoted(&folders.name));
        if let Some(with) = &self.with {
            command += &format!(" --with {}", report::shell_quoted(with));
        }
        if let Some(comparison) = self.compare {
            command += &format!(" --compare {comparison}");
        }
        if let Some(time) = self.limits.time {
            command += &format!(" --time-limit {}", time.as_secs_f64());
        }
        if let Some(megabytes) = self.limits.megabytes {
            command += &format!(" --memory-limit {megabytes}");
        }
        format!("{command} --seed {} --runs {} --max-size {}", plan.seed, plan.runs, plan.max_size)
    }
}
