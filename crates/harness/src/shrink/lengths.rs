//! Edits that remove choices.
//!
//! A *length* is a choice that decides how many others there are, or how large they may be. A
//! *label* is one of those others whose range narrows with the length, as the number of a vertex
//! does.

use std::collections::{BTreeMap, BTreeSet};

use super::drafts::{with_value, Draft, Drafts};
use super::tables::{group_by_caller, shortened_loops, Loop, Shape};
use super::values::compacted;
use crate::rng::tape::{Caller, Choice};

/// Among up to this many choices, we can afford to try an edit on each of them.
const FEW_CHOICES: usize = 200;
/// Among more, we look for lengths only where a caller has made up to this many.
const FEW_CALLS: usize = 20;
/// In a long input, we can afford only so many of the ways to shorten a list by one step.
const CUTS_OF_A_LONG_INPUT: usize = 4;
/// How many random inputs `reroll` tries for each length.
const REROLLS: u64 = 24;

impl Drafts<'_, '_> {
    /// Lowers each length as far as the failure allows.
    pub fn shorten_lists(&mut self) {
        let mut from = 0;
        while let Some(at) = self.possible_lengths().into_iter().find(|&at| at >= from) {
            if self.is_spent() {
                return;
            }
            if self.is_length(at) {
                // The first step goes all the way down. A step that loses the failure is halved.
                let mut step = self.excess(at);
                while step > 0 {
                    if self.shorten(at, step) {
                        step = step.min(self.excess(at));
                    } else {
                        step /= 2;
                    }
                }
                if self.is_thorough {
                    self.reroll(at);
                }
            }
            from = at + 1;
        }
    }

    /// The indices of the choices that can be lowered and may be lengths, in ascending order.
    pub fn possible_lengths(&self) -> Vec<usize> {
        let choices = &self.best.choices;
        let mut indices = Vec::new();
        for calls in group_by_caller(choices) {
            if choices.len() <= FEW_CHOICES || calls.indices.len() <= FEW_CALLS {
                indices.extend(calls.indices);
            }
        }
        indices.retain(|&at| self.excess(at) > 0);
        indices.sort();
        indices
    }

    /// How far the choice at this index is above its simplest value.
    pub fn excess(&self, at: usize) -> i128 {
        match self.best.choices.get(at) {
            Some(choice) => choice.value - choice.simplest(),
            None => 0,
        }
    }

    /// Whether the other choices change in number or in range when this one is at its simplest.
    pub fn is_length(&mut self, at: usize) -> bool {
        let script = lowered(&self.best.choices, at, self.excess(at));
        // If the generator cannot go that low, the choice certainly matters to the others.
        let Some(shortest) = self.replay(&script) else { return true };
        shortest.choices.len() != self.best.choices.len()
            || !narrowed_callers(&self.best, &shortest).is_empty()
    }

    /// Lowers the length at this index by `step`, and looks for items that can go. Says whether it
    /// found a better draft.
    fn shorten(&mut self, at: usize, step: i128) -> bool {
        // Left to itself, the generator drops the last items.
        let script = lowered(&self.best.choices, at, step);
        let Some(short) = self.replay(&script) else { return false };
        let loops = shortened_loops(&self.best, &short);
        let labels = labels_after(at, &self.best, &short);
        let grid = Shape::Grid {
            lines_before: self.best.text.lines().count(),
            lines_after: short.text.lines().count(),
        };
        if self.offer(short) {
            return true;
        }

        // Labels that are now too large were clamped, and so became equal. Number them anew.
        if !labels.is_empty() && self.attempt(&compacted(&script, &labels)) {
            return true;
        }
        for shape in [grid, Shape::List, Shape::PairsWithLater, Shape::PairsWithEarlier] {
            if self.cut_items(&script, &loops, shape, &labels) {
                return true;
            }
        }
        (step == 1 || self.is_thorough) && self.try_extremes(&script, &loops)
    }

    /// Tries each block of items as the one that goes. All loops lose the same block, since two
    /// lists of one length usually belong together.
    fn cut_items(
        &mut self,
        script: &[Choice],
        loops: &[Loop],
        shape: Shape,
        labels: &[usize],
    ) -> bool {
        let tables: Vec<_> = loops.iter().filter_map(|each| each.table(shape)).collect();
        let mut cuts = tables.iter().map(|table| table.count_cuts()).max().unwrap_or(0);
        if self.is_long() {
            cuts = cuts.min(CUTS_OF_A_LONG_INPUT);
        }
        for cut in 0..cuts {
            if self.is_spent() {
                return false;
            }
            let mut gone = BTreeSet::new();
            for table in &tables {
                gone.extend(table.removed_by(cut));
            }
            if self.attempt(&without(script, &gone)) {
                return true;
            }
            if let Some(tree) = contracted(script, &gone, labels) {
                if self.attempt(&without(&tree, &gone)) {
                    return true;
                }
            }
            if self.is_thorough && self.attempt(&without(&merged(script, &gone), &gone)) {
                return true;
            }
        }
        false
    }

    /// Fewer numbers may still overflow if they are larger. So this moves all the items to the top
    /// of their range, then all to the bottom, and then each to the end on its own side of the
    /// mean.
    fn try_extremes(&mut self, script: &[Choice], loops: &[Loop]) -> bool {
        let items: BTreeSet<usize> = loops.iter().flat_map(Loop::indices).collect();
        if items.is_empty() {
            return false;
        }
        let sum: i128 = items.iter().map(|&at| script[at].value).sum();
        let mean = sum / items.len() as i128;
        for threshold in [i128::MIN, i128::MAX, mean] {
            // The replay clamps each value to its range.
            let mut extreme = script.to_vec();
            for &at in &items {
                extreme[at].value =
                    if script[at].value > threshold { i128::MAX } else { i128::MIN };
            }
            // That range may grow with the generator's size, so we try the largest size too.
            for size in [script[0].value, script[0].high] {
                extreme[0].value = size;
                if self.attempt(&extreme) {
                    return true;
                }
            }
        }
        false
    }

    /// Gives the length at this index one of its four least values, or one less than it has, and
    /// draws all the choices after it afresh. This finds failures that no edit of ours leads to.
    fn reroll(&mut self, at: usize) {
        let excess = self.excess(at);
        let mut new_excesses: Vec<i128> = (0..excess.min(4)).collect();
        if excess > 4 {
            new_excesses.push(excess - 1);
        }
        for new_excess in new_excesses {
            let script = lowered(&self.best.choices[..=at], at, excess - new_excess);
            for seed in 0..REROLLS {
                let Some(draft) = self.replay_then_random(&script, seed) else { continue };
                if self.offer(draft) {
                    return;
                }
            }
        }
    }

    /// Removes runs of choices without lowering a length. That shortens a loop which ends by
    /// chance, and drops the choices that the generator drew and rejected.
    pub fn drop_spans(&mut self) {
        let mut lengths = Vec::new();
        let mut half = self.best.choices.len() / 2;
        while half > 4 {
            lengths.push(half);
            half /= 2;
        }
        lengths.extend([4, 3, 2, 1]);

        for length in lengths {
            // Long spans are tried side by side, and short ones at every index. The size stays.
            let stride = if length > 4 { length } else { 1 };
            let mut start = 1;
            while start + length <= self.best.choices.len() {
                let spans = self.best.choices.len() / stride;
                if spans > FEW_CHOICES || self.is_spent() {
                    return;
                }
                if !self.drop_span(&(start..start + length).collect()) {
                    start += stride;
                }
            }
        }
    }

    /// Tries a few scripts that lack the choices in `gone`, and says whether one was better.
    fn drop_span(&mut self, gone: &BTreeSet<usize>) -> bool {
        let all = &self.best.choices;
        let count_before = all.len();
        let rest = without(all, gone);

        // A list's first item may be drawn before the loop, by a caller of its own. To remove that
        // one, the later values must move up while the callers stay where they are.
        let mut moved_up = all[..rest.len()].to_vec();
        for (choice, later) in moved_up.iter_mut().zip(&rest) {
            choice.value = later.value;
        }

        let mut scripts = vec![rest.clone(), moved_up];
        if self.is_thorough {
            scripts.push(without(&merged(all, gone), gone));
            scripts.push(with_largest_numbers(rest));
        }
        for script in scripts {
            // If the count has not fallen, the generator has drawn the removed choices again.
            let Some(draft) = self.replay(&script) else { continue };
            if draft.choices.len() < count_before && self.offer(draft) {
                return true;
            }
        }
        false
    }
}

fn lowered(choices: &[Choice], at: usize, step: i128) -> Vec<Choice> {
    with_value(choices, at, choices[at].value - step)
}

fn without(choices: &[Choice], gone: &BTreeSet<usize>) -> Vec<Choice> {
    let mut script = Vec::new();
    for (at, &choice) in choices.iter().enumerate() {
        if !gone.contains(&at) {
            script.push(choice);
        }
    }
    script
}

/// Moves each choice to the top of its range, except the size and the choices that are only yes or
/// no.
fn with_largest_numbers(mut script: Vec<Choice>) -> Vec<Choice> {
    for choice in &mut script[1..] {
        if choice.high > 1 {
            choice.value = choice.high;
        }
    }
    script
}

/// The indices of the labels in `long`, which became `short` when its length at `at` was lowered.
fn labels_after(at: usize, long: &Draft, short: &Draft) -> Vec<usize> {
    let callers = narrowed_callers(long, short);
    let later = at + 1..long.choices.len();
    later.filter(|&index| callers.contains(&long.choices[index].caller)).collect()
}

/// The callers whose greatest possible choice is lower in `short` than in `long`.
fn narrowed_callers(long: &Draft, short: &Draft) -> Vec<Caller> {
    let before = greatest_possible(long);
    let mut narrowed = Vec::new();
    for (caller, high) in greatest_possible(short) {
        if before.get(&caller).is_some_and(|&high_before| high < high_before) {
            narrowed.push(caller);
        }
    }
    narrowed
}

fn greatest_possible(draft: &Draft) -> BTreeMap<Caller, i128> {
    let mut greatest = BTreeMap::new();
    for choice in &draft.choices {
        let high = greatest.entry(choice.caller).or_insert(choice.high);
        *high = choice.high.max(*high);
    }
    greatest
}

/// Prepares a tree for the loss of a block of vertices. Returns `None` if no label is in `gone`.
///
/// In a tree, each vertex picks its parent among those before it, so its own number is one more
/// than the top of its range. The children of the vertices that go pass to the parent of the first
/// of them, and the later vertices are numbered anew. Here vertex 3 goes:
///
/// ```text
///   vertex   2 3 4 5 6        2 3 4 5
///   parent   1 2 3 4 4   →    1 2 3 3
/// ```
fn contracted(script: &[Choice], gone: &BTreeSet<usize>, labels: &[usize]) -> Option<Vec<Choice>> {
    let first = script[*labels.iter().find(|at| gone.contains(at))?];
    let last = script[*labels.iter().rfind(|at| gone.contains(at))?];
    let first_gone = first.high + 1;
    let last_gone = last.high + 1;
    let mut tree = script.to_vec();
    for &at in labels {
        let parent = script[at].value;
        if parent < first_gone {
            continue;
        }
        if parent <= last_gone {
            tree[at].value = first.value;
        } else {
            tree[at].value = parent - (last_gone - first_gone + 1);
        }
    }
    Some(tree)
}

/// Adds the values that go to the other choices of their callers, as far as their ranges allow, so
/// that the sum of a list stays the same.
fn merged(script: &[Choice], gone: &BTreeSet<usize>) -> Vec<Choice> {
    let mut left_over: BTreeMap<Caller, i128> = BTreeMap::new();
    for &at in gone {
        *left_over.entry(script[at].caller).or_default() += script[at].value;
    }
    let mut script = script.to_vec();
    for (at, choice) in script.iter_mut().enumerate() {
        if gone.contains(&at) {
            continue;
        }
        let amount = left_over.entry(choice.caller).or_default();
        let wanted = choice.value + *amount;
        choice.value = wanted.clamp(choice.low, choice.high);
        *amount = wanted - choice.value;
    }
    script
}
