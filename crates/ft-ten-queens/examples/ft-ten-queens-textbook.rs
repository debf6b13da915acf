//! Ten queens by backtracking: place one queen in each column, and compare it with the earlier
//! ones. Trying the rows in ascending order finds the placements in ascending order.

const N: usize = 10;

/// Writes a line to `out` for each placement, and returns how many there are.
pub fn ft_ten_queens_puzzle(out: &mut String) -> usize {
    extend(&mut Vec::new(), out)
}

/// Finishes a board in every way. `queens` holds the row of the queen in each column so far.
fn extend(queens: &mut Vec<usize>, out: &mut String) -> usize {
    if queens.len() == N {
        for &row in queens.iter() {
            out.push(char::from(b'0' + row as u8));
        }
        out.push('\n');
        return 1;
    }
    let mut placements = 0;
    for row in 0..N {
        if is_safe(queens, row) {
            queens.push(row); // choose
            placements += extend(queens, out); // explore
            queens.pop(); // undo
        }
    }
    placements
}

/// Whether a queen may stand in this row of the next column.
fn is_safe(queens: &[usize], row: usize) -> bool {
    for (column, &other) in queens.iter().enumerate() {
        // Two queens share a diagonal if they are as many rows apart as columns.
        if other == row || other.abs_diff(row) == queens.len() - column {
            return false;
        }
    }
    true
}

fn main() {
    let mut out = String::new();
    ft_ten_queens_puzzle(&mut out);
    print!("{out}");
}
