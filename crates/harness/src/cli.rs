//! The two entry points: the program behind the scripts, and each problem's judge program.
//!
//! The first compiles the second for each problem and passes its own arguments on, so a problem
//! that does not compile, or whose hooks crash, takes no other problem down.

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

use crate::options::{Options, Task};
use crate::report::{self, say};
use crate::verdict::Status;
use crate::workspace::{self, Site, Workspace};
use crate::{bench, check, compile, process, scaffold, stress, Problem, Result};

/// A judge program adds this to its status, so that a hook which exits cannot pass for a verdict.
const STATUS_OFFSET: u8 = 80;

/// `harness ROOT TASK ARGUMENT...`
pub fn main() -> ExitCode {
    ExitCode::from(settle(arguments().and_then(|arguments| match arguments.split_first() {
        Some((root, rest)) => drive(&Workspace { root: root.into() }, rest),
        None => Err("run this through one of the scripts, such as scripts/check.sh".into()),
    })) as u8)
}

/// `judge CRATE_FOLDER TASK ARGUMENT...`, or `judge --solve BASELINE` from stdin to stdout.
pub fn judge_main(problem: &Problem) -> ExitCode {
    let outcome = match arguments().as_deref() {
        Ok([flag, baseline]) if flag == "--solve" => return solve(problem, baseline),
        Ok([folder, rest @ ..]) => Site::of_crate(Path::new(folder)).and_then(|site| {
            perform(problem, &site, rest).map_err(|cause| format!("{}: {cause}", site.name))
        }),
        _ => Err("expected `--solve textbook`, or a run through one of the scripts".into()),
    };
    ExitCode::from(STATUS_OFFSET + settle(outcome) as u8)
}

fn arguments() -> Result<Vec<String>> {
    let text = |argument: std::ffi::OsString| {
        argument.into_string().map_err(|bad| format!("{bad:?} is not UTF-8"))
    };
    env::args_os().skip(1).map(text).collect()
}

fn settle(outcome: Result<Status>) -> Status {
    outcome.unwrap_or_else(|cause| {
        report::error(&cause);
        Status::Unchecked
    })
}

fn drive(workspace: &Workspace, arguments: &[String]) -> Result<Status> {
    let options = Options::parse(arguments)?;
    if options.help {
        say(options.task.help().trim_end());
        return Ok(Status::Passed);
    }
    if options.task == Task::New {
        return scaffold::create(workspace, &options).map(|()| Status::Passed);
    }
    let sites = select(workspace, &options.names)?;
    workspace.prune_cache();
    if let Some(caveat) = process::CAVEAT {
        say(&format!("note: {caveat}"));
    }
    if options.task == Task::Bench {
        say(&bench::heading(&sites[0])?);
    }
    let mut statuses = Vec::new();
    for site in &sites {
        say(&report::inert(&site.name, 100));
        statuses.push(settle(
            run_judge(site, arguments).map_err(|cause| format!("{}: {cause}", site.name)),
        ));
    }
    if options.task == Task::Check {
        say(&summary(&sites, &statuses));
    }
    Ok(statuses.into_iter().fold(Status::Passed, Status::max))
}

/// The problems that `names` stand for, each once; all of them if there is no name.
fn select(workspace: &Workspace, names: &[String]) -> Result<Vec<Site>> {
    let problems = workspace.problems()?;
    if problems.is_empty() {
        return Err("there is no problem in crates/; scripts/new.sh creates one".into());
    }
    let mut sites: Vec<Site> = Vec::new();
    for part in if names.is_empty() { &problems } else { names } {
        let name = workspace::resolve(part, &problems)?;
        if sites.iter().all(|site| site.name != *name) {
            sites.push(workspace.site(name));
        }
    }
    Ok(sites)
}

fn run_judge(site: &Site, arguments: &[String]) -> Result<Status> {
    let this_program =
        env::current_exe().map_err(|error| format!("cannot find the harness: {error}"))?;
    let mut command =
        Command::new(compile::judge(site, &this_program.with_file_name("libharness.rlib"))?);
    command.arg(&site.sources).args(arguments);
    let ended =
        process::delegate(command).map_err(|error| format!("cannot run its judge: {error}"))?;
    [Status::Passed, Status::Failed, Status::Unchecked]
        .into_iter()
        .find(|&status| ended.code() == Some(i32::from(STATUS_OFFSET + status as u8)))
        .ok_or_else(|| format!("its judge crashed ({ended})"))
}

fn summary(sites: &[Site], statuses: &[Status]) -> String {
    let having = |wanted| sites.iter().zip(statuses).filter(move |(_, &status)| status == wanted);
    let passed = having(Status::Passed).count();
    let mut line = report::paint(
        &format!("{passed} of {} problems passed", sites.len()),
        passed == sites.len(),
    );
    for (status, label) in [(Status::Failed, "failed"), (Status::Unchecked, "could not be checked")]
    {
        let names: Vec<_> =
            having(status).map(|(site, _)| report::inert(&site.name, 100)).collect();
        if !names.is_empty() {
            line += &format!("; {label}: {}", names.join(", "));
        }
    }
    line
}

fn perform(problem: &Problem, site: &Site, arguments: &[String]) -> Result<Status> {
    let options = Options::parse(arguments)?;
    let problem = Problem { limits: options.limits(problem.limits), ..problem.clone() };
    match options.task {
        Task::Check => check::run(&problem, site, options.with.first().map(String::as_str)),
        Task::Stress => stress::run(&problem, site, &options),
        Task::Bench => bench::run(&problem, site, &options),
        Task::New => Err("a judge program creates no problems".into()),
    }
}

fn solve(problem: &Problem, name: &str) -> ExitCode {
    let attempt = || -> Result<Status> {
        let (_, solver) = (bench::baselines(problem).find(|&(baseline, _)| baseline == name))
            .ok_or_else(|| format!("there is no baseline {name:?}"))?;
        let input = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
        io::stdout()
            .write_all(solver(input.trim_start_matches('\u{feff}')).as_bytes())
            .map_err(|error| error.to_string())?;
        Ok(Status::Passed)
    };
    ExitCode::from(settle(attempt()) as u8)
}
