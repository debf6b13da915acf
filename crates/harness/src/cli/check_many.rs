//! `check.sh` over its problems, in turn or side by side, and the line that sums them up.

use std::ops::ControlFlow;

use super::launch::{Captured, Launcher};
use super::selection::Selection;
use super::status_of;
use crate::commands::check::{Options, Schedule};
use crate::commands::Status;
use crate::process::side_by_side::{self, Machine};
use crate::report::{self, say, Colour};
use crate::store::Folders;
use crate::Result;

pub fn run(selection: &Selection, options: &Options, launcher: Launcher) -> Status {
    let problems = &selection.problems[..];
    let statuses = match problems {
        [only] => vec![launcher.run_alone(only)],
        _ if options.jobs > 1 => check_side_by_side(problems, options, launcher),
        _ => check_in_turn(problems, options, launcher),
    };
    selection.say_what_was_skipped();
    say(&summary(problems, &statuses));
    statuses.into_iter().max().unwrap_or(Status::Passed)
}

fn check_in_turn(problems: &[Folders], options: &Options, launcher: Launcher) -> Vec<Status> {
    let mut statuses = Vec::new();
    for folders in problems {
        let status = launcher.run(folders, Schedule::Sequential);
        statuses.push(status);
        if options.fail_fast && status == Status::Failed {
            break;
        }
    }
    statuses
}

fn check_side_by_side(problems: &[Folders], options: &Options, launcher: Launcher) -> Vec<Status> {
    let mut statuses = Vec::new();
    let new_worker = || |index: usize| launcher.run_side_by_side(&problems[index]);
    let take = |index: usize, run: Result<Captured>, machine: &Machine| {
        let status = match run {
            // Programs slow each other down, so only a run alone can earn a `TLE`.
            Ok(run) if run.status == Status::TimedOutAmongOthers => {
                machine.alone(|| launcher.run(&problems[index], Schedule::Sequential))
            }
            Ok(run) => {
                report::pass_on(&run.stdout, &run.stderr);
                run.status
            }
            Err(cause) => status_of(Err(cause)),
        };
        statuses.push(status);
        if options.fail_fast && status == Status::Failed {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    side_by_side::run(problems.len(), options.jobs, new_worker, take);
    statuses
}

/// With `--fail-fast`, there may be fewer statuses than problems.
fn summary(problems: &[Folders], statuses: &[Status]) -> String {
    let names_with = |wanted: Status| {
        let mut names = Vec::new();
        for (folders, &status) in problems.iter().zip(statuses) {
            if status == wanted {
                names.push(report::printable(&folders.name, 100));
            }
        }
        names
    };
    let passed = names_with(Status::Passed).len();
    let worst = statuses.iter().copied().max().unwrap_or(Status::NothingFailed);
    let mut line =
        report::paint(&format!("{passed} of {} problems passed", problems.len()), colour_of(worst));
    for (status, label) in [
        (Status::NothingFailed, "scored or not compared"),
        (Status::Failed, "failed"),
        (Status::Unchecked, "could not be checked"),
    ] {
        let names = names_with(status);
        if !names.is_empty() {
            line += &format!("; {label}: {}", names.join(", "));
        }
    }
    if statuses.len() < problems.len() {
        line += &format!("; {} not checked", problems.len() - statuses.len());
    }
    line
}

pub fn colour_of(status: Status) -> Colour {
    match status {
        Status::Passed => Colour::Green,
        Status::NothingFailed => Colour::Yellow,
        _ => Colour::Red,
    }
}
