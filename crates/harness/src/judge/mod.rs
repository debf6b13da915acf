//! From one run to one verdict.

mod checker;
pub mod diagnose;
pub mod hooks;
mod interactive;
pub mod render;
mod rules;
mod score;
mod solution;
mod test_case;
mod verdict;

use crate::process;
use crate::text::compare;
use crate::Result;
pub use checker::{CheckResult, Checker, Comparison};
pub use rules::Rules;
pub use score::{has_earned_nothing, Score};
pub use solution::Solution;
pub use test_case::{TestCase, TextFile};
pub use verdict::{Judgement, Verdict};

/// Runs `solution` on one input. An error is trouble with the machine, the data or a hook.
pub fn judge(rules: &Rules, solution: &Solution, test: &TestCase) -> Result<Judgement> {
    let mut judgement = run_unchecked(rules, solution, test)?;
    if judgement.verdict == Verdict::Uncompared && rules.compares_outputs() {
        check_output(rules, test, &mut judgement)?;
    }
    if judgement.verdict != Verdict::Accepted {
        solution.check_it_started(&judgement)?;
    }
    if judgement.verdict == Verdict::Uncompared && !equals_the_answer(test, &judgement.stdout)? {
        // Nothing vouches for this output, and after an overflow it is most likely wrong.
        if let Some(overflow) = diagnose::overflow(rules, solution, test)? {
            judgement.verdict = Verdict::RuntimeError;
            judgement.detail = format!(
                "{overflow}\nUse a wider type; `wrapping_mul` and the like are for an overflow \
                 that is meant."
            );
        }
    }
    Ok(judgement)
}

/// Under `--compare none` a case may have an answer that has not been looked at.
fn equals_the_answer(test: &TestCase, output: &[u8]) -> Result<bool> {
    let Some(answer) = &test.answer else { return Ok(false) };
    Ok(compare::first_difference(&answer.read()?, output).is_none())
}

fn check_output(rules: &Rules, test: &TestCase, judgement: &mut Judgement) -> Result<()> {
    if test.answer.is_some() {
        judgement.apply(rules.check(test, &judgement.stdout)?);
        return Ok(());
    }
    // With no answer, a checker may find an output wrong, but it cannot vouch for one.
    match rules.check_with_output_as_answer(test, &judgement.stdout)? {
        CheckResult::Accepted => {}
        CheckResult::Scored { score, .. } => {
            judgement.detail = format!("its score against itself is {score}, and is not counted");
        }
        rejected => judgement.apply(rejected),
    }
    Ok(())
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
    if judgement.is_failure() {
        solution.check_it_started(&judgement)?;
    }
    Ok(judgement)
}
