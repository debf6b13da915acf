//! The limits and hooks of Nemo Nemo (Easy).

use harness::{Problem, Rng, Workload};

#[allow(dead_code)] // Its `main`.
#[path = "../examples/boj-14712-nemo-textbook.rs"]
mod textbook;

const MAX_CELLS: usize = 25;

harness::judge!(Problem {
    validator: Some(validate),
    generator: Some(generate),
    oracle: Some(|input| {
        let (n, m) = sides(input).expect("N and M");
        format!("{}\n", textbook::count(n, m))
    }),
    workloads: Some(workloads),
    ..Problem::new(1.0, 512)
});

fn workloads() -> Vec<Workload> {
    vec![
        Workload::new("5x5", "5 5\n"),
        // This is beyond the judge's limits, and the answer is from OEIS A139810.
        Workload::new("11x11", "11 11\n").with_answer("29712661745725058784174163778464369\n"),
    ]
}

fn sides(input: &str) -> Option<(usize, usize)> {
    let (n, m) = input.trim().split_once(char::is_whitespace)?;
    Some((n.parse().ok()?, m.trim().parse().ok()?))
}

fn validate(input: &str) -> Result<(), String> {
    match sides(input) {
        Some((n, m)) if (1..=MAX_CELLS).contains(&n.saturating_mul(m)) => Ok(()),
        _ => Err(format!("expected N and M, with N*M from 1 to {MAX_CELLS}")),
    }
}

/// Makes anything from a strip to a square, with either side first. Half of the grids are as long
/// as the size allows.
fn generate(rng: &mut Rng, size: usize) -> String {
    let cells = MAX_CELLS.min(1 + size / 3);
    let short = rng.range(1..=(cells as f64).sqrt() as usize);
    let long = if rng.chance(50) { cells / short } else { rng.range(short..=cells / short) };
    let (n, m) = if rng.chance(50) { (short, long) } else { (long, short) };
    format!("{n} {m}\n")
}
