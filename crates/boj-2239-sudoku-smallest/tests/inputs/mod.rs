//! Reads, validates, generates and shrinks boards.

use harness::Rng;

use super::textbook::{allows, solutions, Board};

/// A board is legal if the textbook method finishes it in this many placements, about 0.1 s.
const LEGAL_STEPS: u64 = 1_000_000;

/// The boards among the digits and dots of `text`.
pub fn boards(text: &str) -> Vec<Board> {
    let cells: Vec<_> = text.replace('.', "0").chars().filter_map(|c| c.to_digit(10)).collect();
    cells.chunks_exact(81).map(|cells| std::array::from_fn(|cell| cells[cell] as u8)).collect()
}

/// In the judge's layout.
pub fn render(board: &Board) -> String {
    board.map(|digit| digit.to_string()).chunks(9).map(|row| row.join("") + "\n").collect()
}

pub fn validate(input: &str) -> Result<(), String> {
    let is_laid_out =
        |board: &Board| render(board).lines().eq(input.trim_end().lines().map(str::trim_end));
    let board =
        boards(input).pop().filter(is_laid_out).ok_or("expected nine lines of nine digits")?;
    let found = solutions(&board, 1, LEGAL_STEPS).ok_or("backtracking takes too long")?;
    found.first().map(drop).ok_or("there is no solution".into())
}

/// Blanks cells of a random solution. Half of the boards are kept to that one solution.
pub fn generate(rng: &mut Rng, size: usize) -> String {
    let mut board = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        (0..9).for_each(|i| board[corner + i / 3 * 9 + i % 3] = digits[i]);
    }
    board = solutions(&board, 1, u64::MAX).expect("no limit")[0];
    let mut cells: Vec<_> = (0..81).collect();
    rng.shuffle(&mut cells);
    let most = if rng.chance(50) { 2 } else { 1 };
    for &cell in cells.iter().take(1 + size) {
        let digit = std::mem::take(&mut board[cell]);
        if solutions(&board, most, LEGAL_STEPS / 100).map_or(true, |found| found.len() > 1) {
            board[cell] = digit;
        }
    }
    render(&board)
}

/// Fills runs of blanks from a solution, then each single blank with each digit that fits.
pub fn shrink(input: &str) -> Vec<String> {
    let board = boards(input)[0];
    let solution = solutions(&board, 1, u64::MAX).expect("no limit")[0];
    let blanks: Vec<_> = (0..81).filter(|&cell| board[cell] == 0).collect();
    let filled = |cells: &[usize], digit: &dyn Fn(usize) -> u8| {
        render(&std::array::from_fn(
            |cell| if cells.contains(&cell) { digit(cell) } else { board[cell] },
        ))
    };
    let runs = [27, 9, 3, 1].into_iter().flat_map(|run| blanks.chunks(run));
    let mut steps: Vec<_> = runs.map(|run| filled(run, &|cell| solution[cell])).collect();
    for &cell in &blanks {
        let others =
            (1..=9).filter(|&digit| digit != solution[cell] && allows(&board, cell, digit));
        steps.extend(others.map(|digit| filled(&[cell], &|_| digit)));
    }
    steps
}

/// An equivalent board, with its digits, rows and columns shuffled, and perhaps transposed.
#[allow(dead_code)] // For the submission's own tests.
pub fn shuffled(board: &Board, rng: &mut Rng) -> Board {
    let [rows, columns] = [(); 2].map(|()| {
        let mut lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut lines);
        lines.iter_mut().for_each(|three| rng.shuffle(three));
        lines.concat()
    });
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits[1..]);
    let (down, across) = if rng.chance(50) { (9, 1) } else { (1, 9) };
    std::array::from_fn(|cell| {
        digits[usize::from(board[rows[cell / 9] * down + columns[cell % 9] * across])]
    })
}
