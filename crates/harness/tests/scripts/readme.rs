//! The README's walk-through, on the code that it shows.

use std::fs;
use std::process::Command;

use super::extension::Listener;
use crate::sandbox::{expect, has, repository, Background, Sandbox};

const CRATE: &str = "crates/cses-1094-increasing-array";
/// What the browser extension sends, with the problem's sample.
const PROBLEM: &str = r#"{"name":"Increasing Array","url":"https://cses.fi/problemset/task/1094",
    "timeLimit":1000,"memoryLimit":512,"tests":[{"input":"5\n3 2 5 1 7\n","output":"5\n"}]}"#;

/// The README's block of code whose first line starts with `start`.
fn block(start: &str) -> String {
    let readme = fs::read_to_string(repository().join("README.md")).unwrap();
    for fenced in readme.split("```").skip(1).step_by(2) {
        let (_language, code) = fenced.split_once('\n').unwrap();
        if code.starts_with(start) {
            return code.into();
        }
    }
    panic!("the README has no block that starts with {start:?}");
}

/// Asserts that `report` has each line that the README shows after `command`, apart from the parts
/// that differ between machines.
#[track_caller]
fn assert_is_as_shown(command: &str, report: &str) {
    for line in block(&format!("$ scripts/{command}\n")).lines().skip(1) {
        let mut shown = line;
        if line.contains(" ms / ") {
            shown = line.split("    ").next().unwrap();
        } else if let Some((before, _tool)) = line.split_once("xclip") {
            shown = before;
        } else if line.starts_with("Listening on") || line.contains("[the report above]") {
            continue;
        }
        assert!(report.contains(shown), "{command} did not print {shown:?}:\n{report}");
    }
}

#[test]
fn the_walk_through_goes_as_it_is_shown() {
    if !has(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::with_lock_file("readme");
    let mut listener = Listener::start(&sandbox, "");
    assert_eq!(listener.post("moz-extension://id", PROBLEM), "200");
    assert_is_as_shown("import.sh", &listener.script.until("created "));

    let main = format!("{CRATE}/src/main.rs");
    let template = sandbox.read(&main);
    let start = template.find("fn solve(").unwrap();
    let end = template.find("\nfn main(").unwrap();
    sandbox.save(&main, &[&template[..start], &block("fn solve("), &template[end..]].concat());
    sandbox.script("bin/pbcopy", "cat >clipboard");
    let mut watch = sandbox.command("check", "--watch --copy");
    let report = Background::start(watch.env("PATH", sandbox.path())).until("; watching");
    assert_is_as_shown("check.sh --watch --copy", &report);
    assert_eq!(sandbox.read("crates/clipboard"), sandbox.read(&main));

    let judge = format!("{CRATE}/tests/judge.rs");
    let with_generator = format!("{}..Problem::new", block("generator: "));
    sandbox.write(&judge, &sandbox.read(&judge).replace("..Problem::new", &with_generator));
    sandbox.write(&format!("{CRATE}/hooks/oracle.py"), &block("n, *a = "));
    for line in ["stress.sh 1094 --seed 1", "check.sh 1094 --case stress-1"] {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("scripts/{line}")]).current_dir(&sandbox.0);
        let report = expect(&mut command, 1, &["WA  stress-1", "attempt to add with overflow"]);
        if report.contains("stopped early") {
            // On a busy machine the time for shrinking runs out, and the case may stay larger.
            return;
        }
        assert_is_as_shown(line, &report);
    }
}
