//! `--jobs`: cases or problems side by side.

use crate::sandbox::{Sandbox, PLAIN_JUDGE};

/// Its input is an order: `meet A B` leaves the file A and waits for the file B, which only works
/// side by side. `spin-once A` runs out of time unless it has left the file A before.
const SOLUTION: &str = r#"use std::{fs, io, thread, time};
fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    match input.split(' ').collect::<Vec<_>>()[..] {
        ["meet", own, other] => {
            fs::write(own, "").unwrap();
            while fs::metadata(other).is_err() {
                thread::sleep(time::Duration::from_millis(20));
            }
        }
        ["spin-once", mark] if fs::metadata(mark).is_ok() => {}
        ["spin-once", mark] => {
            fs::write(mark, "").unwrap();
            loop { std::hint::black_box(0); }
        }
        ["spin"] => loop { std::hint::black_box(0); },
        _ => eprintln!("thinking"),
    }
    println!("ok");
}"#;

#[track_caller]
fn assert_in_order(report: &str, parts: &[&str]) {
    let places: Vec<_> = parts.iter().map(|part| report.find(part).expect(report)).collect();
    assert!(places.windows(2).all(|pair| pair[0] < pair[1]), "{report}");
}

#[test]
fn cases_run_side_by_side_and_only_a_run_alone_earns_a_tle() {
    let sandbox = Sandbox::new("jobs for cases");
    sandbox.problem("p", SOLUTION, PLAIN_JUDGE);
    sandbox.case("p/1", "meet one two", "ok");
    sandbox.case("p/2", "meet two one", "ok");
    sandbox.case("p/3", "anything", "no");
    let report = sandbox.expect("check", "--jobs 2", 1, &[]);
    assert_in_order(
        &report,
        &["AC  1", "AC  2", "WA  3", "output:\n      ok", "thinking", "2 of 3"],
    );

    sandbox.case("p/3", "spin-once mark", "ok");
    sandbox.case("p/4", "spin", "ok");
    sandbox.case("p/5", "anything", "ok");
    let report = sandbox.expect("check", "--jobs 2 --time-limit 0.1 --fail-fast", 1, &[]);
    assert_in_order(&report, &["AC  3", "TLE 4", "3 of 5 cases passed; 1 not run"]);
}

#[test]
fn problems_run_side_by_side_and_are_reported_in_order() {
    let sandbox = Sandbox::new("jobs for problems");
    for (name, input) in [("a", "meet one two"), ("b", "meet two one")] {
        sandbox.problem(name, SOLUTION, PLAIN_JUDGE);
        sandbox.case(&format!("{name}/1"), input, "ok");
    }
    let report = sandbox.expect("check", "--jobs 2 --time-limit 60", 0, &[]);
    assert_in_order(&report, &["AC  a ", "AC  b ", "2 of 2 problems"]);

    sandbox.case("a/1", "spin", "ok");
    sandbox.case("b/1", "spin-once mark", "ok");
    let report = sandbox.expect("check", "--jobs 2 --time-limit 0.1", 1, &[]);
    assert_in_order(&report, &["a\n  TLE 1", "AC  b ", "1 of 2 problems passed; failed: a"]);
    assert_eq!(report.matches("TLE").count(), 1, "{report}");
    sandbox.write("judge-data/a/lone.in", "");
    sandbox.expect("check", "--jobs 2 --time-limit 0.1", 2, &["TLE 1", "lone.in has no"]);
}

#[test]
fn a_job_refuses_a_source_that_was_saved_after_the_check_began() {
    let sandbox = Sandbox::new("jobs and a save");
    // Each job is a new start of the judge, and this one saves the solution as a job starts.
    let judge = r#"harness::judge!({
        if std::env::args().any(|word| word == "--worker") {
            std::fs::write("p/src/main.rs", "fn main() { println!(\"ok\") }").unwrap();
        }
        harness::Problem::new(10.0, 256)
    });"#;
    sandbox.problem("p", "fn main() {}", judge);
    sandbox.case("p/1", "", "ok");
    let report = sandbox.expect("check", "--jobs 2", 2, &["changed during the check"]);
    assert!(!report.contains("AC "), "{report}");
}
