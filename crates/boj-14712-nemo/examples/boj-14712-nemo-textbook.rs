//! Nemo Nemo (Easy) by backtracking: go cell by cell, and fill one only if that completes no
//! 2×2 square.

pub fn count(n: usize, m: usize) -> u64 {
    // Row 0 and column 0 stay empty, so that every cell has neighbours above it and to its left.
    let mut full = vec![vec![false; m + 1]; n + 1];
    extend(&mut full, 1, 1)
}

/// Counts the ways to choose this cell and all that come after it.
fn extend(full: &mut [Vec<bool>], row: usize, column: usize) -> u64 {
    if row == full.len() {
        return 1;
    }
    let is_last_in_row = column + 1 == full[row].len();
    let (next_row, next_column) = if is_last_in_row { (row + 1, 1) } else { (row, column + 1) };

    // The cell may always stay empty.
    let mut ways = extend(full, next_row, next_column);
    if !(full[row][column - 1] && full[row - 1][column] && full[row - 1][column - 1]) {
        full[row][column] = true;
        ways += extend(full, next_row, next_column);
        full[row][column] = false;
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(sides[0], sides[1]));
}
