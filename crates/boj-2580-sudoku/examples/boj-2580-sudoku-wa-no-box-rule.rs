//! Tests the row and the column, and forgets the box.

fn fill(board: &mut [u32]) -> bool {
    let Some(cell) = board.iter().position(|&digit| digit == 0) else { return true };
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

/// The mistake: the box must not hold `digit` either.
fn fits(board: &[u32], cell: usize, digit: u32) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    (0..9).all(|i| board[9 * row + i] != digit && board[9 * i + column] != digit)
}

fn print(board: &[u32]) {
    for row in board.chunks(9) {
        let digits: Vec<String> = row.iter().map(u32::to_string).collect();
        println!("{}", digits.join(" "));
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    fill(&mut board);
    print(&board);
}
