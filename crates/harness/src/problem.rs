//! What a problem tells the harness about itself.

use std::time::Duration;

use crate::{Result, Rng};

/// Takes the input, the expected output and a program's output, and says what is wrong with the
/// last. Both outputs arrive without carriage returns, trailing spaces or a final newline.
pub type Checker = fn(&str, &str, &str) -> Result<()>;
/// Says why an input is not legal on the judge.
pub type Validator = fn(&str) -> Result<()>;
/// Makes a legal input. The size runs from 0, the smallest inputs, to 100, the judge's limits.
pub type Generator = fn(&mut Rng, usize) -> String;
/// Lists inputs that are one step smaller, the boldest step first. Illegal ones are skipped.
pub type Shrinker = fn(&str) -> Vec<String>;
/// Turns a legal input into a right output.
pub type Solver = fn(&str) -> String;

/// A problem's limits and hooks. End the literal with `..Problem::new(seconds, megabytes)`.
#[derive(Clone)]
pub struct Problem {
    pub limits: Limits,
    /// Without one, the output must equal the expected output.
    pub checker: Option<Checker>,
    /// Checks the judge data under `cargo test`, and the generator's inputs.
    pub validator: Option<Validator>,
    /// Makes the inputs of `stress.sh`.
    pub generator: Option<Generator>,
    /// Seldom needed: an input from `generator` shrinks by itself.
    pub shrinker: Option<Shrinker>,
    /// The textbook method: the reference for `stress.sh`, and a baseline for `bench.sh`.
    pub oracle: Option<Solver>,
    /// What `bench.sh` runs. Without any, it runs the largest case of the judge data.
    pub workloads: Option<fn() -> Vec<Workload>>,
    /// Further named baselines for `bench.sh`.
    pub baselines: &'static [(&'static str, Solver)],
    /// Features of the submission; `bench.sh` also times a build with each.
    pub features: &'static [&'static str],
}

impl Problem {
    /// A problem with these limits and no hooks. A megabyte is 2²⁰ bytes.
    pub fn new(seconds: f64, megabytes: u64) -> Self {
        Self {
            limits: Limits { time: Duration::from_secs_f64(seconds), megabytes },
            checker: None,
            validator: None,
            generator: None,
            shrinker: None,
            oracle: None,
            workloads: None,
            baselines: &[],
            features: &[],
        }
    }
}

/// What one run may use, its children included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident memory.
    pub megabytes: u64,
}

impl Limits {
    /// For a problem that states none.
    pub(crate) const DEFAULT: Self = Self { time: Duration::from_secs(2), megabytes: 256 };
    pub(crate) const OUTPUT_BYTES: u64 = 64 << 20;

    /// The time limit of so many seconds, if that is a sensible one.
    pub(crate) fn time_from(seconds: f64) -> Option<Duration> {
        if !(0.001..=86_400.0).contains(&seconds) {
            return None;
        }
        Some(Duration::from_secs_f64(seconds))
    }

    pub(crate) fn bytes(self) -> u64 {
        self.megabytes.saturating_mul(1 << 20)
    }

    /// The limit on wall time. It stops a program that sleeps or waits for ever.
    pub(crate) fn wall_deadline(self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}

/// Limits as a command line or a package gives them: either may be missing.
#[derive(Clone, Copy, Default)]
pub(crate) struct StatedLimits {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
}

impl StatedLimits {
    /// These limits, and those of `other` where these are missing.
    pub fn or(self, other: Self) -> Self {
        Self { time: self.time.or(other.time), megabytes: self.megabytes.or(other.megabytes) }
    }

    /// `limits`, with the stated ones in their place.
    pub fn over(self, limits: Limits) -> Limits {
        Limits {
            time: self.time.unwrap_or(limits.time),
            megabytes: self.megabytes.unwrap_or(limits.megabytes),
        }
    }
}

/// A named input for the benchmark.
pub struct Workload {
    pub(crate) name: String,
    pub(crate) input: Vec<u8>,
    pub(crate) answer: Option<Vec<u8>>,
    pub(crate) is_refused: bool,
}

impl Workload {
    pub fn new(name: &str, input: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            input: input.into().into_bytes(),
            answer: None,
            is_refused: false,
        }
    }

    /// Gives the right output, for an input on which the baselines would take too long.
    pub fn with_answer(self, answer: impl Into<String>) -> Self {
        Self { answer: Some(answer.into().into_bytes()), ..self }
    }

    /// Marks an input that has no answer: a program must print nothing and exit with status 1.
    pub fn refused(self) -> Self {
        Self { is_refused: true, ..self }
    }
}
