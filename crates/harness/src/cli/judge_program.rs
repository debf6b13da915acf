//! The entry of each problem's judge program.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::{arguments, status_of, this_program, STATUS_OFFSET};
use crate::commands::{bench, check, stress, Command, Status};
use crate::process::Program;
use crate::store::{files, Folders};
use crate::{Problem, Result, Solver};

/// `judge CRATE_FOLDER SCRIPT ARGUMENT...`. It also answers the input on stdin: on stdout for
/// `judge --solve BASELINE`, and in a file, safe from stray prints, for `judge --oracle FILE`.
pub fn judge_main(problem: &Problem) -> ExitCode {
    let plainly = |done: Result<()>| ExitCode::from(status_of(done.map(|()| Status::Passed)) as u8);
    let outcome = match arguments().as_deref() {
        Ok([flag, name]) if flag == "--solve" => {
            let baseline = bench::baselines(problem).find(|(baseline, _)| baseline == name);
            let print =
                |text: String| io::stdout().write_all(text.as_bytes()).map_err(|e| e.to_string());
            return plainly(solve(baseline.map(|(_, solver)| solver)).and_then(print));
        }
        Ok([flag, file]) if flag == "--oracle" => {
            let write = |text: String| files::write(Path::new(file), text.as_bytes());
            return plainly(solve(problem.oracle).and_then(write));
        }
        Ok([folder, rest @ ..]) => Folders::of_crate(Path::new(folder)).and_then(|folders| {
            run(problem, &folders, rest).map_err(|cause| format!("{}: {cause}", folders.name))
        }),
        _ => Err("expected `--solve textbook`, or a run through one of the scripts".into()),
    };
    ExitCode::from(STATUS_OFFSET + status_of(outcome) as u8)
}

fn run(problem: &Problem, folders: &Folders, arguments: &[String]) -> Result<Status> {
    match Command::parse(arguments)? {
        Command::Check(options) => check::run(problem, folders, &options),
        Command::Stress(options) => {
            stress::run(problem, folders, &options, Program::new(this_program()?))
        }
        Command::Bench(options) => {
            bench::run(problem, folders, &options, Program::new(this_program()?))
        }
        _ => Err("a judge program only judges".into()),
    }
}

fn solve(solver: Option<Solver>) -> Result<String> {
    let solver = solver.ok_or("there is no such baseline")?;
    let input = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    Ok(solver(input.trim_start_matches('\u{feff}')))
}
