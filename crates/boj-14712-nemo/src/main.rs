//! Nemo Nemo (Easy): <https://www.acmicpc.net/problem/14712>
//!
//! Count the ways to fill cells of an N×M grid so that no 2×2 square is full.
//!
//! Backtracking visits every way, up to 2²⁵ of them. We count row by row instead, with the rows
//! along the shorter side. A row matters to the next only through its *pairs*, the places where
//! two neighbouring cells are both filled, and two rows may touch if they share no pair. Summing
//! over subsets adds up all the rows that fit, for every set of pairs at once.
//!
//! Cost: O(N·M·2^min(N, M)). Exact for N·M ≤ 127, where the count is at most 2¹²⁷.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const MAX_CELLS: u32 = 127;

fn main() -> ExitCode {
    let Err(cause) = run() else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {cause}");
    ExitCode::FAILURE
}

fn run() -> Result<(), String> {
    let (n, m) = parse(&input::read()?)?;
    let answer = format!("{}\n", solve(n, m));
    match io::stdout().write_all(answer.as_bytes()) {
        Err(e) if e.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write: {e}")),
        _ => Ok(()),
    }
}

fn parse(text: &str) -> Result<(u32, u32), String> {
    let mut reader = input::Reader::new(text);
    let n = reader.number("N", 1..=MAX_CELLS)?;
    let m = reader.number(&format!("M (N*M is at most {MAX_CELLS})"), 1..=MAX_CELLS / n)?;
    reader.finish()?;
    Ok((n, m))
}

fn solve(n: u32, m: u32) -> u128 {
    let (width, height) = (n.min(m), n.max(m));
    // Both tables are indexed by a set of pairs: bit i means that cells i and i + 1 are filled.
    let mut rows_with = vec![0; 1 << (width - 1)];
    for row in 0..1 << width {
        rows_with[row & (row >> 1)] += 1;
    }
    let mut grids_ending_in = rows_with.clone();
    for _ in 1..height {
        sum_over_subsets(&mut grids_ending_in);
        // The sets that share no pair with a set are the subsets of its complement.
        grids_ending_in.reverse();
        grids_ending_in.iter_mut().zip(&rows_with).for_each(|(grids, rows)| *grids *= rows);
    }
    grids_ending_in.iter().sum()
}

/// Replaces the count of each set by the total of all its subsets, one bit at a time.
fn sum_over_subsets(counts: &mut [u128]) {
    for bit in 0..counts.len().ilog2() {
        for block in counts.chunks_exact_mut(2 << bit) {
            let (without, with) = block.split_at_mut(1 << bit);
            with.iter_mut().zip(without).for_each(|(with, without)| *with += *without);
        }
    }
}

mod input {
    use std::io::{self, Read};
    use std::ops::RangeInclusive;

    const MAX_BYTES: usize = 256 << 20;

    /// All of stdin, without the marks that editors and web pages leave in it.
    pub fn read() -> Result<String, String> {
        let mut bytes = Vec::with_capacity(1 << 16);
        let mut stdin = io::stdin().take(MAX_BYTES as u64 + 1);
        stdin.read_to_end(&mut bytes).map_err(|e| format!("cannot read the input: {e}"))?;
        if bytes.len() > MAX_BYTES {
            return Err("the input is larger than 256 MiB".into());
        }
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 1..=127, ..] | [1..=127, 0, ..] = *bytes {
            return Err("the input is UTF-16; save it as UTF-8".into());
        }
        if bytes.starts_with("\u{feff}".as_bytes()) {
            bytes.drain(..3);
        }
        let last = bytes.iter().rposition(|byte| !byte.is_ascii_whitespace());
        if let Some(ctrl_z) = last.filter(|&last| bytes[last] == 0x1A) {
            bytes.truncate(ctrl_z);
        }
        let no_break_spaces = ['\u{feff}', '\u{a0}', '\u{2007}', '\u{202f}'];
        Ok(match String::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => text,
            Ok(text) => text.replace(no_break_spaces, " "),
            Err(e) => String::from_utf8_lossy(e.as_bytes()).replace(no_break_spaces, " "),
        })
    }

    /// The start of `text`, quoted and safe to print.
    pub fn excerpt(text: &str) -> String {
        let shown: String = text.chars().take(20).collect();
        format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
    }

    /// A cursor over numbers that white space separates.
    pub struct Reader<'a> {
        text: &'a str,
        at: usize,
    }

    impl<'a> Reader<'a> {
        pub fn new(text: &'a str) -> Self {
            Self { text, at: 0 }
        }

        pub fn number(&mut self, field: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
            let word = self.word();
            word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
                let (low, high) = range.into_inner();
                self.expected(&format!("{field}, an integer from {low} to {high}"), word)
            })
        }

        pub fn finish(mut self) -> Result<(), String> {
            match self.word() {
                "" => Ok(()),
                word => Err(self.expected("the end of the input", word)),
            }
        }

        /// The next word, which is empty at the end of the input.
        fn word(&mut self) -> &'a str {
            self.at += self.text[self.at..].bytes().take_while(u8::is_ascii_whitespace).count();
            let start = self.at;
            self.at += self.text[start..].bytes().take_while(|b| !b.is_ascii_whitespace()).count();
            &self.text[start..self.at]
        }

        fn expected(&self, what: &str, found: &str) -> String {
            if found.is_empty() {
                return format!("expected {what}, found the end of the input");
            }
            let line = 1 + self.text[..self.at].matches('\n').count();
            format!("line {line}: expected {what}, found {}", excerpt(found))
        }
    }
}

#[cfg(test)]
mod tests;
