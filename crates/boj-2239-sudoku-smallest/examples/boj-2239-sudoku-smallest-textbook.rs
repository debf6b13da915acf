//! The smallest Sudoku completion by backtracking: <https://www.acmicpc.net/problem/2239>
//!
//! List the blanks in reading order, and try 1 to 9 in each. That visits the completions in
//! ascending order, so the first one found is the smallest.

/// The cells in reading order, with 0 for a blank.
pub type Board = [u8; 81];

pub fn solve(mut board: Board) -> Option<Board> {
    let blanks: Vec<usize> = (0..81).filter(|&cell| board[cell] == 0).collect();
    if fill(&mut board, &blanks) {
        Some(board)
    } else {
        None
    }
}

/// Fills all of `blanks`, or leaves them empty and returns false.
fn fill(board: &mut Board, blanks: &[usize]) -> bool {
    let Some((&cell, rest)) = blanks.split_first() else { return true };
    for digit in 1..=9 {
        if fits(board, cell, digit) {
            board[cell] = digit;
            if fill(board, rest) {
                return true;
            }
            board[cell] = 0;
        }
    }
    false
}

/// Whether `digit` is absent from the row, the column and the box of `cell`.
pub fn fits(board: &Board, cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|i| {
        board[9 * row + i] != digit
            && board[9 * i + column] != digit
            && board[corner + i / 3 * 9 + i % 3] != digit
    })
}

fn main() -> Result<(), &'static str> {
    let text = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    let clues = digits.try_into().expect("the input has 81 digits");
    for row in solve(clues).ok_or("the board has no solution")?.chunks(9) {
        let row: Vec<String> = row.iter().map(u8::to_string).collect();
        println!("{}", row.concat());
    }
    Ok(())
}
