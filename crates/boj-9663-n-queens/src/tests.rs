use harness::testing::Submission;
use harness::Rng;

use super::*;

#[allow(dead_code)] // Its `main`.
#[path = "../examples/boj-9663-n-queens-textbook.rs"]
mod textbook;

/// OEIS A000170, from N = 1.
const PUBLISHED: [u64; 16] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];

#[test]
fn both_paths_give_the_published_counts() {
    for (n, count) in (1..).zip(PUBLISHED) {
        assert_eq!(solve(n), count, "N = {n}");
        // At 16 the portable path is slow; its loops are tested on 16 columns below.
        if n < 16 {
            assert_eq!(count_boards(n, Portable), count, "N = {n}, portable");
        }
    }
}

#[test]
fn agrees_with_the_textbook_method() {
    for n in 1..=11 {
        assert_eq!(solve(n), textbook::count(n as usize), "N = {n}");
    }
}

#[test]
fn the_portable_loops_match_their_definitions() {
    assert_matches_the_definitions(Portable);
}

#[test]
fn the_avx2_loops_match_their_definitions() {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return assert_matches_the_definitions(avx2);
    }
    // The test runner would hide `eprintln!`.
    writeln!(io::stderr(), "skipped: N-Queen's AVX2 loops, which this CPU or build lacks").unwrap();
}

fn assert_matches_the_definitions(mut loops: impl InnerLoops) {
    let mut rng = Rng::new(1);
    assert_lists_the_halves(&loops, &mut rng);
    assert_counts_the_fits(&mut loops, &mut rng);
}

fn assert_lists_the_halves(loops: &impl InnerLoops, rng: &mut Rng) {
    let strips = Strips::new(16);
    for rows in 0..=8 {
        let sets: Vec<_> = sets_of_size(rows, 16).collect();
        for _ in 0..8 {
            let columns = *rng.pick(&sets);
            let mut listed = Vec::new();
            strips.list_halves(columns, loops, &mut listed);
            listed.sort();
            let mut expected = Vec::new();
            backtrack(columns, &mut Vec::new(), &mut expected);
            expected.sort();
            assert_eq!(listed, expected, "{columns:016b}");
        }
    }
}

fn assert_counts_the_fits(loops: &mut impl InnerLoops, rng: &mut Rng) {
    // These lengths lie around the ends of a block of 256.
    for length in [0, 1, 255, 256, 257, 512, 513, 768, 769, 2000] {
        let many = sparse_edges(length, rng);
        let mut few = sparse_edges(100, rng);
        few.push(0);
        let mut fits = 0;
        for edge in &few {
            fits += many.iter().filter(|&other| edge & other == 0).count() as u64;
        }
        assert_eq!(loops.count_fits(&few, &many), fits, "{length}");
        assert_eq!(loops.count_fits(&many, &few), fits, "{length}");
    }
}

/// Edges that use about one diagonal in eight, so that many pairs of them fit.
fn sparse_edges(count: usize, rng: &mut Rng) -> Vec<Edge> {
    let mut edges = Vec::new();
    for _ in 0..count {
        let bits = rng.next_u64() & rng.next_u64() & rng.next_u64();
        edges.push(bits as Edge & CROSSING);
    }
    edges
}

/// Lists the bottom edge of every half on the `unused` columns. `queens` holds the column of the
/// queen in each row so far.
fn backtrack(unused: Columns, queens: &mut Vec<usize>, edges: &mut Vec<Edge>) {
    if unused == 0 {
        edges.push(bottom_edge(queens));
    }
    for column in 0..16 {
        if unused & (1 << column) != 0 && textbook::is_safe(queens, column) {
            queens.push(column);
            backtrack(unused ^ (1 << column), queens, edges);
            queens.pop();
        }
    }
}

/// Works the edge out from the queens' coordinates, with none of the submission's shifts.
fn bottom_edge(queens: &[usize]) -> Edge {
    let mut edge = 0;
    for (row, &column) in queens.iter().enumerate() {
        let rows_above_cut = (queens.len() - row) as i32;
        let down_right = column as i32 + rows_above_cut;
        if (1..16).contains(&down_right) {
            edge |= 1 << down_right;
        }
        let down_left = column as i32 + 1 - rows_above_cut;
        if (1..16).contains(&down_left) {
            edge |= 1 << (16 + down_left);
        }
    }
    edge
}

#[test]
fn reads_every_form_and_refuses_bad_input() {
    let submission = Submission::of(env!("CARGO_MANIFEST_DIR"));
    submission.assert_reads_every_form("8\n", "92\n");
    for bad in ["0", "17", "-1", "8.0", "8x", "4294967304"] {
        submission.assert_refuses(bad, &format!("expected N from 1 to 16, found \"{bad}\""));
    }
}
