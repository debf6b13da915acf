use std::process::Command;

use crate::sandbox::{expect, Sandbox, PLAIN_JUDGE, PRINTS_OK, SUM_JUDGE};

#[test]
fn times_only_right_answers() {
    let sandbox = Sandbox::new("bench");
    sandbox.problem("p", r#"fn main() { println!("3") }"#, SUM_JUDGE);
    let is_timed =
        |report: &str, name| report.lines().any(|line| line.contains(name) && line.contains(" ms"));
    let report = sandbox.expect(
        "bench",
        "p --with 'echo 3' --with 'echo 4'",
        1,
        &["rustc 1.", "small", "WA"],
    );
    for name in ["submission", "echo 3", "textbook", "empty program"] {
        assert!(is_timed(&report, name), "{report}");
    }
    assert!(!is_timed(&report, "echo 4"), "{report}");

    sandbox.write("crates/mine.txt", "2 2");
    let report = sandbox.expect("bench", "p --input mine.txt", 1, &["mine.txt", "WA"]);
    assert!(!is_timed(&report, "submission"), "{report}");
    sandbox.write("crates/mine.txt", "no oracle can read this");
    assert!(!sandbox.expect("bench", "p --input mine.txt", 2, &["no baseline"]).contains("WA"));
    sandbox.write("crates/mine.in", "reject");
    sandbox.write("crates/mine.out", "3");
    sandbox.expect("bench", "p --input mine.in", 2, &["rejects the expected output"]);
    sandbox.write("crates/mine.ans", "4");
    sandbox.expect("bench", "p --input mine.in", 2, &["disagree"]);
    sandbox.expect("bench", "p --input missing.txt", 2, &["cannot read missing.txt"]);
}

/// Does what its input says, and otherwise prints "ok".
const MOODY: &str = r#"fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
        "spin" => loop {},
        "lie" => println!("no"),
        "crash" => panic!(),
        _ => println!("ok"),
    }
}"#;

#[test]
fn steps_are_timed_in_order_and_may_be_slow_but_not_wrong() {
    let sandbox = Sandbox::new("steps");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.write("crates/p/examples/p-step-9-moody.rs", MOODY);
    sandbox.write("crates/p/examples/p-step-10-steady.rs", PRINTS_OK);
    sandbox.case("p/sample", "", "ok");
    sandbox.case("p/a", "spin", "ok");

    let report = sandbox.expect("bench", "p --time-limit 0.3", 0, &["not finished"]);
    let names = ["step-9-moody", "step-10-steady", "submission  ", "empty program"];
    let places = names.map(|name| report.find(&format!("\n    {name}")).expect(&report));
    assert!(places.windows(2).all(|pair| pair[0] < pair[1]), "{report}");
    sandbox.run_tests("p", &["4 passed"]);

    // The slow case comes first, and must not hide this one.
    let tests = || Command::new(sandbox.0.join("crates/p/judge"));
    for (input, verdict) in [("crash", "RE  b"), ("lie", "WA  b")] {
        sandbox.case("p/b", input, "ok");
        expect(tests().arg("known_wrong"), 101, &["p-step-9-moody fails", verdict]);
    }
    sandbox.case("p/sample", "lie", "ok");
    expect(tests().arg("known_wrong"), 101, &["p-step-9-moody fails", "WA  sample"]);

    sandbox.write("crates/p/examples/p-step-last.rs", PRINTS_OK);
    sandbox.expect("bench", "p", 2, &["p-step-last.rs needs a number"]);
}
