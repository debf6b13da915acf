//! The loops over whole inputs and outputs.
//!
//! The scripts build this module as an optimised crate of its own, and the rest of the harness
//! without optimisation, which takes a quarter of the time of optimising it all. Two rules follow.
//! This module may use nothing from the rest of the harness. And a generic function gains nothing
//! from being here, because it is compiled with its caller.

pub mod compare;
pub mod cut;
pub mod lines;
pub mod weight;
pub mod words;

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};

/// `text` without the byte-order mark that some editors put at its start.
pub fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

/// A hash that tells contents apart. Another version of Rust may give another number.
pub fn hash(contents: impl Hash) -> u64 {
    let mut hasher = Optimised::default();
    contents.hash(&mut hasher);
    hasher.finish()
}

/// The standard hasher, behind methods that are never inlined. `hash` is generic, so without this
/// its loop over the bytes would be compiled into the caller, unoptimised.
#[derive(Default)]
struct Optimised(DefaultHasher);

impl Hasher for Optimised {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    #[inline(never)]
    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

/// A hash that ignores how a text was saved: a byte-order mark, carriage returns, and white space
/// at the end.
pub fn fingerprint(text: &[u8]) -> u64 {
    let mut text = without_bom(text).to_vec();
    text.retain(|&byte| byte != b'\r');
    while text.last().is_some_and(u8::is_ascii_whitespace) {
        text.pop();
    }
    hash(text)
}

/// The number, from 1, of the first line that holds `part`.
pub fn line_with(text: &[u8], part: &str) -> Option<usize> {
    let text = String::from_utf8_lossy(text);
    let (before, _) = text.split_once(part)?;
    Some(1 + before.matches('\n').count())
}

/// Whether the two texts hold each byte equally often, white space apart.
pub fn has_the_same_characters(one: &[u8], other: &[u8]) -> bool {
    let count = |text: &[u8]| {
        let mut counts = [0_usize; 256];
        for &byte in text {
            if !byte.is_ascii_whitespace() {
                counts[usize::from(byte)] += 1;
            }
        }
        counts
    };
    count(one) == count(other)
}
