//! Fills the cell with the fewest candidates first: a valid completion, but not the smallest.

fn fill(board: &mut [u32]) -> bool {
    let blanks = (0..81).filter(|&cell| board[cell] == 0);
    // The mistake: only the first blank keeps the completions in ascending order.
    let Some(cell) = blanks.min_by_key(|&cell| choices(board, cell)) else { return true };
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

/// Whether `digit` is absent from the row, the column and the box of `cell`.
fn fits(board: &[u32], cell: usize, digit: u32) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|i| {
        board[9 * row + i] != digit
            && board[9 * i + column] != digit
            && board[corner + i / 3 * 9 + i % 3] != digit
    })
}

fn print(board: &[u32]) {
    for row in board.chunks(9) {
        let digits: Vec<String> = row.iter().map(u32::to_string).collect();
        println!("{}", digits.concat());
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    fill(&mut board);
    print(&board);
}
