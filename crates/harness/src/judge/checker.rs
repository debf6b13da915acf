//! The ways of deciding whether an output is right.

use std::fmt;

use super::hooks::HookProgram;
use super::Score;
use crate::text::words::{floats_within, same_words, same_words_any_case};

pub enum Checker {
    /// The default: line by line.
    Lines,
    /// The `checker` of `tests/judge.rs`.
    Function(crate::Checker),
    Program(Box<HookProgram>),
    /// Chosen with `--compare`, in place of any of the others.
    Chosen(Comparison),
}

/// What a checker or an interactor says of a solution's output.
#[derive(Debug, PartialEq)]
pub enum CheckResult {
    Accepted,
    Scored {
        score: Score,
        message: String,
    },
    /// With the reason.
    Rejected(String),
}

impl From<Result<(), String>> for CheckResult {
    fn from(reply: Result<(), String>) -> Self {
        match reply {
            Ok(()) => Self::Accepted,
            Err(reason) => Self::Rejected(reason),
        }
    }
}

/// A value of `--compare`.
#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Words,
    AnyCase,
    /// Numbers may be off by this much, absolutely or relatively.
    Tolerance(f64),
    None,
}

impl Comparison {
    pub fn parse(text: &str) -> Option<Self> {
        match text {
            "words" => Some(Self::Words),
            "any-case" => Some(Self::AnyCase),
            "none" => Some(Self::None),
            _ => match text.parse::<f64>() {
                Ok(tolerance) if tolerance.is_finite() && tolerance >= 0.0 => {
                    Some(Self::Tolerance(tolerance))
                }
                _ => None,
            },
        }
    }

    pub fn compare(self, expected: &str, output: &str) -> Result<(), String> {
        match self {
            Self::Words => same_words("", expected, output),
            Self::AnyCase => same_words_any_case("", expected, output),
            Self::Tolerance(tolerance) => floats_within(tolerance, expected, output),
            Self::None => Ok(()),
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Words => f.write_str("words"),
            Self::AnyCase => f.write_str("any-case"),
            Self::Tolerance(tolerance) => write!(f, "{tolerance:e}"),
            Self::None => f.write_str("none"),
        }
    }
}
