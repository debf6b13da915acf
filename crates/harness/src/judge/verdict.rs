//! The verdicts, and those that a run earns whatever it printed.

use std::fmt;

use crate::process::{self, Crash, Dialogue, Limit, Run};
use crate::report::{self, megabytes};
use crate::Limits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The run ended well, and there is no answer to hold it to.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Unknown => "?",
        })
    }
}

impl Verdict {
    pub fn painted(self) -> String {
        report::paint(&format!("{self:3}"), self == Self::Accepted)
    }

    /// The verdict and its detail, given what is wrong with an output.
    pub fn of_fault(fault: Option<String>) -> (Self, String) {
        fault.map_or((Self::Accepted, String::new()), |fault| (Self::WrongAnswer, fault))
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// What went wrong; empty if nothing did.
    pub detail: String,
    pub run: Run,
    pub limits: Limits,
    /// What was said to and by an interactor.
    pub dialogue: Option<Dialogue>,
}

impl Judgement {
    pub fn is_failure(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::Unknown)
    }
}

/// The verdict that a run has earned whatever it printed. A limit comes before the crash it caused.
pub fn misbehaviour(run: &Run, limits: Limits) -> Option<(Verdict, String)> {
    let status = run.outcome.status.to_string();
    Some(match run.outcome.exceeded {
        Some(Limit::Time) => (Verdict::TimeLimit, String::new()),
        Some(Limit::Wall) => {
            let deadline = limits.wall_deadline().as_secs_f64();
            (Verdict::TimeLimit, format!("still running after {deadline} s of wall time"))
        }
        Some(Limit::Deadlock) => {
            let advice = "both sides are waiting: is a flush missing after your output?";
            (Verdict::TimeLimit, advice.into())
        }
        Some(Limit::Memory) => (Verdict::MemoryLimit, share_of_the_stack(run, limits)),
        Some(Limit::Output) => {
            (Verdict::OutputLimit, format!("printed more than {} MiB", Limits::OUTPUT_BYTES >> 20))
        }
        None if run.outcome.status.success() => return None,
        None if String::from_utf8_lossy(&run.stderr).contains("OutOfMemoryError: Java heap") => {
            (Verdict::MemoryLimit, "Java's heap is full".into())
        }
        None => match run.outcome.crash {
            Some(Crash::BadAddress | Crash::StackOverflow) => {
                let stack = megabytes(process::stack_limit(limits));
                let causes = format!("a bad index or pointer, or a stack of more than {stack}");
                (Verdict::RuntimeError, format!("{status}: {causes}"))
            }
            None => (Verdict::RuntimeError, status),
        },
    })
}

fn share_of_the_stack(run: &Run, limits: Limits) -> String {
    match run.outcome.stack {
        stack if stack > limits.bytes() / 4 => {
            format!("the stack reached {}: is a recursion too deep, or endless?", megabytes(stack))
        }
        _ => "both allocations and the stack of a recursion count".into(),
    }
}
