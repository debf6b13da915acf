//! One module for each script, with its own options and help.

mod arguments;
pub mod bench;
mod candidate;
pub mod check;
pub mod import;
pub mod new;
pub mod stress;

use std::path::PathBuf;

use crate::build::Language;
use crate::store::Folders;
use crate::{Problem, Result};
use arguments::Arguments;

/// How a command ended, on one problem or on all. Of two, the later in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed,
    /// Nothing failed, but the outputs were scored or were not compared, so it is not a pass.
    NothingFailed,
    /// A case got `TLE` while other problems were being checked, so this one must be checked again.
    TimedOutAmongOthers,
    Failed,
    /// The check could not be made.
    Unchecked,
}

impl Status {
    pub const ALL: [Self; 5] = [
        Self::Passed,
        Self::NothingFailed,
        Self::TimedOutAmongOthers,
        Self::Failed,
        Self::Unchecked,
    ];

    pub fn exit_code(self) -> u8 {
        match self {
            Self::Passed | Self::NothingFailed => 0,
            Self::TimedOutAmongOthers | Self::Failed => 1,
            Self::Unchecked => 2,
        }
    }
}

/// What a judge program knows when it runs a command on its problem.
pub struct Context<'a> {
    pub problem: &'a Problem,
    pub folders: &'a Folders,
    /// The judge program itself, which is started again to run a hook or a share of the cases.
    pub this_program: PathBuf,
    /// The script's name and its arguments.
    pub command_line: &'a [String],
}

pub enum Command {
    Help(String),
    Check(check::Options),
    Stress(stress::Options),
    Bench(bench::Options),
    New(new::Options),
    Import(import::Options),
}

impl Command {
    /// Reads a script's name and its arguments.
    pub fn parse(words: &[String]) -> Result<Self> {
        let (script, words) = words.split_first().ok_or("expected the name of a script")?;
        let arguments = Arguments::new(words);
        let (help, command) = match script.as_str() {
            "check" => (check::HELP, check::Options::parse(arguments).map(Self::Check)),
            "stress" => (stress::HELP, stress::Options::parse(arguments).map(Self::Stress)),
            "bench" => (bench::HELP, bench::Options::parse(arguments).map(Self::Bench)),
            "new" => (new::HELP, new::Options::parse(arguments).map(Self::New)),
            "import" => (import::HELP, import::Options::parse(arguments).map(Self::Import)),
            _ => return Err(format!("there is no script {script:?}")),
        };
        if words.iter().any(|word| word == "--help" || word == "-h") {
            return Ok(Self::Help(help.replace("{languages}", &Language::known())));
        }
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_command_lines_name_their_mistake() {
        for (line, mistake) in [
            ("check --seed 1", "unknown option"),
            ("check a --with", "needs a value"),
            ("check a --with x --with y", "only once"),
            ("check a b --with x", "one problem"),
            ("check --time-limit 0", "expected seconds"),
            ("check --time-limit NaN", "expected seconds"),
            ("check --memory-limit 1.5", "whole number"),
            ("check --jobs 0", "from 1 to"),
            ("check --compare -1", "any-case"),
            ("stress --compare inf", "any-case"),
            ("stress a b", "one problem"),
            ("stress a --runs 0", "from 1 up"),
            ("bench --input f", "one problem"),
            ("bench --memory-limit 1", "unknown option"),
            ("new a b", "one problem"),
            ("check a b --watch", "one problem"),
            ("check a --copy --case 1", "every case"),
            ("check a --debug=no", "takes no value"),
            ("import a --port 1", "takes no name"),
            ("import --port 65536", "from 0 to 65535"),
        ] {
            let words: Vec<_> = line.split(' ').map(String::from).collect();
            assert!(Command::parse(&words).is_err_and(|cause| cause.contains(mistake)), "{line}");
        }
    }
}
