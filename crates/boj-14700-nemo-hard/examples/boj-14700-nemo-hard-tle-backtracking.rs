//! The easy problem's method, which takes a step for each way: 10¹⁰ of them on the 5×7 sample.

/// Counts the ways to choose this cell and all that come after it. Row 0 and column 0 stay empty.
fn count(full: &mut [Vec<bool>], cell: usize) -> u64 {
    let width = full[0].len() - 1;
    let (row, column) = (1 + cell / width, 1 + cell % width);
    if row == full.len() {
        return 1;
    }
    let mut ways = count(full, cell + 1);
    if !(full[row][column - 1] && full[row - 1][column] && full[row - 1][column - 1]) {
        full[row][column] = true;
        ways += count(full, cell + 1);
        full[row][column] = false;
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut full = vec![vec![false; sides[1] + 1]; sides[0] + 1];
    println!("{}", count(&mut full, 0) % 1_000_000_007);
}
