//! The two entry points: the driver, which the scripts run, and each problem's judge program.
//!
//! The driver compiles a judge program for each problem and passes its own arguments on. So a
//! problem that does not compile, or whose hooks crash, takes no other problem down.

mod check_many;
mod driver;
mod judge_program;
mod launch;
mod selection;
mod watch;

use std::env;
use std::path::PathBuf;

use crate::commands::check::Schedule;
use crate::commands::Status;
use crate::{report, Result};
pub use driver::main;
pub use judge_program::judge_main;

/// Makes a judge program list those of its generator, oracle and validator that are functions.
const HOOKS_FLAG: &str = "--hooks";

/// The driver's first argument to a judge program.
fn flag_for(schedule: Schedule) -> &'static str {
    match schedule {
        Schedule::Single => "--alone",
        Schedule::Sequential => "--in-turn",
        Schedule::Parallel => "--side-by-side",
    }
}

/// The exit code with which a judge program tells the driver its status. These are unusual numbers,
/// so that a hook which calls `exit(0)` or `exit(1)` cannot pass for a verdict.
fn code_for_driver(status: Status) -> u8 {
    80 + status as u8
}

fn this_program() -> Result<PathBuf> {
    env::current_exe().map_err(|error| format!("cannot find the harness: {error}"))
}

fn arguments() -> Result<Vec<String>> {
    let mut arguments = Vec::new();
    for argument in env::args_os().skip(1) {
        arguments.push(argument.into_string().map_err(|bad| format!("{bad:?} is not UTF-8"))?);
    }
    Ok(arguments)
}

/// Reports an error, if that is what a command ended with.
fn status_of(outcome: Result<Status>) -> Status {
    outcome.unwrap_or_else(|cause| {
        report::error(&cause);
        Status::Unchecked
    })
}
