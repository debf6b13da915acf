//! The command lines of the scripts.

use std::path::PathBuf;
use std::time::Duration;

use crate::{Limits, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Check,
    Stress,
    Bench,
    New,
}

#[derive(Debug, PartialEq)]
pub struct Options {
    pub task: Task,
    pub help: bool,
    pub names: Vec<String>,
    pub with: Vec<String>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub seed: Option<u64>,
    pub runs: Option<u64>,
    pub input: Option<PathBuf>,
}

impl Task {
    pub fn help(self) -> &'static str {
        match self {
            Self::Check => include_str!("help/check.txt"),
            Self::Stress => include_str!("help/stress.txt"),
            Self::Bench => include_str!("help/bench.txt"),
            Self::New => include_str!("help/new.txt"),
        }
    }
}

impl Options {
    /// Reads a task and its arguments. A flag's value follows it, after a space or `=`.
    pub fn parse(arguments: &[String]) -> Result<Self> {
        use Task::*;
        let mut arguments = arguments.iter().map(String::as_str);
        let task = match arguments.next() {
            Some("check") => Check,
            Some("stress") => Stress,
            Some("bench") => Bench,
            Some("new") => New,
            _ => return Err("expected check, stress, bench or new".into()),
        };
        let mut options = Self {
            task,
            help: false,
            names: Vec::new(),
            with: Vec::new(),
            time_limit: None,
            memory_limit: None,
            seed: None,
            runs: None,
            input: None,
        };
        while let Some(argument) = arguments.next() {
            if !argument.starts_with('-') {
                options.names.push(argument.into());
                continue;
            }
            let (flag, joined) = argument
                .split_once('=')
                .map_or((argument, None), |(flag, value)| (flag, Some(value)));
            let mut value = || {
                let value =
                    joined.or_else(|| arguments.next()).filter(|value| !value.trim().is_empty());
                value.ok_or_else(|| format!("{flag} needs a value"))
            };
            match (flag, task) {
                ("--help" | "-h", _) => return Ok(Self { help: true, ..options }),
                ("--with", Check | Stress | Bench) => options.with.push(value()?.into()),
                ("--time-limit", _) => options.time_limit = Some(seconds(flag, value()?)?),
                ("--memory-limit", Check | Stress | New) => {
                    options.memory_limit = Some(integer(flag, value()?, 1)?)
                }
                ("--seed", Stress) => options.seed = Some(integer(flag, value()?, 0)?),
                ("--runs", Stress) => options.runs = Some(integer(flag, value()?, 1)?),
                ("--input", Bench) => options.input = Some(value()?.into()),
                _ => return Err(format!("unknown option {flag:?}; see --help")),
            }
        }
        if options.with.len() > 1 && task != Bench {
            return Err("--with may be given only once".into());
        }
        let needs_one_name =
            matches!(task, Stress | New) || !options.with.is_empty() || options.input.is_some();
        if needs_one_name && options.names.len() != 1 {
            let hint = if options.with.is_empty() {
                "see --help"
            } else {
                "put the command of --with in quotes"
            };
            let found = &options.names;
            return Err(format!("expected the name of one problem, found {found:?}; {hint}"));
        }
        Ok(options)
    }

    /// `limits`, with those of the command line in their place.
    pub fn limits(&self, limits: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(limits.time),
            megabytes: self.memory_limit.unwrap_or(limits.megabytes),
        }
    }
}

fn seconds(flag: &str, value: &str) -> Result<Duration> {
    let seconds = value.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    let fault = || format!("{flag}: expected seconds from 0.001 to 86400, found {value:?}");
    seconds.map(Duration::from_secs_f64).ok_or_else(fault)
}

fn integer(flag: &str, value: &str, least: u64) -> Result<u64> {
    let number = value.parse().ok().filter(|&number| number >= least);
    number
        .ok_or_else(|| format!("{flag}: expected a whole number from {least} up, found {value:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Options> {
        Options::parse(&line.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn a_value_follows_a_space_or_an_equals_sign() {
        let options = parse("check --time-limit 0.5 sum --with=A=1").unwrap();
        assert_eq!(options.time_limit, Some(Duration::from_millis(500)));
        assert_eq!((options.names, options.with), (vec!["sum".into()], vec!["A=1".into()]));
    }

    #[test]
    fn bad_command_lines_name_their_fault() {
        for (line, fault) in [
            ("check --seed 1", "unknown option"),
            ("check a --with", "needs a value"),
            ("check a --with x --with y", "only once"),
            ("check --with x", "one problem"),
            ("check --time-limit 0", "expected seconds"),
            ("check --time-limit NaN", "expected seconds"),
            ("check --memory-limit 1.5", "whole number"),
            ("stress", "one problem"),
            ("stress a --runs 0", "from 1 up"),
            ("bench --input f", "one problem"),
            ("new a b", "one problem"),
        ] {
            assert!(parse(line).unwrap_err().contains(fault), "{line}");
        }
    }
}
