//! Prints the count after the placements. The exercise only returns it.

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
        if row == other || (row - other).abs() == columns_apart {
            return false;
        }
    }
    true
}

fn main() {
    let placements = extend(&mut Vec::new());
    // The mistake: this line is one too many.
    println!("{placements}");
}
