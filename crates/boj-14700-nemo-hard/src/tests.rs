use harness::testing::Submission;
use harness::Rng;

use super::*;

#[allow(dead_code)] // Its `main`.
#[path = "../examples/boj-14700-nemo-hard-textbook.rs"]
mod textbook;

fn assert_agrees(width: u32, height: u32) {
    let expected = textbook::count(width as usize, height as usize);
    assert_eq!(solve(width, height), expected, "{width}x{height}");
    assert_eq!(solve(height, width), expected, "{height}x{width}");
}

#[test]
fn agrees_with_the_textbook_method_on_every_narrow_grid() {
    for width in 1..=12 {
        for height in width..=MAX_CELLS / width {
            assert_agrees(width, height);
        }
    }
}

/// The only grid of width 17 is in the judge data.
#[test]
fn agrees_with_the_textbook_method_at_every_greater_width() {
    let mut rng = Rng::new(1);
    for width in 13..=16 {
        let height = rng.range(width..=MAX_CELLS as usize / width);
        assert_agrees(width as u32, height as u32);
    }
}

/// OEIS A139810.
#[test]
fn gives_the_published_counts_of_squares() {
    for (side, count) in [(7, 107224417436160), (11, 29712661745725058784174163778464369)] {
        assert_eq!(u128::from(solve(side, side)), count % u128::from(MODULUS));
    }
}

#[test]
fn reads_every_form_and_refuses_bad_input() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    submission.assert_reads_every_form("5 7\n", "185495795\n");
    submission.assert_refuses("17", "expected M");
    submission.assert_refuses("301 1", "expected N from 1 to 300");
    submission.assert_refuses("17 18", "expected M from 1 to 17 (N*M <= 300)");
}
