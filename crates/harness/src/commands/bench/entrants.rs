//! The programs that a benchmark times.

use super::Step;
use crate::build::{Profile, Source};
use crate::commands::candidate::Candidate;
use crate::commands::Context;
use crate::judge::hooks::{Hook, HookKind, HookLoader, HookProgram};
use crate::judge::Solution;
use crate::process::Program;
use crate::report::say_note;
use crate::store::Folders;
use crate::{Limits, Problem, Result, Solver};

/// Makes a judge program answer one input with the baseline that is named next.
pub const SOLVE_FLAG: &str = "--solve";
/// The oracle's name as a baseline.
const TEXTBOOK: &str = "textbook";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Must give the right answer in time.
    Submission,
    /// Must give the right answer, but may be too slow. Steps and features are rivals too.
    Rival,
    /// Gives the right answer by definition, but may be too slow.
    Baseline,
    /// Does nothing, to show what starting a process costs.
    Empty,
}

pub struct Entrant {
    pub name: String,
    pub role: Role,
    pub solution: Solution,
    /// Keeps the build of an oracle that is a program in the cache.
    _hook: Option<Box<HookProgram>>,
}

impl Entrant {
    fn new(name: &str, role: Role, solution: Solution) -> Self {
        Self { name: name.into(), role, solution, _hook: None }
    }
}

pub fn baseline_named(problem: &Problem, name: &str) -> Option<Solver> {
    match problem.baselines.iter().find(|(baseline, _)| *baseline == name) {
        Some(&(_, solver)) => Some(solver),
        None if name == TEXTBOOK => problem.oracle,
        None => None,
    }
}

/// The submission with each feature and then without, and its rivals; `None` after a compile error.
pub fn solutions(
    context: &Context,
    rivals: &[String],
    limits: Limits,
) -> Result<Option<Vec<Entrant>>> {
    let folders = context.folders;
    let mut candidates = Vec::new();
    for &feature in context.problem.features {
        let mut candidate = Candidate::new(folders, None)?;
        candidate.source = candidate.source.map(|source| source.with_feature(feature));
        candidates.push((feature, Role::Rival, candidate));
    }
    candidates.push(("submission", Role::Submission, Candidate::new(folders, None)?));
    for rival in rivals {
        candidates.push((rival, Role::Rival, Candidate::new(folders, Some(rival))?));
    }
    let mut entrants = Vec::new();
    for (name, role, candidate) in candidates {
        let Some(solution) = candidate.build(Profile::Judge, limits, &[candidate.name()])? else {
            return Ok(None);
        };
        entrants.push(Entrant::new(name, role, solution));
    }
    Ok(Some(entrants))
}

/// The problem's oracle, and then its other baselines.
pub fn baselines(context: &Context, limits: Limits) -> Result<Vec<Entrant>> {
    let Context { problem, folders, .. } = *context;
    let baseline = |name: &str, program| {
        Entrant::new(name, Role::Baseline, Solution { program, limits, built: None })
    };
    let function =
        |name: &str| baseline(name, Program::new(&context.this_program).with([SOLVE_FLAG, name]));

    let mut entrants = Vec::new();
    let mut loader = HookLoader::new(folders, problem.limits);
    match loader.load(HookKind::Oracle, problem.oracle)? {
        Some(Hook::Function(_)) => entrants.push(function(TEXTBOOK)),
        Some(Hook::Program(oracle)) => {
            let entrant = baseline(TEXTBOOK, oracle.program(&[]));
            entrants.push(Entrant { _hook: Some(oracle), ..entrant });
        }
        None => {}
    }
    for note in &loader.notes {
        say_note(note);
    }
    for (name, _) in problem.baselines {
        entrants.push(function(name));
    }
    Ok(entrants)
}

pub fn steps(folders: &Folders, limits: Limits) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for step in Step::list(folders)? {
        let source = Source::solution_in_crate(folders, &step.path)?;
        let compiled = Solution::compile(folders, &source, Profile::Judge, limits)?;
        entrants.push(Entrant::new(&step.name, Role::Rival, compiled.required(&step.path)?));
    }
    Ok(entrants)
}

pub fn empty_program(folders: &Folders, limits: Limits) -> Result<Entrant> {
    let name = "empty program";
    let empty = Solution::compile(folders, &Source::empty_program(), Profile::Judge, limits)?;
    Ok(Entrant::new(name, Role::Empty, empty.required(name)?))
}
