use harness::testing::Submission;
use harness::Rng;

use super::*;

#[path = "../tests/hard/mod.rs"]
mod hard;
#[allow(dead_code)] // The rest is for the judge.
#[path = "../tests/inputs/mod.rs"]
mod inputs;
#[path = "../tests/textbook/mod.rs"]
mod textbook;

fn board(word: &str) -> Board {
    inputs::boards(word)[0]
}

#[test]
fn gives_the_smallest_completions_of_the_hard_boards() {
    for [clues, smallest] in hard::SOLVABLE {
        assert_eq!(solve(&board(clues)), Some(board(smallest)), "{clues}");
    }
}

/// Where the textbook method gives up, the answer must be valid and beat one known completion.
#[test]
fn solves_shuffles_of_the_hard_boards() {
    for (seed, pair) in (0..400).zip(hard::SOLVABLE.iter().cycle()) {
        let [clues, other] = pair.map(|word| inputs::shuffled(&board(word), &mut Rng::new(seed)));
        let answer = solve(&clues).unwrap();
        assert_eq!(textbook::solutions(&answer, 1, 0), Some(vec![answer]));
        assert!(answer <= other && (0..81).all(|cell| [0, answer[cell]].contains(&clues[cell])));
        if let Some(smallest) = textbook::solutions(&clues, 1, 50_000) {
            assert_eq!(smallest, [answer]);
        }
    }
}

#[test]
fn finds_no_completion_for_the_impossible_boards_and_their_shuffles() {
    let mut rng = Rng::new(1);
    for word in hard::IMPOSSIBLE {
        assert_eq!(solve(&board(word)), None);
        assert!((0..30).all(|_| solve(&inputs::shuffled(&board(word), &mut rng)).is_none()));
    }
}

#[test]
fn agrees_with_the_textbook_method_on_random_boards() {
    let mut rng = Rng::new(2);
    for round in 0..600 {
        let clues = board(&inputs::generate(&mut rng, round % 85));
        assert_eq!(solve(&clues), textbook::solutions(&clues, 1, u64::MAX).unwrap().pop());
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
        (&rows[1..], "line 1: expected a row of 9 cells, found 8"),
        (&rows[10..], "expected row 9 of 9, found the end of the input"),
        (&rows.replace('6', "x"), "line 3: expected a digit or '.', found \"x02005\""),
        (&rows.repeat(2), "line 10: expected the end of the input"),
        (&rows.replacen('0', "9", 1), "digit 9 appears twice in row 1"),
        (&inputs::render(&board(hard::IMPOSSIBLE[0])), "no solution"),
    ] {
        assert_eq!(submission.assert_refuses(bad, cause), "");
    }
}
