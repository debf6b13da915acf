//! `stress.sh`: random inputs against the oracle, and then the largest ones against the limits.

mod failure;
mod options;
mod summary;

use super::candidate::Candidate;
use super::{Context, Status};
use crate::build::{Language, Profile};
use crate::judge::hooks::HookLoader;
use crate::judge::Rules;
use crate::process::Program;
use crate::report::{self, say, say_note};
use crate::store::Folders;
use crate::stress::hooks::{Generator, Oracle, Validator};
use crate::stress::{Plan, Stress};
use crate::Result;
use failure::Found;
pub use options::Options;

pub const HELP: &str = include_str!("help.txt");
/// Makes a judge program answer one input with its oracle function.
pub const ORACLE_FLAG: &str = "--oracle";

pub fn run(context: &Context, options: &Options) -> Result<Status> {
    let Context { problem, folders, .. } = *context;
    let limits = options.limits.over(problem.limits);
    let rules = Rules::load(problem, folders, limits, options.compare)?;
    let mut loader = HookLoader::new(folders, limits);
    let generator = Generator::load(&mut loader, problem)?;
    let validator = Validator::load(&mut loader, problem)?;
    let mut oracle = None;
    if rules.compares_outputs() {
        let runner = Program::new(&context.this_program).with([ORACLE_FLAG]);
        oracle = Oracle::load(&mut loader, problem, Some(runner))?;
    }
    for note in rules.notes.iter().chain(&loader.notes) {
        say_note(note);
    }
    let generator = generator.ok_or_else(|| how_to_add_a_generator(folders))?;

    let candidate = Candidate::new(folders, options.with.as_deref())?;
    let limits = candidate.limits(problem.limits, options.limits);
    candidate.explain_limits(options.limits);
    let Some(solution) = candidate.build(Profile::Judge, limits, &[candidate.name()])? else {
        return Ok(Status::Failed);
    };
    let stress = Stress {
        rules: &rules,
        solution: &solution,
        generator: &generator,
        validator: &validator,
        oracle: oracle.as_ref(),
        shrinker: problem.shrinker,
    };
    Session { folders, options, stress }.run(options.plan())
}

/// A stress test whose hooks and solution are built.
#[derive(Clone, Copy)]
struct Session<'a> {
    folders: &'a Folders,
    options: &'a Options,
    stress: Stress<'a>,
}

impl Session<'_> {
    fn run(self, plan: Plan) -> Result<Status> {
        say(&format!("  seed {}, {} runs", plan.seed, plan.runs));
        let mut rising = self.stress.search(plan)?;
        let takes_a_size = self.stress.generator.takes_a_size();
        let mut repeat = plan;
        if let Some(cap) = rising.cap {
            repeat.max_size = cap.size;
            let who = if self.stress.oracle.is_some() { "oracle" } else { "solution" };
            let cpu = report::milliseconds(cap.cpu);
            if takes_a_size {
                let size = cap.size;
                say(&format!("  the size stopped growing at {size}, where the {who} took {cpu}"));
            }
        }
        if let Some(failure) = rising.failure.take() {
            let run = format!("run {}", rising.runs);
            return failure::report(self, Found { failure, run, repeat });
        }
        if self.knows_answers() && (rising.size == plan.max_size || !takes_a_size) {
            summary::print(self, plan, &rising, None);
            return Ok(Status::Passed);
        }

        let without_oracle = Session { stress: Stress { oracle: None, ..self.stress }, ..self };
        let mut largest = without_oracle.stress.try_largest(plan)?;
        if let Some(failure) = largest.failure.take() {
            let run = format!("a run at size {}", plan.max_size);
            // With `--runs 1` the first phase is one input of size 0, so the repeat command
            // gets to this failure at once.
            let repeat = Plan { runs: 1, ..plan };
            return failure::report(without_oracle, Found { failure, run, repeat });
        }
        summary::print(self, plan, &rising, Some(&largest));
        Ok(Status::Passed)
    }

    /// Whether an oracle or an interactor tells right answers from wrong ones.
    fn knows_answers(self) -> bool {
        self.stress.oracle.is_some() || self.stress.rules.is_interactive()
    }
}

fn how_to_add_a_generator(folders: &Folders) -> String {
    let example = r#"generator: Some(|rng, size| format!("{}\n", rng.range(0..=size))),"#;
    let home = format!("crates/{}", folders.name);
    format!(
        "it has no generator. Add a line like this inside `Problem {{ }}` in {home}/tests/judge.rs:\n    \
         {example}\n  \
         or add {home}/hooks/generator.py (or any of {}),\n  \
         which is called with a seed and a size from 0 to 100, and prints an input.",
        Language::known()
    )
}
