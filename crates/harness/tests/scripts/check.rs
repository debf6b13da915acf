use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::sandbox::{expect, repository, wait_until, Sandbox, PLAIN_JUDGE, PRINTS_OK, SUM_JUDGE};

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
    sandbox.expect("check", "sum nothing", 2, &["fits no problem", "sum-2"]);

    sandbox.problem("broken-judge", PRINTS_OK, "oops");
    sandbox.expect("check", "", 2, &["AC ", "CE ", "could not be checked: broken-judge"]);
}

#[test]
fn a_whole_part_a_path_or_a_link_finds_its_problem() {
    let sandbox = Sandbox::new("paths");
    sandbox.problem("boj-1000-sum", PRINTS_OK, PLAIN_JUDGE);
    sandbox.case("boj-1000-sum/a", "", "ok");
    sandbox.write("crates/boj-11000-x/Cargo.toml", "");
    for name in ["1000", "boj-1000*", "./boj-1000-sum/src/main.rs", "../judge-data/boj-1000-sum"] {
        sandbox.expect("check", name, 0, &["1 of 1 problems"]);
    }
    sandbox.expect("check", "./*", 2, &["1 of 2 problems"]);
    sandbox.expect("check", "harness/*", 2, &["no problem"]);
    sandbox.expect("check", "..", 2, &["fits no problem"]);
    let inside = sandbox.0.join("crates/boj-1000-sum/src");
    expect(sandbox.command("check", ".").current_dir(&inside), 0, &["AC "]);

    symlink(repository().join("scripts/check.sh"), inside.join("link")).unwrap();
    symlink("link", inside.join("link to link")).unwrap();
    symlink(repository().join("scripts"), inside.join("folder")).unwrap();
    for link in ["link to link", "folder/new.sh"] {
        expect(Command::new(inside.join(link)).arg("--help"), 0, &["Usage"]);
    }
}

#[test]
fn never_runs_a_stale_program_and_keeps_no_old_one() {
    let sandbox = Sandbox::new("stale");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.expect("check", "", 0, &[]);
    sandbox.problem("p", &PRINTS_OK.replace("ok", "no"), &PLAIN_JUDGE.replace("256", "257"));
    sandbox.expect("check", "", 1, &["WA ", "257 MB"]);
    // The judge, the submission, and the submission with overflow checks.
    assert_eq!(sandbox.list("target/judge/p").len(), 3);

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
    sandbox.expect("check", "p --with 'exit 127'", 1, &["RE ", "127"]);
}

#[test]
fn a_fault_of_the_machine_or_the_command_line_is_no_verdict() {
    let sandbox = Sandbox::new("faults");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.write("crates/plain.sh", "echo ok");
    for (with, cause) in [
        ("no-such-program", "not found"),
        ("mien.cpp", "mien.cpp"),
        ("./plain.sh", "denied"),
        ("'typo | cat'", "not found"),
        ("'echo \"ok'", "cannot be run"),
    ] {
        assert!(!sandbox.expect("check", &format!("p --with {with}"), 2, &[cause]).contains("RE "));
    }
    let mut check = sandbox.command("check", "p");
    expect(check.env("TMPDIR", "/no/such/folder"), 2, &["/no/such/folder (TMPDIR)"]);

    sandbox.script("bin/cc", "echo 'cc: cannot find ld' >&2; exit 1");
    sandbox.write("crates/p/src/main.rs", &format!("{PRINTS_OK} // new"));
    let mut check = sandbox.command("check", "p");
    assert!(!expect(check.env("PATH", sandbox.path()), 2, &["cannot find ld"]).contains("CE "));
}

#[test]
fn a_compiler_that_dies_or_whose_source_changes_gives_no_verdict() {
    let sandbox = Sandbox::new("compiler faults");
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.write("crates/mine.c", "int main() {}");
    // Each does its harm only in building `mine.c`, and succeeds with an empty program.
    for (harm, status, part) in [
        ("echo 'ld terminated with signal 7 [Bus error]' >&2; exit 1", 2, "did not finish"),
        ("echo 'No space left on device' >&2; exit 1", 2, "did not finish"),
        ("kill -9 $$", 2, "did not finish"),
        ("echo '// saved' >> mine.c; exit 1", 2, "changed while it was being compiled"),
        ("echo 'expected a semicolon' >&2; exit 1", 1, "CE  a"),
    ] {
        sandbox.script("bin/my-cc", &format!("case \"$*\" in mine.c*' -o '*) {harm};; esac"));
        let mut check = sandbox.command("check", "p --with mine.c");
        expect(check.env("CC", sandbox.0.join("bin/my-cc")), status, &[part]);
    }
}

#[test]
fn a_run_keeps_its_program_while_a_later_one_builds_another() {
    let sandbox = Sandbox::new("two runs");
    let waits = r#"fn main() {
        std::fs::write("started", "").unwrap();
        while std::fs::metadata("go").is_err() { std::thread::sleep(std::time::Duration::from_millis(10)) }
        println!("ok")
    }"#;
    sandbox.problem("p", waits, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.case("p/b", "", "ok");
    let mut earlier = sandbox.command("check", "--time-limit 600");
    let mut earlier = earlier.stdout(Stdio::null()).spawn().unwrap();
    wait_until(&mut earlier, || sandbox.0.join("crates/started").exists());
    sandbox.write("crates/p/src/main.rs", PRINTS_OK);
    sandbox.expect("check", "", 0, &[]);
    sandbox.write("crates/go", "");
    assert!(earlier.wait().unwrap().success());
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
    sandbox.case("p/a", "picky", "3");
    sandbox.expect("check", "p --with 'echo three'", 2, &["crashed", "checking:\n  three"]);
}

#[test]
fn among_several_a_pass_takes_one_line_and_an_unsolved_problem_is_skipped() {
    let sandbox = Sandbox::new("many");
    let unsolved = "fn main() {\n    todo!(\"not solved yet\");\n}";
    for (name, main) in [("a", PRINTS_OK), ("b", PRINTS_OK), ("c", unsolved), ("d", PRINTS_OK)] {
        sandbox.problem(name, main, PLAIN_JUDGE);
        for case in ["1", "2", "3"] {
            let answer = if name == "b" && case != "1" { "no" } else { "ok" };
            sandbox.case(&format!("{name}/{case}"), "", answer);
        }
    }
    sandbox.write("judge-data/d/4.in.txt", "");
    sandbox.write("crates/library/src/lib.rs", "");

    let in_full = "\nb\n  AC  1";
    let last_lines = "skipped 1 unsolved problem: c\n2 of 3 problems passed; failed: b\n";
    let report = sandbox.expect("check", "", 1, &[in_full, "WA  3", "for 1 note\n", last_lines]);
    let first_line: Vec<_> = report.lines().next().unwrap().split_whitespace().collect();
    assert_eq!(first_line[..4], ["AC", "a", "3", "cases"]);
    assert!(first_line.ends_with(&["MB", "/", "256", "MB"]), "{report}");

    let stopped = ["WA  2", "1 of 3 cases passed; 1 not run", "failed: b; 1 not checked"];
    assert!(!sandbox.expect("check", "--fail-fast", 1, &stopped).contains("WA  3"));
    sandbox.expect("check", "c", 1, &["RE  1", "not solved yet"]);
    sandbox.expect("check", "library", 2, &["is a library"]);
    sandbox.expect("check", "./a ./library", 0, &["1 of 1 problems"]);
    sandbox.run_tests("c", &["4 passed", "c: skipped, since it is unsolved"]);
}
