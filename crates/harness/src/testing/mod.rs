//! Assertions for the tests of a problem. Each takes the folder of the problem's crate.

mod examples;
mod submission;

use std::io::{self, Write};
use std::path::Path;

use crate::build::{Profile, Source};
use crate::judge::hooks::HookLoader;
use crate::judge::{self, CheckResult, Rules, Solution, TestCase, Verdict};
use crate::report::Size;
use crate::store::cases::{Case, Listing, Selection};
use crate::store::Folders;
use crate::stress::hooks::{Generator, Legality, Oracle, Validator};
use crate::stress::{Plan, Stress};
use crate::{Limits, Problem, Result};
pub use examples::assert_examples_rejected;
pub use submission::Submission;

/// The submission passes every case.
pub fn assert_accepted(problem: &Problem, folder: &str) {
    let Some(subject) = Subject::if_solved(problem, folder) else { return };
    for note in subject.rules.notes.iter().chain(&subject.selection().note) {
        subject.note(note);
    }
    if let Some(failure) = subject.first_failure("src/main.rs", &subject.cases()) {
        panic!("the submission fails:\n{}", failure.report);
    }
}

/// The validator accepts every input, and the oracle's output is judged right by every answer.
pub fn assert_data_is_sound(problem: &Problem, folder: &str) {
    let Some(subject) = Subject::if_solved(problem, folder) else { return };
    let mut loader = HookLoader::new(&subject.folders, problem.limits);
    let validator = must(Validator::load(&mut loader, problem));
    let mut oracle = must(Oracle::load(&mut loader, problem, None));
    if subject.rules.is_interactive() {
        oracle = None;
    }
    for note in &loader.notes {
        subject.note(note);
    }
    if !validator.exists() {
        subject.note("there is no validator, so no input was checked for legality");
    }
    if oracle.is_none() {
        subject.note("there is no oracle to hold the answers to");
    }
    for case in subject.cases() {
        if let Err(cause) = check_case(&subject.rules, &validator, oracle.as_ref(), &case) {
            panic!("case {}: {cause}", case.name);
        }
    }
}

fn check_case(
    rules: &Rules,
    validator: &Validator,
    oracle: Option<&Oracle>,
    case: &Case,
) -> Result<()> {
    let test = TestCase::from_judge_data(rules, case)?;
    let input = test.input.read()?;
    if let Legality::Illegal(reason) =
        validator.validate(rules, &String::from_utf8_lossy(&input))?
    {
        return Err(reason);
    }
    // A case without an answer is one that is too large for the oracle.
    if let (Some(oracle), Some(_)) = (oracle, &test.answer) {
        if let CheckResult::Rejected(reason) = oracle.check_on(rules, &test)? {
            return Err(format!("the oracle disagrees: {reason}"));
        }
    }
    Ok(())
}

/// The submission agrees with the oracle on a few small inputs, if there is a generator.
pub fn assert_survives_stress(problem: &Problem, folder: &str) {
    let Some(subject) = Subject::if_solved(problem, folder) else { return };
    let mut loader = HookLoader::new(&subject.folders, problem.limits);
    let generator = must(Generator::load(&mut loader, problem));
    let oracle = must(Oracle::load(&mut loader, problem, None));
    let knows_answers = oracle.is_some() || subject.rules.is_interactive();
    let Some(generator) = generator else {
        return subject.note("no stress test was run, since there is no generator");
    };
    if !knows_answers {
        return subject.note("no stress test was run, since there is no oracle");
    }
    let stress = Stress {
        rules: &subject.rules,
        solution: &compile(&subject.folders, "src/main.rs", problem.limits),
        generator: &generator,
        validator: &must(Validator::load(&mut loader, problem)),
        oracle: oracle.as_ref(),
        shrinker: None,
    };
    let plan =
        Plan { seed: 1, runs: 60, last_size: 70, max_size: 70, may_cap: true, may_stop: false };
    let findings = must(stress.search(plan));
    if let Some(cap) = findings.cap {
        subject.note(&format!("the oracle is slow, so the size stopped at {}", cap.size));
    }
    if let Some(failure) = findings.failure {
        let attempt = failure.attempt;
        panic!("{}\non this input:\n{}", attempt.judgement.brief("stress"), attempt.input);
    }
}

/// A problem, ready to judge.
struct Subject {
    folders: Folders,
    rules: Rules,
    limits: Limits,
}

struct Failure {
    verdict: Verdict,
    report: String,
}

impl Subject {
    /// `None`, with a note, for a problem that is not solved yet.
    fn if_solved(problem: &Problem, folder: &str) -> Option<Self> {
        let folders = must(Folders::of_crate(Path::new(folder)));
        if folders.is_unsolved() {
            note(&folders, "skipped, since it is unsolved");
            return None;
        }
        let rules = must(Rules::load(problem, &folders, problem.limits, None));
        Some(Self { folders, rules, limits: problem.limits })
    }

    fn selection(&self) -> Selection {
        must(Listing::of(&self.folders.data)).judgeable_cases(!self.rules.is_interactive())
    }

    fn cases(&self) -> Vec<Case> {
        let selection = self.selection();
        if let Some(missing) = selection.missing {
            panic!("{missing}");
        }
        selection.cases
    }

    /// Judges the solution at `path` in the crate, up to the first of `cases` that it fails.
    fn first_failure(&self, path: &str, cases: &[Case]) -> Option<Failure> {
        let solution = compile(&self.folders, path, self.limits);
        let mut scores = Vec::new();
        for case in cases {
            let test = must(TestCase::from_judge_data(&self.rules, case));
            let judgement = must(judge::judge(&self.rules, &solution, &test));
            if judgement.is_failure() {
                let details = must(judgement.details(&case.name, &self.rules, &test, Size::SHORT));
                return Some(Failure { verdict: judgement.verdict, report: details.text });
            }
            if let Verdict::Scored(score) = judgement.verdict {
                scores.push(score);
            }
        }
        if judge::has_earned_nothing(&scores) {
            let report = "no case scored above 0".into();
            return Some(Failure { verdict: Verdict::Scored(scores[0]), report });
        }
        None
    }

    fn note(&self, text: &str) {
        note(&self.folders, text);
    }
}

/// Writes to stderr itself, which the test runner does not capture as it does `eprintln!`.
fn note(folders: &Folders, text: &str) {
    let _ = io::stderr().write_all(format!("note: {}: {text}\n", folders.name).as_bytes());
}

fn compile(folders: &Folders, path: &str, limits: Limits) -> Solution {
    let source = must(Source::solution_in_crate(folders, path));
    let compiled = must(Solution::compile(folders, &source, Profile::Judge, limits));
    must(compiled.required(path))
}

/// As `unwrap`, but the message is printed as it is, with its line breaks.
#[track_caller]
fn must<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(cause) => panic!("{cause}"),
    }
}
