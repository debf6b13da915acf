//! Dialogues with an interactor, on every system.

use crate::sandbox::{expect, Sandbox, IS_LINUX, PLAIN_JUDGE};

const GUESS: &str = include_str!("../fixtures/guess.rs");
const ECHO: &str = include_str!("../fixtures/echo.rs");
const JUDGE: &str = r#"harness::judge!(harness::Problem {
    generator: Some(|rng, size| format!("{}\n", rng.range(1..=1 + size))),
    checker: Some(|input, _, log| match (input, log) {
        ("13", _) => Err(format!("unlucky, though {log}")),
        _ => Ok(()),
    }),
    ..harness::Problem::new(10.0, 64)
});"#;

#[test]
fn verdicts_rank_as_on_kattis_and_a_failure_shows_the_dialogue() {
    let sandbox = Sandbox::new("interactive");
    sandbox.problem("p", GUESS, JUDGE);
    sandbox.write("crates/p/hooks/interactor.rs", GUESS);
    let run = |script, arguments, mode, status, parts: &[&str]| {
        expect(sandbox.command(script, arguments).env("MODE", mode), status, parts)
    };
    sandbox.write("judge-data/p/a.in", "5");
    let dialogue = "solution   | 2\n      interactor | Less\n      solution   | three\n";
    // Only on Linux is it seen at once that both sides wait, and that the interactor sleeps.
    let (while_jury_thinks, without_flush) =
        if IS_LINUX { ("--time-limit 0.2", "") } else { ("", "--time-limit 0.5") };
    for (mode, flags, status, parts) in [
        ("", "", 0, &["AC  a"][..]),
        ("jury thinks", while_jury_thinks, 0, &[]),
        ("jury hogs", "", 0, &[]),
        ("jury fails", "", 2, &["hooks/interactor.rs crashed"]),
        ("jury trips", "", 2, &["interactor.rs crashed", "solution   | 1"]),
        ("errs", "", 1, &["WA  a", "that is no number", dialogue]),
        ("quits", "", 1, &["WA  a"]),
        ("crashes", "", 1, &["RE  a"]),
        ("crashes late", "", 1, &["RE  a", ": 9\n"]),
        ("spins", "--time-limit 0.05", 1, &["TLE a"]),
        ("no flush", without_flush, 1, &["TLE a", "flush"]),
    ] {
        let report = run("check", flags, mode, status, parts);
        assert_eq!(report.contains("flush"), mode == "no flush", "{report}");
    }

    // Too long to be recorded at the first attempt.
    sandbox.write("judge-data/p/a.in", "5000");
    run("check", "", "", 0, &[]);
    run(
        "check",
        "--jobs 2",
        "babbles",
        1,
        &["WA  a", "solution   | 3002\n", "solution   | late\n"],
    );
    sandbox.write("judge-data/p/a.in", "13");
    run("check", "", "", 1, &["WA  a", "unlucky, though logged"]);

    run("stress", "p --runs 10", "", 0, &[]);
    run("stress", "p", "errs", 1, &["WA  stress-1", dialogue]);
    assert_eq!(sandbox.read("judge-data/p/stress-1.in"), "3\n");
    assert_eq!(sandbox.list("judge-data/p"), ["a.in", "stress-1.in"]);

    if IS_LINUX {
        let stray = "p --case a --with 'setsid sleep 600 & echo $! > pid; echo no; sleep 600'";
        run("check", stray, "", 1, &["WA "]);
        assert!(!std::path::Path::new("/proc").join(sandbox.read("crates/pid").trim()).exists());
    }
}

#[test]
fn the_verdict_is_that_of_bare_pipes() {
    let sandbox = Sandbox::new("bare pipes");
    sandbox.problem("p", ECHO, PLAIN_JUDGE);
    sandbox.write("crates/p/hooks/interactor.rs", ECHO);
    sandbox.write("judge-data/p/a.in", "listens and sleeps");
    sandbox.expect("check", "", 0, &["AC  a"]);
    sandbox.write("judge-data/p/a.in", "floods");
    sandbox.expect("check", "--time-limit 0.5", 1, &["TLE a"]);
    if IS_LINUX {
        sandbox.write("judge-data/p/a.in", "closes its stdout");
        sandbox.expect("check", "", 0, &["AC  a"]);
    }
}
