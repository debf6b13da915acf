//! Each way for a program to fail gets its verdict, on every system.

use std::net::TcpStream;
use std::process::Stdio;

use crate::sandbox::{wait_until, Sandbox, IS_LINUX, PLAIN_JUDGE};

pub const MISBEHAVE: &str = include_str!("../fixtures/misbehave.rs");

fn sandbox(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.problem("p", MISBEHAVE, PLAIN_JUDGE);
    sandbox
}

#[test]
fn each_misbehaviour_gets_its_verdict_in_a_short_harmless_report() {
    let sandbox = sandbox("verdicts");
    let mut lines = vec![
        "RE  abort",
        "RE  bad address",
        "MLE burst",
        "AC  chatter",
        "OLE flood",
        "WA  garbage",
        "MLE hog",
        "AC  reserve",
        "AC  sparse",
        "RE  status",
        "WA  wrong",
    ];
    if cfg!(unix) {
        lines.push("AC  spawn");
    }
    for line in &lines {
        sandbox.case(&format!("p/{}", &line[4..]), &line[4..], "ok");
    }
    lines.extend(["a bad index or pointer", ": 3\n", "last words"]);
    let report = sandbox.expect("check", "--memory-limit 64", 1, &lines);
    let has_control_codes = report.contains(|c: char| c.is_control() && c != '\n');
    assert!(report.len() < 2500 && !has_control_codes, "{report}");
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    let sandbox = sandbox("stack");
    sandbox.case("p/a", "deep", "ok");
    sandbox.expect("check", "", 0, &["AC  a"]);
    // Under Wine a stack overflow may end with status 0, and with no record of the memory used.
    if cfg!(windows) {
        return;
    }
    sandbox.case("p/a", "endless", "ok");
    let report = sandbox.expect("check", "--memory-limit 32", 1, &["MLE a"]);
    assert!(report.contains("the stack reached") || report.contains("stack of a recursion"));
    if IS_LINUX {
        // Only this is slow enough to fill for a poll to be sure to see the stack.
        sandbox.expect("check", "", 1, &["the stack reached"]);
    }
}

#[test]
fn limits_cover_sleepers_and_children_while_they_run() {
    let sandbox = sandbox("limits");
    sandbox.case("p/a", "sleep", "ok");
    sandbox.expect("check", "--time-limit 0.2", 1, &["TLE a", "wall time"]);
    // These would get `TLE` at the wall deadline too, so the report must not speak of that.
    for (mode, limit, verdict) in [
        ("spin", "--time-limit 0.05", "TLE a"),
        ("child spins", "--time-limit 0.2", "TLE a"),
        ("child hogs", "--memory-limit 64", "MLE a"),
    ] {
        sandbox.case("p/a", mode, "ok");
        let report = sandbox.expect("check", limit, 1, &[verdict]);
        assert!(!report.contains("wall time"), "{report}");
    }
}

/// Whether the child that a program of `MISBEHAVE` left behind still holds its port.
fn is_child_alive(sandbox: &Sandbox) -> bool {
    TcpStream::connect(sandbox.read("crates/port")).is_ok()
}

#[test]
fn no_child_is_left_after_a_case_or_an_interrupt() {
    let sandbox = sandbox("children");
    sandbox.case("p/a", "leaves a child", "ok");
    sandbox.expect("check", "", 0, &["AC  a"]);
    assert_child_ends(&sandbox);

    let port_file = sandbox.0.join("crates/port");
    std::fs::remove_file(&port_file).unwrap();
    sandbox.case("p/a", "waits with a child", "ok");
    let mut check = sandbox.command("check", "--time-limit 600");
    let mut check = check.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(&mut check, || port_file.exists());
    assert!(is_child_alive(&sandbox));
    if cfg!(windows) {
        // Git Bash's Ctrl-C may end a program so, with no chance to clean up.
        check.kill().unwrap();
    } else {
        let kill = ["-c", &format!("kill {}", check.id())];
        std::process::Command::new("sh").args(kill).status().unwrap();
    }
    assert!(!check.wait().unwrap().success());
    assert_child_ends(&sandbox);
}

/// Off Linux, the judge cannot wait for a killed grandchild to be gone.
fn assert_child_ends(sandbox: &Sandbox) {
    for _ in 0..3000 {
        if !is_child_alive(sandbox) {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("the child is still running");
}
