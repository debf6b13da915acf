use harness::testing::Submission;

use super::*;

#[allow(dead_code)] // Its `main`.
#[path = "../examples/boj-14712-nemo-step-2-last-row.rs"]
mod last_row;
#[allow(dead_code)] // Its `main`.
#[path = "../examples/boj-14712-nemo-textbook.rs"]
mod textbook;

/// The sides of every grid with at most so many cells.
fn grids(most_cells: u32) -> Vec<(u32, u32)> {
    let mut grids = Vec::new();
    for n in 1..=most_cells {
        for m in 1..=most_cells / n {
            grids.push((n, m));
        }
    }
    grids
}

#[test]
fn agrees_with_the_textbook_method_on_all_87_legal_inputs() {
    assert_eq!(grids(25).len(), 87);
    for (n, m) in grids(25) {
        if n <= m {
            let expected = u128::from(textbook::count(n as usize, m as usize));
            assert_eq!(solve(n, m), expected, "{n}x{m}");
            assert_eq!(solve(m, n), expected, "{m}x{n}");
        }
    }
}

/// OEIS A139810.
#[test]
fn gives_the_published_counts_of_squares() {
    assert_eq!(solve(6, 6), 21418970801);
    assert_eq!(solve(7, 7), 107224417436160);
    assert_eq!(solve(11, 11), 29712661745725058784174163778464369);
}

/// Step 2 reaches far larger grids than the textbook method.
#[test]
fn agrees_with_trying_every_row_on_every_row_up_to_127_cells() {
    for (n, m) in grids(MAX_CELLS) {
        if n <= m {
            let expected = last_row::count(n as usize, m as usize);
            assert_eq!(solve(n, m), expected, "{n}x{m}");
            assert_eq!(solve(m, n), expected, "{m}x{n}");
        }
    }
}

#[test]
fn reads_every_form_and_refuses_bad_input() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    submission.assert_reads_every_form("3 5\n", "22077\n");
    assert_eq!(submission.answer("127\n1"), format!("{}\n", 1_u128 << 127));
    assert_eq!(submission.answer("\x0c3\u{2007}\u{202f}\u{feff}5\u{a0}\x1a"), "22077\n");
    submission.assert_refuses("3", "expected M");
    submission.assert_refuses("0 3", "expected N");
    submission.assert_refuses("3,5", "expected N");
    submission.assert_refuses("3 -5", "expected M");
    submission.assert_refuses("8\n16", "expected M from 1 to 15 (N*M <= 127), found \"16\"");
}
