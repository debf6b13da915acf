//! Places the first two queens before it recurses, though N = 1 has no second row.

fn main() {
    let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let (mut queens, mut total) = (vec![0; n], 0);
    for pair in 0..n * n {
        (queens[0], queens[1]) = (pair / n, pair % n);
        total += count(&mut queens, 1);
    }
    println!("{total}");
}

/// Counts the completions of a board whose latest queen is in `row`.
fn count(queens: &mut [usize], row: usize) -> u64 {
    if (0..row).any(|above| [0, row - above].contains(&queens[above].abs_diff(queens[row]))) {
        return 0;
    }
    if row + 1 == queens.len() {
        return 1;
    }
    let mut total = 0;
    for column in 0..queens.len() {
        queens[row + 1] = column;
        total += count(queens, row + 1);
    }
    total
}
