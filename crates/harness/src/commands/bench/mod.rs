//! `bench.sh`: the submission, its steps, baselines and rivals, timed in turn on the same input.

mod entrants;
mod referee;
mod steps;
mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::{self, Arguments};
use super::{Context, Status};
use crate::build::rustc_version;
use crate::judge::Rules;
use crate::problem::StatedLimits;
use crate::process;
use crate::report::{self, say, say_note, Progress};
use crate::store::cases::{self, Listing};
use crate::store::{files, Folders};
use crate::{Limits, Result, Workload};
use entrants::Entrant;
pub use entrants::{baseline_named, SOLVE_FLAG};
use referee::{Referee, Timings};
pub use steps::Step;

pub const HELP: &str = include_str!("help.txt");

/// Each program gets about this much time for each workload, within the numbers of runs below.
const BUDGET: Duration = Duration::from_secs(1);
const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 301;
/// A program that takes longer than this runs only once.
const SLOW: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Options {
    pub names: Vec<String>,
    with: Vec<String>,
    input: Option<PathBuf>,
    limits: StatedLimits,
}

impl Options {
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let mut options = Self::default();
        while let Some(flag) = arguments.next_flag() {
            match flag {
                "--with" => options.with.push(arguments.value()?.into()),
                "--input" => options.input = Some(arguments.value()?.into()),
                "--time-limit" => arguments.limit(&mut options.limits)?,
                _ => return Err(arguments.unknown()),
            }
        }
        if !options.with.is_empty() || options.input.is_some() {
            arguments::one_name(&arguments.names)?;
        }
        Ok(Self { names: arguments.names, ..options })
    }
}

pub fn heading(root: &Path) -> Result<String> {
    let cpu = process::cpu_name().unwrap_or_else(|| "an unknown CPU".into());
    Ok(format!(
        "{cpu}; {}, -O\n\
         Times are medians of whole-process CPU time; the spread is half the interquartile range.",
        rustc_version(root)?.lines().next().unwrap_or_default()
    ))
}

pub fn run(context: &Context, options: &Options) -> Result<Status> {
    let Context { problem, folders, .. } = *context;
    let rules = Rules::load(problem, folders, problem.limits, None)?;
    for note in &rules.notes {
        say_note(note);
    }
    let default_time = Duration::from_secs(if options.input.is_some() { 20 } else { 6 });
    let limits = options.limits.over(Limits { time: default_time, megabytes: 4096 });

    let workloads = match (&options.input, problem.workloads) {
        (Some(path), _) => vec![workload_in_file(path)?],
        (None, Some(list)) => rules.call("list of workloads", list)?,
        (None, None) => vec![largest_case(&rules, folders)?],
    };
    let mut referees = Vec::new();
    for workload in workloads {
        referees.push(Referee::new(&rules, workload)?);
    }
    let Some(solutions) = entrants::solutions(context, &options.with, limits)? else {
        return Ok(Status::Failed);
    };
    let mut entrants = Vec::new();
    // The baselines and the empty program hold no dialogue, so an interactive problem has neither.
    if !rules.is_interactive() {
        entrants.extend(entrants::baselines(context, limits)?);
    }
    entrants.extend(entrants::steps(folders, limits)?);
    entrants.extend(solutions);
    if !rules.is_interactive() {
        entrants.push(entrants::empty_program(folders, limits)?);
    }

    let mut status = Status::Passed;
    for referee in referees {
        say(&format!("  {}", report::printable(&referee.name, 100)));
        let entrants: Vec<_> = entrants.iter().filter(|entrant| referee.admits(entrant)).collect();
        let timings = measure(referee, &entrants)?;
        status = status.max(table::print(&entrants, &timings, limits));
    }
    Ok(status)
}

/// For `NAME.in`, the answer is read from `NAME.out` or `NAME.ans`.
fn workload_in_file(input: &Path) -> Result<Workload> {
    let mut answers = Vec::new();
    if input.extension().is_some_and(|extension| extension == "in") {
        for path in [input.with_extension("out"), input.with_extension("ans")] {
            if path.exists() {
                answers.push(path.display().to_string());
            }
        }
    }
    let answers: Vec<&str> = answers.iter().map(String::as_str).collect();
    cases::check_they_agree(&answers, |path| files::read(path.as_ref()))?;
    read_workload(input, answers.first().map(Path::new))
}

/// A case with an answer is preferred, since a baseline may be too slow to supply one.
fn largest_case(rules: &Rules, folders: &Folders) -> Result<Workload> {
    let selection = Listing::of(&folders.data)?.judgeable_cases(!rules.is_interactive());
    if let Some(missing) = selection.missing {
        return Err(missing);
    }
    let largest = selection.cases.iter().max_by_key(|case| {
        let can_be_checked = case.answer.is_some() || rules.is_interactive();
        (can_be_checked, case.input.metadata().map_or(0, |file| file.len()))
    });
    let case = largest.expect("with no case, the data would be missing");
    read_workload(&case.input, case.answer.as_deref())
}

fn read_workload(input: &Path, answer: Option<&Path>) -> Result<Workload> {
    Ok(Workload {
        name: input.file_name().unwrap_or_default().to_string_lossy().into(),
        input: files::read_text(input)?,
        answer: answer.map(files::read_text).transpose()?,
        is_refused: false,
    })
}

fn measure(mut referee: Referee, entrants: &[&Entrant]) -> Result<Vec<Timings>> {
    let mut timings: Vec<Timings> = entrants.iter().map(|_| Timings::Runs(Vec::new())).collect();
    // The baselines come first, and so supply the answer for the others.
    for (entrant, timings) in entrants.iter().zip(&mut timings) {
        let _progress = Progress::showing(&format!("checking the answer of: {}", entrant.name));
        referee.add_run(entrant, timings)?;
    }

    let wanted_runs: Vec<usize> = timings.iter().map(runs_to_make).collect();
    let rounds = MOST_RUNS - 1;
    let mut progress = Progress::default();
    for round in 1..=rounds {
        progress.show(&format!("round {round} of {rounds}"));
        for (index, entrant) in entrants.iter().enumerate() {
            // A slow entrant's few runs are spread over the rounds, so all see the same machine.
            let runs_due = 1 + (wanted_runs[index] - 1) * round / rounds;
            if matches!(&timings[index], Timings::Runs(runs) if runs.len() < runs_due) {
                referee.add_run(entrant, &mut timings[index])?;
            }
        }
    }
    Ok(timings)
}

/// How many runs fit the budget, going by the first.
fn runs_to_make(timings: &Timings) -> usize {
    match timings {
        Timings::Runs(runs) if runs[0].cpu <= SLOW => {
            // A dialogue takes far longer than the solution's own CPU time.
            let each = runs[0].cpu.max(runs[0].wall);
            ((BUDGET.as_secs_f64() / each.as_secs_f64()) as usize).clamp(FEWEST_RUNS, MOST_RUNS)
        }
        _ => 1,
    }
}
