//! `bench.sh`: the submission, its baselines and its rivals, timed in turn on the same input.

mod referee;
mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::{self, Arguments};
use super::solution::{self, Candidate};
use super::Status;
use crate::build::{cache, Profile, Source};
use crate::judge::hooks::Hook;
use crate::judge::{Rules, Solution, Verdict};
use crate::problem::StatedLimits;
use crate::process::{self, Outcome, Program};
use crate::report::{self, say, Progress};
use crate::store::cases::Listing;
use crate::store::{files, Folders};
use crate::{Limits, Problem, Result, Solver, Workload};
use referee::Referee;

pub const HELP: &str = include_str!("help.txt");

/// Each program gets about `BUDGET` of CPU time for each workload, within these numbers of runs.
const BUDGET: Duration = Duration::from_secs(1);
const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 301;
/// A program that takes longer than this many seconds runs only once.
const SLOW: f64 = 2.0;
const TEXTBOOK: &str = "textbook";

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

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Must give the right answer in time.
    Submission,
    /// Must give the right answer, but may be too slow.
    Rival,
    /// Gives the right answer by definition, but may be too slow.
    Baseline,
    Empty,
}

struct Entrant {
    name: String,
    role: Role,
    solution: Solution,
}

/// Why a run does not count.
struct Foul {
    verdict: Verdict,
    detail: String,
}

/// An entrant's runs on one workload, or why it has none.
type Timings = std::result::Result<Vec<Outcome>, Foul>;

pub fn heading(folders: &Folders) -> Result<String> {
    let cpu = process::cpu_name().unwrap_or_else(|| "an unknown CPU".into());
    Ok(format!(
        "{cpu}; {}, --edition 2021 -O\n\
         Times are medians of whole-process CPU time; the spread is half the interquartile range.",
        cache::rustc(folders)?.lines().next().unwrap_or_default()
    ))
}

/// The functions that a judge program runs for `--solve NAME`.
pub fn baselines(problem: &Problem) -> impl Iterator<Item = (&'static str, Solver)> {
    problem.baselines.iter().copied().chain(problem.oracle.map(|oracle| (TEXTBOOK, oracle)))
}

/// `judge_program` is this very program, which runs the baselines.
pub fn run(
    problem: &Problem,
    folders: &Folders,
    options: &Options,
    judge_program: Program,
) -> Result<Status> {
    let rules = solution::rules(problem, folders, problem.limits)?;
    let patience = Duration::from_secs(if options.input.is_some() { 20 } else { 6 });
    let limits = options.limits.over(Limits { time: patience, megabytes: 4096 });
    let workloads = workloads(problem, &rules, folders, options.input.as_deref())?;
    let referees: Result<Vec<_>> = workloads.into_iter().map(|w| Referee::new(&rules, w)).collect();
    let referees = referees?;
    let Some(mut entrants) = contestants(problem, folders, &options.with, limits)? else {
        return Ok(Status::Failed);
    };
    // A program that talks to no one cannot be set against a dialogue.
    if rules.needs_answers() {
        entrants.extend(yardsticks(problem, &rules, folders, judge_program, limits)?);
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

fn workloads(
    problem: &Problem,
    rules: &Rules,
    folders: &Folders,
    file: Option<&Path>,
) -> Result<Vec<Workload>> {
    let (input, answer) = match (file, problem.workloads) {
        (Some(path), _) => {
            let answers = ["out", "ans"].map(|extension| path.with_extension(extension));
            let is_case = path.extension().is_some_and(|extension| extension == "in");
            (path.into(), answers.into_iter().find(|answer| is_case && answer.exists()))
        }
        (None, Some(list)) => return rules.call("list of workloads", list),
        (None, None) => {
            let data = Listing::of(&folders.data)?.complete(rules.needs_answers());
            data.fault.map_or(Ok(()), Err)?;
            let cases = data.cases.into_iter().map(|case| (case.input, case.answer));
            cases
                .max_by_key(|(path, _)| path.metadata().map_or(0, |meta| meta.len()))
                .expect("a case")
        }
    };
    Ok(vec![Workload {
        name: input.file_name().unwrap_or_default().to_string_lossy().into(),
        input: files::read_text(&input)?,
        answer: answer.as_deref().map(files::read_text).transpose()?,
        is_refused: false,
    }])
}

/// The submission, its builds with each feature, and its rivals; `None` after a compile error.
fn contestants(
    problem: &Problem,
    folders: &Folders,
    rivals: &[String],
    limits: Limits,
) -> Result<Option<Vec<Entrant>>> {
    let mut candidates = vec![("submission", Role::Submission, Candidate::new(folders, None)?)];
    for feature in problem.features {
        let mut candidate = Candidate::new(folders, None)?;
        candidate.source = candidate.source.map(|source| source.with_feature(feature));
        candidates.push((feature, Role::Rival, candidate));
    }
    for rival in rivals {
        candidates.push((rival, Role::Rival, Candidate::new(folders, Some(rival))?));
    }
    let mut entrants = Vec::new();
    for (name, role, candidate) in candidates {
        let Some(solution) = candidate.build(Profile::Judge, limits, &[])? else { return Ok(None) };
        entrants.push(Entrant { name: name.into(), role, solution });
    }
    Ok(Some(entrants))
}

/// The baselines, and last the empty program.
fn yardsticks(
    problem: &Problem,
    rules: &Rules,
    folders: &Folders,
    judge_program: Program,
    limits: Limits,
) -> Result<Vec<Entrant>> {
    let function = |name: &'static str| (name, judge_program.clone().with(["--solve", name]));
    let oracle = rules.oracle.as_ref().map(|oracle| match oracle {
        Hook::Function(_) => function(TEXTBOOK),
        Hook::Program(oracle) => (TEXTBOOK, oracle.program(&[])),
    });
    let baselines = problem.baselines.iter().map(|&(name, _)| function(name)).chain(oracle);
    let baselines = baselines.map(|(name, program)| Entrant {
        name: name.into(),
        role: Role::Baseline,
        solution: Solution { program, limits, built: None },
    });
    let name = "empty program";
    let solution = Solution::compile(folders, &Source::empty_program(), Profile::Judge, limits)?;
    let empty =
        Entrant { name: name.into(), role: Role::Empty, solution: solution.required(name)? };
    Ok(baselines.chain([empty]).collect())
}

fn measure(mut referee: Referee, entrants: &[&Entrant]) -> Result<Vec<Timings>> {
    let mut progress = Progress::default();
    // From the last entrant up, so that a baseline's answer is known before the others give theirs.
    let mut timings = Vec::new();
    for entrant in entrants.iter().rev() {
        let _progress = Progress::showing(&format!("checking the answer of: {}", entrant.name));
        timings.insert(0, referee.run(entrant, Vec::new())?);
    }
    // A dialogue takes far longer than the solution's own time.
    let quota = |runs: &Vec<Outcome>| match seconds(&runs[0]) {
        first if first > SLOW => 1,
        first => {
            let each = first.max(runs[0].wall.as_secs_f64());
            ((BUDGET.as_secs_f64() / each) as usize).clamp(FEWEST_RUNS, MOST_RUNS)
        }
    };
    let quotas: Vec<_> = timings.iter().map(|runs| runs.as_ref().map_or(0, quota)).collect();
    // A slow entrant's few runs are spread over the rounds, so all see the same machine.
    for round in 1..MOST_RUNS {
        progress.show(&format!("round {round} of {}", MOST_RUNS - 1));
        for ((entrant, timings), quota) in entrants.iter().zip(&mut timings).zip(&quotas) {
            let Ok(runs) = timings else { continue };
            if runs.len() <= (quota - 1) * round / (MOST_RUNS - 1) {
                *timings = referee.run(entrant, std::mem::take(runs))?;
            }
        }
    }
    Ok(timings)
}

fn seconds(outcome: &Outcome) -> f64 {
    outcome.cpu.as_secs_f64()
}
