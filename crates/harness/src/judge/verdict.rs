//! The verdicts, and those that a run earns whatever it printed.

use std::fmt;
use std::time::Duration;

use super::{CheckResult, Score};
use crate::process::{Crash, Limit, Memory, Run, Transcript};
use crate::report::{self, megabytes, Colour};
use crate::Limits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    Scored(Score),
    /// The run ended well and within the limits, and its output was held to no answer.
    Uncompared,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::Scored(_) => "PTS",
            Self::Uncompared => "RAN",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        })
    }
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Scored(_) | Self::Uncompared)
    }

    pub fn painted(self) -> String {
        let colour = match self {
            Self::Accepted => Colour::Green,
            Self::Scored(_) | Self::Uncompared => Colour::Yellow,
            _ => Colour::Red,
        };
        report::paint(&format!("{self:3}"), colour)
    }
}

/// One run of a solution, and the verdict on it.
pub struct Judgement {
    pub verdict: Verdict,
    /// The reason for the verdict, or nothing.
    pub detail: String,
    pub limits: Limits,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: Memory,
    /// `None` if a signal ended it.
    pub exit_code: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// What was said to and by an interactor.
    pub dialogue: Option<Transcript>,
}

impl Judgement {
    /// The verdict that a run has earned whatever it printed: a failure, or else `Uncompared`. A
    /// program that is killed for exceeding a limit gets that limit's verdict, and not `RE`.
    pub(super) fn of_run(run: Run, limits: Limits) -> Self {
        let (verdict, detail) = match run.outcome.exceeded {
            Some(limit) => verdict_for_limit(limit, &run, limits),
            None if run.outcome.status.success() => (Verdict::Uncompared, String::new()),
            None => verdict_for_crash(&run),
        };
        Self {
            verdict,
            detail,
            limits,
            cpu: run.outcome.cpu,
            wall: run.outcome.wall,
            memory: run.outcome.memory,
            exit_code: run.outcome.status.code(),
            stdout: run.stdout,
            stderr: run.stderr,
            dialogue: None,
        }
    }

    /// Takes the verdict from what a checker or an interactor said.
    pub fn apply(&mut self, result: CheckResult) {
        (self.verdict, self.detail) = match result {
            CheckResult::Accepted => (Verdict::Accepted, String::new()),
            CheckResult::Rejected(reason) => (Verdict::WrongAnswer, reason),
            CheckResult::Scored { score, message } => {
                (Verdict::Scored(score), format!("score {score}\n{message}"))
            }
        };
    }

    pub fn is_failure(&self) -> bool {
        self.verdict.is_failure()
    }
}

fn verdict_for_limit(limit: Limit, run: &Run, limits: Limits) -> (Verdict, String) {
    match limit {
        Limit::Time => (Verdict::TimeLimit, String::new()),
        Limit::Wall => {
            let deadline = limits.wall_deadline().as_secs_f64();
            (Verdict::TimeLimit, format!("still running after {deadline} s of wall time"))
        }
        Limit::Deadlock => {
            let advice = "both sides are waiting: is a flush missing after your output?\n\
                          (They also wait if both write a great deal and neither reads.)";
            (Verdict::TimeLimit, advice.into())
        }
        Limit::Memory if run.outcome.stack > limits.bytes() / 4 => {
            let stack = megabytes(run.outcome.stack);
            let detail = format!("the stack reached {stack}: is a recursion too deep, or endless?");
            (Verdict::MemoryLimit, detail)
        }
        Limit::Memory => {
            (Verdict::MemoryLimit, "both allocations and the stack of a recursion count".into())
        }
        Limit::Output => {
            (Verdict::OutputLimit, format!("printed more than {} MiB", Limits::OUTPUT_BYTES >> 20))
        }
    }
}

fn verdict_for_crash(run: &Run) -> (Verdict, String) {
    let stderr = String::from_utf8_lossy(&run.stderr);
    if stderr.contains("OutOfMemoryError: Java heap") {
        return (Verdict::MemoryLimit, "Java's heap is full".into());
    }
    let mut crash = run.outcome.crash;
    // Rust and Java notice it themselves.
    if stderr.contains("has overflowed its stack") || stderr.contains("StackOverflowError") {
        crash = Some(Crash::StackOverflow);
    }
    let status = run.outcome.status;
    let detail = match crash {
        Some(Crash::BadAddress) => {
            let stack = megabytes(run.outcome.stack_limit);
            format!("{status}: a bad index or pointer, or a stack of more than {stack}")
        }
        Some(Crash::StackOverflow) => {
            format!("{status}: the stack overflowed; a site may give it less than the memory limit")
        }
        None => status.to_string(),
    };
    (Verdict::RuntimeError, detail)
}
