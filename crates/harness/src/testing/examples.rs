//! Judges the other solutions of a problem, which are in its `examples/` folder.

use std::time::Duration;

use super::{compile, must, Failure, Subject};
use crate::commands::bench::Step;
use crate::judge::{self, TestCase, Verdict};
use crate::report::Size;
use crate::store::cases::Case;
use crate::store::files;
use crate::Problem;

/// What a step gets for a case that is not a sample. An early step may be slow, and to wait for its
/// whole time limit on each large case would make the tests slow too.
const STEP_TIME: Duration = Duration::from_millis(100);

/// Holds each file in `examples/` to its name:
///
/// - `<problem>-textbook.rs` passes the samples.
/// - `<problem>-step-<number>-<idea>.rs` passes the samples, and each other case that it finishes
///   quickly.
/// - `<problem>-<verdict>-<mistake>.rs` first fails with that verdict.
pub fn assert_examples_rejected(problem: &Problem, folder: &str) {
    let Some(subject) = Subject::if_solved(problem, folder) else { return };
    let files = must(files::list(&subject.folders.sources.join("examples")));
    let names: Vec<_> = files.iter().filter_map(|file| file.strip_suffix(".rs")).collect();
    if names.is_empty() {
        subject.note("there is no solution in examples/ to judge");
    }
    let steps = must(Step::list(&subject.folders));
    for name in names {
        let path = format!("examples/{name}.rs");
        if name == format!("{}-textbook", subject.folders.name) {
            assert_passes_the_samples(&subject, name, &path);
        } else if steps.iter().any(|step| step.path == path) {
            assert_passes_the_samples(&subject, name, &path);
            assert_is_at_worst_slow(&subject, name, &path);
        } else {
            assert_gets_its_verdict(&subject, name, &path);
        }
    }
}

fn assert_passes_the_samples(subject: &Subject, name: &str, path: &str) {
    let mut samples = subject.cases();
    samples.retain(Case::is_sample);
    assert!(!samples.is_empty(), "there is no sample to try {name} on");
    if let Some(failure) = subject.first_failure(path, &samples) {
        panic!("{name} fails:\n{}", failure.report);
    }
}

/// Tries the cases that are not samples, and goes on after one that takes too long.
fn assert_is_at_worst_slow(subject: &Subject, name: &str, path: &str) {
    let mut solution = compile(&subject.folders, path, subject.limits);
    solution.limits.time = STEP_TIME;
    for case in subject.cases() {
        if case.is_sample() {
            continue;
        }
        let test = must(TestCase::from_judge_data(&subject.rules, &case));
        let judgement = must(judge::judge(&subject.rules, &solution, &test));
        if judgement.is_failure() && judgement.verdict != Verdict::TimeLimit {
            let details = must(judgement.details(&case.name, &subject.rules, &test, Size::SHORT));
            panic!("{name} fails:\n{}", details.text);
        }
    }
}

fn assert_gets_its_verdict(subject: &Subject, name: &str, path: &str) {
    let Some(Failure { verdict, report }) = subject.first_failure(path, &subject.cases()) else {
        panic!("{name} passes every case");
    };
    let prefix = format!("{}-{}-", subject.folders.name, verdict.to_string().to_lowercase());
    assert!(
        name.starts_with(&prefix),
        "by its verdict, {name} should start with {prefix}\n{report}"
    );
}
