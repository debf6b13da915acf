//! The limits and hooks of N-Queen.

use harness::{Problem, Rng, Workload};

#[allow(dead_code)] // Its `main`.
#[path = "../examples/boj-9663-n-queens-textbook.rs"]
mod textbook;

harness::judge!(Problem {
    validator: Some(|input| match input.trim().parse() {
        Ok(1..=14) => Ok(()),
        _ => Err("expected one integer from 1 to 14".into()),
    }),
    generator: Some(generate),
    oracle: Some(|input| format!("{}\n", textbook::count(parse(input)))),
    workloads: Some(|| vec![Workload::new("N = 14", "14\n")]),
    features: &["portable"],
    ..Problem::new(10.0, 128)
});

fn parse(input: &str) -> usize {
    input.trim().parse().expect("one integer")
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let largest = (1 + size / 7).min(14);
    format!("{}\n", rng.range(1..=largest))
}
