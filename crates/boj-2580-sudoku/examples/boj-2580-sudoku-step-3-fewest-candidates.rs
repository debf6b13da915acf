//! Sudoku, step 3: fill the blank with the fewest candidates first.
//!
//! A *candidate* is a digit that fits. A blank with one costs no guess, and a blank with none ends
//! the branch at once.

/// The cells in reading order, with 0 for a blank.
pub type Board = [u8; 81];

/// A set of digits, in which bit d stands for the digit d.
type Digits = u16;

const ALL_DIGITS: Digits = 0b11_1111_1110;

/// The digits that each unit holds. A *unit* is a row, column or box.
type Used = [Digits; 27];

pub fn solve(mut board: Board) -> Option<Board> {
    let mut used = [0; 27];
    for (cell, &clue) in board.iter().enumerate() {
        if clue != 0 {
            toggle(&mut used, cell, clue);
        }
    }
    let blanks: Vec<usize> = (0..81).filter(|&cell| board[cell] == 0).collect();
    if fill(&mut board, &mut used, &blanks) {
        Some(board)
    } else {
        None
    }
}

/// Fills those of `blanks` that are still empty, or leaves them empty and returns false.
fn fill(board: &mut Board, used: &mut Used, blanks: &[usize]) -> bool {
    let Some(cell) = with_fewest_candidates(board, used, blanks) else { return true };
    let mut untried = candidates(used, cell);
    while untried != 0 {
        let digit = untried.trailing_zeros() as u8; // the lowest
        untried ^= 1 << digit;
        board[cell] = digit;
        toggle(used, cell, digit);
        if fill(board, used, blanks) {
            return true;
        }
        toggle(used, cell, digit);
        board[cell] = 0;
    }
    false
}

/// Of the `blanks` that are still empty, the first with the fewest candidates.
fn with_fewest_candidates(board: &Board, used: &Used, blanks: &[usize]) -> Option<usize> {
    let mut best = None;
    let mut fewest = u32::MAX;
    for &cell in blanks {
        if board[cell] != 0 {
            continue;
        }
        let count = candidates(used, cell).count_ones();
        if count < fewest {
            fewest = count;
            best = Some(cell);
        }
        // This blank costs no guess, so there is no need to look for a better one.
        if fewest <= 1 {
            break;
        }
    }
    best
}

/// The digits that are absent from the row, the column and the box of `cell`.
fn candidates(used: &Used, cell: usize) -> Digits {
    let [row, column, square] = units_of(cell);
    ALL_DIGITS & !(used[row] | used[column] | used[square])
}

/// Adds `digit` to the units of `cell`, or takes it out of them again.
fn toggle(used: &mut Used, cell: usize, digit: u8) {
    for unit in units_of(cell) {
        used[unit] ^= 1 << digit;
    }
}

/// A cell's row, column and box. Rows are units 0 to 8, columns 9 to 17, and boxes 18 to 26.
fn units_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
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
