//! The limits and hooks of Sudoku.

use checker::Puzzle;
use harness::{Problem, Rng, Workload};

mod checker;
#[allow(dead_code)] // The rest is for the submission's own tests.
mod hard;
mod inputs;
#[allow(dead_code)] // Its `main` is for pasting.
#[path = "../examples/boj-2580-sudoku-textbook.rs"]
mod textbook;

harness::judge!(Problem {
    checker: Some(checker::check),
    validator: Some(inputs::validate),
    generator: Some(inputs::generate),
    shrinker: Some(inputs::shrink),
    oracle: Some(oracle),
    workloads: Some(workloads),
    features: &["portable"],
    ..Problem::new(1.0, 256)
});

fn oracle(input: &str) -> String {
    let mut puzzles = checker::puzzles(input);
    for puzzle in &mut puzzles {
        puzzle.board = textbook::solve(puzzle.board).expect("a legal board has a solution");
    }
    checker::lay_out(&puzzles)
}

/// A board that is given as one word, in the judge's layout.
fn rows(word: &str) -> String {
    inputs::render(&inputs::boards(word)[0])
}

fn workloads() -> Vec<Workload> {
    let needs_a_guess = inputs::boards(hard::SOLVABLE[1])[0];
    let mut rng = Rng::new(1);
    let mut shuffles = Vec::new();
    for _ in 0..10_000 {
        shuffles.push(Puzzle { board: inputs::shuffled(&needs_a_guess, &mut rng), is_word: true });
    }
    vec![
        Workload::new("17 clues", rows(hard::SOLVABLE[2])),
        Workload::new("10,000 shuffles of a board that needs a guess", checker::lay_out(&shuffles)),
        Workload::new("worst known board", rows(hard::WORST_SOLVABLE)),
        Workload::new("worst known impossible board", rows(hard::WORST_IMPOSSIBLE)).refused(),
    ]
}

/// A full board, each of whose rows is 1 to 9 rotated to the left by `shift(row)`.
fn rotated_rows(shift: fn(usize) -> usize) -> String {
    let board = std::array::from_fn(|cell| {
        let (row, column) = (cell / 9, cell % 9);
        1 + ((column + shift(row)) % 9) as u8
    });
    inputs::render(&board)
}

#[test]
fn the_checker_names_each_mistake() {
    // The only clue is a 1 in the first cell.
    let clues = rows(&format!("1{}", "0".repeat(80)));
    let check = |output: &str| checker::check(&clues, "", output.trim_end());
    let valid = rotated_rows(|row| 3 * row + row / 3);
    assert_eq!(check(&valid), Ok(()));
    for (output, mistake) in [
        (rotated_rows(|row| 1 + 3 * row + row / 3), "the clue 1 in row 1, column 1 changed to 2"),
        (valid.replacen('2', "0", 1), "row 1, column 2 is still blank"),
        (valid.replacen('2', "3", 1), "row 1 holds 3 twice"),
        (rotated_rows(|row| 3 * row), "column 1 holds 1 twice"),
        (rotated_rows(|row| row), "box 1 holds 2 twice"),
        (valid.repeat(2), "expected 81 digits, found 162"),
        (valid.replace(' ', ""), "line 1 is laid out wrongly: expected \"1 2 3 4 5 6 7 8 9\""),
        (format!("{valid}\ndone"), "line 10 is laid out wrongly: expected the end of the output"),
    ] {
        assert_eq!(check(&output), Err(mistake.into()));
    }
}

#[test]
fn the_validator_refuses_slow_impossible_and_misshapen_boards() {
    let validate = |word| inputs::validate(&rows(word));
    assert_eq!(validate(hard::SOLVABLE[1]), Ok(()));
    assert!(validate(hard::SOLVABLE[2]).unwrap_err().contains("too long"));
    assert!(validate(&"1".repeat(81)).unwrap_err().contains("no solution"));
    assert!(inputs::validate(hard::SOLVABLE[1]).unwrap_err().contains("nine lines"));
}
