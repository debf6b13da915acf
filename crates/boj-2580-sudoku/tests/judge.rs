//! The limits and hooks of Sudoku.

use harness::{Problem, Rng, Workload};

mod checker;
#[allow(dead_code)] // The rest is for the submission's own tests.
mod hard;
mod inputs;
#[allow(dead_code)] // Its `main` is for pasting.
#[path = "../examples/boj-2580-sudoku-textbook.rs"]
mod textbook;

/// Arto Inkala's puzzle of 2012, which has one solution and needs many guesses.
const HARD_PUZZLE: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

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
    vec![
        Workload::new("100 shuffles of a hard puzzle", shuffles(&[HARD_PUZZLE], 100)),
        Workload::new(
            "100 shuffles of each board that has beaten a solver",
            shuffles(&hard::SOLVABLE, 100),
        ),
        Workload::new("worst known board", rows(hard::WORST_SOLVABLE)),
        Workload::new("worst known impossible board", rows(hard::WORST_IMPOSSIBLE)).refused(),
    ]
}

/// So many shuffles of each board, in the judge's layout.
fn shuffles(words: &[&str], count: usize) -> String {
    let mut rng = Rng::new(1);
    let mut text = String::new();
    for word in words {
        let board = inputs::boards(word)[0];
        for _ in 0..count {
            text += &inputs::render(&inputs::shuffled(&board, &mut rng));
        }
    }
    text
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
fn the_checker_takes_any_white_space_and_names_each_mistake() {
    // The only clue is a 1 in the first cell.
    let clues = rows(&format!("1{}", "0".repeat(80)));
    let check = |output: &str| checker::check(&clues, "", output.trim_end());
    let valid = rotated_rows(|row| 3 * row + row / 3);
    assert_eq!(check(&valid), Ok(()));
    assert_eq!(check(&format!("\n {valid}")), Ok(()));
    for space in [" ", "\n", "\t", " \n\n "] {
        assert_eq!(check(&valid.replace([' ', '\n'], space)), Ok(()), "{space:?}");
    }
    for (output, mistake) in [
        (rotated_rows(|row| 1 + 3 * row + row / 3), "the clue 1 in row 1, column 1 changed to 2"),
        (valid.replacen('2', "0", 1), "row 1, column 2 is still blank"),
        (valid.replacen('2', "3", 1), "row 1 holds 3 twice"),
        (rotated_rows(|row| 3 * row), "column 1 holds 1 twice"),
        (rotated_rows(|row| row), "box 1 holds 2 twice"),
        (valid.repeat(2), "expected 81 digits, found 162"),
        (valid.replace(' ', ""), "word 1: expected \"1\", found \"123456789\""),
        (format!("{valid}\ndone"), "done"),
    ] {
        let reason = check(&output).unwrap_err();
        assert!(reason.contains(mistake), "{reason}");
    }
}

#[test]
fn the_validator_refuses_slow_impossible_and_misshapen_boards() {
    let validate = |word| inputs::validate(&rows(word));
    assert_eq!(validate(hard::SOLVABLE[1]), Ok(()));
    assert!(validate(hard::SOLVABLE[2]).unwrap_err().contains("in reading order takes too long"));
    assert!(validate(&"1".repeat(81)).unwrap_err().contains("no solution"));
    assert!(inputs::validate(hard::SOLVABLE[1]).unwrap_err().contains("nine lines"));
}

/// Each of these images of one slow board is quick in the orders that the validator tries earlier.
#[test]
fn the_validator_holds_every_usual_order_to_the_budget() {
    let word = "000000000000000000900004801000400050050900030000300000000000000030080020020000000";
    let slow = inputs::boards(word)[0];
    for (order, image) in [
        ("by columns", std::array::from_fn(|cell| slow[cell % 9 * 9 + cell / 9])),
        ("from the back", std::array::from_fn(|cell| slow[80 - cell])),
        ("with descending digits", slow.map(|digit| (10 - digit) % 10)),
    ] {
        let reason = inputs::validate(&inputs::render(&image)).unwrap_err();
        assert!(reason.contains(order), "{reason}");
    }
}

/// Baekjoon's own hardest board seems to have needed about 2.6 million placements.
#[test]
fn the_longest_search_is_as_long_as_the_judges() {
    let case = "../../judge-data/boj-2580-sudoku/longest-search.in";
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(case);
    let board = inputs::boards(&std::fs::read_to_string(path).unwrap())[0];
    assert_eq!(inputs::count_solutions(&board, 1, 2_500_000), None);
}
