//! The limits and hooks of Many A + B.

use std::array;
use std::ops::Range;

use harness::{Problem, Rng, Workload};

#[allow(dead_code)] // Its `main`.
#[path = "../examples/library-checker-many-aplusb-textbook.rs"]
mod textbook;

const MAX_PAIRS: usize = 1_000_000;
const MAX_VALUE: u64 = 10_u64.pow(18);

harness::judge!(Problem {
    validator: Some(validate),
    generator: Some(generate),
    shrinker: Some(shrink),
    oracle: Some(oracle),
    workloads: Some(workloads),
    ..Problem::new(5.0, 1024)
});

/// Draws one pair.
type Draw = fn(&mut Rng) -> [u64; 2];

/// The kinds of test that the judge has.
const KINDS: [(&str, Draw); 4] = [
    ("random values", |rng| pair_within(rng, 0..MAX_VALUE + 1)),
    ("random lengths", pair_of_one_length),
    ("all zero", |_| [0, 0]),
    ("all maxima", |_| [MAX_VALUE, MAX_VALUE]),
];

fn pair_of_one_length(rng: &mut Rng) -> [u64; 2] {
    let digits = rng.range(1..=18) as u32;
    let least = if digits == 1 { 0 } else { 10_u64.pow(digits - 1) };
    pair_within(rng, least..10_u64.pow(digits))
}

fn pair_within(rng: &mut Rng, values: Range<u64>) -> [u64; 2] {
    array::from_fn(|_| values.start + rng.next_u64() % (values.end - values.start))
}

fn validate(input: &str) -> Result<(), String> {
    match parse(input) {
        Some(_) => Ok(()),
        None => Err("expected T from 1 to 10^6, then T pairs of integers from 0 to 10^18".into()),
    }
}

/// The number of pairs rises with `size`, slowly at first, to the limit at 100.
fn generate(rng: &mut Rng, size: usize) -> String {
    let exponent = (size as f64 / 100.0).powi(2);
    let most = (MAX_PAIRS as f64).powf(exponent).round() as usize;
    let count = if most == MAX_PAIRS { most } else { rng.range(most.div_ceil(2)..=most) };
    let (_, draw) = KINDS[rng.range(0..=KINDS.len() - 1)];
    random_input(rng, count, draw)
}

/// Each half, all but the first or last pair, and every number without its last digit.
fn shrink(input: &str) -> Vec<String> {
    let pairs = parse(input).expect("a legal input");
    let (front, back) = pairs.split_at(pairs.len() / 2);
    let shorter: Vec<_> = pairs.iter().map(|[a, b]| [a / 10, b / 10]).collect();
    let mut inputs = Vec::new();
    for smaller in [front, back, &pairs[1..], &pairs[..pairs.len() - 1], &shorter] {
        if !smaller.is_empty() && smaller != pairs {
            inputs.push(render(smaller));
        }
    }
    inputs
}

fn oracle(input: &str) -> String {
    let mut output = Vec::new();
    textbook::print_sums(input, &mut output);
    String::from_utf8(output).expect("digits")
}

fn workloads() -> Vec<Workload> {
    let mut workloads = Vec::new();
    for (name, draw) in KINDS {
        workloads.push(Workload::new(name, random_input(&mut Rng::new(1), MAX_PAIRS, draw)));
    }
    workloads
}

fn random_input(rng: &mut Rng, count: usize, draw: Draw) -> String {
    let pairs: Vec<_> = (0..count).map(|_| draw(rng)).collect();
    render(&pairs)
}

fn render(pairs: &[[u64; 2]]) -> String {
    let mut text = format!("{}\n", pairs.len());
    for [a, b] in pairs {
        text += &format!("{a} {b}\n");
    }
    text
}

/// The pairs of a legal input.
fn parse(input: &str) -> Option<Vec<[u64; 2]>> {
    let mut words = input.split_ascii_whitespace();
    let count: usize = words.next()?.parse().ok()?;
    if !(1..=MAX_PAIRS).contains(&count) {
        return None;
    }
    let mut pairs = Vec::new();
    for _ in 0..count {
        let a: u64 = words.next()?.parse().ok()?;
        let b: u64 = words.next()?.parse().ok()?;
        if a.max(b) > MAX_VALUE {
            return None;
        }
        pairs.push([a, b]);
    }
    if words.next().is_some() {
        return None;
    }
    Some(pairs)
}

#[test]
fn reads_files_as_they_are_saved_and_refuses_bad_ones() {
    let submission = harness::testing::Submission::of(env!("CARGO_MANIFEST_DIR"));
    for input in
        ["2\n1 2\n30 4", "\u{feff}2\r\n1\t2\r\n\r\n 30  4 \r\n\x1a", "\u{feff}\n2 1 2 30 4"]
    {
        assert_eq!(submission.answer(input), "3\n34\n", "on {input:?}");
    }
    assert_eq!(submission.assert_refuses("", "expected T"), "");
    assert_eq!(submission.assert_refuses(b"\xff\xfe1\0\n\0", "expected T"), "");
    assert_eq!(submission.assert_refuses("2\n1 2\n30", "B of pair 2"), "3\n");
    assert_eq!(submission.assert_refuses("1\n1 -2", "-2"), "");
    assert_eq!(submission.assert_refuses("1\n1 2\n30 4", "the end"), "3\n");
    assert_eq!(submission.assert_refuses(format!("1\n1 {}", u64::MAX), "2^64"), "");
}

/// A mapped file has nothing readable after its last page.
#[test]
fn reads_a_file_that_ends_at_or_near_the_end_of_a_page() {
    let submission = harness::testing::Submission::of(env!("CARGO_MANIFEST_DIR"));
    for line in ["7 5\n", "999999999999999999 1\n"] {
        let pairs = 8000 / line.len();
        let text = format!("{pairs}\n{}", line.repeat(pairs));
        let expected = oracle(&text);
        for size in 8190..=8194 {
            for text in [&text, text.trim_end()] {
                assert_eq!(submission.answer(&format!("{text:>size$}")), expected, "{size} bytes");
            }
        }
    }
}
