//! Checkers that give a score, and those that give their reason in an unusual place.

use crate::sandbox::{expect, Sandbox, PLAIN_JUDGE};

/// Does as the solution's output says: `STATUS PLACE TEXT`.
const CHECKER: &str = r#"fn main() {
    let output = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<_> = output.trim().splitn(3, ' ').collect();
    match words[1] {
        "stdout" => println!("{}", words[2]),
        "stderr" => eprintln!("{}", words[2]),
        file => std::fs::write(std::env::args().nth(3).unwrap() + file, words[2]).unwrap(),
    }
    std::process::exit(words[0].parse().unwrap());
}"#;

fn sandbox(name: &str, checker_path: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    sandbox.problem("p", echo, PLAIN_JUDGE);
    sandbox.write(&format!("crates/p/hooks/{checker_path}"), CHECKER);
    sandbox
}

#[track_caller]
fn check(sandbox: &Sandbox, order: &str, status: i32, parts: &[&str]) {
    sandbox.case("p/a", order, "");
    assert!(!sandbox.expect("check", "", status, parts).contains("AC "));
}

#[test]
fn testlib_scores_are_shown_and_are_never_a_pass() {
    let sandbox = sandbox("testlib scores", "checker.rs");
    let summary = "0 of 1 cases passed; 1 scored, 10.5 in all";
    check(&sandbox, "7 stderr points 10.5 close", 0, &["PTS a", "score 10.5", "close", summary]);
    check(
        &sandbox,
        "0 stderr partially correct (0) far",
        1,
        &["score 0", "no case scored above 0"],
    );
    check(&sandbox, "7 stderr points points_info=half", 0, &["PTS a", "1 scored in words"]);
    check(&sandbox, "8 stderr unexpected eof", 1, &["WA  a", "unexpected eof"]);
    check(&sandbox, "1 stderr partially correct (1)", 0, &["score 1"]);
    check(&sandbox, "1 stderr partially correct (100)", 1, &["WA  a"]);
    check(&sandbox, "7 stderr no score", 2, &["crashed", "checking:\n  7 stderr no score"]);
    check(&sandbox, "1 stdout the sum is odd", 1, &["WA  a", "MB\n      the sum is odd"]);

    sandbox.script("bin/pbcopy", "cat > clipboard");
    let mut copy = sandbox.command("check", "p --copy");
    copy.env("PATH", sandbox.path());
    sandbox.case("p/a", "7 stderr points 0", "");
    sandbox.write("judge-data/p/max.in", "7 stderr points 100");
    expect(&mut copy, 1, &["RAN max", "no case scored above 0"]);
    assert!(!sandbox.0.join("crates/clipboard").exists());
    sandbox.case("p/b", "7 stderr points 1", "");
    expect(&mut copy, 0, &["copied p"]);
}

#[test]
fn kattis_scores_and_reasons_are_found() {
    let sandbox = sandbox("kattis scores", "kattis-checker/validate.rs");
    check(&sandbox, "42 score.txt 35", 0, &["PTS a", "score 35"]);
    check(&sandbox, "42 score_multiplier.txt 0.5", 0, &["score 0.5"]);
    check(&sandbox, "42 score.txt many", 2, &["no score"]);
    check(&sandbox, "43 stdout the sum is odd", 1, &["WA  a", "MB\n      the sum is odd"]);
}

#[test]
fn a_stress_test_and_cargo_test_fail_if_nothing_scores() {
    let sandbox = sandbox("no score", "checker.rs");
    let judge = r#"harness::judge!(harness::Problem {
        generator: Some(|_, size| format!("7 stderr points {}\n", size / 100)),
        oracle: Some(|input| input.into()),
        ..harness::Problem::new(10.0, 256)
    });"#;
    sandbox.write("crates/p/tests/judge.rs", judge);
    sandbox.expect("stress", "p --runs 2", 0, &["PTS on all 2"]);
    sandbox.expect("stress", "p --runs 2 --max-size 99", 1, &["no input scored above 0", "saved"]);
    let failed = ["judge_data ... FAILED", "stress_run ... FAILED", "no case scored above 0"];
    expect(&mut sandbox.tests("p"), 101, &failed);
}
