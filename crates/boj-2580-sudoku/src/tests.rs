use harness::testing::Submission;
use harness::Rng;

use super::*;

#[allow(dead_code)] // The rest is for the judge.
#[path = "../tests/checker/mod.rs"]
mod checker;
#[path = "../tests/hard/mod.rs"]
mod hard;
#[allow(dead_code)] // The rest is for the judge.
#[path = "../tests/inputs/mod.rs"]
mod inputs;
#[path = "../tests/textbook/mod.rs"]
mod textbook;

const SAMPLE: &str =
    "035469278782105609060278135321046897804913506596820413917652080603701952258394760";
const SOLVED: &str =
    "135469278782135649469278135321546897874913526596827413917652384643781952258394761";

fn board(word: &str) -> Board {
    inputs::boards(word)[0]
}

/// Both paths make the same guesses, so they must pick the same one of many solutions.
fn solve_both_ways(clues: &Board) -> Option<Board> {
    let solution = solver()(clues);
    assert_eq!(solution, portable_solver()(clues), "{clues:?}");
    if let Some(solution) = &solution {
        assert_eq!(checker::completes(clues, solution), Ok(()), "{clues:?}");
    }
    solution
}

#[test]
fn decides_the_hard_boards_and_their_shuffles() {
    let mut rng = Rng::new(1);
    for word in hard::SOLVABLE.iter().chain(&hard::IMPOSSIBLE) {
        let mut clues = board(word);
        for _ in 0..100 {
            assert_eq!(
                solve_both_ways(&clues).is_some(),
                hard::SOLVABLE.contains(word),
                "{clues:?}"
            );
            clues = inputs::shuffled(&clues, &mut rng);
        }
    }
}

#[test]
fn accepts_exactly_the_right_digit_beside_any_one_blank() {
    let solved = board(SOLVED);
    for (blank, changed, digit) in (0..81 * 81 * 10).map(|i| (i / 810, i / 10 % 81, (i % 10) as u8))
    {
        let mut clues = solved;
        (clues[blank], clues[changed]) = (0, digit);
        let expected = [0, solved[changed]].contains(&digit).then_some(solved);
        assert_eq!(solve_both_ways(&clues), expected, "{clues:?}");
    }
}

/// One clue is overwritten, so that many of the boards have no solution.
#[test]
fn agrees_with_the_textbook_method_on_random_boards() {
    let (mut rng, mut tally) = (Rng::new(2), [0; 2]);
    for round in 0..800 {
        let mut clues = board(&inputs::generate(&mut rng, round % 80));
        let (cell, digit) = (rng.range(0..=80), rng.range(1..=9) as u8);
        clues[cell] = if textbook::allows(&clues, cell, digit) { digit } else { 0 };
        let solution = solve_both_ways(&clues);
        if let Some(expected) = textbook::solutions(&clues, 1, 50_000) {
            assert_eq!(solution.is_some(), !expected.is_empty(), "{clues:?}");
            tally[expected.len()] += 1;
        }
    }
    assert!(tally[0] > 30 && tally[1] > 300, "{tally:?}");
}

#[test]
fn an_answer_does_not_depend_on_earlier_boards() {
    let mut solve = solver();
    for word in hard::IMPOSSIBLE.iter().chain(&hard::SOLVABLE).cycle().take(30) {
        assert_eq!(solve(&board(word)), solver()(&board(word)));
    }
}

#[test]
fn reads_every_form() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    let (rows, solved) = (inputs::render(&board(SAMPLE)), inputs::render(&board(SOLVED)));
    submission.assert_reads_every_form(&rows, &solved);
    submission.assert_reads_every_form(&format!("{SAMPLE}\n"), &format!("{SOLVED}\n"));
    let each_row = |form: fn(&str) -> String| rows.lines().map(form).collect::<String>();
    for form in [
        rows.replace('0', "."),
        rows.replace(' ', ""),
        rows.replace(' ', ","),
        rows.replace('\n', " "),
        format!("[\n{}]\n", each_row(|row| format!("['{}'],\n", row.replace(' ', "', '")))),
        each_row(|row| format!("\"{}\"\n", row.replace(' ', ""))),
        each_row(|row| format!("| {} | {} |\n------+------\n", &row[..5], &row[5..])),
        format!("# comment 1\nGrid 01\n예제 1\n{rows}The end\n"),
    ] {
        assert_eq!(submission.answer(&form), solved, "{form}");
    }
    let mixed = submission.answer(&format!("{rows}{rows}{SAMPLE}\n{}", SAMPLE.replace('0', ".")));
    assert_eq!(mixed, format!("{solved}\n{solved}{SOLVED}\n{SOLVED}\n"));
}

#[test]
fn refuses_a_bad_board_after_answering_the_earlier_ones() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    let twice = |cell: usize| {
        inputs::render(&std::array::from_fn(|i| if i == 0 || i == cell { 7 } else { 0 }))
    };
    let row = "000000000\n";
    for (bad, cause) in [
        ("12345678", "line 2: expected a row of 9 cells, found 8"),
        (&SAMPLE[1..], "found 80"),
        (&format!("{row}{SAMPLE}"), "line 3: expected a row of 9 cells, found 81"),
        ("1234x6789", "expected a digit or '.', found \"x6789\""),
        (&SAMPLE.replacen('0', "O", 1), "line 2: expected a digit"),
        ("-1 2 3 4 5 6 7 8 9", "found \"-1 2"),
        (&format!("{row}Grid 02"), "line 3: expected a digit"),
        (&row.repeat(8), "the board at line 2 is unfinished: expected 9 rows, found 8"),
        (&twice(8), "digit 7 appears twice in row 1"),
        (&twice(72), "digit 7 appears twice in column 1"),
        (&twice(20), "digit 7 appears twice in box 1"),
        (hard::IMPOSSIBLE[0], "the board at line 2: no solution"),
    ] {
        assert_eq!(
            submission.assert_refuses(format!("{SAMPLE}\n{bad}"), cause),
            format!("{SOLVED}\n")
        );
    }
}
