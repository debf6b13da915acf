//! A solution in dialogue with an interactor. Verdicts rank as in Kattis's problemtools.

use super::hooks::HookProgram;
use super::render::transcript;
use super::trial::TextFile;
use super::verdict::misbehaviour;
use super::{Judgement, Rules, Solution, Trial, Verdict};
use crate::process::{self, Conversation, Ending, Limit, Party, Recording};
use crate::report::{self, Size};
use crate::Result;

pub fn judge(
    rules: &Rules,
    interactor: &HookProgram,
    solution: &Solution,
    trial: &Trial,
) -> Result<Judgement> {
    let attempt = |recording| attempt(rules, interactor, solution, trial, recording);
    if let Some(judgement) = attempt(Recording::WhileShort)? {
        return Ok(judgement);
    }
    let mut judgement = attempt(Recording::Off)?.expect("only a recording can be too long");
    if judgement.is_failure() {
        match attempt(Recording::Whole)? {
            Some(again) if again.verdict == judgement.verdict => {
                judgement.dialogue = again.dialogue
            }
            _ => judgement.detail += "\nno dialogue is shown: a run to record it ended otherwise",
        }
    }
    Ok(judgement)
}

/// `None` if the dialogue was too long for its recording.
fn attempt(
    rules: &Rules,
    interactor: &HookProgram,
    solution: &Solution,
    trial: &Trial,
    recording: Recording,
) -> Result<Option<Judgement>> {
    let log = TextFile::verbatim(rules, b"")?;
    let program = interactor.program(&rules.arguments_for(interactor, trial, &log)?);
    let Some(talk) = process::converse(
        Party { program: &solution.program, limits: solution.limits },
        Party { program: &program, limits: interactor.limits },
        recording,
        |run| interactor.accepts(run.outcome.status.code()),
    )?
    else {
        return Ok(None);
    };

    let misbehaviour = misbehaviour(&talk.solution, solution.limits);
    let fault = match talk.ending {
        Ending::SolutionStopped => None,
        _ => (interactor.fault(&talk.interactor, &rules.feedback()))
            .map_err(|cause| cause + &circumstances(&talk, &misbehaviour))?,
    };
    let (verdict, mut detail) = match misbehaviour {
        _ if fault.is_some() && talk.ending == Ending::InteractorFirst => Verdict::of_fault(fault),
        Some(found) => found,
        None if fault.is_none() && !interactor.is_kattis() => of_log(rules, trial, &log.read()?)?,
        None => Verdict::of_fault(fault),
    };
    // Off Linux, or in a runtime that polls, a wait for input cannot be told from other delays.
    if talk.solution.outcome.exceeded == Some(Limit::Wall) {
        detail += "; if it waits for a reply, a flush may be missing";
    }
    let (run, dialogue) = (talk.solution, talk.dialogue);
    Ok(Some(Judgement { verdict, detail, run, limits: solution.limits, dialogue }))
}

/// The verdict on a dialogue that testlib's interactor has accepted.
fn of_log(rules: &Rules, trial: &Trial, log: &[u8]) -> Result<(Verdict, String)> {
    if rules.checker.is_some() {
        let explain = |fault| format!("the checker rejects the interactor's LOG: {fault}");
        return Ok(Verdict::of_fault(rules.fault(trial, log)?.map(explain)));
    }
    let is_unread = !log.is_empty() && trial.answer.is_some();
    let warning = "note: no checker compares the interactor's LOG with the answer";
    Ok((Verdict::Accepted, if is_unread { warning } else { "" }.into()))
}

/// An interactor most often fails on something that the solution said or did.
fn circumstances(talk: &Conversation, misbehaviour: &Option<(Verdict, String)>) -> String {
    let mut lines = Vec::new();
    if let (Ending::SolutionFirst, Some((verdict, detail))) = (talk.ending, misbehaviour) {
        lines.push(format!("Before that, the solution had got {verdict}: {detail}"));
        lines.extend(report::stderr(&talk.solution.stderr, Size::SHORT).0);
    }
    if let Some(dialogue) = talk.dialogue.as_ref().filter(|dialogue| dialogue.bytes > 0) {
        lines.push("The end of the dialogue:".into());
        lines.extend(transcript(dialogue, Size::LINES));
    }
    lines.iter().flat_map(|line| ["\n", line]).collect()
}
