//! Places the first two queens before it recurses, though N = 1 has no second row.

fn count(n: usize) -> u64 {
    let mut queens = vec![0; n];
    let mut ways = 0;
    for first in 0..n {
        for second in 0..n {
            queens[0] = first;
            // The mistake: this row may not exist.
            queens[1] = second;
            ways += extend(&mut queens, 1);
        }
    }
    ways
}

/// Counts the ways to finish a board whose latest queen, which is not yet checked, is in `row`.
fn extend(queens: &mut [usize], row: usize) -> u64 {
    for above in 0..row {
        let columns_apart = queens[above].abs_diff(queens[row]);
        if columns_apart == 0 || columns_apart == row - above {
            return 0;
        }
    }
    if row + 1 == queens.len() {
        return 1;
    }
    let mut ways = 0;
    for column in 0..queens.len() {
        queens[row + 1] = column;
        ways += extend(queens, row + 1);
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", count(text.trim().parse().unwrap()));
}
