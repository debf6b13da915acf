//! N-Queen by backtracking: place one queen in each row, and compare it with the earlier ones.

pub fn count(n: usize) -> u64 {
    extend(n, &mut Vec::new())
}

/// Counts the ways to finish a board. `queens` holds the column of the queen in each row so far.
fn extend(n: usize, queens: &mut Vec<usize>) -> u64 {
    if queens.len() == n {
        return 1;
    }
    let mut ways = 0;
    for column in 0..n {
        if is_safe(queens, column) {
            queens.push(column); // choose
            ways += extend(n, queens); // explore
            queens.pop(); // undo
        }
    }
    ways
}

/// Whether a queen may stand in this column of the next row.
pub fn is_safe(queens: &[usize], column: usize) -> bool {
    for (row, &other) in queens.iter().enumerate() {
        // Two queens share a diagonal if they are as many columns apart as rows.
        if other == column || other.abs_diff(column) == queens.len() - row {
            return false;
        }
    }
    true
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = text.trim().parse().unwrap();
    println!("{}", count(n));
}
