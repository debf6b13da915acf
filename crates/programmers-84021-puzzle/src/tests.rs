use harness::testing::Submission;
use harness::Rng;

use super::*;

#[allow(dead_code)] // Its `main`.
#[path = "../examples/programmers-84021-puzzle-textbook.rs"]
mod textbook;

/// An n×n grid that has a 1 wherever `is_one(y, x)`.
fn grid(n: usize, mut is_one: impl FnMut(usize, usize) -> bool) -> Grid {
    let mut rows = Vec::new();
    for y in 0..n {
        rows.push((0..n).map(|x| u8::from(is_one(y, x))).collect());
    }
    rows
}

fn assert_agrees(game_board: Grid, table: Grid) {
    let expected = textbook::solution(game_board.clone(), table.clone());
    assert_eq!(solution(game_board.clone(), table.clone()), expected, "{game_board:?} {table:?}");
}

#[test]
fn agrees_with_the_textbook_method_on_all_grids_up_to_3x3() {
    for n in 1..=3 {
        // The low n² bits are the cells of the board, and the high n² those of the table.
        let numbered = |bits: usize| grid(n, |y, x| (bits >> (n * y + x)) & 1 == 1);
        for bits in 0..1 << (2 * n * n) {
            assert_agrees(numbered(bits), numbered(bits >> (n * n)));
        }
    }
}

/// The table is the board turned or mirrored, with a few cells changed, so large shapes nearly fit.
#[test]
fn agrees_with_the_textbook_method_on_shapes_of_any_size() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let n = rng.range(1..=20);
        let density = rng.range(20..=80);
        let board = grid(n, |_, _| rng.chance(density));
        let mut table = grid(n, |y, x| board[y][x] == 0);
        for _ in 0..rng.range(0..=3) {
            table = grid(n, |y, x| table[n - 1 - x][y] == 1);
        }
        if rng.chance(30) {
            table.reverse();
        }
        for _ in 0..rng.range(0..=2) {
            table[rng.range(0..=n - 1)][rng.range(0..=n - 1)] ^= 1;
        }
        assert_agrees(board, table);
    }
}

#[test]
fn takes_the_largest_grids() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    let one_shape: fn(usize, usize) -> bool = |_, _| true;
    let half_a_million_shapes = |y, x| (y + x) % 2 == 0;
    let nested_corners = |y: usize, x| y.max(x) % 2 == 0;
    for is_shape in [one_shape, half_a_million_shapes, nested_corners] {
        let board = grid(MAX_N, |y, x| !is_shape(y, x));
        let table = grid(MAX_N, |y, x| is_shape(MAX_N - 1 - x, y));
        let holes = board.iter().flatten().filter(|&&cell| cell == 0).count();
        assert_eq!(submission.answer(&format!("{board:?},{table:?}")), format!("{holes}\n"));
    }
}

#[test]
fn reads_every_form() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    submission.assert_reads_every_form("[[0, 0], [1, 1]]\n[[0, 1], [0, 1]]\n", "2\n");
    submission.assert_reads_every_form("2\n0 0\n1 1\n0 1\n0 1\n", "2\n");
    assert_eq!(submission.answer("[[0]],[[1]]"), "1\n");
    assert_eq!(submission.answer("2   0 0  1 1   0 1  0 1"), "2\n");
    assert_eq!(submission.answer("[\n [ 1 ]\n] , [[0]]"), "0\n");
}

#[test]
fn refuses_bad_input() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    for (input, cause) in [
        ("0", "n from 1 to 1000"),
        ("1001", "n from 1 to 1000"),
        ("1 0", "a cell of table, 0 or 1, found the end of the input"),
        ("1\n2\n1", "line 2: expected a cell of game_board"),
        ("1 01", "a space between two cells"),
        ("1 0 é", "a cell of table"),
        ("[[0]]", "'[' in table"),
        ("[[0]],,[[1]]", "'[' in table"),
        ("[[]] [[]]", "a cell of game_board"),
        ("[[0 1]]", "']' in game_board"),
        (
            "2\n0\n1 1\n0 1 1\n0 0",
            "line 2: expected 2 cells in each row of game_board, found the end of the line",
        ),
        ("2\n0 \u{a0}\r\n1 1\n0 1 1\n0 0", "line 2: expected 2 cells"),
        ("[[0,1],\n[0]]", "line 2: expected ',' in game_board (n = 2)"),
        ("[[0,1]] [[0,1]]", "',' in game_board (n = 2)"),
        ("[[0],[1]]", "']' in game_board (n = 1)"),
        ("[[0]] [[1,0],[0,0]]", "']' in table (n = 1)"),
        ("[[0]] [[1]]]", "nothing after table"),
        (&format!("[{:?}]", [0; 1001]), "']' in game_board (n = 1000)"),
    ] {
        submission.assert_refuses(input, cause);
    }
}
