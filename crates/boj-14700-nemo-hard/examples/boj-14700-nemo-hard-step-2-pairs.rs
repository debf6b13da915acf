//! Nemo Nemo (Hard), step 2: add whole rows, and keep only their *pairs*, the places where two
//! neighbouring cells are both filled. Two rows make a square exactly when they share a pair.

const MODULUS: u32 = 1_000_000_007;

/// Every table here holds one count for each set of pairs.
pub fn count(n: usize, m: usize) -> u32 {
    // Turning the grid keeps the count, and short rows make few sets of pairs.
    let width = n.min(m);
    let height = n.max(m);
    let rows_with = count_rows(width);

    // For each set of pairs: how many of the grids so far allow a next row with those pairs.
    // At first there is one grid, of no rows, and it allows anything.
    let mut allowing = vec![1; rows_with.len()];
    for _ in 0..height {
        add_row(&mut allowing, &rows_with);
    }
    // Every grid allows a row with no pair.
    allowing[0]
}

/// Counts the rows that have each set of pairs.
fn count_rows(width: usize) -> Vec<u32> {
    let mut rows_with = vec![0; 1 << (width - 1)];
    for cells in 0..1 << width {
        rows_with[cells & (cells >> 1)] += 1;
    }
    rows_with
}

/// Makes the grids that `allowing` counts one row taller.
fn add_row(allowing: &mut [u32], rows_with: &[u32]) {
    // This counts the taller grids by the pairs of their last row.
    multiply(allowing, rows_with);
    // The next row must share no pair with it, so those pairs are a subset of the complement of its
    // own. The complement of an index is the same place counted from the other end of the table.
    for bit in 0..allowing.len().ilog2() {
        add_subsets(allowing, 1 << bit);
    }
    allowing.reverse();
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
