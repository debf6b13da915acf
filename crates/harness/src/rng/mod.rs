//! Seeded random numbers for generators and property tests.

mod bounds;
pub(crate) mod tape;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::RangeInclusive;

use bounds::{nonempty, Bounds};
use tape::{Caller, Tape};

/// The size at which a stress test wants the largest inputs.
pub(crate) const FULL_SIZE: usize = 100;

/// Steele, Lea and Flood's SplitMix64: a seed gives the same numbers on every system.
///
/// `stress.sh` shrinks an input by changing what these methods return: numbers move toward zero,
/// picks toward the first item, and a shuffle toward the order that was given.
pub struct Rng {
    pub(crate) state: u64,
    /// While an input is shrunk, this records each choice and may overrule it.
    pub(crate) tape: Option<Tape>,
}

// The methods are `#[track_caller]` so that the tape can tell the calls in a generator apart. A
// closure would lose track of the caller, so they repeat their choices in `for` loops.
impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { state: seed, tape: None }
    }

    /// Any 64 bits.
    #[track_caller]
    pub fn next_u64(&mut self) -> u64 {
        let bits = self.step();
        self.choose(0..=u64::MAX.into(), bits.into()) as u64
    }

    /// A number in `range`, which is written as `1..=n` or as `1..n`. Panics if it is empty.
    #[track_caller]
    pub fn range(&mut self, range: impl Bounds<usize>) -> usize {
        self.uniform(nonempty(&range)) as usize
    }

    /// As [`range`](Self::range), for numbers that may be negative.
    #[track_caller]
    pub fn signed(&mut self, range: impl Bounds<i64>) -> i64 {
        self.uniform(nonempty(&range)) as i64
    }

    /// A length in `limits` that suits the stress test's `size`, as in
    /// `rng.length(size, 1..=200_000)`.
    ///
    /// It is drawn evenly from the least length up to a cap, which rises geometrically with the
    /// size. So most inputs are small. At size 100 or above it is exactly the greatest length.
    #[track_caller]
    pub fn length(&mut self, size: usize, limits: impl Bounds<usize>) -> usize {
        let (least, greatest) = nonempty(&limits).into_inner();
        if size >= FULL_SIZE {
            // This is still a choice, so that the shrinker can lower it by any amount.
            return self.choose(least..=greatest, greatest) as usize;
        }
        let all_lengths = (greatest - least + 1) as f64;
        let lengths = power(all_lengths, size as f64 / FULL_SIZE as f64).round() as i128;
        self.uniform(least..=least + lengths - 1) as usize
    }

    /// `count` numbers in `range`, with spaces between them.
    #[track_caller]
    pub fn row(&mut self, count: usize, range: impl Bounds<i64>) -> String {
        let mut numbers = Vec::new();
        for _ in 0..count {
            numbers.push(self.uniform(nonempty(&range)).to_string());
        }
        numbers.join(" ")
    }

    /// True `percent` times in a hundred.
    #[track_caller]
    pub fn chance(&mut self, percent: usize) -> bool {
        let is_hit = self.below(100) < percent as i128;
        // The choice is 0 or 1. The shrinker must not make the impossible happen, or the certain
        // fail.
        let low = if percent >= 100 { 1 } else { 0 };
        let high = if percent == 0 { 0 } else { 1 };
        self.choose(low..=high, is_hit.into()) == 1
    }

    /// One of `items`. Panics if there are none.
    #[track_caller]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        assert!(!items.is_empty(), "cannot pick from an empty list or alphabet");
        let index = self.uniform(0..=items.len() as i128 - 1);
        &items[index as usize]
    }

    /// `length` characters, each picked from `alphabet`.
    #[track_caller]
    pub fn word(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let mut word = String::new();
        for _ in 0..length {
            word.push(*self.pick(&letters));
        }
        word
    }

    /// Puts `items` in a random order (the Fisher–Yates shuffle).
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_for(Caller::here(), items);
    }

    /// The numbers from 1 to `n`, in a random order.
    #[track_caller]
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        // Each position draws a key, and gets the rank of that key. This shrinks better than a
        // shuffle: when one key is removed, all the other positions keep their order.
        let mut keys = Vec::new();
        for position in 0..n {
            keys.push((self.signed(0..=i64::MAX), position));
        }
        keys.sort_unstable();
        let mut numbers = vec![0; n];
        for (rank, (_, position)) in (1..).zip(keys) {
            numbers[position] = rank;
        }
        numbers
    }

    fn shuffle_for<T>(&mut self, caller: Caller, items: &mut [T]) {
        for last in 1..items.len() {
            // The choice is how far back the item goes, so that the simplest leaves it in place.
            let partner = self.below(last as u128 + 1);
            let distance = self.choose_for(caller, 0..=last as i128, last as i128 - partner);
            items.swap(last, last - distance as usize);
        }
    }

    /// A choice in which every value of `range` is equally likely.
    #[track_caller]
    fn uniform(&mut self, range: RangeInclusive<i128>) -> i128 {
        let count = (range.end() - range.start()) as u128 + 1;
        let random = range.start() + self.below(count);
        self.choose(range, random)
    }

    /// Returns `random`, unless a shrinker's tape puts another value of `range` in its place.
    #[track_caller]
    fn choose(&mut self, range: RangeInclusive<i128>, random: i128) -> i128 {
        self.choose_for(Caller::here(), range, random)
    }

    fn choose_for(&mut self, caller: Caller, range: RangeInclusive<i128>, random: i128) -> i128 {
        match &mut self.tape {
            Some(tape) => tape.choose(caller, range, random),
            None => random,
        }
    }

    /// A number from 0 to `count - 1`. The 64 random bits are read as a fraction of `count`.
    fn below(&mut self, count: u128) -> i128 {
        ((u128::from(self.step()) * count) >> 64) as i128
    }

    /// The next 64 bits of SplitMix64.
    fn step(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
}

/// `base.powf(exponent)`, for an exponent from 0 to below 1. The last bits of `powf` differ between
/// systems, and a seed must not. Square roots and products are the same everywhere.
fn power(base: f64, mut exponent: f64) -> f64 {
    // The binary digits of the exponent stand for the square root, the fourth root, and so on.
    let mut result = 1.0;
    let mut root = base;
    for _ in 0..32 {
        root = root.sqrt();
        exponent *= 2.0;
        if exponent >= 1.0 {
            result *= root;
            exponent -= 1.0;
        }
    }
    result
}
