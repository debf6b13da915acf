//! N-Queen, step 2: remember what is attacked, with a flag for each column and each diagonal.

pub fn count(n: usize) -> u64 {
    extend(n, 0, &mut vec![false; n], &mut vec![false; 2 * n], &mut vec![false; 2 * n])
}

/// Counts the ways to finish a board from `row` on. The flags say which columns, which ↘ diagonals
/// and which ↙ diagonals hold a queen.
fn extend(
    n: usize,
    row: usize,
    columns: &mut [bool],
    falling: &mut [bool],
    rising: &mut [bool],
) -> u64 {
    if row == n {
        return 1;
    }
    let mut ways = 0;
    for column in 0..n {
        // Each of these is the same all along its diagonal.
        let down_right = n + row - column;
        let down_left = row + column;
        if !(columns[column] || falling[down_right] || rising[down_left]) {
            (columns[column], falling[down_right], rising[down_left]) = (true, true, true);
            ways += extend(n, row + 1, columns, falling, rising);
            (columns[column], falling[down_right], rising[down_left]) = (false, false, false);
        }
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = text.trim().parse().unwrap();
    println!("{}", count(n));
}
