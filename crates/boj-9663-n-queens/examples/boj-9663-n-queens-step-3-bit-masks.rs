//! N-Queen, step 3: keep the flags as bits, so that one expression gives all the safe columns.

/// A set of columns, one bit each.
type Columns = u32;

pub fn count(n: usize) -> u64 {
    let all = (1 << n) - 1;
    extend(all, 0, 0, 0)
}

/// Counts the ways to finish a board. The three sets are the columns of its next row that are
/// attacked from straight above, along a ↘ diagonal and along a ↙ diagonal.
fn extend(all: Columns, columns: Columns, falling: Columns, rising: Columns) -> u64 {
    if columns == all {
        return 1;
    }
    let mut ways = 0;
    let mut free = all & !(columns | falling | rising);
    while free != 0 {
        let queen = free & free.wrapping_neg(); // the lowest bit
        free ^= queen;
        ways += extend(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = text.trim().parse().unwrap();
    println!("{}", count(n));
}
