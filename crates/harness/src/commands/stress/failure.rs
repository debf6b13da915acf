//! Shrinks, saves and shows the input on which a stress test failed.

use super::Session;
use crate::commands::Status;
use crate::judge::{self, diagnose, CheckResult, Judgement, TestCase, Verdict};
use crate::process::Interrupts;
use crate::report::{self, say, Size};
use crate::store::cases::{self, Case, Listing};
use crate::store::files;
use crate::stress::{Attempt, Failure, Plan, Stress};
use crate::Result;

pub struct Found {
    pub failure: Failure,
    /// Which run it was, in words.
    pub run: String,
    /// The plan that finds it again.
    pub repeat: Plan,
}

/// Where in the judge data a failing input is.
enum Saved {
    New(Case),
    Already(Case),
    /// The solution fails everywhere, so one more case would be no help.
    Skipped {
        failing_sample: String,
    },
}

pub(super) fn report(session: Session, found: Found) -> Result<Status> {
    let Found { mut failure, run, repeat } = found;
    let mut samples = Listing::of(&session.folders.data)?.cases;
    samples.retain(Case::is_sample);
    if failure.attempt.judgement.verdict == Verdict::WrongAnswer {
        check_oracle_on_a_sample(session.stress, &samples)?;
    }
    // From here on, Ctrl-C ends the shrinking but waits for the failure to be saved and shown.
    let _interrupts = Interrupts::hold();
    let input = describe(&failure.attempt.input);
    if let Verdict::Scored(_) = failure.attempt.judgement.verdict {
        say(&format!("  failed, since no input scored above 0; the first was of {input}"));
    } else {
        say(&format!("  {run} failed, on {input}"));
    }

    let saved = match sample_to_start_with(session, &samples, &failure.attempt.judgement) {
        Some(failing_sample) => Ok(Saved::Skipped { failing_sample }),
        None => {
            shrink(session, &mut failure, repeat.max_size);
            save(session, &failure.attempt)
        }
    };
    // The failure is shown even if it could not be saved.
    let name = match &saved {
        Ok(Saved::New(case) | Saved::Already(case)) => &case.name,
        _ => "not saved",
    };
    show(session, name, &failure.attempt)?;
    let outcome = match saved? {
        Saved::New(case) => format!("saved as {}", files::shown(&case.input)),
        Saved::Already(case) => format!("already saved as {}", files::shown(&case.input)),
        Saved::Skipped { failing_sample } => format!(
            "nothing was saved: it fails {failing_sample} and the smallest input in the same way, \
             so start there"
        ),
    };
    say(&format!("  {}", report::printable(&outcome, 1000)));
    say(&format!("  repeat with: {}", session.options.repeat_command(session.folders, repeat)));
    Ok(Status::Failed)
}

/// Before a solution is blamed for its answer, the oracle must get the first sample right. One that
/// is too weak to finish the sample is given the benefit of the doubt.
fn check_oracle_on_a_sample(stress: Stress, samples: &[Case]) -> Result<()> {
    if stress.rules.is_interactive() {
        return Ok(());
    }
    let Some(oracle) = stress.oracle else { return Ok(()) };
    let Some(sample) = samples.iter().find(|case| case.answer.is_some()) else { return Ok(()) };
    let test = TestCase::from_judge_data(stress.rules, sample);
    if let Ok(CheckResult::Rejected(reason)) =
        test.and_then(|test| oracle.check_on(stress.rules, &test))
    {
        return Err(format!("the oracle itself is wrong on {}: {reason}", sample.name));
    }
    Ok(())
}

/// A sample that fails in the same way, if the generator's smallest input does too.
fn sample_to_start_with(session: Session, samples: &[Case], failure: &Judgement) -> Option<String> {
    if !session.knows_answers() {
        return None;
    }
    let Stress { rules, solution, .. } = session.stress;
    let fails_alike = |case: &&Case| {
        let test = TestCase::from_judge_data(rules, case);
        let judgement = test.and_then(|test| judge::judge(rules, solution, &test));
        judgement.is_ok_and(|judgement| is_alike(&judgement, failure))
    };
    let sample = samples.iter().find(fails_alike)?;
    if !is_alike(&session.stress.on_the_smallest_input()?, failure) {
        return None;
    }
    Some(sample.name.clone())
}

fn is_alike(one: &Judgement, other: &Judgement) -> bool {
    if one.verdict == Verdict::RuntimeError {
        // The detail of a crash is its status or its signal.
        return other.verdict == one.verdict && other.detail == one.detail;
    }
    other.verdict == one.verdict
}

fn shrink(session: Session, failure: &mut Failure, largest_size: usize) {
    // Shrunk, such a case would only just exceed the limit, and so would fail only at times.
    let verdict = failure.attempt.judgement.verdict;
    if !session.knows_answers() && matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        return;
    }
    let shrinking = session.stress.shrink(failure, largest_size);
    let end = if shrinking.is_cut_short { ", and stopped early" } else { "" };
    let input = describe(&failure.attempt.input);
    say(&format!("  shrunk to {input} in {} runs{end}", shrinking.runs));
}

fn save(session: Session, attempt: &Attempt) -> Result<Saved> {
    let data = &session.folders.data;
    let input = attempt.input.as_bytes();
    for case in Listing::of(data)?.cases {
        // A stored copy counts only if `check.sh` would catch this failure on it.
        let is_judged = case.answer.is_some()
            || session.stress.rules.is_interactive()
            || (case.is_max() && attempt.answer.is_none());
        if is_judged && files::read(&case.input).is_ok_and(|held| held == input) {
            return Ok(Saved::Already(case));
        }
    }
    let stem = if session.knows_answers() { "stress" } else { "max" };
    Ok(Saved::New(cases::save(data, stem, input, attempt.answer.as_deref())?))
}

fn show(session: Session, name: &str, attempt: &Attempt) -> Result<()> {
    let Attempt { input, answer, judgement, .. } = attempt;
    let Stress { rules, solution, .. } = session.stress;
    let case = TestCase::from_texts(rules, input.as_bytes(), answer.as_deref())?;
    say(&judgement.details(name, rules, &case, Size::SHORT)?.text);
    if let Some(note) = diagnose::overflow_behind(judgement, rules, solution, &case) {
        say(&report::note(&note));
    }
    if let Some(note) = diagnose::misplaced_output(judgement, solution, &case)? {
        say(&report::note(&note));
    }
    Ok(())
}

fn describe(input: &str) -> String {
    let words = report::count(input.split_whitespace().count(), "word");
    format!("{words} ({})", report::count(input.len(), "byte"))
}
