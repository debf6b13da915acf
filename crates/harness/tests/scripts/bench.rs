use crate::sandbox::{Sandbox, SUM_JUDGE};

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
    sandbox.expect("bench", "p --input missing.txt", 2, &["cannot read missing.txt"]);
}
