//! Fills the cell with the fewest candidates first: a valid completion, but not the smallest.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    fill(&mut board);
    print(&board);
}

fn fill(board: &mut [u32]) -> bool {
    let Some(cell) =
        (0..81).filter(|&cell| board[cell] == 0).min_by_key(|&cell| choices(board, cell))
    else {
        return true;
    };
    for digit in 1..=9 {
        if fits(board, cell, digit) {
            board[cell] = digit;
            if fill(board) {
                return true;
            }
            board[cell] = 0;
        }
    }
    false
}

fn choices(board: &[u32], cell: usize) -> usize {
    (1..=9).filter(|&digit| fits(board, cell, digit)).count()
}

fn fits(board: &[u32], cell: usize, digit: u32) -> bool {
    let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    (0..81).all(|other| board[other] != digit || (0..3).all(|i| units(other)[i] != units(cell)[i]))
}

fn print(board: &[u32]) {
    for row in board.chunks(9) {
        println!("{}", row.iter().map(u32::to_string).collect::<Vec<_>>().join(""));
    }
}
