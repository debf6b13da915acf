//! Swaps rows and columns in its loop, and so finds the smallest completion read by columns.

fn fill(board: &mut [u32]) -> bool {
    let Some(cell) = first_blank(board) else { return true };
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

fn first_blank(board: &[u32]) -> Option<usize> {
    // The mistake: these two loops are the wrong way round.
    for column in 0..9 {
        for row in 0..9 {
            if board[9 * row + column] == 0 {
                return Some(9 * row + column);
            }
        }
    }
    None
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
