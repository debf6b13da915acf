//! From one run to one verdict.

mod checker;
pub mod diagnose;
pub mod hooks;
mod interactive;
pub mod render;
mod rules;
mod solution;
mod test_case;
mod verdict;

use crate::process;
use crate::Result;
pub use checker::{CheckResult, Checker, Comparison};
pub use rules::Rules;
pub use solution::Solution;
pub use test_case::{TestCase, TextFile};
pub use verdict::{Judgement, Verdict};

/// Runs `solution` on one input. An error is trouble with the machine, the data or a hook.
pub fn judge(rules: &Rules, solution: &Solution, test: &TestCase) -> Result<Judgement> {
    let mut judgement = run_unchecked(rules, solution, test)?;
    if judgement.verdict != Verdict::Uncompared || !rules.compares_outputs() {
        return Ok(judgement);
    }
    if test.answer.is_some() {
        judgement.apply(rules.check(test, &judgement.stdout)?);
    } else {
        // With no answer, a checker may find an output wrong, but it cannot vouch for one.
        let result = rules.check_with_output_as_answer(test, &judgement.stdout)?;
        if result != CheckResult::Accepted {
            judgement.apply(result);
        }
    }
    solution.check_it_started(&judgement)?;
    Ok(judgement)
}

/// As [`judge`], but only for the limits and for crashes. An interactor still has its say.
pub fn run_unchecked(rules: &Rules, solution: &Solution, test: &TestCase) -> Result<Judgement> {
    let mut judgement = match &rules.interactor {
        Some(interactor) => interactive::judge(rules, interactor, solution, test)?,
        None => {
            let run = process::run(&solution.program, &test.input.open()?, solution.limits)?;
            Judgement::of_run(run, solution.limits)
        }
    };
    if let Some(built) = &solution.built {
        built.translate_stderr(&mut judgement.stderr);
    }
    solution.check_it_started(&judgement)?;
    Ok(judgement)
}
