//! Doubles the left half of the first row, and forgets the middle column of an odd N.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let left_half = (1 << (n / 2)) - 1;
    println!("{}", if n == 1 { 1 } else { 2 * count((1 << n) - 1, left_half, 0, 0, 0) });
}

fn count(all: u32, mut free: u32, columns: u32, left: u32, right: u32) -> u64 {
    let mut total = u64::from(columns == all);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        let (columns, left, right) = (columns | queen, (left | queen) << 1, (right | queen) >> 1);
        total += count(all, all & !(columns | left | right), columns, left, right);
    }
    total
}
