use std::process::Command;

use crate::sandbox::{Sandbox, PLAIN_JUDGE, PRINTS_OK, SUM_JUDGE};

#[test]
fn shrinks_saves_and_repeats_a_failure() {
    let sandbox = Sandbox::new("stress");
    sandbox.problem("p", "oops", SUM_JUDGE);
    sandbox.write("judge-data/p/stress-1.out", "mine");
    sandbox.expect("stress", "p", 1, &["CE "]);
    sandbox.expect("stress", "p --with no-such-program", 2, &["cannot be run", "not found"]);
    sandbox.expect(
        "stress",
        r#"p --runs 20 --with "awk '{ s += \$1 } END { print s }'""#,
        0,
        &["AC "],
    );

    let skips_77 = r#"p --seed 5 --with "awk '\$1 != 77 { s += \$1 } END { print s + 0 }'""#;
    let report = sandbox.expect("stress", skips_77, 1, &["WA  stress-2", "77"]);
    assert_eq!(sandbox.list("judge-data/p"), ["stress-1.out", "stress-2.in", "stress-2.out"]);
    assert_eq!(sandbox.read("judge-data/p/stress-1.out"), "mine");
    let input = sandbox.read("judge-data/p/stress-2.in");
    let numbers: Vec<u32> = input.lines().map(|line| line.parse().unwrap()).collect();
    assert!(numbers.len() == 2 && numbers.contains(&77), "{numbers:?}");
    assert_eq!(sandbox.read("judge-data/p/stress-2.out"), format!("{}\n", numbers[0] + numbers[1]));

    let (_, repeat) = report.split_once("repeat with: ").unwrap();
    let repeated = Command::new("sh").args(["-c", repeat]).output().unwrap();
    assert_eq!(repeated.status.code(), Some(1));
    assert_eq!(sandbox.read("judge-data/p/stress-3.in"), input);
}

#[test]
fn a_missing_or_faulty_hook_is_no_verdict() {
    let sandbox = Sandbox::new("hooks");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.expect("stress", "p", 2, &["no generator"]);
    sandbox.problem("p", PRINTS_OK, &SUM_JUDGE.replace("2 + size", "size"));
    sandbox.expect("stress", "p", 2, &["illegal input: too few"]);
    assert!(!sandbox.0.join("judge-data").exists());
}
