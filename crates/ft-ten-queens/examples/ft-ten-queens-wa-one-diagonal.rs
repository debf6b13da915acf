//! Leaves the absolute value out of the diagonal test, and so sees only one of the two diagonals.

/// Writes every way to finish a board, and counts them. `queens` holds each column's row so far.
fn extend(queens: &mut Vec<i32>, out: &mut String) -> usize {
    if queens.len() == 10 {
        for &row in queens.iter() {
            out.push(char::from(b'0' + row as u8));
        }
        out.push('\n');
        return 1;
    }
    let mut placements = 0;
    for row in 0..10 {
        if is_safe(queens, row) {
            queens.push(row);
            placements += extend(queens, out);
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
    let mut out = String::new();
    extend(&mut Vec::new(), &mut out);
    print!("{out}");
}
