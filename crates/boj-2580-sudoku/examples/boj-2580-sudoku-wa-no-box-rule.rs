//! Tests the row and the column, and forgets the box.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    fill(&mut board);
    print(&board);
}

fn fill(board: &mut [u32]) -> bool {
    let Some(cell) = board.iter().position(|&digit| digit == 0) else { return true };
    for digit in 1..=9 {
        if (0..9).all(|i| board[cell / 9 * 9 + i] != digit && board[9 * i + cell % 9] != digit) {
            board[cell] = digit;
            if fill(board) {
                return true;
            }
            board[cell] = 0;
        }
    }
    false
}

fn print(board: &[u32]) {
    for row in board.chunks(9) {
        println!("{}", row.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
    }
}
