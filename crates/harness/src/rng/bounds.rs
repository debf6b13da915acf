//! The two kinds of range that `Rng` takes.

use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

/// A range with both ends, written as `1..=n` or as `1..n`.
///
/// The standard `RangeBounds` would not do. It also fits `1..`, which has no greatest number, and
/// ranges of references, which would keep the compiler from inferring the type of the ends.
pub trait Bounds<T>: Debug {
    /// The same numbers, in a type that holds every `usize` and every `i64`. It may be empty.
    fn widened(&self) -> RangeInclusive<i128>;
}

impl Bounds<usize> for RangeInclusive<usize> {
    fn widened(&self) -> RangeInclusive<i128> {
        *self.start() as i128..=*self.end() as i128
    }
}

impl Bounds<usize> for Range<usize> {
    fn widened(&self) -> RangeInclusive<i128> {
        self.start as i128..=self.end as i128 - 1
    }
}

impl Bounds<i64> for RangeInclusive<i64> {
    fn widened(&self) -> RangeInclusive<i128> {
        *self.start() as i128..=*self.end() as i128
    }
}

impl Bounds<i64> for Range<i64> {
    fn widened(&self) -> RangeInclusive<i128> {
        self.start as i128..=self.end as i128 - 1
    }
}

/// The numbers of `range`. Panics if there are none, and names the line of the generator that
/// asked.
#[track_caller]
pub fn nonempty<T>(range: &impl Bounds<T>) -> RangeInclusive<i128> {
    let numbers = range.widened();
    assert!(
        !numbers.is_empty(),
        "cannot draw a number from {range:?}, because that range is empty"
    );
    numbers
}
