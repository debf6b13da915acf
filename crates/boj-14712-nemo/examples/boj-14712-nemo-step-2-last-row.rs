//! Nemo Nemo (Easy), step 2: count together all the grids that end in the same row.

pub fn count(n: usize, m: usize) -> u128 {
    // Turning the grid keeps the count, and short rows have few fillings.
    let width = n.min(m);
    let height = n.max(m);
    // For each row, written as bits: how many of the grids so far end in it.
    let mut ending_in = vec![1; 1 << width];
    for _ in 1..height {
        let mut next = vec![0; ending_in.len()];
        for (row, ways) in next.iter_mut().enumerate() {
            for (above, grids) in ending_in.iter().enumerate() {
                // Two rows make a square if they have two neighbouring bits in common.
                let both = row & above;
                if both & (both >> 1) == 0 {
                    *ways += grids;
                }
            }
        }
        ending_in = next;
    }
    ending_in.iter().sum()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(sides[0], sides[1]));
}
