//! The entry of each problem's judge program.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::{arguments, code_for_driver, flag_for, status_of, this_program, HOOKS_FLAG};
use crate::commands::check::Schedule;
use crate::commands::{bench, check, stress, Command, Context, Status};
use crate::judge::hooks::HookKind;
use crate::store::{files, Folders};
use crate::{report, Problem, Result, Solver};

/// A judge program is started in one of these ways:
///
/// - by the driver, with a flag for its [`Schedule`], then `CRATE_FOLDER SCRIPT ARGUMENT...`;
/// - by itself for `--jobs`, with `--worker` and then the same;
/// - by itself with `--solve BASELINE`, to answer the input on stdin and be timed at it;
/// - by itself with `--oracle FILE`, to answer into a file, where stray prints do no harm;
/// - by the driver with `--hooks`, to tell an import which hooks the problem has as functions.
pub fn judge_main(problem: &Problem) -> ExitCode {
    let arguments = arguments().unwrap_or_default();
    let code = match &arguments[..] {
        [flag, name] if flag == bench::SOLVE_FLAG => {
            status_of(print_answer(problem, name)).exit_code()
        }
        [flag, file] if flag == stress::ORACLE_FLAG => {
            status_of(write_answer(problem, Path::new(file))).exit_code()
        }
        [flag] if flag == HOOKS_FLAG => {
            for kind in function_hooks(problem) {
                report::say(&kind.to_string());
            }
            0
        }
        [flag, folder, command_line @ ..] => {
            code_for_driver(status_of(run(problem, flag, Path::new(folder), command_line)))
        }
        _ => {
            let usage = "expected `--solve textbook`, or a run through one of the scripts";
            code_for_driver(status_of(Err(usage.into())))
        }
    };
    report::release_held_lines();
    ExitCode::from(code)
}

fn run(problem: &Problem, flag: &str, folder: &Path, command_line: &[String]) -> Result<Status> {
    let folders = Folders::of_crate(folder)?;
    let context =
        Context { problem, folders: &folders, this_program: this_program()?, command_line };
    let schedules = [Schedule::Single, Schedule::Sequential, Schedule::Parallel];
    let schedule = schedules.into_iter().find(|&schedule| flag_for(schedule) == flag);
    let status = match (Command::parse(command_line)?, schedule) {
        (Command::Check(options), Some(schedule)) => check::run(&context, &options, schedule),
        (Command::Check(options), None) if flag == check::WORKER_FLAG => {
            check::serve(&context, &options)
        }
        (Command::Stress(options), _) => stress::run(&context, &options),
        (Command::Bench(options), _) => bench::run(&context, &options),
        _ => Err("a judge program only judges".into()),
    };
    status.map_err(|cause| format!("{}: {cause}", folders.name))
}

fn function_hooks(problem: &Problem) -> Vec<HookKind> {
    let mut kinds = Vec::new();
    for (kind, is_there) in [
        (HookKind::Checker, problem.checker.is_some()),
        (HookKind::Generator, problem.generator.is_some()),
        (HookKind::Oracle, problem.oracle.is_some()),
        (HookKind::Validator, problem.validator.is_some()),
    ] {
        if is_there {
            kinds.push(kind);
        }
    }
    kinds
}

fn print_answer(problem: &Problem, baseline: &str) -> Result<Status> {
    let answer = answer_stdin(bench::baseline_named(problem, baseline))?;
    io::stdout().write_all(answer.as_bytes()).map_err(|error| error.to_string())?;
    Ok(Status::Passed)
}

fn write_answer(problem: &Problem, file: &Path) -> Result<Status> {
    files::write(file, answer_stdin(problem.oracle)?.as_bytes())?;
    Ok(Status::Passed)
}

fn answer_stdin(solver: Option<Solver>) -> Result<String> {
    let solver = solver.ok_or("there is no such baseline")?;
    let input = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    Ok(solver(input.trim_start_matches('\u{feff}')))
}
