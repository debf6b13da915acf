//! Reads N·M ≤ 25 as N, M ≤ 5, and keeps the grid in an array that a long strip overruns.

/// Row 0 and column 0 stay empty. The mistake: a side may be as long as 25.
type Grid = [[bool; 6]; 6];

/// Counts the ways to choose this cell and all that come after it.
fn count(full: &mut Grid, n: usize, m: usize, cell: usize) -> u64 {
    if cell == n * m {
        return 1;
    }
    let (row, column) = (1 + cell / m, 1 + cell % m);
    let mut ways = count(full, n, m, cell + 1);
    if !(full[row][column - 1] && full[row - 1][column] && full[row - 1][column - 1]) {
        full[row][column] = true;
        ways += count(full, n, m, cell + 1);
        full[row][column] = false;
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(&mut Grid::default(), sides[0], sides[1], 0));
}
