//! Edits that make choices simpler.

use std::collections::BTreeSet;

use super::drafts::{with_value, Drafts};
use super::tables::group_by_caller;
use crate::rng::tape::{Caller, Choice};

/// `reduce_raw_choices` looks at only this many of the first choices. There may be thousands, but
/// most of them go when the lists are shortened.
const RAW_CHOICES: usize = 100;

impl Drafts<'_, '_> {
    /// Replaces the huge results of `next_u64` by small ones that give the same input.
    ///
    /// A generator often writes something like `1 + rng.next_u64() % 40`. The choice that we record
    /// is then a 64-bit number, and lowering it does not lower the result: half of it has an
    /// unrelated remainder. But if the remainder is 17, the choice 17 gives the same input, and
    /// from there on a lower choice does give a lower result.
    ///
    /// We cannot see the `% 40`, so we find the remainder by running the generator with the choice
    /// set to 0. If the input then has a 1 where it had an 18, the remainder was 17. If the number
    /// is a length that is not printed, the generator makes 17 choices fewer. We try both guesses,
    /// and keep one only if it gives exactly the same input.
    pub fn reduce_raw_choices(&mut self) {
        // Choice 0 is the size.
        for at in 1..self.best.choices.len().min(RAW_CHOICES) {
            if !self.best.choices.get(at).is_some_and(is_raw) {
                continue;
            }
            let Some(zeroed) = self.replay(&with_value(&self.best.choices, at, 0)) else {
                continue;
            };
            let mut remainders = Vec::new();
            if let Some(drop) = drop_of_first_changed_number(&self.best.text, &zeroed.text) {
                remainders.push(drop);
            }
            remainders.push(self.best.choices.len() as i128 - zeroed.choices.len() as i128);

            for remainder in remainders {
                let script = with_value(&self.best.choices, at, remainder);
                let Some(draft) = self.replay(&script) else { continue };
                if draft.text == self.best.text && self.offer(draft) {
                    break;
                }
            }
        }
    }

    /// Lowers all the choices of one caller together, then equal choices together, then each alone.
    pub fn lower_values(&mut self) {
        for calls in group_by_caller(&self.best.choices) {
            if calls.indices.len() > 1 {
                self.lower_all_of(calls.caller);
            }
        }
        let mut at = 0;
        while at < self.best.choices.len() && !self.is_spent() {
            // On a long input we save time, and skip the choices that are at their simplest
            // already.
            if self.is_long() && self.excess(at) == 0 {
                at += 1;
                continue;
            }
            // A failure may need two numbers to be equal, and then neither can be lowered alone.
            let twins = twins_of(&self.best.choices, at);
            if twins.len() > 1 && twins[0] == at {
                self.lower(&twins);
            }
            self.lower(&[at]);
            at += 1;
        }
    }

    /// Lowers a whole list at once: to its simplest values, or to the least values in the same
    /// order, or else all by the same amount.
    fn lower_all_of(&mut self, caller: Caller) {
        if self.try_simplest(caller) {
            return;
        }
        let choices = &self.best.choices;
        let mut indices: Vec<usize> = (0..choices.len()).collect();
        indices.retain(|&at| choices[at].caller == caller);
        if self.attempt(&compacted(choices, &indices)) {
            return;
        }
        // `lower` steers by the first index, so the simplest choice goes first.
        indices.sort_by_key(|&at| self.best.choices[at].rank());
        self.lower(&indices);
    }

    /// Gives all the choices of a caller their simplest values, and says whether that was better.
    pub fn try_simplest(&mut self, caller: Caller) -> bool {
        let mut script = self.best.choices.clone();
        for choice in &mut script {
            if choice.caller == caller {
                // The replay clamps this to the value of the range that is nearest to zero.
                choice.value = 0;
            }
        }
        self.attempt(&script)
    }

    /// Moves the first of these choices as near to its goal as the failure allows, and the others
    /// by the same amount. The goal is the value that gives the smallest input.
    fn lower(&mut self, indices: &[usize]) {
        let start = self.best.choices.clone();
        let Some(&first) = indices.first() else { return };
        let Some(&leader) = start.get(first) else { return };
        let script_for = |value: i128| shifted(&start, indices, value - leader.value);

        // The goal is not always the simplest, since a generator may print `choice - 1000` or
        // `1000 - choice`. So we try both ends and the middle, and see which gives the smallest
        // input.
        let mut goals = Vec::new();
        for value in [leader.simplest(), (leader.low + leader.high) / 2, leader.high] {
            if let Some(draft) = self.replay(&script_for(value)) {
                goals.push((value, draft.bulk()));
            }
        }
        let Some(&(goal, _)) = goals.iter().min_by_key(|(_, bulk)| bulk) else { return };

        // From here on, a value is given by its distance from the goal, on the side where it is
        // now.
        let side = (leader.value - goal).signum();
        let distance = (leader.value - goal).abs();
        let is_thorough = self.is_thorough;
        let mut still_fails_at = |distance: i128| self.attempt(&script_for(goal + side * distance));

        // Most failures allow a value at the goal or very near it.
        let nearby = if is_thorough { 10 } else { 3 };
        for near in 0..distance.min(nearby) {
            if still_fails_at(near) {
                return;
            }
        }
        // 5 is simpler than -5.
        if side < 0 && still_fails_at(-distance) {
            return;
        }

        // Otherwise there may be a threshold, which a binary search finds. But if a step of one or
        // two already loses the failure, that search is unlikely to pay for its runs.
        let mut failing = distance;
        for step in [1, 2] {
            if distance - step >= nearby && still_fails_at(distance - step) {
                failing = distance - step;
                break;
            }
        }
        if failing == distance && !is_thorough {
            return;
        }
        let mut passing = nearby - 1;
        while failing - passing > 1 {
            let middle = (passing + failing) / 2;
            if still_fails_at(middle) {
                failing = middle;
            } else {
                passing = middle;
            }
        }
    }
}

/// Whether a choice comes from `next_u64`, and has not been reduced yet.
fn is_raw(choice: &Choice) -> bool {
    choice.high == i128::from(u64::MAX) && choice.value > 1 << 40
}

/// Finds the first word in which two texts differ. If it is a number, says how much lower it is
/// after.
fn drop_of_first_changed_number(before: &str, after: &str) -> Option<i128> {
    let mut words = before.split_whitespace().zip(after.split_whitespace());
    let (old, new) = words.find(|(old, new)| old != new)?;
    let old: i128 = old.parse().ok()?;
    let new: i128 = new.parse().ok()?;
    old.checked_sub(new)
}

/// The indices of all choices, this one too, that have its value and nearly its range.
fn twins_of(choices: &[Choice], at: usize) -> Vec<usize> {
    let Choice { value, high, .. } = choices[at];
    let mut twins = Vec::new();
    for (index, other) in choices.iter().enumerate() {
        if other.value == value && other.high.abs_diff(high) <= 1 {
            twins.push(index);
        }
    }
    twins
}

/// `choices`, with `amount` added to those at `indices`.
fn shifted(choices: &[Choice], indices: &[usize], amount: i128) -> Vec<Choice> {
    let mut script = choices.to_vec();
    for &at in indices {
        script[at].value += amount;
    }
    script
}

/// `choices`, where those at `indices` get the least values that keep their order and their ties.
/// For example, 70 20 70 90 becomes 1 0 1 2.
pub fn compacted(choices: &[Choice], indices: &[usize]) -> Vec<Choice> {
    let distinct: BTreeSet<i128> = indices.iter().map(|&at| choices[at].value).collect();
    let sorted = Vec::from_iter(distinct);
    let least = indices.iter().map(|&at| choices[at].simplest()).min().unwrap_or(0);
    let mut script = choices.to_vec();
    for &at in indices {
        let lower_values = sorted.partition_point(|&value| value < choices[at].value);
        script[at].value = least + lower_values as i128;
    }
    script
}
