//! Accepts any completion that keeps the clues, in the layout that the input calls for.

use super::inputs::{boards, render};
use super::textbook::Board;

/// The boards of an input. A collection has one 81-character word a line, and is answered so.
pub fn puzzles(input: &str) -> Vec<(Board, bool)> {
    let is_title = |line: &&str| line.starts_with(|c: char| c == '#' || c.is_alphabetic());
    let (mut puzzles, mut pending) = (Vec::new(), String::new());
    for line in input.lines().map(str::trim).filter(|line| !is_title(line)) {
        pending += line;
        if let Some(board) = boards(&pending).pop() {
            puzzles.push((board, line.len() == 81));
            pending.clear();
        }
    }
    puzzles
}

/// The output for solved boards, each marked with whether it was given as a word.
pub fn layout(solved: &[(Board, bool)]) -> String {
    let mut text = String::new();
    for (index, (board, is_word)) in solved.iter().enumerate() {
        if *is_word {
            text.extend(board.iter().map(|digit| char::from(b'0' + digit)).chain(['\n']));
        } else {
            text += if index > 0 && !solved[index - 1].1 { "\n" } else { "" };
            text += &render(board);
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
    for (number, ((clues, is_word), board)) in (1..).zip(puzzles.iter().zip(boards(output))) {
        let which = if puzzles.len() > 1 { format!("board {number}: ") } else { String::new() };
        completes(clues, &board).map_err(|fault| which + &fault)?;
        solved.push((board, *is_word));
    }
    let wanted = layout(&solved);
    if wanted.trim_end() == output {
        return Ok(());
    }
    let right = wanted.lines().zip(output.lines()).take_while(|(a, b)| a == b).count();
    let line = wanted
        .lines()
        .nth(right)
        .map_or("the end of the output".into(), |line| format!("{line:?}"));
    Err(format!("line {} is laid out wrongly: expected {line}", right + 1))
}

pub fn completes(clues: &Board, board: &Board) -> Result<(), String> {
    for (cell, (&clue, &digit)) in clues.iter().zip(board).enumerate() {
        let place = || format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1);
        if clue != 0 && clue != digit {
            return Err(format!("the clue {clue} in {} changed to {digit}", place()));
        }
        if digit == 0 {
            return Err(format!("{} is still blank", place()));
        }
    }
    for kind in ["row", "column", "box"] {
        for unit in 0..9 {
            let digits: [u8; 9] = std::array::from_fn(|i| match kind {
                "row" => board[9 * unit + i],
                "column" => board[9 * i + unit],
                _ => board[unit / 3 * 27 + unit % 3 * 3 + i / 3 * 9 + i % 3],
            });
            if let Some(i) = (0..9).find(|&i| digits[..i].contains(&digits[i])) {
                return Err(format!("{kind} {} holds {} twice", unit + 1, digits[i]));
            }
        }
    }
    Ok(())
}
