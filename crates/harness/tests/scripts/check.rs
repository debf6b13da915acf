use crate::sandbox::{Sandbox, PLAIN_JUDGE, PRINTS_OK, SUM_JUDGE};

#[test]
fn names_statuses_and_broken_neighbours() {
    let sandbox = Sandbox::new("names");
    sandbox.problem("sum", PRINTS_OK, PLAIN_JUDGE);
    sandbox.problem("sum-2", "fn main() { oops }", PLAIN_JUDGE);
    sandbox.case("sum/sample-1", "", "ok\n");
    sandbox.case("sum-2/sample-1", "", "ok\n");
    sandbox.expect("check", "--help", 0, &["Usage: scripts/check.sh"]);
    sandbox.expect(
        "check",
        "sum sum",
        0,
        &["AC  sample-1", "/ 10 s", "/ 256 MB", "1 of 1 problems"],
    );
    sandbox.expect("check", "2", 1, &["CE  sample-1", "crates/sum-2/src/main.rs:1"]);
    sandbox.expect("check", "", 1, &["1 of 2 problems passed; failed: sum-2"]);
    sandbox.expect("check", "su", 2, &["fits several problems:\n  sum\n  sum-2"]);
    sandbox.expect("check", "sum nothing", 2, &["fits no problem", "sum-2"]);

    sandbox.problem("broken-judge", PRINTS_OK, "oops");
    sandbox.expect("check", "", 2, &["AC ", "CE ", "could not be checked: broken-judge"]);
}

#[test]
fn cases_come_in_pairs() {
    let sandbox = Sandbox::new("pairs");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.expect("check", "", 2, &["no cases"]);
    sandbox.write("judge-data/p/a.in", "");
    sandbox.write("judge-data/p/b.out", "no\n");
    sandbox.expect("check", "", 2, &["a.in has no a.out", "b.out has no b.in"]);
    sandbox.write("judge-data/p/a.out", "\u{feff}ok \r\n\r\n");
    sandbox.write("judge-data/p/b.in", "");
    sandbox.expect("check", "", 1, &["AC  a", "WA  b", "line 1 differs", "\"no\"", "\"ok\""]);
}

#[test]
fn never_runs_a_stale_program_and_keeps_no_old_one() {
    let sandbox = Sandbox::new("stale");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.expect("check", "", 0, &[]);
    sandbox.problem("p", &PRINTS_OK.replace("ok", "no"), &PLAIN_JUDGE.replace("256", "257"));
    sandbox.expect("check", "", 1, &["WA ", "257 MB"]);
    assert_eq!(sandbox.list("target/judge/p").len(), 2);

    // A judge sees main.rs alone.
    sandbox.write("crates/p/src/helper.rs", "");
    sandbox.write("crates/p/src/main.rs", &format!("mod helper; {PRINTS_OK}"));
    sandbox.expect("check", "", 1, &["CE "]);

    std::fs::rename(sandbox.0.join("crates/p"), sandbox.0.join("crates/q")).unwrap();
    sandbox.expect("check", "", 2, &["no cases"]);
    assert_eq!(sandbox.list("target/judge"), ["harness", "q"]);
}

#[test]
fn a_command_runs_in_the_callers_folder() {
    let sandbox = Sandbox::new("with");
    sandbox.problem("p", "does not compile", PLAIN_JUDGE);
    let large = "a line of text\n".repeat(100_000);
    sandbox.case("p/a", &large, &large);
    sandbox.write("crates/mine.sh", "cat");
    sandbox.expect("check", "p --with 'sh mine.sh'", 0, &["AC "]);
    sandbox.expect(
        "check",
        "p --with 'cat | cat' --time-limit 7.5 --memory-limit 99",
        0,
        &["7.5 s", "99 MB"],
    );
    sandbox.expect("check", "p --with no-such-program", 1, &["RE ", "127", "not found"]);
}

#[test]
fn a_broken_checker_is_the_judges_fault() {
    let sandbox = Sandbox::new("checker");
    sandbox.problem("p", "", SUM_JUDGE);
    sandbox.case("p/a", "", "3");
    sandbox.expect("check", "p --with 'echo 3.0001'", 0, &["AC "]);
    sandbox.expect("check", "p --with 'echo 4'", 1, &["WA ", "word 1"]);
    for (input, cause) in [
        ("panic", "checker crashed"),
        ("exit", "judge crashed"),
        ("reject", "rejects the expected"),
    ] {
        sandbox.case("p/a", input, "3");
        assert!(!sandbox.expect("check", "p --with 'echo 4'", 2, &[cause]).contains("WA"));
    }
}
