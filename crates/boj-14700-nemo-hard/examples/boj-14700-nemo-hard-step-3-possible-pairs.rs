//! Nemo Nemo (Hard), step 3: keep only the sets of pairs that can occur.
//!
//! Pairs i and i + 2 imply pair i + 1, which rules out most sets. We split a set into two halves,
//! each with at most 114 possible values, and sum over the subsets of one half at a time.

const MODULUS: u32 = 1_000_000_007;

/// Every table here holds one count for each set of pairs, in the order of `PairMatrix`.
pub fn count(n: usize, m: usize) -> u32 {
    // Turning the grid keeps the count, and short rows make few sets of pairs.
    let width = n.min(m);
    let height = n.max(m);
    let mut matrix = PairMatrix::new(width);
    let rows_with = matrix.count_rows(width);

    // For each set of pairs: how many of the grids so far allow a next row with those pairs.
    // At first there is one grid, of no rows, and it allows anything.
    let mut allowing = vec![1; rows_with.len()];
    for _ in 0..height {
        matrix.add_row(&mut allowing, &rows_with);
    }
    // Every grid allows a row with no pair.
    allowing[0]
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
    half_bits: usize,
    /// The values of a half that can occur. A value's index here is its line or column.
    halves: Vec<usize>,
    /// Working space: a line of counts for every value of a half, possible or not.
    scratch: Vec<u32>,
}

impl PairMatrix {
    fn new(width: usize) -> Self {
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
    fn count_rows(&self, width: usize) -> Vec<u32> {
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

        // Sum over subsets, a whole line at a time.
        for bit in 0..self.half_bits {
            add_subsets(&mut self.scratch, side << bit);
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

/// One round of a sum over subsets: every set that has a certain bit gains the count of the same
/// set without it. The two kinds alternate, in runs of `run` counts.
fn add_subsets(counts: &mut [u32], run: usize) {
    for block in counts.chunks_exact_mut(2 * run) {
        let (without_bit, with_bit) = block.split_at_mut(run);
        for (count, subset_count) in with_bit.iter_mut().zip(without_bit) {
            *count = add(*count, *subset_count);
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

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(sides[0], sides[1]));
}
