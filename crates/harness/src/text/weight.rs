//! The order in which the shrinker prefers inputs.

/// How large an input looks to a reader. Weights are compared by these fields, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// A whole number counts as one symbol, and so does any other visible character.
    symbols: usize,
    bytes: usize,
    /// The sum of the numbers, without their signs.
    sum: u128,
}

impl Weight {
    pub fn of(text: &str) -> Self {
        let mut weight = Self { symbols: 0, bytes: text.len(), sum: 0 };
        for digits in text.split(|c: char| !c.is_ascii_digit()) {
            if !digits.is_empty() {
                weight.symbols += 1;
                weight.sum = weight.sum.saturating_add(digits.parse().unwrap_or(u128::MAX));
            }
        }
        for c in text.chars() {
            if !c.is_ascii_digit() && !c.is_whitespace() && c != '-' {
                weight.symbols += 1;
            }
        }
        weight
    }
}
