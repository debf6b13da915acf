//! Reads, validates, generates and shrinks boards.

use harness::Rng;

use super::textbook::{fits, solve, Board};

/// A board is legal if the textbook method finishes it in this many placements.
const LEGAL_PLACEMENTS: u64 = 3_000_000;
/// The generator keeps to this many, since it solves a board again for each blank.
const GENERATED_PLACEMENTS: u64 = 10_000;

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
        text += &digits.concat();
        text += "\n";
    }
    text
}

pub fn validate(input: &str) -> Result<(), String> {
    let lines: Vec<&str> = input.trim_end().lines().map(str::trim_end).collect();
    let board = match boards(input).pop() {
        Some(board) if render(&board).lines().eq(lines) => board,
        _ => return Err("expected nine lines of nine digits".into()),
    };
    match count_solutions(&board, 1, LEGAL_PLACEMENTS) {
        None => Err("backtracking takes too long".into()),
        Some(0) => Err("there is no solution".into()),
        Some(_) => Ok(()),
    }
}

/// Counts the solutions, and stops at `most`. Returns `None` if backtracking in reading order needs
/// more than `placements` for that.
pub fn count_solutions(clues: &Board, most: usize, mut placements: u64) -> Option<usize> {
    let mut used = [0; 27];
    let mut blanks = Vec::new();
    for (cell, &clue) in clues.iter().enumerate() {
        let (row, column) = (cell / 9, cell % 9);
        let units = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        if clue == 0 {
            blanks.push(units);
        } else if candidates(&used, units) & (1 << clue) == 0 {
            return Some(0);
        } else {
            toggle(&mut used, units, 1 << clue);
        }
    }
    count_fillings(&blanks, &mut used, most, &mut placements)
}

/// A cell's row, column and box, as indices into `Used`.
type Units = [usize; 3];
/// The digits in each row, column and box, where bit d stands for the digit d.
type Used = [u16; 27];

/// Makes the same placements as the textbook program, but finds the digits that fit much faster.
fn count_fillings(
    blanks: &[Units],
    used: &mut Used,
    most: usize,
    placements: &mut u64,
) -> Option<usize> {
    let Some((&units, rest)) = blanks.split_first() else { return Some(1) };
    let mut found = 0;
    let mut untried = candidates(used, units);
    while untried != 0 && found < most {
        if *placements == 0 {
            return None;
        }
        *placements -= 1;
        let lowest = untried & untried.wrapping_neg();
        untried ^= lowest;
        toggle(used, units, lowest);
        found += count_fillings(rest, used, most - found, placements)?;
        toggle(used, units, lowest);
    }
    Some(found)
}

fn candidates(used: &Used, [row, column, square]: Units) -> u16 {
    0b11_1111_1110 & !(used[row] | used[column] | used[square])
}

fn toggle(used: &mut Used, units: Units, digit_bit: u16) {
    for unit in units {
        used[unit] ^= digit_bit;
    }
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
        if count_solutions(&board, most, GENERATED_PLACEMENTS) != Some(1) {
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
#[allow(dead_code)] // For the submission's own tests.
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
