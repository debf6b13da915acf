//! Seeded random numbers for generators and property tests.

use std::ops::RangeInclusive;

/// Steele, Lea and Flood's SplitMix64: a seed gives the same numbers on every system.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number in `range`, which must not be empty.
    pub fn range(&mut self, range: RangeInclusive<usize>) -> usize {
        assert!(!range.is_empty(), "the range {range:?} is empty");
        let count = (range.end() - range.start()) as u128 + 1;
        range.start() + ((u128::from(self.next_u64()) * count) >> 64) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.range(0..=99) < percent
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn matches_the_published_splitmix64_sequence() {
        let mut rng = Rng::new(1234567);
        assert_eq!([rng.next_u64(), rng.next_u64()], [6457827717110365317, 3203168211198807973]);
    }

    #[test]
    fn a_range_reaches_both_ends_and_no_further() {
        let mut rng = Rng::new(1);
        let seen: BTreeSet<_> = (0..100).map(|_| rng.range(3..=5)).collect();
        assert_eq!(seen, [3, 4, 5].into());
    }
}
