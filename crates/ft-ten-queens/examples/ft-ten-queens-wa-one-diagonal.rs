//! Leaves the absolute value out of the diagonal test, and so sees only one of the two diagonals.

/// Prints every way to finish a board, and counts them. `queens` holds each column's row so far.
fn extend(queens: &mut Vec<i32>) -> usize {
    if queens.len() == 10 {
        let digits: String = queens.iter().map(i32::to_string).collect();
        println!("{digits}");
        return 1;
    }
    let mut placements = 0;
    for row in 0..10 {
        if is_safe(queens, row) {
            queens.push(row);
            placements += extend(queens);
            queens.pop();
        }
    }
    placements
}

fn is_safe(queens: &[i32], row: i32) -> bool {
    for (column, &other) in queens.iter().enumerate() {
        let columns_apart = (queens.len() - column) as i32;
        // The mistake: `row - other` may be negative.
        if row == other || row - other == columns_apart {
            return false;
        }
    }
    true
}

fn main() {
    extend(&mut Vec::new());
}
