//! The limits and hooks of the puzzle. Programmers states no limits, so these are ours.

use std::collections::HashSet;
use std::path::Path;

use harness::{Problem, Rng, Workload};

mod inputs;
#[allow(dead_code)] // Its `main`.
#[path = "../examples/programmers-84021-puzzle-textbook.rs"]
mod textbook;

harness::judge!(Problem {
    validator: Some(inputs::validate),
    generator: Some(inputs::generate),
    oracle: Some(|input| {
        let [game_board, table] = inputs::parse(input).expect("two grids");
        format!("{}\n", textbook::solution(game_board, table))
    }),
    workloads: Some(workloads),
    ..Problem::new(1.0, 256)
});

fn workloads() -> Vec<Workload> {
    let mut rng = Rng::new(1);
    vec![
        Workload::new("n = 50, dense", inputs::dense(&mut rng, 50)),
        Workload::new("n = 250, dense", inputs::dense(&mut rng, 250)),
    ]
}

#[test]
fn the_judge_data_has_every_legal_shape_as_a_hole_and_as_a_piece() {
    let mut holes = HashSet::new();
    let mut pieces = HashSet::new();
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../judge-data/programmers-84021-puzzle");
    for number in 1..=4 {
        let input = std::fs::read_to_string(folder.join(format!("every-shape-{number}.in")));
        let [game_board, table] = inputs::parse(&input.unwrap()).unwrap();
        holes.extend(textbook::shapes(game_board, 0).into_iter().map(textbook::normalised));
        pieces.extend(textbook::shapes(table, 1).into_iter().map(textbook::normalised));
    }
    // OEIS A001168 counts the shapes of 1 to 6 cells, where each rotation is a shape of its own.
    let shapes = 1 + 2 + 6 + 19 + 63 + 216;
    assert_eq!((holes.len(), pieces.len()), (shapes, shapes));
}

#[test]
fn the_validator_holds_each_limit() {
    let table = "[[1,0,0],[0,0,0],[0,0,0]]";
    assert_eq!(inputs::validate(&format!("[[0,0,0],[0,0,0],[1,1,1]] {table}")), Ok(()));
    for board in ["[[0,0,0],[0,0,0],[0,1,1]]", "[[1,1,1],[1,1,1],[1,1,1]]", "[[0,1],[1,1]]"] {
        assert!(inputs::validate(&format!("{board} {table}")).is_err(), "{board}");
    }
    assert!(inputs::validate("[[0,1],[1,1]] [[1,0],[0,0]]").is_err());
}
