//! Hooks that are programs.

use crate::sandbox::{has, Sandbox, PLAIN_JUDGE, SUM_JUDGE};

/// Accepts a number that is within 1 of the answer, and ends as the input says otherwise.
const CHECKER: &str = r#"fn main() {
    let files: Vec<_> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let number = |at: usize| files[at].trim().parse::<u8>().unwrap();
    if number(1).abs_diff(number(2)) > 1 {
        eprintln!("{} is too far", number(1) + 1 - 1);
        std::process::exit(number(0).into());
    }
}"#;

#[test]
fn a_checker_answers_by_its_status_and_overrides_the_function() {
    let sandbox = Sandbox::new("checker program");
    sandbox.problem("p", "", SUM_JUDGE);
    sandbox.write("crates/p/hooks/checker.rs", CHECKER);
    for bystander in ["checker.h", "checker.rs~", "checker", "notes.txt", "check.py"] {
        sandbox.write(&format!("crates/p/hooks/{bystander}"), "");
    }
    for (code, status, part) in [(1, 1, "WA "), (2, 1, "9 is too far"), (3, 2, "exit status: 3")] {
        sandbox.case("p/a", &code.to_string(), "5");
        sandbox.expect(
            "check",
            "p --with 'echo 6'",
            0,
            &["checker.rs overrides", "check.py is not run"],
        );
        sandbox.expect("check", "p --with 'echo 9'", status, &[part]);
    }
    sandbox.expect("check", "p --with 'echo 255'", 2, &["with overflow"]);

    sandbox.write("crates/p/hooks/checker.go", "");
    sandbox.expect("check", "p --with true", 2, &["more than one checker: checker.go, checker.rs"]);
    std::fs::rename(
        sandbox.0.join("crates/p/hooks/checker.go"),
        sandbox.0.join("crates/p/hooks/oracle.go"),
    )
    .unwrap();
    sandbox.expect("stress", "p --with true", 2, &["hooks/oracle.go is in none of the languages"]);
    sandbox.write("crates/p/hooks/checker.rs", "oops");
    sandbox.expect("check", "p --with true", 2, &["hooks/checker.rs does not compile"]);
}

#[test]
fn programs_serve_the_stress_test_and_the_benchmark() {
    if !has(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new("python hooks");
    sandbox.problem("p", r#"fn main() { println!("1") }"#, PLAIN_JUDGE);
    let hook = |name, text| sandbox.write(&format!("crates/p/hooks/{name}.py"), text);
    let generator = r#"fn main() {
        let numbers: Vec<usize> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
        println!("{}", format!("{} ", numbers[0] % 2).repeat(1 + numbers[1]));
    }"#;
    sandbox.write("crates/p/hooks/generator.rs", generator);
    hook("oracle", "print(len(input().split()))");
    hook("validator", "assert len(input().split()) < 60, 'too many'");
    sandbox.expect("stress", "p --runs 2 --with 'wc -w'", 2, &["illegal input", "too many"]);
    sandbox.expect("stress", "p --runs 2 --max-size 1", 1, &["WA  stress-1", "to 2 words"]);
    assert_eq!(sandbox.read("judge-data/p/stress-1.out"), "2\n");
    sandbox.write("crates/mine.txt", "1 2 3");
    sandbox.expect("bench", "p --input mine.txt", 1, &["textbook", "expected \"3\""]);

    // An uncaught exception ends with the status of a wrong answer, and is none.
    hook("checker", "raise KeyError('bug')");
    sandbox.expect("check", "p", 2, &["hooks/checker.py crashed", "KeyError"]);
}

#[test]
fn cargo_test_uses_the_programs_and_says_what_it_could_not_check() {
    let sandbox = Sandbox::new("hooks in tests");
    sandbox.problem("p", r#"fn main() { println!("6") }"#, PLAIN_JUDGE);
    sandbox.write("crates/p/hooks/checker.rs", CHECKER);
    sandbox.case("p/a", "1", "5");
    sandbox
        .run_tests("p", &["4 passed", "no validator", "no oracle", "examples/", "no stress test"]);
}

#[test]
fn a_hook_that_only_stress_tests_use_stops_no_check() {
    let sandbox = Sandbox::new("idle hooks");
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    for hook in ["generator.rs", "oracle.rs", "validator.py"] {
        sandbox.write(&format!("crates/p/hooks/{hook}"), "no program (");
    }
    sandbox.expect("check", "p --with 'echo ok'", 0, &["AC  a"]);
    sandbox.expect("stress", "p --with 'echo ok'", 2, &["hooks/generator.rs does not compile"]);
}
