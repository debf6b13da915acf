//! Backtracking: go cell by cell, and fill one only if that completes no 2×2 square.

pub fn count(n: usize, m: usize) -> u128 {
    extend(&mut vec![false; n * m], m, 0, 0).into()
}

fn extend(full: &mut [bool], width: usize, cell: usize, column: usize) -> u64 {
    if cell == full.len() {
        return 1;
    }
    let next_column = if column + 1 == width { 0 } else { column + 1 };
    let mut total = extend(full, width, cell + 1, next_column);
    let has_square = cell >= width && column > 0;
    if !(has_square && full[cell - 1] && full[cell - width] && full[cell - width - 1]) {
        full[cell] = true;
        total += extend(full, width, cell + 1, next_column);
        full[cell] = false;
    }
    total
}
