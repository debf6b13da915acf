//! From a failing input to a small one.
//!
//! The main way is that of Hypothesis (MacIver and Donaldson, "Test-Case Reduction via Test-Case
//! Generation"). We do not edit the input, whose format we do not know. We record the random
//! *choices* that the generator drew from `Rng`, edit those, and run the generator again with the
//! edited *script*. So every candidate is an input that the generator could have made.
//!
//! | Module | Job |
//! |---|---|
//! | `drafts` | runs the generator on a script, and keeps the smallest input that still fails |
//! | `lengths` | edits that remove choices |
//! | `long` | a first pass with the cheapest edits, for inputs of thousands of choices |
//! | `tables` | works out which choices make up one item of a list, or one row of a grid |
//! | `values` | edits that make choices simpler |

mod drafts;
mod lengths;
mod long;
mod tables;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::process::is_interrupted;
use crate::rng::tape::Tape;
use crate::text::hash;
use crate::text::weight::Weight;
use crate::Rng;
pub use drafts::by_choices;

/// No new run starts after this long. Shrinking is normally ended by its limits on counts, which
/// give the same result on every machine. This limit is for solutions that are slow to run.
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// `by_seeds` gives up after this many seeds in a row that bring nothing smaller.
const FRUITLESS_SEEDS: usize = 100;

/// The search for a smaller input that still fails.
pub struct Search<'a> {
    /// The smallest failing input so far.
    pub best: String,
    /// How many candidates have been judged.
    pub runs: usize,
    /// Whether a way of shrinking ran out of time or of steps.
    pub is_cut_short: bool,
    still_fails: &'a mut dyn FnMut(&str) -> bool,
    /// The hashes of the inputs so far. None is judged twice, so shrinking cannot go in circles.
    tried: HashSet<u64>,
    started: Instant,
}

impl<'a> Search<'a> {
    pub fn new(input: &str, still_fails: &'a mut dyn FnMut(&str) -> bool) -> Self {
        Self {
            best: input.into(),
            runs: 0,
            is_cut_short: false,
            still_fails,
            tried: HashSet::from([hash(input)]),
            started: Instant::now(),
        }
    }

    /// Shrinks with the problem's own shrinker, which lists the inputs that are one step smaller.
    /// Takes the first of them that fails, and goes on from there until none does.
    pub fn by_steps(&mut self, steps: impl Fn(&str) -> Vec<String>) {
        self.started = Instant::now();
        while self.take_first_failure(&steps(&self.best)) {}
        self.is_cut_short |= self.must_end();
    }

    /// Shrinks with a generator that is a program, whose choices we cannot see. Tries other seeds,
    /// at each size from 0 to that of the best input, and then starts over.
    pub fn by_seeds(&mut self, size: usize, generate: impl Fn(u64, usize) -> Option<String>) {
        let mut seeds = Rng::new(0);
        let mut best_size = size;
        let mut size = 0;
        let mut fruitless = 0;
        // The second condition makes sure that every size has had its turn.
        while fruitless < FRUITLESS_SEEDS || fruitless <= best_size {
            if self.must_end() {
                self.is_cut_short = true;
                return;
            }
            fruitless += 1;
            if let Some(input) = generate(seeds.next_u64(), size) {
                if Weight::of(&input) < Weight::of(&self.best) && self.offer(&input) {
                    best_size = size;
                    fruitless = 0;
                }
            }
            size = if size >= best_size { 0 } else { size + 1 };
        }
    }

    /// Offers each candidate in turn, and says whether one was taken.
    fn take_first_failure(&mut self, candidates: &[String]) -> bool {
        for input in candidates {
            if self.must_end() {
                return false;
            }
            if self.offer(input) {
                return true;
            }
        }
        false
    }

    /// Takes `input` as the best if it is new and fails, and says whether it did.
    fn offer(&mut self, input: &str) -> bool {
        let is_new = self.tried.insert(hash(input));
        if !is_new {
            return false;
        }
        self.runs += 1;
        let fails = (self.still_fails)(input);
        if fails {
            self.best = input.into();
        }
        fails
    }

    fn must_end(&self) -> bool {
        self.started.elapsed() > TIME_LIMIT || is_interrupted()
    }
}

/// An `Rng` whose first choices are all the simplest. With it, a generator makes its smallest
/// input.
pub fn simplest_rng() -> Rng {
    Rng { state: 0, tape: Some(Tape::replaying(&[], usize::MAX)) }
}
