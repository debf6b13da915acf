//! Times the steps of the editorial on random pairs, and then both templates on other work.
//!
//! `cargo bench -p library-checker-many-aplusb --bench io`

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use harness::Rng;

use paste::{Module, Scratch};

#[path = "../tests/paste/mod.rs"]
mod paste;

const ROUNDS: usize = 15;
const MILLION: usize = 1_000_000;

const SUBMISSION: &str = include_str!("../src/main.rs");

/// In these two frames, `WORK` is replaced by code that has a count `n`, `read!` and `line!`.
const TEXTBOOK: &str = r#"use std::io::{self, Write};
fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut out = io::BufWriter::new(io::stdout().lock());
    macro_rules! read { ($type:ty) => { words.next().unwrap().parse::<$type>().unwrap() } }
    macro_rules! line { ($value:expr) => { writeln!(out, "{}", $value).unwrap() } }
    let n = read!(usize);
    WORK
}"#;
const SOLVE: &str = "fn solve(input: &mut Input, out: &mut Output) {
    macro_rules! read { ($type:ty) => { input.read::<$type>() } }
    macro_rules! line { ($value:expr) => { out.line($value) } }
    let n = read!(usize);
    WORK
}";

/// One row of the table.
struct Work {
    name: String,
    code: String,
    input: String,
    answer: String,
}

fn main() {
    // `cargo bench` passes this flag; a test runner does not.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("Least wall time of {ROUNDS} runs, from a file, with output discarded.");
    print!("{:32}{:>12}", "", "textbook");
    for heading in ["template", "fast template", "without AVX2", "submission"] {
        print!("{heading:>21}");
    }
    println!();
    let rng = &mut Rng::new(1);

    race_with(add_pairs(rng), Some(SUBMISSION));
    for digits in [1, 3, 9, 18] {
        race(sum_integers(&format!("Sum {digits}-digit integers"), || with_digits(rng, digits)));
    }
    race(sum_integers("Sum signed, of 1 to 18 digits", || {
        let digits = rng.range(1..=18) as u32;
        let size = with_digits(rng, digits);
        if rng.chance(50) {
            -size
        } else {
            size
        }
    }));
    race(write_integers(
        "Write integers below 10^9",
        "(((x >> 32) * 1_000_000_000) >> 32) as u32",
        |x| (((x >> 32) * 1_000_000_000) >> 32) as i64,
    ));
    race(write_integers("Write signed, of any length", "x as i64 >> (x >> 32 & 63)", |x| {
        x as i64 >> (x >> 32 & 63)
    }));
    race(sum_floats(rng));
    race(answer_queries(rng));
    race(echo_words(rng));
}

fn add_pairs(rng: &mut Rng) -> Work {
    let mut input = format!("{MILLION}\n");
    let mut answer = String::new();
    for _ in 0..MILLION {
        let a = rng.next_u64() % (10_u64.pow(18) + 1);
        let b = rng.next_u64() % (10_u64.pow(18) + 1);
        input += &format!("{a} {b}\n");
        answer += &format!("{}\n", a + b);
    }
    let code = "for _ in 0..n { line!(read!(u64) + read!(u64)); }";
    Work { name: "Add random pairs".into(), code: code.into(), input, answer }
}

fn with_digits(rng: &mut Rng, digits: u32) -> i64 {
    let least = if digits == 1 { 0 } else { 10_u64.pow(digits - 1) };
    (least + rng.next_u64() % (10_u64.pow(digits) - least)) as i64
}

fn sum_integers(name: &str, mut draw: impl FnMut() -> i64) -> Work {
    let mut input = format!("{}\n", 10 * MILLION);
    let mut sum = 0_i64;
    for _ in 0..10 * MILLION {
        let value = draw();
        input += &format!("{value}\n");
        sum = sum.wrapping_add(value);
    }
    let code = "let mut sum = 0_i64;
        for _ in 0..n { sum = sum.wrapping_add(read!(i64)); }
        line!(sum);";
    Work { name: name.into(), code: code.into(), input, answer: format!("{sum}\n") }
}

/// `expression` and `value` say the same: what to print for a state `x` of Knuth's generator.
fn write_integers(name: &str, expression: &str, value: fn(u64) -> i64) -> Work {
    const MULTIPLIER: u64 = 6364136223846793005;
    let mut answer = String::new();
    let mut x = 1_u64;
    for _ in 0..10 * MILLION {
        x = x.wrapping_mul(MULTIPLIER).wrapping_add(1);
        answer += &format!("{}\n", value(x));
    }
    let code = format!(
        "let mut x = 1_u64;
        for _ in 0..n {{ x = x.wrapping_mul({MULTIPLIER}).wrapping_add(1); line!({expression}); }}"
    );
    Work { name: name.into(), code, input: format!("{}\n", 10 * MILLION), answer }
}

fn sum_floats(rng: &mut Rng) -> Work {
    let mut input = format!("{MILLION}\n");
    let mut sum = 0.0;
    for _ in 0..MILLION {
        let millionths = (rng.next_u64() % 2_000_000_000_000) as f64 - 1e12;
        let value = millionths / 1e6;
        input += &format!("{value:.6}\n");
        sum += value;
    }
    let code = "let mut sum = 0.0; for _ in 0..n { sum += read!(f64); } line!(sum);";
    let name = "Sum floats with six decimals".into();
    Work { name, code: code.into(), input, answer: format!("{sum}\n") }
}

/// Each query is a letter and two numbers, and asks whether the first is less or greater.
fn answer_queries(rng: &mut Rng) -> Work {
    let count = MILLION / 5;
    let mut input = format!("{count}\n");
    let mut answer = String::new();
    for _ in 0..count {
        let letter = *rng.pick(&['L', 'G']);
        let (a, b) = (rng.range(1..=count), rng.range(1..=count));
        let holds = if letter == 'L' { a < b } else { a > b };
        input += &format!("{letter} {a} {b}\n");
        answer += if holds { "YES\n" } else { "NO\n" };
    }
    let code = r#"for _ in 0..n {
        let (letter, a, b) = (read!(char), read!(u32), read!(u32));
        let holds = if letter == 'L' { a < b } else { a > b };
        line!(if holds { "YES" } else { "NO" });
    }"#;
    Work { name: "Answer queries with YES or NO".into(), code: code.into(), input, answer }
}

fn echo_words(rng: &mut Rng) -> Work {
    let mut answer = String::new();
    for _ in 0..MILLION {
        for _ in 0..rng.range(1..=10) {
            answer.push(char::from(b'a' + rng.range(0..=25) as u8));
        }
        answer.push('\n');
    }
    let input = format!("{MILLION}\n{answer}");
    let code = "for _ in 0..n { line!(read!(String)); }";
    Work { name: "Echo words of 1 to 10 letters".into(), code: code.into(), input, answer }
}

fn race(work: Work) {
    race_with(work, None);
}

/// Checks each program's answer, then times them in turn and prints a row.
fn race_with(work: Work, submission: Option<&str>) {
    let scratch = Scratch::new();
    let input = scratch.0.join("input");
    fs::write(&input, &work.input).unwrap();
    let mut programs = compile_all(&scratch, &work.code);
    if let Some(source) = submission {
        programs.push(scratch.compile("Submission", source, &["-O"]));
    }
    for program in &programs {
        let output = command(program, &input).output().unwrap().stdout;
        assert!(output == work.answer.as_bytes(), "{}: {program:?} is wrong", work.name);
    }

    let mut least_times = vec![Duration::MAX; programs.len()];
    for _ in 0..ROUNDS {
        for (program, least) in programs.iter().zip(&mut least_times) {
            let start = Instant::now();
            assert!(command(program, &input).stdout(Stdio::null()).status().unwrap().success());
            *least = start.elapsed().min(*least);
        }
    }

    let textbook = least_times[0].as_secs_f64() * 1e3;
    print!("{:32}{textbook:9.1} ms", work.name);
    for time in &least_times[1..] {
        let time = time.as_secs_f64() * 1e3;
        print!("{time:11.1} ms {:5.1}x", textbook / time);
    }
    println!();
}

/// The textbook program, and then one for each module.
fn compile_all(scratch: &Scratch, code: &str) -> Vec<PathBuf> {
    let mut programs = vec![scratch.compile("Textbook", &TEXTBOOK.replace("WORK", code), &["-O"])];
    for module in Module::ALL {
        let source = module.source_with(&SOLVE.replace("WORK", code));
        programs.push(scratch.compile(&format!("{module:?}"), &source, &["-O"]));
    }
    programs
}

fn command(program: &Path, input: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdin(File::open(input).unwrap());
    command
}
