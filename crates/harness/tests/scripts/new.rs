use crate::sandbox::Sandbox;

/// A workspace that Cargo accepts, with a lock file of Cargo's own making.
fn cargo_sandbox(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.cargo("generate-lockfile");
    sandbox
}

#[test]
fn a_new_problem_is_locked_and_fails_until_it_is_solved() {
    let sandbox = cargo_sandbox("new");
    sandbox.expect("new", "boj-1000-sum --time-limit 3 --memory-limit 77", 0, &["sample-1.in"]);
    for name in ["zebra", "boj-1000", "Apple"] {
        sandbox.expect("new", name, 0, &[]);
    }
    let lock = sandbox.read("Cargo.lock");
    sandbox.cargo("generate-lockfile");
    assert_eq!(sandbox.read("Cargo.lock"), lock);

    let path = "crates/boj-1000-sum/src/main.rs";
    let template = sandbox.read(path);
    assert!(template.starts_with("//! boj-1000-sum: <https://www.acmicpc.net/problem/1000>\n"));
    sandbox.expect("check", "sum", 2, &["no cases"]);
    sandbox.case("boj-1000-sum/sample-1", "1", "1");
    sandbox.expect("check", "sum", 1, &["RE ", "not solved yet", "/ 3 s", "/ 77 MB"]);

    // Many A + B's tests hold each call to the standard library.
    let body = r#"
        let grid: Vec<Vec<u8>> = input.vec(2);
        out.row(grid.iter().map(Vec::len));
        writeln!(out, "{:?} {}", input.line(), input.is_done());
    "#;
    sandbox.write(path, &template.replace("todo!(\"not solved yet\");", body));
    let input = "\u{feff}-7\r\n#.# ..\r\n two words\r\n\x1a";
    sandbox.case("boj-1000-sum/sample-1", input, "-7\n3 2\n\" two words\" true");
    sandbox.expect("check", "sum", 0, &["AC "]);
    sandbox.case("boj-1000-sum/sample-1", "1x", "");
    let read_line = 1 + template.lines().position(|line| line.contains("let n: i64")).unwrap();
    let error = format!(r#"error: {path}:{read_line}: expected i64, found "1x""#);
    sandbox.expect("check", "sum", 1, &["RE ", &error]);

    let reader = "\npub fn read(input: &mut crate::Input) -> i64 { input.read() }";
    sandbox.write("crates/boj-1000-sum/src/reader.rs", reader);
    let main = template.replace("i64 = input.read();\n", "i64 = reader::read(input);\n");
    sandbox.write(path, &format!("{main}mod reader;"));
    sandbox.expect("check", "sum", 1, &["error: crates/boj-1000-sum/src/reader.rs:2: expected"]);
}

#[test]
fn the_fast_template_starts_a_problem_as_the_usual_one_does() {
    let sandbox = cargo_sandbox("fast template");
    sandbox.write("crates/fast.rs", include_str!("../../template/fast.rs"));
    sandbox.expect("new", "boj-1000-sum --template fast.rs", 0, &[]);
    let path = "crates/boj-1000-sum/src/main.rs";
    let template = sandbox.read(path);
    assert!(template.starts_with("//! boj-1000-sum: <https://www.acmicpc.net/problem/1000>\n"));
    assert!(template.contains("mod avx2 {"));
    sandbox.case("boj-1000-sum/sample-1", "1 2", "1\n3");
    sandbox.expect("check", "sum", 1, &["RE ", "not solved yet"]);

    let body = "out.line(n + input.read::<i64>());";
    sandbox.write(path, &template.replace("todo!(\"not solved yet\");", body));
    sandbox.expect("check", "sum", 0, &["AC "]);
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
        "harness", "Orphan",
    ] {
        sandbox.expect("new", &format!("'{name}'"), 2, &["error: "]);
    }
    sandbox.expect("new", "fine --time-limit soon", 2, &["error: "]);
    assert_eq!(state(), before);
}

#[test]
fn the_cases_of_a_deleted_crate_are_taken_over() {
    let sandbox = cargo_sandbox("take over");
    sandbox.expect("new", "p", 0, &[]);
    sandbox.case("p/sample-1", "mine", "mine");
    sandbox.write("package/sample-1.in", "theirs");
    sandbox.write("package/sample-1.out", "theirs");
    for (script, arguments) in [("new", "p"), ("import", "p ../package")] {
        std::fs::remove_dir_all(sandbox.0.join("crates/p")).unwrap();
        sandbox.expect(script, arguments, 0, &["takes over the cases"]);
        assert_eq!(sandbox.read("judge-data/p/sample-1.in"), "mine");
    }
    assert_eq!(sandbox.read("judge-data/p/sample-2.in"), "theirs");
    sandbox.cargo("tree --locked");

    sandbox.write("Cargo.lock", "version = 3\n<<<<<<< HEAD\n");
    sandbox.expect("new", "q", 2, &["merge conflict", "cargo generate-lockfile"]);
}
