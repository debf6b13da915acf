//! Reduces every state, and forgets to reduce their sum.

fn count(width: usize, height: usize) -> u64 {
    // For each possible last row: how many grids end in it.
    let mut ending_in = vec![1; 1 << width];
    for _ in 1..height {
        let mut next = vec![0; ending_in.len()];
        for (row, ways) in next.iter_mut().enumerate() {
            for (above, grids) in ending_in.iter().enumerate() {
                let both = row & above;
                if both & (both >> 1) == 0 {
                    *ways += grids;
                }
            }
            *ways %= 1_000_000_007;
        }
        ending_in = next;
    }
    // The mistake: this sum needs the modulus too.
    ending_in.iter().sum()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(sides[0].min(sides[1]), sides[0].max(sides[1])));
}
