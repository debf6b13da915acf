use harness::testing::Submission;
use harness::Rng;

use super::*;

#[path = "../tests/hard/mod.rs"]
mod hard;
#[allow(dead_code)] // The rest is for the judge.
#[path = "../tests/inputs/mod.rs"]
mod inputs;
#[allow(dead_code)] // Its `main` is for pasting.
#[path = "../examples/boj-2239-sudoku-smallest-textbook.rs"]
mod textbook;

fn board(word: &str) -> Board {
    inputs::boards(word)[0]
}

#[test]
fn gives_the_smallest_completions_of_the_hard_boards() {
    for [clues, smallest] in hard::SOLVABLE {
        assert_eq!(solve(&board(clues), IN_ORDER_BUDGET), Some(board(smallest)), "{clues}");
    }
}

/// Where the textbook method gives up, the answer must be valid and beat one known completion.
#[test]
fn solves_shuffles_of_the_hard_boards() {
    for seed in 0..400 {
        // The same seed shuffles a board and its completion in the same way.
        let [clues, completion] = hard::SOLVABLE[seed as usize % hard::SOLVABLE.len()];
        let clues = inputs::shuffled(&board(clues), &mut Rng::new(seed));
        let completion = inputs::shuffled(&board(completion), &mut Rng::new(seed));

        let answer = solve(&clues, IN_ORDER_BUDGET).unwrap();
        let is_full_and_valid = inputs::count_solutions(&answer, 1, 0) == Some(1);
        let keeps_the_clues = (0..81).all(|cell| clues[cell] == 0 || clues[cell] == answer[cell]);
        assert!(is_full_and_valid && keeps_the_clues, "seed {seed}");
        assert!(answer <= completion, "seed {seed}");
        if inputs::count_solutions(&clues, 1, 20_000).is_some() {
            assert_eq!(Some(answer), textbook::solve(clues));
        }
    }
}

#[test]
fn finds_no_completion_for_the_impossible_boards_and_their_shuffles() {
    let mut rng = Rng::new(1);
    for word in hard::IMPOSSIBLE {
        assert_eq!(solve(&board(word), IN_ORDER_BUDGET), None);
        for budget in [0, IN_ORDER_BUDGET].repeat(12) {
            assert_eq!(solve(&inputs::shuffled(&board(word), &mut rng), budget), None);
        }
    }
}

/// Random boards never outlast the real budget. The tiny ones leave their guesses to the witness.
#[test]
fn agrees_with_the_textbook_method_on_random_boards_at_any_budget() {
    let mut rng = Rng::new(2);
    for round in 0..255 {
        let clues = board(&inputs::generate(&mut rng, round % 85));
        let smallest = textbook::solve(clues);
        for budget in [0, 2, IN_ORDER_BUDGET] {
            assert_eq!(solve(&clues, budget), smallest, "{clues:?} at a budget of {budget}");
        }
    }
}

#[test]
fn reads_every_form_and_refuses_bad_input() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    let [rows, smallest] = hard::SOLVABLE[1].map(|word| inputs::render(&board(word)));
    submission.assert_reads_every_form(&rows, &smallest);
    let spaced: String = rows.replace('0', ".").chars().flat_map(|c| [c, ' ']).collect();
    submission.assert_reads_every_form(&spaced, &smallest);
    for (bad, cause) in [
        (&rows[1..], "line 1: expected 9 digits"),
        (&rows[10..], "expected 9 rows, found 8"),
        (&rows.replace('6', "x"), "line 3: expected 9 digits or dots, found \"700x02005\""),
        (&rows.replacen('\n', "", 1), "line 1: expected 9 digits"),
        (&rows.repeat(2), "expected 9 rows, found 18"),
        (&rows.replacen('0', "9", 1), "digit 9 twice in row 1"),
        (&inputs::render(&board(hard::IMPOSSIBLE[0])), "no solution"),
    ] {
        assert_eq!(submission.assert_refuses(bad, cause), "");
    }
}
