//! Goes on searching after it has printed a solution.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    fill(&mut board);
}

fn fill(board: &mut [u32]) {
    let Some(cell) = board.iter().position(|&digit| digit == 0) else { return print(board) };
    for digit in 1..=9 {
        if fits(board, cell, digit) {
            board[cell] = digit;
            fill(board);
            board[cell] = 0;
        }
    }
}

fn fits(board: &[u32], cell: usize, digit: u32) -> bool {
    let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    (0..81).all(|other| board[other] != digit || (0..3).all(|i| units(other)[i] != units(cell)[i]))
}

fn print(board: &[u32]) {
    for row in board.chunks(9) {
        println!("{}", row.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
    }
}
