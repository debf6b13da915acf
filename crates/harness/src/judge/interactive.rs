//! A solution in dialogue with an interactor. Verdicts rank as in Kattis's problemtools.

use super::hooks::protocol::{self, CheckerFiles};
use super::hooks::HookProgram;
use super::render::transcript;
use super::{CheckResult, Checker, Judgement, Rules, Solution, TestCase, TextFile, Verdict};
use crate::process::{self, DialogueResult, Ending, Limit, Party, Recording};
use crate::report::{self, Size};
use crate::Result;

/// The verdict is the one that the two programs get over bare pipes.
///
/// A short dialogue is recorded at once, since the relay cannot affect it. A longer one starts over
/// without the relay. If it then fails, it is held a third time, only to have something to show.
pub fn judge(
    rules: &Rules,
    interactor: &HookProgram,
    solution: &Solution,
    test: &TestCase,
) -> Result<Judgement> {
    let attempt = |recording| run_dialogue(rules, interactor, solution, test, recording);
    if let Some(judgement) = attempt(Recording::WhileShort)? {
        return Ok(judgement);
    }
    let mut judgement = attempt(Recording::Off)?.expect("only a recording gives up");
    if judgement.is_failure() {
        match attempt(Recording::Whole) {
            Ok(Some(again)) if again.verdict == judgement.verdict => {
                judgement.dialogue = again.dialogue;
            }
            _ => {
                judgement.detail +=
                    "\nno dialogue is shown, since a second run to record it got another verdict"
            }
        }
    }
    Ok(judgement)
}

/// `None` if the dialogue was too long for its recording.
fn run_dialogue(
    rules: &Rules,
    interactor: &HookProgram,
    solution: &Solution,
    test: &TestCase,
    recording: Recording,
) -> Result<Option<Judgement>> {
    let log = TextFile::temporary(rules, b"")?;
    let no_answer = TextFile::temporary(rules, b"")?;
    let feedback = rules.feedback_folder();
    let answer = test.answer.as_ref().unwrap_or(&no_answer);
    let files = CheckerFiles { input: &test.input, output: &log, answer, feedback: &feedback };
    let program = interactor.program(&protocol::arguments(interactor, &files)?);
    let result = process::converse(
        Party { program: &solution.program, limits: solution.limits },
        Party { program: &program, limits: interactor.limits },
        recording,
        |run| {
            let result = protocol::result(interactor, run, &feedback);
            matches!(result, Ok(CheckResult::Accepted | CheckResult::Scored { .. }))
        },
    )?;
    let Some(DialogueResult {
        solution: solution_run,
        interactor: interactor_run,
        ending,
        dialogue,
    }) = result
    else {
        return Ok(None);
    };

    let has_passed_deadline = solution_run.outcome.exceeded == Some(Limit::Wall);
    let mut judgement = Judgement { dialogue, ..Judgement::of_run(solution_run, solution.limits) };
    if has_passed_deadline {
        // Off Linux, or in a runtime that polls, a wait for input cannot be told from other delays.
        judgement.detail += "; if it waits for a reply, a flush may be missing";
    }
    if ending == Ending::SolutionStopped {
        return Ok(Some(judgement));
    }

    // In order: the interactor's own failure, its rejection if that came first, a limit or a crash
    // of the solution, and last whatever else the interactor says.
    let result = protocol::result(interactor, &interactor_run, &feedback)
        .map_err(|cause| cause + &circumstances(&judgement, ending))?;
    let is_rejected = matches!(result, CheckResult::Rejected(_));
    if judgement.is_failure() && !(is_rejected && ending == Ending::InteractorFirst) {
        return Ok(Some(judgement));
    }
    judgement.apply(result);
    if judgement.verdict == Verdict::Accepted && !interactor.is_kattis() {
        check_log(rules, test, &log.read()?, &mut judgement)?;
    }
    Ok(Some(judgement))
}

/// In testlib's convention, an interactor that accepts leaves a log for the checker to read.
fn check_log(rules: &Rules, test: &TestCase, log: &[u8], judgement: &mut Judgement) -> Result<()> {
    if rules.has_checker() {
        judgement.apply(rules.check(test, log)?);
        if judgement.is_failure() {
            judgement.detail.insert_str(0, "the checker rejects the interactor's LOG: ");
        }
        if judgement.is_failure() && log.is_empty() && matches!(rules.checker, Checker::Function(_))
        {
            judgement.detail +=
                "\nIf the interactor alone decides, remove the checker from tests/judge.rs.";
        }
    } else if !log.is_empty() && test.answer.is_some() {
        judgement.detail = "note: no checker compares the interactor's LOG with the answer".into();
    }
    Ok(())
}

/// An interactor most often fails on something that the solution said or did.
fn circumstances(judgement: &Judgement, ending: Ending) -> String {
    let mut lines = Vec::new();
    if ending == Ending::SolutionFirst && judgement.is_failure() {
        let Judgement { verdict, detail, .. } = judgement;
        lines.push(format!("Before that, the solution had got {verdict}: {detail}"));
        lines.extend(report::stderr(&judgement.stderr, Size::SHORT).0);
    }
    if let Some(dialogue) = &judgement.dialogue {
        if !dialogue.messages.is_empty() {
            lines.push("The end of the dialogue:".into());
            lines.extend(transcript(dialogue, Size::LINES));
        }
    }
    let mut text = String::new();
    for line in lines {
        text += &format!("\n{line}");
    }
    text
}
