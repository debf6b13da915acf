//! A case and a judgement as bytes, to pass between the judge and its workers.
//!
//! A message is a row of fields, each of which is its length and then its bytes. Both ends are the
//! same program, so a reader takes the fields in the order in which they were written.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use crate::judge::{Judgement, Score, Verdict};
use crate::process::{Memory, Speaker, Transcript};
use crate::store::cases::Case;
use crate::{Limits, Result};

pub fn from_case(case: &Case) -> Vec<u8> {
    let mut message = Writer::default();
    message.value(&case.name);
    message.value(case.input.display());
    message.value(case.answer.as_deref().unwrap_or(Path::new("")).display());
    message.0
}

pub fn to_case(bytes: &[u8]) -> Case {
    let mut message = Reader(bytes);
    let mut case = Case { name: message.text(), input: message.text().into(), answer: None };
    let answer = message.text();
    if !answer.is_empty() {
        case.answer = Some(answer.into());
    }
    case
}

pub fn from_judgement(judgement: &Result<Judgement>) -> Vec<u8> {
    let mut message = Writer::default();
    let judgement = match judgement {
        Ok(judgement) => judgement,
        Err(cause) => {
            message.value("error");
            message.value(cause);
            return message.0;
        }
    };
    message.value(judgement.verdict);
    if let Verdict::Scored(score) = judgement.verdict {
        message.value(score);
    }
    message.value(&judgement.detail);
    message.value(judgement.cpu.as_nanos());
    message.value(judgement.wall.as_nanos());
    message.value(matches!(judgement.memory, Memory::Peak(_)));
    message.value(judgement.memory.bytes());
    message.value(judgement.exit_code.map_or(String::new(), |code| code.to_string()));
    message.bytes(&judgement.stdout);
    message.bytes(&judgement.stderr);
    if let Some(dialogue) = &judgement.dialogue {
        message.value(dialogue.is_cut);
        for (speaker, said) in &dialogue.messages {
            message.value(*speaker == Speaker::Solution);
            message.bytes(said);
        }
    }
    message.0
}

pub fn to_judgement(bytes: &[u8], limits: Limits) -> Result<Judgement> {
    let mut message = Reader(bytes);
    let verdict = match message.text().as_str() {
        "AC" => Verdict::Accepted,
        "PTS" => Verdict::Scored(message.text().parse().map_or(Score::InWords, Score::Points)),
        "RAN" => Verdict::Uncompared,
        "WA" => Verdict::WrongAnswer,
        "TLE" => Verdict::TimeLimit,
        "MLE" => Verdict::MemoryLimit,
        "OLE" => Verdict::OutputLimit,
        "RE" => Verdict::RuntimeError,
        _ => return Err(message.text()),
    };
    let detail = message.text();
    let cpu = Duration::from_nanos(message.value());
    let wall = Duration::from_nanos(message.value());
    let is_exact: bool = message.value();
    let memory =
        if is_exact { Memory::Peak(message.value()) } else { Memory::AtMost(message.value()) };
    let exit_code = message.text().parse().ok();
    let stdout = message.bytes().into();
    let stderr = message.bytes().into();
    let dialogue = read_dialogue(message);
    Ok(Judgement {
        verdict,
        detail,
        limits,
        cpu,
        wall,
        memory,
        exit_code,
        stdout,
        stderr,
        dialogue,
    })
}

fn read_dialogue(mut message: Reader) -> Option<Transcript> {
    if message.0.is_empty() {
        return None;
    }
    let mut dialogue = Transcript { is_cut: message.value(), ..Transcript::default() };
    while !message.0.is_empty() {
        let is_solution: bool = message.value();
        let speaker = if is_solution { Speaker::Solution } else { Speaker::Interactor };
        dialogue.messages.push_back((speaker, message.bytes().into()));
    }
    Some(dialogue)
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn bytes(&mut self, field: &[u8]) {
        self.0.extend_from_slice(&(field.len() as u64).to_le_bytes());
        self.0.extend_from_slice(field);
    }

    fn value(&mut self, value: impl ToString) {
        self.bytes(value.to_string().as_bytes());
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self) -> &'a [u8] {
        let (length, rest) = self.0.split_at(8);
        let length = u64::from_le_bytes(length.try_into().expect("eight bytes"));
        let (field, rest) = rest.split_at(length as usize);
        self.0 = rest;
        field
    }

    fn text(&mut self) -> String {
        String::from_utf8_lossy(self.bytes()).into_owned()
    }

    fn value<T: FromStr>(&mut self) -> T {
        self.text().parse().unwrap_or_else(|_| panic!("a field is read as the type that it had"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_verdict_of_a_run_arrives_as_it_was_sent() {
        for verdict in [
            Verdict::Accepted,
            Verdict::Scored(Score::Points(0.5)),
            Verdict::Scored(Score::InWords),
            Verdict::Uncompared,
            Verdict::WrongAnswer,
            Verdict::TimeLimit,
            Verdict::MemoryLimit,
            Verdict::OutputLimit,
            Verdict::RuntimeError,
        ] {
            let sent = Judgement {
                verdict,
                detail: "the reason".into(),
                limits: Limits::DEFAULT,
                cpu: Duration::from_millis(3),
                wall: Duration::from_millis(4),
                memory: Memory::Peak(5),
                exit_code: Some(6),
                stdout: b"out".into(),
                stderr: b"err".into(),
                dialogue: None,
            };
            let line = sent.brief("case");
            let arrived = to_judgement(&from_judgement(&Ok(sent)), Limits::DEFAULT).unwrap();
            assert_eq!((arrived.verdict, arrived.brief("case")), (verdict, line));
        }
    }
}
