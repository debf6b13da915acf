//! Numbers the cells in one line, and sees squares that wrap from one row's end to the next row.

fn count(n: usize, m: usize) -> u64 {
    let mut ways = 0;
    // Each cell is one bit of `grid`.
    for grid in 0..1_u64 << (n * m) {
        // The mistake: the bit after a row's last cell is not its neighbour.
        let full_squares = grid & (grid >> 1) & (grid >> m) & (grid >> (m + 1));
        if full_squares == 0 {
            ways += 1;
        }
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(sides[0], sides[1]));
}
