//! How a program ended, and what it used.

use std::process::ExitStatus;
use std::time::Duration;

use crate::Limits;

/// A finished run, with what it printed.
pub struct Run {
    pub outcome: Outcome,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// The figures cover the program and its children.
pub struct Outcome {
    pub status: ExitStatus,
    pub crash: Option<Crash>,
    pub exceeded: Option<Limit>,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: Memory,
    /// The largest that the main thread's stack was seen to be, in bytes. Only Linux tells.
    pub stack: u64,
    pub stack_limit: u64,
}

/// A limit that a program exceeded. If it exceeded several, the last in this list is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    /// In a dialogue, each side was waiting for the other.
    Deadlock,
    Wall,
    Time,
    Memory,
    Output,
}

/// The ways of crashing that a report can explain.
#[derive(Clone, Copy, PartialEq)]
pub enum Crash {
    /// SIGSEGV, or an access violation on Windows. On Linux and macOS a full stack ends so too.
    BadAddress,
    StackOverflow,
}

/// Peak resident memory, in bytes.
#[derive(Clone, Copy)]
pub enum Memory {
    Peak(u64),
    /// A child starts as a copy of the judge. If the judge is large, that hides the true figure.
    AtMost(u64),
}

impl Memory {
    pub fn bytes(self) -> u64 {
        match self {
            Self::Peak(bytes) | Self::AtMost(bytes) => bytes,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }

    pub fn exceeded(self, limits: Limits) -> Option<Limit> {
        if self.memory > limits.bytes() {
            Some(Limit::Memory)
        } else if self.cpu > limits.time {
            Some(Limit::Time)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_ranks_above_time() {
        let limits = Limits { time: Duration::from_secs(1), megabytes: 1 };
        let slow = Usage { cpu: Duration::from_secs(2), memory: 0 };
        assert_eq!(slow.exceeded(limits), Some(Limit::Time));
        assert_eq!(Usage { memory: 2 << 20, ..slow }.exceeded(limits), Some(Limit::Memory));
        // A program that is stopped for its time may turn out to have exceeded the other limit too.
        assert_eq!(Limit::Time.max(Limit::Memory), Limit::Memory);
    }
}
