//! Turns one run into a verdict.

use std::fmt;
use std::fs::File;

use crate::process::{self, Limit, Memory, Outcome, Program, Run};
use crate::report::{self, megabytes, milliseconds};
use crate::{compare, Limits, Problem, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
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
    pub fn painted(self) -> String {
        report::paint(&format!("{self:3}"), self == Self::Accepted)
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// What went wrong; empty if nothing did.
    pub detail: String,
    pub outcome: Outcome,
}

/// Runs `program` on `stdin` and judges it. `texts` gives the input and the expected output; it is
/// called after the run, so that they do not count toward the program's memory.
pub fn judge(
    problem: &Problem,
    program: &Program,
    stdin: &File,
    texts: impl FnOnce() -> Result<(Vec<u8>, Vec<u8>)>,
) -> Result<Judgement> {
    let run = process::run(program, stdin, problem.limits)?;
    let (input, expected) = texts()?;
    compare::vet_expected(problem.checker, &input, &expected)?;
    let (verdict, detail) = match misbehaviour(&run, problem.limits) {
        Some(found) => found,
        None => match compare::fault(problem.checker, &input, &expected, &run.stdout)? {
            Some(fault) => (Verdict::WrongAnswer, fault),
            None => (Verdict::Accepted, String::new()),
        },
    };
    Ok(Judgement { verdict, detail, outcome: run.outcome })
}

/// The verdict that a run has earned whatever it printed. A limit comes before the crash it caused.
pub fn misbehaviour(run: &Run, limits: Limits) -> Option<(Verdict, String)> {
    Some(match run.outcome.exceeded {
        Some(Limit::Time) => (Verdict::TimeLimit, String::new()),
        Some(Limit::Wall) => {
            let deadline = limits.wall_deadline().as_secs_f64();
            (Verdict::TimeLimit, format!("still running after {deadline} s of wall time"))
        }
        Some(Limit::Memory) => (Verdict::MemoryLimit, String::new()),
        Some(Limit::Output) => {
            (Verdict::OutputLimit, format!("printed more than {} MiB", Limits::OUTPUT_BYTES >> 20))
        }
        None if run.outcome.status.success() => return None,
        None => {
            let mut detail = run.outcome.status.to_string();
            let stderr = String::from_utf8_lossy(&run.stderr_tail);
            let lines: Vec<_> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
            for line in &lines[lines.len().saturating_sub(5)..] {
                let surplus = line.chars().count().saturating_sub(160);
                detail += if surplus > 0 { "\nstderr: ..." } else { "\nstderr: " };
                detail.extend(line.chars().skip(surplus));
            }
            (Verdict::RuntimeError, detail)
        }
    })
}

impl Judgement {
    /// One line with the verdict and the use of each limit, and any detail below it.
    pub fn render(&self, name: &str, limits: Limits) -> String {
        let time = match self.outcome.cpu {
            Some(cpu) => milliseconds(cpu),
            None => format!("{} wall", milliseconds(self.outcome.wall)),
        };
        let mut text = format!(
            "  {} {:24} {time:>10} / {} s  {:>9} / {} MB",
            self.verdict.painted(),
            report::inert(name, 100),
            limits.time.as_secs_f64(),
            describe_memory(self.outcome.memory),
            limits.megabytes,
        );
        if !self.detail.is_empty() {
            text = text + "\n" + &report::block(&self.detail, 8);
        }
        text
    }
}

pub fn describe_memory(memory: Memory) -> String {
    match memory {
        Memory::Peak(bytes) => megabytes(bytes),
        Memory::AtMost(bytes) => format!("at most {}", megabytes(bytes)),
        Memory::Unknown => "not measured".into(),
    }
}

/// How a whole command ended. Of two, the greater wins; its number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Unchecked = 2,
}
