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
    shrinker: Some(shrink),
    oracle: Some(|input| format!("{}\n", textbook::count(parse(input)))),
    workloads: Some(|| vec![Workload::new("N = 14", "14\n"), Workload::new("N = 15", "15\n")]),
    baselines: &[("plain recursion", |input| format!("{}\n", plain_recursion(parse(input))))],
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

/// Every smaller N, the smallest first.
fn shrink(input: &str) -> Vec<String> {
    (1..parse(input)).map(|smaller| format!("{smaller}\n")).collect()
}

/// Three masks of attacked columns, one call for each queen, lowest free bit first, no symmetry.
fn plain_recursion(n: usize) -> u64 {
    fn extend(all: u32, columns: u32, left: u32, right: u32) -> u64 {
        if columns == all {
            return 1;
        }
        let mut free = all & !(columns | left | right);
        let mut ways = 0;
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            ways += extend(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        ways
    }
    extend((1 << n) - 1, 0, 0, 0)
}

#[test]
fn the_plain_recursion_agrees_with_the_textbook_method() {
    for n in 1..=10 {
        assert_eq!(plain_recursion(n), textbook::count(n), "N = {n}");
    }
}
