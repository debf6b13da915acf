use harness::testing::Submission;

use super::*;

#[path = "../tests/textbook/mod.rs"]
mod textbook;

/// OEIS A000170, from N = 1.
const PUBLISHED: [u64; 16] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];

#[test]
fn both_paths_give_the_published_counts() {
    for (n, count) in (1..).zip(PUBLISHED) {
        assert_eq!((solve(n), count_boards(n, Portable)), (count, count), "N = {n}");
    }
}

#[test]
fn agrees_with_the_textbook_method_and_the_plain_recursion() {
    for n in 1..=11 {
        assert_eq!(
            [textbook::count(n), textbook::plain_recursion(n)],
            [solve(n as u32); 2],
            "N = {n}"
        );
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_avx2_loops_match_the_portable_ones() {
    let Some(mut avx2) = avx2::Avx2::detect() else { return };
    let mut rng = harness::Rng::new(1);
    let strips = Strips::new(16);
    for columns in sets_of_size(8, 16).filter(|_| rng.chance(2)) {
        let (mut fast, mut plain) = (Vec::new(), Vec::new());
        strips.list_halves(columns, &avx2, &mut fast);
        strips.list_halves(columns, &Portable, &mut plain);
        fast.sort();
        plain.sort();
        assert_eq!(fast, plain, "{columns:016b}");
    }
    // Lengths around the ends of a block, with edges so sparse that most pairs fit.
    for length in [0, 1, 255, 256, 257, 512, 513, 768, 769, 2000] {
        let mut sparse = || (rng.next_u64() & rng.next_u64() & rng.next_u64()) as Edge & CROSSING;
        let many: Vec<_> = (0..length).map(|_| sparse()).collect();
        let few: Vec<_> = (0..100).map(|_| sparse()).chain([0]).collect();
        assert_eq!(avx2.count_fits(&few, &many), Portable.count_fits(&few, &many), "{length}");
    }
}

#[test]
fn reads_every_form_and_refuses_bad_input() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    submission.assert_reads_every_form("8\n", "92\n");
    for bad in ["0", "17", "-1", "8.0", "8x", "4294967304"] {
        submission
            .assert_refuses(bad, &format!("expected N, an integer from 1 to 16, found \"{bad}\""));
    }
}
