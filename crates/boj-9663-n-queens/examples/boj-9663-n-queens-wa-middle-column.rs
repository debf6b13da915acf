//! Doubles the left half of the first row, and forgets the middle column of an odd N.

fn count(n: u32) -> u64 {
    if n == 1 {
        return 1;
    }
    let all = (1 << n) - 1;
    let mut ways = 0;
    // The mistake: for an odd N, column n / 2 is in neither half.
    for column in 0..n / 2 {
        let queen = 1 << column;
        ways += 2 * extend(all, queen, queen << 1, queen >> 1);
    }
    ways
}

/// Counts the ways to finish a board, given the columns that are attacked in its next row.
fn extend(all: u32, columns: u32, left: u32, right: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut free = all & !(columns | left | right);
    let mut ways = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg(); // the lowest bit
        free ^= queen;
        ways += extend(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    ways
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", count(text.trim().parse().unwrap()));
}
