//! The limits and hooks of N-Queen.

use harness::{Problem, Workload};

mod textbook;

harness::judge!(Problem {
    validator: Some(|input| match input.trim().parse() {
        Ok(1..=14) => Ok(()),
        _ => Err("expected one integer from 1 to 14".into()),
    }),
    generator: Some(|rng, size| format!("{}\n", rng.range(1..=(1 + size / 7).min(14)))),
    shrinker: Some(|input| (1..n(input)).map(|smaller| format!("{smaller}\n")).collect()),
    oracle: Some(|input| format!("{}\n", textbook::count(n(input)))),
    workloads: Some(|| vec![Workload::new("N = 14", "14\n"), Workload::new("N = 15", "15\n")]),
    baselines: &[("plain recursion", |input| format!("{}\n", textbook::plain_recursion(n(input))))],
    features: &["portable"],
    ..Problem::new(10.0, 128)
});

fn n(input: &str) -> usize {
    input.trim().parse().expect("one integer")
}
