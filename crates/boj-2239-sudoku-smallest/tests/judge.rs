//! The limits and hooks of the smallest Sudoku completion.

use harness::{Problem, Workload};

#[allow(dead_code)] // The rest is for the submission's own tests.
mod hard;
mod inputs;
#[allow(dead_code)] // Its `main` is for pasting.
#[path = "../examples/boj-2239-sudoku-smallest-textbook.rs"]
mod textbook;

harness::judge!(Problem {
    validator: Some(inputs::validate),
    generator: Some(inputs::generate),
    shrinker: Some(inputs::shrink),
    oracle: Some(oracle),
    workloads: Some(workloads),
    ..Problem::new(2.0, 256)
});

fn oracle(input: &str) -> String {
    let clues = inputs::boards(input)[0];
    inputs::render(&textbook::solve(clues).expect("a legal board has a solution"))
}

fn workloads() -> Vec<Workload> {
    let rows = |word| inputs::render(&inputs::boards(word)[0]);
    vec![
        Workload::new("17 clues", rows(hard::SOLVABLE[2][0])),
        Workload::new("Norvig's impossible board", rows(hard::IMPOSSIBLE[0])).refused(),
        Workload::new("worst known board", rows(hard::WORST_SOLVABLE))
            .with_answer(rows(hard::WORST_ANSWER)),
        Workload::new("worst known impossible board", rows(hard::WORST_IMPOSSIBLE)).refused(),
    ]
}

/// Baekjoon's own hardest board seems to have needed about 2.6 million placements.
#[test]
fn the_longest_search_is_as_long_as_the_judges() {
    let case = "../../judge-data/boj-2239-sudoku-smallest/longest-search.in";
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(case);
    let board = inputs::boards(&std::fs::read_to_string(path).unwrap())[0];
    assert_eq!(inputs::count_solutions(&board, 1, 2_500_000), None);
}
