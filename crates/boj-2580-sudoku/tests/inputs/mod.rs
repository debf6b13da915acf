//! Reads, validates, generates and shrinks boards.

use harness::Rng;

use super::textbook::{fits, solve, Board};

/// A board is legal if the textbook method finishes it in this many placements, about 0.1 s.
const LEGAL_STEPS: u64 = 1_000_000;

/// The boards among the digits and dots of `text`.
pub fn boards(text: &str) -> Vec<Board> {
    let mut cells = Vec::new();
    for byte in text.replace('.', "0").bytes() {
        if byte.is_ascii_digit() {
            cells.push(byte - b'0');
        }
    }
    cells.chunks_exact(81).map(|board| Board::try_from(board).unwrap()).collect()
}

/// In the judge's layout.
pub fn render(board: &Board) -> String {
    let mut text = String::new();
    for row in board.chunks(9) {
        let digits: Vec<String> = row.iter().map(u8::to_string).collect();
        text += &digits.join(" ");
        text += "\n";
    }
    text
}

pub fn validate(input: &str) -> Result<(), String> {
    let lines: Vec<&str> = input.trim_end().lines().map(str::trim_end).collect();
    let board = match boards(input).pop() {
        Some(board) if render(&board).lines().eq(lines) => board,
        _ => return Err("expected nine lines of nine spaced digits".into()),
    };
    match count_solutions(&board, 1, LEGAL_STEPS) {
        None => Err("backtracking takes too long".into()),
        Some(0) => Err("there is no solution".into()),
        Some(_) => Ok(()),
    }
}

/// Counts the solutions, and stops at `most`. Returns `None` if backtracking in reading order needs
/// more than `steps` placements for that.
pub fn count_solutions(clues: &Board, most: usize, mut steps: u64) -> Option<usize> {
    // The clues are placed one by one, to see whether any two of them clash.
    let mut board = [0; 81];
    for (cell, &clue) in clues.iter().enumerate() {
        if clue != 0 && !fits(&board, cell, clue) {
            return Some(0);
        }
        board[cell] = clue;
    }
    count_from(0, &mut board, most, &mut steps)
}

/// As `count_solutions`, for a board that has no blank before the cell `start`.
fn count_from(start: usize, board: &mut Board, most: usize, steps: &mut u64) -> Option<usize> {
    let Some(cell) = (start..81).find(|&cell| board[cell] == 0) else { return Some(1) };
    let mut found = 0;
    for digit in 1..=9 {
        if found < most && fits(board, cell, digit) {
            if *steps == 0 {
                return None;
            }
            *steps -= 1;
            board[cell] = digit;
            found += count_from(cell + 1, board, most - found, steps)?;
            board[cell] = 0;
        }
    }
    Some(found)
}

/// Blanks cells of a random solution. Half of the boards are kept to that one solution.
pub fn generate(rng: &mut Rng, size: usize) -> String {
    let mut board = random_solution(rng);
    let mut cells: Vec<_> = (0..81).collect();
    rng.shuffle(&mut cells);
    // Only a count that goes on to two can see a second solution.
    let must_be_unique = rng.chance(50);
    let most = if must_be_unique { 2 } else { 1 };
    for &cell in cells.iter().take(1 + size) {
        let digit = board[cell];
        board[cell] = 0;
        if count_solutions(&board, most, LEGAL_STEPS / 100) != Some(1) {
            board[cell] = digit;
        }
    }
    render(&board)
}

/// Fills the three boxes of a diagonal at random, since they share no row or column, and solves.
fn random_solution(rng: &mut Rng) -> Board {
    let mut board = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        for (i, digit) in digits.into_iter().enumerate() {
            board[corner + i / 3 * 9 + i % 3] = digit;
        }
    }
    solve(board).expect("the boxes of a diagonal can always be completed")
}

/// Fills runs of blanks from a solution, then each single blank with each other digit that fits.
pub fn shrink(input: &str) -> Vec<String> {
    let board = boards(input)[0];
    let solution = solve(board).expect("a legal board has a solution");
    let blanks: Vec<_> = (0..81).filter(|&cell| board[cell] == 0).collect();

    let mut smaller = Vec::new();
    for run_length in [27, 9, 3, 1] {
        for run in blanks.chunks(run_length) {
            let mut fuller = board;
            for &cell in run {
                fuller[cell] = solution[cell];
            }
            smaller.push(render(&fuller));
        }
    }
    for &cell in &blanks {
        for digit in 1..=9 {
            if digit != solution[cell] && fits(&board, cell, digit) {
                let mut fuller = board;
                fuller[cell] = digit;
                smaller.push(render(&fuller));
            }
        }
    }
    smaller
}

/// An equivalent board, with its digits, rows and columns shuffled, and perhaps transposed.
pub fn shuffled(board: &Board, rng: &mut Rng) -> Board {
    let rows = shuffled_lines(rng);
    let columns = shuffled_lines(rng);
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits[1..]);
    let is_upright = rng.chance(50);
    std::array::from_fn(|cell| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        let source = if is_upright { 9 * row + column } else { 9 * column + row };
        digits[usize::from(board[source])]
    })
}

/// An order of the nine rows, or columns, in which each three that share boxes stay together.
fn shuffled_lines(rng: &mut Rng) -> Vec<usize> {
    let mut lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut lines);
    for three in &mut lines {
        rng.shuffle(three);
    }
    lines.concat()
}
