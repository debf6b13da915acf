use std::process::Command;

use crate::sandbox::Sandbox;

/// A workspace that Cargo accepts, with a lock file of Cargo's own making.
fn cargo_sandbox(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    assert!(cargo(&sandbox, "generate-lockfile"));
    sandbox
}

fn cargo(sandbox: &Sandbox, arguments: &str) -> bool {
    let mut command = Command::new(env!("CARGO"));
    command
        .args(arguments.split(' '))
        .arg("--offline")
        .current_dir(&sandbox.0)
        .output()
        .unwrap()
        .status
        .success()
}

#[test]
fn a_new_problem_is_locked_and_fails_until_it_is_solved() {
    let sandbox = cargo_sandbox("new");
    sandbox.expect("new", "boj-1000-sum --time-limit 3 --memory-limit 77", 0, &["sample-1.in"]);
    for name in ["zebra", "boj-1000", "Apple"] {
        sandbox.expect("new", name, 0, &[]);
    }
    let lock = sandbox.read("Cargo.lock");
    assert!(cargo(&sandbox, "generate-lockfile"));
    assert_eq!(sandbox.read("Cargo.lock"), lock);

    let path = "crates/boj-1000-sum/src/main.rs";
    let template = sandbox.read(path);
    assert!(template.starts_with("//! boj-1000-sum: <https://www.acmicpc.net/problem/1000>\n"));
    sandbox.expect("check", "sum", 2, &["no cases"]);
    sandbox.case("boj-1000-sum/sample-1", "1", "1");
    sandbox.expect("check", "sum", 1, &["RE ", "not solved yet", "/ 3 s", "/ 77 MB"]);

    let body = r#"
        let (a, b): (i64, u128) = (input.read()?, input.read()?);
        let (x, word): (f64, &str) = (input.read()?, input.read()?);
        let lines = [input.line()?, input.line()?, input.line()?];
        writeln!(out, "{n} {a} {b} {x} {word} {lines:?} {}", input.is_done())?;
        Ok(())
    "#;
    let start = template.find("    writeln!(out, \"{n}\")").unwrap();
    let end = start + template[start..].find("\n}").unwrap();
    sandbox.write(path, &[&template[..start], body, &template[end..]].concat());
    let numbers = format!("-999999999999999999 {} {}", i64::MIN, u128::MAX);
    let input = format!("\u{feff}{numbers}\r\n-2.5e1\t한글\x01word \r\n two words\r\n\r\nlast\x1a");
    let output = format!("{numbers} -25 한글\x01word [\" two words\", \"\", \"last\"] true");
    sandbox.case("boj-1000-sum/sample-1", &input, &output);
    sandbox.expect("check", "sum", 0, &["AC "]);
    for bad in ["9223372036854775808", "-", "1x", "1-1"] {
        sandbox.case("boj-1000-sum/sample-1", &format!("1\n{bad:40}"), "");
        sandbox.expect("check", "sum", 1, &["error: line 2: expected a value of type i64", bad]);
    }
    sandbox.case("boj-1000-sum/sample-1", &format!("1 -1 {:40}", -1), "");
    sandbox.expect("check", "sum", 1, &["expected a value of type u128"]);
}

#[test]
fn a_bad_name_changes_nothing() {
    let sandbox = cargo_sandbox("bad names");
    sandbox.expect("new", "a-b", 0, &[]);
    sandbox.case("orphan/a", "", "");
    let state = || {
        (
            [".", "crates", "judge-data"].map(|folder| sandbox.list(folder)),
            sandbox.read("Cargo.lock"),
        )
    };
    let before = state();
    for name in [
        "", "../x", "a b", "a\"b", "$(x)", "build", "1000", "-x", "fn", "nul", "a-b", "A_b",
        "harness", "orphan",
    ] {
        sandbox.expect("new", &format!("'{name}'"), 2, &["error: "]);
    }
    sandbox.expect("new", "fine --time-limit soon", 2, &["error: "]);
    assert_eq!(state(), before);
}
