//! What a checker gives to an output that is neither right nor wrong.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// The checker does not say how many there were to be had.
    Points(f64),
    /// testlib's `quitpi` describes a score, and leaves its value to the judge. It is not 0.
    InWords,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Points(points) => write!(f, "{points}"),
            Self::InWords => f.write_str("in words"),
        }
    }
}

/// Whether cases were scored, and none of them above 0. Such a run fails.
pub fn has_earned_nothing(scores: &[Score]) -> bool {
    let is_nothing = |score: &Score| matches!(*score, Score::Points(points) if points <= 0.0);
    !scores.is_empty() && scores.iter().all(is_nothing)
}
