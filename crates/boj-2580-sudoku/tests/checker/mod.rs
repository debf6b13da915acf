//! Accepts any completion that keeps the clues, with any white space between its numbers.

use super::inputs::{boards, render};
use super::textbook::Board;

/// A board of the input or of the output.
pub struct Puzzle {
    pub board: Board,
    /// Whether it is written as one word of 81 characters, as in a collection, or as nine rows.
    pub is_word: bool,
}

/// The boards of an input.
pub fn puzzles(input: &str) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    let mut unfinished = String::new();
    for line in input.lines().map(str::trim) {
        let is_heading = line.starts_with(|c: char| c == '#' || c.is_alphabetic());
        if is_heading {
            continue;
        }
        unfinished += line;
        if let Some(board) = boards(&unfinished).pop() {
            puzzles.push(Puzzle { board, is_word: line.len() == 81 });
            unfinished.clear();
        }
    }
    puzzles
}

/// Writes each board in its own layout.
pub fn lay_out(puzzles: &[Puzzle]) -> String {
    let mut text = String::new();
    for puzzle in puzzles {
        if puzzle.is_word {
            text.extend(puzzle.board.map(|digit| char::from(b'0' + digit)));
            text.push('\n');
        } else {
            text += &render(&puzzle.board);
        }
    }
    text
}

pub fn check(input: &str, _expected: &str, output: &str) -> Result<(), String> {
    let puzzles = puzzles(input);
    let digits = output.bytes().filter(u8::is_ascii_digit).count();
    if digits != 81 * puzzles.len() || puzzles.is_empty() {
        return Err(format!("expected {} digits, found {digits}", 81 * puzzles.len()));
    }
    let mut solved = Vec::new();
    for (index, (puzzle, board)) in puzzles.iter().zip(boards(output)).enumerate() {
        if let Err(mistake) = completes(&puzzle.board, &board) {
            if puzzles.len() == 1 {
                return Err(mistake);
            }
            return Err(format!("board {}: {mistake}", index + 1));
        }
        solved.push(Puzzle { board, is_word: puzzle.is_word });
    }
    // The digits are right, so this can only find them run together, or other text among them.
    harness::same_words(input, &lay_out(&solved), output)
}

/// Checks that `board` keeps the clues, has no blank, and holds no digit twice in a unit.
pub fn completes(clues: &Board, board: &Board) -> Result<(), String> {
    for (cell, (&clue, &digit)) in clues.iter().zip(board).enumerate() {
        let (row, column) = (cell / 9 + 1, cell % 9 + 1);
        if clue != 0 && clue != digit {
            return Err(format!(
                "the clue {clue} in row {row}, column {column} changed to {digit}"
            ));
        }
        if digit == 0 {
            return Err(format!("row {row}, column {column} is still blank"));
        }
    }
    for kind in ["row", "column", "box"] {
        for unit in 0..9 {
            let mut seen = [false; 10];
            for i in 0..9 {
                let cell = match kind {
                    "row" => 9 * unit + i,
                    "column" => 9 * i + unit,
                    _ => unit / 3 * 27 + unit % 3 * 3 + i / 3 * 9 + i % 3,
                };
                let digit = usize::from(board[cell]);
                if seen[digit] {
                    return Err(format!("{kind} {} holds {digit} twice", unit + 1));
                }
                seen[digit] = true;
            }
        }
    }
    Ok(())
}
