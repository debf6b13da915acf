//! A first pass for long inputs.
//!
//! The other edits run the generator thousands of times, which is too slow for a list of 200,000
//! numbers. But a failure that shows only in a long input is usually caused by the length itself,
//! as an overflow or a deep recursion is. About twenty runs find the length at which it starts.

use super::drafts::{with_value, Drafts};
use super::tables::group_by_caller;

/// An input is long if it took more choices than this.
const LONG: usize = 1000;

impl Drafts<'_, '_> {
    pub fn is_long(&self) -> bool {
        self.best.choices.len() > LONG
    }

    /// Whether every caller that made several choices has only the simplest.
    pub fn has_only_simplest_items(&self) -> bool {
        for calls in group_by_caller(&self.best.choices) {
            if calls.indices.len() > 1 && calls.indices.iter().any(|&at| self.excess(at) != 0) {
                return false;
            }
        }
        true
    }

    /// Lowers each length as far as it can go, and then gives each list its simplest values.
    pub fn trim_long_input(&mut self) {
        // From the last to the first, so that an edit does not move the lengths still to come.
        for at in self.possible_lengths().into_iter().rev() {
            if self.is_long() && self.excess(at) > 0 && self.is_length(at) {
                self.bisect_length(at);
            }
        }
        for calls in group_by_caller(&self.best.choices) {
            if self.is_long() && calls.indices.len() > 1 {
                self.try_simplest(calls.caller);
            }
        }
    }

    /// A binary search for the least value of this length that fails, when only the last items go.
    /// It stops once the input is short enough for the other edits.
    fn bisect_length(&mut self, at: usize) {
        let mut failing = self.best.choices[at].value;
        let mut passing = self.best.choices[at].simplest() - 1;
        while failing - passing > 1 && self.is_long() && !self.is_spent() {
            let middle = passing + (failing - passing) / 2;
            if self.attempt(&with_value(&self.best.choices, at, middle)) {
                failing = middle;
            } else {
                passing = middle;
            }
        }
    }
}
