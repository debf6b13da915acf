//! Reduces every state, and forgets to reduce their sum.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (width, height) = (sides[0].min(sides[1]), sides[0].max(sides[1]));
    let rows = || 0..1_usize << width;
    let mut ways = vec![1_u64; 1 << width];
    for _ in 1..height {
        let fitting =
            |row: usize| rows().filter(move |above| row & above & ((row & above) >> 1) == 0);
        ways = rows()
            .map(|row| fitting(row).map(|above| ways[above]).sum::<u64>() % 1_000_000_007)
            .collect();
    }
    println!("{}", ways.iter().sum::<u64>());
}
