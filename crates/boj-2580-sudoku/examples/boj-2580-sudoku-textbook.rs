//! Sudoku by backtracking: <https://www.acmicpc.net/problem/2580>
//!
//! List the blanks. In the first, try each digit that its row, column and box do not hold yet, and
//! go on to the next. When no digit fits, go back and change the one before.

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

/// Solves every board of the input. The judge gives one, and the benchmark hundreds.
fn main() -> Result<(), &'static str> {
    let text = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    let mut out = String::new();
    for clues in digits.chunks(81) {
        let clues = clues.try_into().expect("a board has 81 digits");
        let solution = solve(clues).ok_or("the board has no solution")?;
        for (cell, digit) in solution.into_iter().enumerate() {
            out.push(char::from(b'0' + digit));
            out.push(if cell % 9 == 8 { '\n' } else { ' ' });
        }
    }
    print!("{out}");
    Ok(())
}
