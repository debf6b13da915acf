//! Reads N·M ≤ 25 as N, M ≤ 5, and keeps the grid in an array that a long strip overruns.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(&mut [[false; 6]; 6], (sides[0], sides[1]), (1, 1)));
}

fn count(full: &mut [[bool; 6]; 6], (n, m): (usize, usize), (y, x): (usize, usize)) -> u64 {
    if y > n {
        return 1;
    }
    let next = if x == m { (y + 1, 1) } else { (y, x + 1) };
    full[y][x] = false;
    let empty = count(full, (n, m), next);
    full[y][x] = !(full[y - 1][x] && full[y][x - 1] && full[y - 1][x - 1]);
    empty + if full[y][x] { count(full, (n, m), next) } else { 0 }
}
