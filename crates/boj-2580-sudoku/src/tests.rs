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
#[allow(dead_code)] // Its `main` is for pasting.
#[path = "../examples/boj-2580-sudoku-textbook.rs"]
mod textbook;

const SAMPLE: &str =
    "035469278782105609060278135321046897804913506596820413917652080603701952258394760";
const SOLVED: &str =
    "135469278782135649469278135321546897874913526596827413917652384643781952258394761";

fn board(word: &str) -> Board {
    inputs::boards(word)[0]
}

/// The portable solver's answer, checked. Where there is AVX2, the fast one must agree: it makes
/// the same guesses, and so picks the same one of many solutions.
fn solve_checked(clues: &Board) -> Option<Board> {
    let solution = portable_solver()(clues);
    if let Some(solution) = &solution {
        assert_eq!(checker::completes(clues, solution), Ok(()), "{clues:?}");
    }
    if has_avx2() {
        assert_eq!(solver()(clues), solution, "{clues:?}");
    } else {
        // Unlike `eprintln!`, this is not captured, and so reaches the terminal.
        static NOTICE: std::sync::Once = std::sync::Once::new();
        let notice = b"skipped: AVX2 is not in use, so only the portable solver is tested\n";
        NOTICE.call_once(|| io::stderr().write_all(notice).unwrap());
    }
    solution
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return avx2::Avx2::detect().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

#[test]
fn decides_the_hard_boards_and_their_shuffles() {
    let mut rng = Rng::new(1);
    for word in hard::SOLVABLE.iter().chain(&hard::IMPOSSIBLE) {
        let mut clues = board(word);
        for _ in 0..50 {
            assert_eq!(solve_checked(&clues).is_some(), hard::SOLVABLE.contains(word), "{clues:?}");
            clues = inputs::shuffled(&clues, &mut rng);
        }
    }
}

#[test]
fn accepts_exactly_the_right_digit_beside_any_one_blank() {
    let solved = board(SOLVED);
    for blank in 0..81 {
        for changed in 0..81 {
            for digit in 0..=9 {
                let mut clues = solved;
                clues[blank] = 0;
                clues[changed] = digit;
                let is_solvable = digit == 0 || digit == solved[changed];
                let expected = if is_solvable { Some(solved) } else { None };
                assert_eq!(solve_checked(&clues), expected, "{clues:?}");
            }
        }
    }
}

/// One clue is overwritten, so that many of the boards have no solution.
#[test]
fn agrees_with_the_textbook_method_on_random_boards() {
    let mut rng = Rng::new(2);
    let mut boards = Vec::new();
    for round in 0..160 {
        boards.push(board(&inputs::generate(&mut rng, round % 80)));
    }
    let mut solvable = 0;
    let mut impossible = 0;
    for mut clues in boards.repeat(5) {
        let cell = rng.range(0..=80);
        let digit = rng.range(1..=9) as u8;
        clues[cell] = if textbook::fits(&clues, cell, digit) { digit } else { 0 };
        let solution = solve_checked(&clues);
        let textbook_is_quick = inputs::count_solutions(&clues, 1, 20_000).is_some();
        if textbook_is_quick {
            assert_eq!(solution.is_some(), textbook::solve(clues).is_some(), "{clues:?}");
            if solution.is_some() {
                solvable += 1;
            } else {
                impossible += 1;
            }
        }
    }
    assert!(impossible > 30 && solvable > 300, "{impossible} impossible, {solvable} solvable");
}

#[test]
fn an_answer_does_not_depend_on_earlier_boards() {
    let mut solve = solver();
    for word in hard::IMPOSSIBLE.iter().chain(&hard::SOLVABLE).cycle().take(30) {
        assert_eq!(solve(&board(word)), solver()(&board(word)));
    }
}

/// What the program prints for `input`, and its error, which is empty if there was none.
fn run(input: impl AsRef<[u8]>) -> (String, String) {
    let mut out = Vec::new();
    let error = match answer(input.as_ref(), &mut out) {
        Ok(()) => String::new(),
        Err(cause) => cause.to_string(),
    };
    (String::from_utf8(out).unwrap(), error)
}

/// A board that is given as one word, in the judge's layout.
fn in_rows(word: &str) -> String {
    inputs::render(&board(word))
}

/// The rows of `word`, each written by `form`.
fn each_row(word: &str, form: impl Fn(&str) -> String) -> String {
    let mut text = String::new();
    for row in 0..9 {
        text += &form(&word[9 * row..9 * row + 9]);
        text += "\n";
    }
    text
}

/// As a spreadsheet saves it, with an empty field for a blank.
fn with_gaps(word: &str, delimiter: &str) -> String {
    in_rows(word).replace(' ', delimiter).replace('0', "")
}

/// The sample, with `bar` beside each box, and the line `rule` above and below each row.
fn framed(bar: &str, rule: &str) -> String {
    let rows = each_row(SAMPLE, |row| {
        format!("{bar}{}{bar}{}{bar}{}{bar}\n{rule}", &row[..3], &row[3..6], &row[6..])
    });
    format!("{rule}\n{rows}")
}

#[test]
fn follows_the_rules_of_input_that_all_problems_share() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    let rows = in_rows(SAMPLE);
    let solved = in_rows(SOLVED);
    submission.assert_reads_every_form(&rows, &solved);
    submission.assert_reads_every_form(&format!("{SAMPLE}\n"), &format!("{SOLVED}\n"));
    let answered = submission.assert_refuses(format!("{rows}{SAMPLE}\n123"), "line 11");
    assert_eq!(answered, format!("{solved}{SOLVED}\n"));
}

#[test]
fn reads_a_board_in_rows_however_it_is_drawn() {
    let rows = in_rows(SAMPLE);
    let solved = in_rows(SOLVED);
    let lists_of_characters = each_row(SAMPLE, |row| format!("{:?},", Vec::from_iter(row.chars())));
    let quoted_fields = each_row(SAMPLE, |row| {
        let fields: Vec<_> = row.chars().map(|cell| format!("\"{cell}\"")).collect();
        fields.join(",").replace('0', "")
    });
    for form in [
        rows.replace('0', "."),
        rows.replace('0', "_").replace(' ', ""),
        rows.replace(' ', ","),
        rows.replace(' ', ";"),
        rows.replace('\n', " "),
        format!("\"{SAMPLE}\","),
        format!("grid = [{}]", each_row(SAMPLE, |row| format!("[{row}],")).replace('\n', " ")),
        format!("[\n{lists_of_characters}]"),
        framed("|", "------+------"),
        framed(" ! ", "+===+===+===+"),
        framed("|", "*-----------*"),
        framed("|", ".---.---.---."),
        framed("|", " _____ _____ _____"),
        framed("│", "├───┼───┼───┤"),
        framed(",", ",,,,,,,,"),
        with_gaps(SAMPLE, ","),
        with_gaps(SAMPLE, ";") + ";;;;;;;;\n",
        with_gaps(SAMPLE, "\t").trim_end_matches('\n').to_string() + "\x1a",
        quoted_fields,
    ] {
        assert_eq!(run(&form), (solved.clone(), String::new()), "{form}");
    }
    let mixed = run(format!("{rows}{rows}{SAMPLE}\r\n{}", SAMPLE.replace('0', "_")));
    assert_eq!(mixed.0, format!("{solved}\n{solved}{SOLVED}\n{SOLVED}\n"));
}

#[test]
fn nine_empty_fields_are_a_row_only_beside_rows_with_gaps() {
    let solved = in_rows(SOLVED);
    for row in [0, 4, 8] {
        let mut word = SOLVED.replace('1', "0");
        word.replace_range(9 * row..9 * row + 9, "000000000");
        let twice = run(with_gaps(&word, ",").repeat(2));
        assert_eq!(twice, (format!("{solved}\n{solved}"), String::new()));
        let no_gaps = in_rows(&word).replace("0 0 0 0 0 0 0 0 0", ",,,,,,,,");
        assert!(run(no_gaps).1.contains("8 of 9 rows"));
    }
}

#[test]
fn takes_the_first_field_of_81_cells() {
    let dots = SAMPLE.replace('0', ".");
    let other = hard::SOLVABLE[1];
    for line in [
        format!("{SAMPLE},{other}"),
        format!("17,\"{SAMPLE}\",\"{other}\",2.5"),
        format!("name: {dots}"),
        format!("name:{dots}#easy"),
        format!("{dots}  7.2 1.2 1.2"),
        format!("{dots} ED=8.3/1.2/1.2"),
        format!("00a1b2c3d4e5 {SAMPLE}\t1.2"),
        format!("% {dots}"),
        format!("<game data=\"{SAMPLE}\"/>"),
    ] {
        assert_eq!(run(&line), (format!("{SOLVED}\n"), String::new()), "{line}");
    }
}

#[test]
fn skips_headings_between_boards() {
    let header: String = (1..=81).map(|cell| format!("c{cell},")).collect();
    let headings = [
        "Grid 01",
        "예제 1",
        "% 1",
        "// Easy",
        "[Puzzle]",
        "=== Puzzle 12 ===",
        "1. Easy (2024-01-15, rated 1.2)",
        "Saved 2024-01-15 12:30:45",
        "\"quizzes\",\"solutions\"",
        &header,
        &format!("Source: https://example.com/{}2024/01/15", "puzzles/".repeat(6)),
        &format!("Part 1 {}", "_".repeat(70)),
        &format!("#{}", hard::IMPOSSIBLE[0]),
    ];
    let other_encodings = [&b"\xbf\xb9\xc1\xa6 1"[..], b"\xc9nigme 1"];
    for heading in headings.map(str::as_bytes).into_iter().chain(other_encodings) {
        let input = [heading, SAMPLE.as_bytes()].repeat(2).join(&b'\n');
        assert_eq!(run(input), (format!("{SOLVED}\n").repeat(2), String::new()), "{heading:?}");
    }
}

#[test]
fn refuses_a_bad_board_after_answering_the_earlier_ones() {
    // A board with a 7 in its first cell, and another in `cell`.
    let twice = |cell: usize| {
        let mut clues = [0; 81];
        clues[0] = 7;
        clues[cell] = 7;
        inputs::render(&clues)
    };
    let row = "000000000\n";
    let spaced = in_rows(SAMPLE).replace('\n', " ");
    for (bad, cause) in [
        ("12345678", "line 2: expected 9 cells, found 8"),
        ("[1,2,3,4,5,6,7,8],", "expected 9 cells, found 8"),
        ("1,,3,4,5,6,7,8", "expected 9 cells, found 7"),
        ("1234x6789", "expected a digit or a blank, found \"x6789\""),
        ("1xx4xx7xx", "found \"xx4"),
        ("-1 2 3 4 5 6 7 8 9", "found \"-1 2"),
        ("123456789 first row", "found \"first row\""),
        (&format!("{row}{SAMPLE}"), "line 3: expected 9 cells, found 81"),
        (&format!("{row}Grid 02"), "line 3: expected a digit"),
        (&row.repeat(8), "line 9: the board ends after 8 of 9 rows"),
        (&format!("{},,,,,,,,\n1,,,,,,,,", row.repeat(8)), "more than 9 rows"),
        (&SAMPLE[1..], "expected 81 cells, found 80"),
        (&SAMPLE.replacen('0', "O", 1), "line 2: expected a digit"),
        (&format!("{},{SOLVED}", &SAMPLE[1..]), "found 80"),
        (&format!("name: {SAMPLE}0"), "found 82"),
        (&format!("name: {} 7", &SAMPLE[1..]), "found 80"),
        (&format!("name: {}", &spaced[2..]), "found 80"),
        (&format!("name: {}", SAMPLE.replace('0', "x")), "found \"x35"),
        (&format!("name{SAMPLE}"), "found \"name0"),
        (&format!("{SAMPLE} 1.2\r{SAMPLE} 1.2"), "LF or CRLF"),
        (&twice(8), "digit 7 twice in row 1"),
        (&twice(72), "digit 7 twice in column 1"),
        (&twice(20), "digit 7 twice in box 1"),
        (hard::IMPOSSIBLE[0], "line 2: the board that ends here has no solution"),
    ] {
        let (answered, error) = run(format!("{SAMPLE}\n{bad}"));
        assert_eq!(answered, format!("{SOLVED}\n"), "{bad}");
        assert!(error.contains(cause), "{bad}: {error}");
    }
}
