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

use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

const MAX_CELLS: u32 = 127;

/// A row is a set of bits, one for each filled cell. The tables `rows_with` and
/// `grids_ending_in` are indexed by a row's pairs, where bit i means that cells i and i + 1 are
/// filled:
///
/// ```text
///   row                1 1 0 1 1 1
///   row >> 1           0 1 1 0 1 1
///   row & (row >> 1)   0 1 0 0 1 1      three pairs
/// ```
fn solve(n: u32, m: u32) -> u128 {
    let width = n.min(m);
    let height = n.max(m);

    // For each set of pairs: how many rows have exactly those.
    let mut rows_with = vec![0; 1 << (width - 1)];
    for row in 0..1 << width {
        let pairs = row & (row >> 1);
        rows_with[pairs] += 1;
    }

    // For each set of pairs: how many of the grids so far have them in their last row.
    let mut grids_ending_in = rows_with.clone();
    for _ in 1..height {
        // A new row may follow any row whose pairs are a subset of the complement of its own.
        // The complement of an index is the same place counted from the other end of the table.
        sum_over_subsets(&mut grids_ending_in);
        grids_ending_in.reverse();
        for (grids, rows) in grids_ending_in.iter_mut().zip(&rows_with) {
            *grids *= rows;
        }
    }
    grids_ending_in.iter().sum()
}

/// Replaces the count of each set by the total of all its subsets. For each bit in turn, every
/// set that has the bit gains the count of the same set without it.
fn sum_over_subsets(counts: &mut [u128]) {
    for bit in 0..counts.len().ilog2() {
        // The table alternates between runs of 2^bit sets without the bit and as many with it.
        for block in counts.chunks_exact_mut(2 << bit) {
            let (without_bit, with_bit) = block.split_at_mut(1 << bit);
            for (count, subset_count) in with_bit.iter_mut().zip(without_bit) {
                *count += *subset_count;
            }
        }
    }
}

// The rest is input and output.

/// Reading stops here, so that an endless input cannot fill the memory.
const MAX_BYTES: u64 = 256 << 20;

/// White space, the no-break spaces of web pages, and a byte-order mark.
const SEPARATORS: [char; 9] =
    [' ', '\t', '\n', '\r', '\x0c', '\u{a0}', '\u{2007}', '\u{202f}', '\u{feff}'];

fn main() -> ExitCode {
    if let Err(cause) = run() {
        // Unlike `eprintln!`, this does not panic if stderr is closed.
        let _ = writeln!(io::stderr(), "error: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), String> {
    let text = io::read_to_string(io::stdin().take(MAX_BYTES + 1))
        .map_err(|error| format!("cannot read the input: {error}"))?;
    if text.len() as u64 > MAX_BYTES {
        return Err("the input is larger than 256 MiB".into());
    }
    let (n, m) = parse(&text)?;
    if let Err(error) = writeln!(io::stdout(), "{}", solve(n, m)) {
        // A reader that has stopped listening, such as `head`, is no error.
        if error.kind() != ErrorKind::BrokenPipe {
            return Err(format!("cannot write: {error}"));
        }
    }
    Ok(())
}

/// Reads N and M.
fn parse(text: &str) -> Result<(u32, u32), String> {
    // A file may close with Ctrl-Z.
    let text = text.trim_end_matches(SEPARATORS).trim_end_matches('\x1a');
    let mut words = text.split(SEPARATORS).filter(|word| !word.is_empty());
    let n = parse_side("N", words.next(), MAX_CELLS)?;
    let m = parse_side("M", words.next(), MAX_CELLS / n)?;
    if let Some(extra) = words.next() {
        return Err(expected("nothing after M", Some(extra)));
    }
    Ok((n, m))
}

fn parse_side(name: &str, word: Option<&str>, longest: u32) -> Result<u32, String> {
    match word.unwrap_or("").parse() {
        Ok(side) if (1..=longest).contains(&side) => Ok(side),
        _ => Err(expected(&format!("{name} from 1 to {longest} (N*M <= {MAX_CELLS})"), word)),
    }
}

/// The message for a word that is wrong or missing.
fn expected(what: &str, found: Option<&str>) -> String {
    let Some(word) = found else {
        return format!("expected {what}, found the end of the input");
    };
    let excerpt: String = word.chars().take(20).collect();
    format!("expected {what}, found {excerpt:?}")
}

#[cfg(test)]
mod tests;
