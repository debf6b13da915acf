//! Nemo Nemo (Hard): <https://www.acmicpc.net/problem/14700>
//!
//! Count the ways to fill cells of an N×M grid so that no 2×2 square is full, modulo 10⁹ + 7.
//!
//! A broken-profile DP keeps 2¹⁸ counts for each of 289 cells. But a row matters to the next only
//! through its *pairs*, the places where two neighbouring cells are both filled, and few sets of
//! pairs can occur: pairs i and i + 2 imply pair i + 1. We split a set into two halves, each with
//! at most 114 values, and keep the counts in a matrix. Summing over the sets that share no pair
//! then takes one pass along each axis, which adds whole lines of the matrix. The lower half of
//! the grid is the upper half turned over, so only half of the rows are counted.
//!
//! Cost: at 17×17, 9 rows of 13,000 counts. Valid for N·M ≤ 300.

use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

const MAX_CELLS: u32 = 300;
const MODULUS: u32 = 1_000_000_007;

/// Every table here holds one count for each set of pairs, in the order of `PairMatrix`.
fn solve(n: u32, m: u32) -> u32 {
    let width = n.min(m);
    let height = n.max(m);
    let mut matrix = PairMatrix::new(width);
    let rows_with = matrix.count_rows(width);

    // For each set of pairs: how many of the grids so far allow a next row with those pairs.
    // At first there is one grid, of no rows, and it allows anything.
    let mut allowing = vec![1; rows_with.len()];
    for _ in 0..(height - 1) / 2 {
        matrix.add_row(&mut allowing, &rows_with);
    }

    // A whole grid is a middle row, the rows above it and the rows below it. The same table
    // counts both sides, except that an even height has one more row below.
    let mut through_middle = rows_with.clone();
    multiply(&mut through_middle, &allowing);
    if height % 2 == 0 {
        matrix.add_row(&mut allowing, &rows_with);
    }
    multiply(&mut through_middle, &allowing);

    let mut total = 0;
    for count in through_middle {
        total = add(total, count);
    }
    total
}

/// Arranges the sets of pairs as a square matrix, stored line after line. The high half of a
/// set's bits chooses the line, and the low half the column.
///
/// ```text
///   cells   # # . # # # .       a row of width 7, whose middle cell is in both halves
///   pairs    1 0 0 1 1 0
///            └─┬─┘ └─┬─┘
///            line  column
/// ```
struct PairMatrix {
    /// How many pairs each half has room for.
    half_bits: u32,
    /// The values of a half that can occur. A value's index here is its line or column.
    halves: Vec<usize>,
    /// Working space: a line of counts for every value of a half, possible or not.
    scratch: Vec<u32>,
}

impl PairMatrix {
    fn new(width: u32) -> Self {
        let half_bits = width / 2;
        let mut halves = Vec::new();
        for half in 0..1 << half_bits {
            // Pairs i and i + 2 fill all the cells of pair i + 1, so the bits 101 never occur.
            let has_101 = half & !(half >> 1) & (half >> 2) != 0;
            if !has_101 {
                halves.push(half);
            }
        }
        let scratch = vec![0; halves.len() << half_bits];
        Self { half_bits, halves, scratch }
    }

    /// Counts the rows that have each set of pairs.
    fn count_rows(&self, width: u32) -> Vec<u32> {
        let side = self.halves.len();
        let mut index_of = vec![0; 1 << self.half_bits];
        for (index, &half) in self.halves.iter().enumerate() {
            index_of[half] = index;
        }
        let index_of_pairs = |cells: usize| index_of[cells & (cells >> 1)];

        let mut rows_with = vec![0; side * side];
        for high_cells in 0..1 << (width - self.half_bits) {
            let start = index_of_pairs(high_cells) * side;
            let line = &mut rows_with[start..start + side];
            // The last of the high cells can also make a pair with the first of the low ones.
            let middle_cell = (high_cells & 1) << self.half_bits;
            for low_cells in 0..1 << self.half_bits {
                line[index_of_pairs(middle_cell | low_cells)] += 1;
            }
        }
        rows_with
    }

    /// Makes the grids that `allowing` counts one row taller.
    fn add_row(&mut self, allowing: &mut [u32], rows_with: &[u32]) {
        // This counts the taller grids by the pairs of their last row.
        multiply(allowing, rows_with);
        // The next row must share no pair with it: none in the high half, and none in the low.
        self.sum_disjoint_and_transpose(allowing);
        self.sum_disjoint_and_transpose(allowing);
    }

    /// Replaces each line by the sum of the lines whose half shares no pair with its own. It also
    /// swaps the axes, so that a second call does the same for the other half, and swaps them back.
    fn sum_disjoint_and_transpose(&mut self, counts: &mut [u32]) {
        let side = self.halves.len();

        // Spread the lines out, with zeros for the halves that cannot occur.
        self.scratch.fill(0);
        for (line, &half) in counts.chunks_exact(side).zip(&self.halves) {
            let start = half * side;
            self.scratch[start..start + side].copy_from_slice(line);
        }

        // Sum over subsets: for each bit in turn, every line that has the bit gains the same line
        // without it. The two kinds alternate, in runs of 2^bit lines.
        for bit in 0..self.half_bits {
            let run = side << bit;
            for block in self.scratch.chunks_exact_mut(2 * run) {
                let (without_bit, with_bit) = block.split_at_mut(run);
                for (count, subset_count) in with_bit.iter_mut().zip(without_bit) {
                    *count = add(*count, *subset_count);
                }
            }
        }

        // The halves that share no pair with a half are the subsets of its complement. Copy that
        // line back, as a column.
        let all_pairs = (1 << self.half_bits) - 1;
        for (column, &half) in self.halves.iter().enumerate() {
            let complement = half ^ all_pairs;
            let sums = &self.scratch[complement * side..];
            for (line, &sum) in counts.chunks_exact_mut(side).zip(sums) {
                line[column] = sum;
            }
        }
    }
}

/// `(a + b) % MODULUS`, for numbers below the modulus. It has no branch and no unsigned
/// comparison, so that the compiler can do four at once with SSE2.
fn add(a: u32, b: u32) -> u32 {
    let reduced = (a + b) as i32 - MODULUS as i32;
    // The shift copies the sign bit: all ones if we took too much away, and otherwise zero.
    let if_negative = reduced >> 31;
    (reduced + (if_negative & MODULUS as i32)) as u32
}

/// Multiplies each count by the factor in the same place.
fn multiply(counts: &mut [u32], factors: &[u32]) {
    for (count, &factor) in counts.iter_mut().zip(factors) {
        let product = u64::from(*count) * u64::from(factor);
        *count = (product % u64::from(MODULUS)) as u32;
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
