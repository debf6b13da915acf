//! Numbers the cells in one line, and sees squares that wrap from one row's end to the next row.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let width = sides[1];
    let has_square = |grid: u64| grid & (grid >> 1) & (grid >> width) & (grid >> (width + 1)) != 0;
    println!("{}", (0..1 << (sides[0] * width)).filter(|&grid| !has_square(grid)).count());
}
