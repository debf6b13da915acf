//! Will it fit the limits? The largest inputs are judged without an oracle.

use std::process::Command;

use crate::sandbox::{expect, Sandbox};

/// The input is its size. From size 50 on, the oracle takes 0.4 s of CPU time on any machine.
const JUDGE: &str = r#"harness::judge!(harness::Problem {
    generator: Some(|_, size| format!("{size}\n")),
    oracle: Some(|input| {
        if input.trim().parse::<u32>().unwrap() >= 50 {
            extern "C" {
                fn clock() -> std::ffi::c_long;
            }
            // SAFETY: `clock` only reads the process's CPU time, in microseconds.
            let now = || unsafe { clock() };
            let start = now();
            while now() - start < 400_000 {}
        }
        input.into()
    }),
    ..harness::Problem::new(10.0, 256)
});"#;

/// Repeats its input, and goes wrong on the large ones in the way that `MODE` says.
const SOLUTION: &str = r#"fn main() {
    let size: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    match std::env::var("MODE").unwrap().as_str() {
        "spins" if size >= 80 => loop { std::hint::black_box(0); },
        "crashes" if size >= 80 => std::process::exit(3),
        "lies" if size >= 80 => return println!("-1"),
        "overflows" => drop(std::hint::black_box(size * 30_000_000)),
        _ => {}
    }
    println!("{size}");
}"#;

#[track_caller]
fn run(sandbox: &Sandbox, command_line: &str, mode: &str, status: i32, parts: &[&str]) -> String {
    let (script, arguments) = command_line.split_once(' ').unwrap();
    expect(sandbox.command(script, arguments).env("MODE", mode), status, parts)
}

#[test]
fn the_sizes_that_the_oracle_cannot_reach_are_judged_for_the_limits() {
    let sandbox = Sandbox::new("largest");
    sandbox.problem("p", SOLUTION, JUDGE);
    let summary = [
        "stopped growing at 50, where the oracle took",
        "AC  on all 2 different inputs, up to size 50",
        "RAN on 1 input of size 100",
        "worst time and memory:",
    ];
    run(&sandbox, "stress p --runs 3", "", 0, &summary);

    let failure = ["TLE max-1", "saved as"];
    let report = run(&sandbox, "stress p --runs 3 --time-limit 0.1", "spins", 1, &failure);
    assert!(!report.contains("shrunk"), "{report}");
    assert_eq!(sandbox.list("judge-data/p"), ["max-1.in"]);
    assert_eq!(sandbox.read("judge-data/p/max-1.in"), "100\n");
    let (_, repeat) = report.split_once("repeat with: ").unwrap();
    expect(Command::new("sh").args(["-c", repeat]).env("MODE", "spins"), 1, &["already saved"]);

    run(&sandbox, "check p --time-limit 0.1", "spins", 1, &["TLE max-1"]);
    sandbox.case("p/sample-1", "1", "1");
    let parts = ["RAN max-1", "1 of 2 cases passed; 1 not compared"];
    run(&sandbox, "check p", "", 0, &parts);
    sandbox.write("judge-data/p/big.in", "1");
    run(&sandbox, "check p", "", 2, &["big.in has no big.out"]);
}

#[test]
fn an_overflow_fails_unless_the_answer_is_known_and_matched() {
    let sandbox = Sandbox::new("overflow without an answer");
    sandbox.problem("p", SOLUTION, JUDGE);
    sandbox.case("p/sample-1", "90", "90");
    run(&sandbox, "check p", "overflows", 0, &["AC  sample-1"]);
    run(&sandbox, "check p --compare none", "overflows", 0, &["RAN sample-1"]);

    let cause = ["RE  max-1", "multiply with overflow, at crates/p/src/main.rs:7", "wrapping_mul"];
    let report = run(&sandbox, "stress p --runs 3", "overflows", 1, &cause);
    assert_eq!(report.matches("with overflow checks").count(), 1, "{report}");
    assert_eq!(sandbox.read("judge-data/p/max-1.in"), "72\n");
    assert!(!run(&sandbox, "check p --copy --jobs 2", "overflows", 1, &cause).contains("copied"));
    expect(sandbox.tests("p").arg("passes_the_judge_data").env("MODE", "overflows"), 101, &cause);
}

/// As testlib's checkers do, it reads the jury's answer first, and blames the jury for it.
const CHECKER: &str = r#"fn main() {
    if std::fs::read_to_string(std::env::args().nth(3).unwrap()).unwrap().starts_with('-') {
        eprintln!("FAIL the answer is negative");
        std::process::exit(3);
    }
}"#;

#[test]
fn a_generator_alone_finds_crashes_and_with_a_checker_wrong_answers() {
    let sandbox = Sandbox::new("no oracle");
    let judge = r#"harness::judge!(harness::Problem {
        generator: Some(|rng, size| format!("{}\n", rng.range(size / 2..=size))),
        ..harness::Problem::new(10.0, 256)
    });"#;
    sandbox.problem("p", SOLUTION, judge);
    let stress = "stress p --seed 1 --runs 40";
    let report = run(&sandbox, stress, "lies", 0, &["RAN on all", "there is no oracle"]);
    assert!(!report.contains("AC"), "{report}");

    run(&sandbox, stress, "crashes", 1, &["RE  max-1", "shrunk"]);
    assert_eq!(sandbox.read("judge-data/p/max-1.in"), "80\n");
    sandbox.write("crates/p/hooks/checker.rs", CHECKER);
    run(&sandbox, stress, "lies", 1, &["WA  max-1", "the answer is negative", "already saved"]);
    run(&sandbox, "check p", "lies", 1, &["WA  max-1"]);
    assert!(!run(&sandbox, "check p", "", 0, &["RAN max-1"]).contains("AC"));

    // With an answer of the jury's, the same status is the checker's own failure.
    sandbox.case("p/max-1", "1", "-1");
    run(&sandbox, "check p", "", 2, &["the answer is negative"]);
}
