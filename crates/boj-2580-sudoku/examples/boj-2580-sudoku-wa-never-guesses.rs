//! Fills a cell only when a single digit fits it.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    for cell in (0..81).cycle().take(81 * 81) {
        let digits: Vec<_> = (1..=9).filter(|&digit| fits(&board, cell, digit)).collect();
        if let (0, [digit]) = (board[cell], &digits[..]) {
            board[cell] = *digit;
        }
    }
    print(&board);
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
