//! Random inputs, and random calls that read them.

use harness::Rng;

use crate::model::Model;

pub const INTEGERS: [&str; 12] =
    ["i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize"];
const OTHER_READS: [&str; 12] = [
    "f32",
    "f64",
    "char",
    "String",
    "chars",
    "bytes",
    "index",
    "array",
    "tuples",
    "unfinished line",
    "row",
    "row of words",
];
/// These may succeed without using up any word.
const IDLE_CALLS: [&str; 3] = ["empty row", "line", "is_done"];

/// Words at the edge of what a shortcut may accept.
pub const ODD_WORDS: &str =
    "+5 -0 +0 007 -007 - + -- 1- 1-1 --1 1x /1 1: 5. .5 . -. 1.2.3 -0.0 1e3 nan 한 x 1é 1,2 \
    00000000000000000000000000000000001 10000000000000000000000000000000001 \
    1000000000000000000000001 9007199254740993 900719925474099.3 0.1234567890123456789";

/// Runs of words, each of one style, so that batches form and then meet something else.
pub fn input(rng: &mut Rng) -> Vec<u8> {
    let opening = *rng.pick(&["", "", "\u{feff}1 ", "\u{feff}\r\n1 ", "  "]);
    let mut input = opening.as_bytes().to_vec();
    for _ in 0..rng.range(0..=12) {
        append_run(rng, &mut input);
        if rng.chance(15) {
            let long_word = vec![b'7'; 70_000];
            let long_gap = vec![b' '; 70_000];
            let rarities: [&[u8]; 5] = [&long_word, &long_gap, b"\xFF ", b"\x1a", b"\n\n\n"];
            input.extend(*rng.pick(&rarities));
        }
    }
    if rng.chance(50) {
        input.pop();
    }
    input
}

fn append_run(rng: &mut Rng, input: &mut Vec<u8>) {
    let gap_sets: [&[&str]; 5] =
        [&[" "], &[" ", "\n"], &["\n"], &["\r\n"], &["\t", " \n\n ", "\0"]];
    let gaps = *rng.pick(&gap_sets);
    let style = rng.range(0..=9);
    let most_digits = rng.range(1..=21);
    let percent_negative = *rng.pick(&[0, 0, 50]);
    for _ in 0..*rng.pick(&[1, 3, 20, 200, 2000]) {
        if rng.chance(percent_negative) {
            input.push(b'-');
        }
        input.extend(word(rng, style, most_digits).bytes());
        input.extend(rng.pick(gaps).bytes());
    }
}

fn word(rng: &mut Rng, style: usize, most_digits: usize) -> String {
    let digits = rng.range(1..=most_digits);
    let zero_or_one = u128::from(rng.chance(50));
    match style {
        0 => number(rng, 1).to_string(),
        1 => rng.range(0..=10).to_string(),
        2 => number(rng, most_digits).to_string(),
        3..=5 => number(rng, digits).to_string(),
        6 => (10_u128.pow(digits as u32) - zero_or_one).to_string(),
        7 => ((1 << *rng.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127])) - zero_or_one).to_string(),
        8 => format!("{}.{:06}", number(rng, digits), number(rng, 6)),
        _ => rng.pick(&Vec::from_iter(ODD_WORDS.split(' '))).to_string(),
    }
}

/// A number of up to this many digits.
pub fn number(rng: &mut Rng, digits: usize) -> u128 {
    let bits = u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64());
    bits % 10_u128.pow(digits as u32)
}

/// Calls, with their counts, that succeed for as long as there is input; then one that may not.
pub fn calls(rng: &mut Rng, input: &[u8]) -> Vec<(&'static str, usize)> {
    let favourites = ["i64", "u64", "f64", "is_done", "line"].repeat(4);
    let choices = [&INTEGERS[..], &OTHER_READS, &IDLE_CALLS, &favourites].concat();
    let mut model = Model::new(input);
    let mut calls = Vec::new();
    while calls.len() < 500 && !model.is_done() {
        let call = *rng.pick(&choices);
        let most = if IDLE_CALLS.contains(&call) { 3 } else { *rng.pick(&[1, 2, 40, 1000]) };
        let mut count = 0;
        while count < most {
            let mut trial = model.clone();
            if trial.call(call, &mut Vec::new()).is_none() {
                break;
            }
            model = trial;
            count += 1;
        }
        calls.push((call, count));
    }
    calls.push((*rng.pick(&choices), 2));
    calls
}
