//! `import.sh NAME FOLDER`, on small packages of our own, and pasted samples.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::sandbox::{Background, Sandbox};

/// Writes a package into `crates/`, where the scripts run, under a hidden name.
fn package(sandbox: &Sandbox, name: &str, files: &[(&str, &str)]) {
    files.iter().for_each(|(path, text)| sandbox.write(&format!("crates/.{name}/{path}"), text));
}

/// Accepts the words that its flags list.
const VALIDATOR: &str = r#"fn main() {
    let words: Vec<_> = std::env::args().collect();
    let said = std::io::stdin().lines().next().unwrap().unwrap();
    std::fs::write(format!("{}judgemessage.txt", words[3]), format!("it said {said}")).unwrap();
    std::process::exit(if said == "zero" { 0 } else if words[4..].contains(&said) { 42 } else { 43 })
}"#;

#[test]
fn a_kattis_validator_keeps_its_flags_and_its_convention() {
    let sandbox = Sandbox::with_lock_file("kattis");
    let data =
        [("data/sample/1.in", "1"), ("data/sample/1.ans", "hint"), ("data/secret/g/1.in", "2")];
    package(&sandbox, "legacy", &data);
    package(
        &sandbox,
        "legacy",
        &[
            ("data/secret/g/1.ans", ""),
            (
                "problem.yaml",
                "type: scoring\nvalidation: custom\nvalidator_flags: yes\nlimits:\n  memory: 99",
            ),
            ("data/testdata.yaml", "output_validator_flags: oui"),
            ("output_validators/any/check.rs", VALIDATOR),
        ],
    );
    let report = ["2 new cases, its checker", "2 s (assumed), 99 MB;", "scored problem"];
    sandbox.expect("import", "p .legacy", 0, &report);
    assert_eq!(sandbox.read("crates/p/hooks/kattis-checker/check.rs"), VALIDATOR);
    sandbox.expect("check", "p --with 'echo oui'", 0, &["AC  sample/1", "AC  secret/g/1"]);
    sandbox.expect("check", "p --with 'echo no'", 1, &["WA ", "it said no"]);
    sandbox.expect("check", "p --with 'echo zero'", 2, &["kattis-checker crashed"]);
    assert!(!sandbox
        .expect("import", "p .legacy", 0, &["0 new cases (2 skipped"])
        .contains("differs"));

    package(&sandbox, "new", &data);
    package(
        &sandbox,
        "new",
        &[
            (
                "problem.yaml",
                "problem_format_version: 2025-09\ntype: [interactive]\nlimits: {time_limit: 9.5}",
            ),
            ("data/test_group.yaml", "output_validator_args: [\"a b\"]"),
            ("data/invalid_input/1.in", ""),
            ("output_validator/talk.rs", VALIDATOR),
        ],
    );
    sandbox.expect(
        "import",
        "q .new",
        0,
        &["2 new cases, its interactor", "9.5 s, 2048 MB (assumed)"],
    );
    sandbox.expect("check", "q --with 'echo a b'", 0, &["2 of 2 cases"]);
    sandbox.expect("check", "q --with 'echo a'", 1, &["it said a", "solution   | a"]);
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name_and_changes_nothing() {
    let sandbox = Sandbox::with_lock_file("refusals");
    let kattis =
        [("data/secret/1.in", "1"), ("data/secret/1.ans", "1"), ("data/secret/g/1.in", "2")];
    let custom = ("problem.yaml", "validation: custom");
    let refusals: [(&[_], _); 14] = [
        (&[("problem.yaml", "limits:\n  memory: 1 024")], "limits.memory is \"1 024\""),
        (&[("problem.yaml", "limits:\n  time_limit: *slow")], "limits.time_limit"),
        (&[("problem.yaml", "usual: &a {memory: 9}\nlimits: *a")], "alias"),
        (&[("problem.yaml", "limits:\n  <<: *usual")], "alias"),
        (&[(".timelimit", "1,5")], ".timelimit"),
        (&[("problem.yaml", "type:\n  - multi-pass")], "multi-pass"),
        (&[("problem.yaml", "problem_format_version: 2099")], "2099"),
        (&[("problem.yaml", "validator_flags: lenient")], "lenient"),
        (&[("problem.yaml", "limits:\n  memory: lots")], "lots"),
        (&[("data/secret/g/testdata.yaml", "output_validator_flags: case_sensitive")], "different"),
        (&[("data/secret/1.yaml", "args: [x]")], "args"),
        (&[custom], "validator is missing"),
        (&[custom, ("output_validators/v.hs", "")], "none of the languages"),
        (&[custom, ("output_validators/a.py", ""), ("output_validators/b.py", "")], "several"),
    ];
    for (number, (files, cause)) in refusals.into_iter().enumerate() {
        package(
            &sandbox,
            &number.to_string(),
            &[&kattis, files, &[("data/secret/g/1.ans", "")]].concat(),
        );
        sandbox.expect("import", &format!("p .{number}"), 2, &[cause]);
    }
    package(&sandbox, "pascal", &[("1.in", ""), ("1.out", ""), ("check.pas", "")]);
    package(&sandbox, "linked", &[("1.in", ""), ("all.zip", "")]);
    symlink("../.pascal/1.out", sandbox.0.join("crates/.linked/1.out")).unwrap();
    package(&sandbox, "bare", &[("info.toml", ""), ("checker.cpp", "")]);
    package(&sandbox, "two answers", &[("1.in", ""), ("1.out", "1"), ("1.ans", "2")]);
    let escapes = [("checker/check.cpp", "#include \"../escapes.h\""), ("escapes.h", "")];
    package(&sandbox, "escapes", &[&escapes[..], &[("1.in", ""), ("1.out", "")]].concat());
    package(
        &sandbox,
        "cms",
        &[("input/input0.txt", ""), ("output/output0.txt", ""), ("cor/correttore.cpp", "")],
    );
    package(&sandbox, "round", &[("a/a.in.1", ""), ("a/a.out.1", ""), ("b/b.in.1", "")]);
    for (arguments, cause) in [
        ("p '.two answers'", "1.ans and 1.out disagree"),
        ("p .escapes", "../escapes.h, which is not beside it"),
        ("p .cms", "cor/correttore.cpp"),
        ("p .round", "several tasks (a, b)"),
        ("p .pascal", "check.pas"),
        ("p .linked", "1.out is a link out"),
        ("p .linked/all.zip", "unpack"),
        ("p .0/data/secret", "part of a package"),
        ("p .bare", "generate.py"),
        ("../p .pascal", "cannot name"),
        ("p", "needs a terminal"),
    ] {
        sandbox.expect("import", arguments, 2, &[cause]);
    }
    assert_eq!(sandbox.list("."), ["Cargo.lock", "Cargo.toml", "crates", "scripts", "target"]);
    assert!(!sandbox.0.join("crates/p").exists());
}

#[test]
fn each_plain_layout_adds_its_cases_and_overwrites_nothing() {
    let sandbox = Sandbox::with_lock_file("layouts");
    package(
        &sandbox,
        "floats",
        &[
            ("problem.yaml", "validator_flags: float_absolute_tolerance 0.1"),
            ("data/secret/1.in", "Yes 1.05"),
            ("data/secret/1.ans", "YES 1"),
        ],
    );
    sandbox.expect(
        "import",
        "p .floats --time-limit 7",
        0,
        &["7 s,", "float_absolute_tolerance 0.1"],
    );
    sandbox.expect("check", "p --with cat", 0, &["1 of 1 cases"]);

    package(&sandbox, "cses", &[("1.in", "a\r\n"), ("1.out", "a"), ("2.in", "half")]);
    package(
        &sandbox,
        "atcoder",
        &[("in/1.txt", "b"), ("out/1.txt", "b"), ("in/x.txt", "a\n"), ("out/x.txt", "a\n")],
    );
    sandbox.expect("import", "p .cses", 0, &["1 new case", "left out", "2.in"]);
    sandbox.expect("import", "p .atcoder", 0, &["1 new case (1 skipped as known or repeated)"]);

    sandbox.expect("new", "a-test-12", 0, &[]);
    for fragment in ["test", "1"] {
        sandbox.expect("import", &format!("{fragment} .cses"), 2, &["cannot name"]);
    }
    for number in ["12", "test-12"] {
        sandbox.expect("import", &format!("{number} .cses"), 0, &["a-test-12 exists"]);
    }

    let xml = "<time-limit>1000</time-limit><memory-limit>268435456</memory-limit>";
    let checker = [("check.cpp", "#include \"testlib.h\""), ("files/testlib.h", "// ours")];
    package(&sandbox, "polygon", &[("problem.xml", xml), ("tests/01", "c"), ("tests/01.a", "c")]);
    package(&sandbox, "polygon", &checker);
    sandbox.expect("import", "p .polygon", 0, &["its checker", "allows 1 s, allows 256 MB"]);
    assert_eq!(sandbox.list("crates/p/hooks"), ["checker.cpp", "testlib.h"]);
    let cases = ["01.in", "01.out", "1-2.in", "1-2.out", "1.in", "1.out", "secret"];
    assert_eq!(sandbox.list("judge-data/p"), cases);

    package(
        &sandbox,
        "library",
        &[
            ("common/testlib.h", "// theirs"),
            ("a/b/info.toml", "title = 'x'\ntimelimit = 5.0"),
            ("a/b/checker.cpp", "#include \"testlib.h\"\n#include \"params.h\"\n#include <vector>"),
            ("a/b/params.h", ""),
            ("a/b/in/example_00.in", "d"),
            ("a/b/out/example_00.out", "d"),
        ],
    );
    sandbox.expect("import", "p .library/a/b", 0, &["hooks/checker.cpp was kept"]);
    assert_eq!(sandbox.read("crates/p/hooks/testlib.h"), "// ours");
    sandbox.expect("import", "q .library/a/b", 0, &["5 s, 1024 MB"]);
    assert_eq!(sandbox.list("crates/q/hooks"), ["checker.cpp", "params.h", "testlib.h"]);
    assert_eq!(sandbox.list("judge-data/q"), ["sample-00.in", "sample-00.out"]);
}

#[test]
fn limits_are_read_wherever_contests_state_them() {
    let sandbox = Sandbox::with_lock_file("stated limits");
    let case = [("data/secret/1.in", "1"), ("data/secret/1.ans", "1")];
    let ini = ("domjudge-problem.ini", "name = x\r\ntimelimit='6.5'\r\n");
    let packages: [(&[_], &[_]); 3] = [
        (
            &[(".timelimit", "6\n"), ("data/secret/2.ans", "")],
            &["; 6 s, ", "no matching input: data/secret/2.ans"],
        ),
        (&[ini], &["; 6.5 s, "]),
        (
            &[ini, ("problem.yaml", "limits: {time_limit: 3, output: 8, time_multiplier: 2}")],
            &["; 3 s, ", "domjudge-problem.ini says 6.5 s", "limits.output of 8 MiB"],
        ),
    ];
    for (number, (files, parts)) in packages.into_iter().enumerate() {
        package(&sandbox, &number.to_string(), &[&case, files].concat());
        let report = sandbox.expect("import", &format!("p{number} .{number}"), 0, parts);
        assert!(!report.contains("time_multiplier"), "{report}");
    }
}

#[test]
fn polygon_cms_and_coci_give_their_cases_and_no_others() {
    let sandbox = Sandbox::with_lock_file("more layouts");
    let polygon = [
        ("problem.xml", "<judging input-file=\"sum.in\" output-file=\"\">"),
        ("files/tests/checker-tests/01", "of the checker"),
        ("files/tests/checker-tests/01.a", "of the checker"),
        ("statements/english/example.01", "1 2"),
        ("statements/english/example.01.a", "3"),
    ];
    let cms = [
        ("task.yaml", "time_limit: 0.5\nmemory_limit: 32\ninfile: ''\noutfile: ''"),
        ("input/input0.txt", "1 2"),
        ("output/output0.txt", "3"),
    ];
    let coci = [("sum.dummy.in.1", "1 2"), ("sum.dummy.out.1", "3")];
    let only_samples = ["only the statement's samples", "doall.sh", "its input is sum.in"];
    let packages: [(_, &[_], &[_], _); 4] = [
        ("bare", &polygon, &only_samples, "sample-1"),
        ("standard", &[&polygon[..], &[("tests/01", "1 2")]].concat(), &only_samples, "sample-1"),
        ("cms", &cms, &["0.5 s, 32 MB; compares the words of each line"], "0"),
        ("coci", &coci, &[], "sample-1"),
    ];
    for (name, files, parts, case) in packages {
        package(&sandbox, name, files);
        let report = sandbox.expect("import", &format!("{name} .{name}"), 0, parts);
        assert!(!report.contains("left out") && !report.contains("its output is"), "{report}");
        let expected_files = [format!("{case}.in"), format!("{case}.out")];
        assert_eq!(sandbox.list(&format!("judge-data/{name}")), expected_files);
        assert_eq!(sandbox.read(&format!("judge-data/{name}/{case}.out")), "3");
    }
}

#[test]
fn an_answer_that_conflicts_with_a_stored_one_is_named_and_not_added() {
    let sandbox = Sandbox::with_lock_file("conflict");
    sandbox.expect("new", "p", 0, &[]);
    sandbox.case("p/mine", "1 2\n", "3\n");
    package(&sandbox, "other", &[("1.in", "1 2\r\n"), ("1.out", "4")]);
    sandbox.expect("import", "p .other", 0, &["0 new cases", "its case mine has another answer"]);
    assert_eq!(sandbox.list("judge-data/p"), ["mine.in", "mine.out"]);
}

#[test]
fn an_import_that_cannot_finish_leaves_nothing() {
    let sandbox = Sandbox::with_lock_file("rollback");
    let cases = [("a.in", "1"), ("a.out", "1"), ("z/1.in", "2"), ("z/1.out", "2")];
    package(&sandbox, "package", &[&cases[..], &[("check.rs", "")]].concat());
    sandbox.write("judge-data/p/z", "in the way of a folder");

    sandbox.expect("import", "p .package", 2, &["is in the way"]);
    assert!(!sandbox.0.join("crates/p").exists());
    assert_eq!(sandbox.read("Cargo.lock"), "version = 3\n");
    sandbox.expect("new", "p", 0, &[]);
    sandbox.expect("import", "p .package", 2, &["is in the way"]);
    assert!(!sandbox.0.join("crates/p/hooks").exists());
    assert_eq!(sandbox.list("judge-data/p"), ["z"]);
    assert_eq!(sandbox.read("judge-data/p/z"), "in the way of a folder");
}

#[test]
fn an_import_that_is_killed_stops_every_check_until_it_is_repeated() {
    let sandbox = Sandbox::with_lock_file("killed");
    sandbox.expect("new", "p", 0, &[]);
    let count = 500;
    for number in 0..count {
        let text = number.to_string();
        package(
            &sandbox,
            "big",
            &[(&format!("{text}.in"), &text), (&format!("{text}.out"), &text)],
        );
    }
    // On a busy machine the import may be over before the signal is sent. Then we try again.
    let has_its_mark =
        || sandbox.list("judge-data/p").iter().any(|name| name.starts_with(".unfin"));
    for attempt in 0.. {
        if has_its_mark() {
            break;
        }
        assert!(attempt < 100, "no killed import has left its mark");
        fs::remove_dir_all(sandbox.0.join("judge-data/p")).unwrap();
        fs::create_dir(sandbox.0.join("judge-data/p")).unwrap();
        let mut import = Background::start(&mut sandbox.command("import", "p .big"));
        let first_input = sandbox.0.join("judge-data/p/0.in");
        while !first_input.exists() && import.child.try_wait().unwrap().is_none() {}
        import.child.kill().unwrap();
        import.child.wait().unwrap();
    }
    let _ = fs::remove_file(sandbox.0.join("judge-data/p/0.out"));

    package(&sandbox, "other", &[("other.in", "x"), ("other.out", "x")]);
    sandbox.expect("import", "p .other", 0, &[]);
    sandbox.expect("check", "p --with cat --case other", 2, &["/.big did not finish"]);
    sandbox.expect("import", "p .big", 0, &[]);
    sandbox.expect("check", "p --with cat --case 0", 0, &["AC  0"]);
    let mut files = sandbox.list("judge-data/p");
    files.retain(|name| !name.starts_with('.'));
    assert_eq!(files.len(), 2 * count + 2);
}

#[test]
fn the_command_line_beats_the_package_and_a_repeated_case_is_taken_once() {
    let sandbox = Sandbox::with_lock_file("precedence");
    let xml = "<time-limit>3000</time-limit><memory-limit>100000000</memory-limit>";
    let cases =
        [("tests/01", "a"), ("tests/01.a", "a"), ("tests/02", "a\r\n"), ("tests/02.a", "a")];
    package(&sandbox, "polygon", &[&cases[..], &[("problem.xml", xml)]].concat());
    // 100,000,000 bytes are 95.4 MB, and a solution may use all of them.
    let created = ["1 new case (1 skipped", "; 7 s, 96 MB"];
    sandbox.expect("import", "p .polygon --time-limit 7", 0, &created);
    assert_eq!(sandbox.list("judge-data/p"), ["01.in", "01.out"]);

    let notes = ["the source allows 3 s", "are for a new problem"];
    assert!(!sandbox.expect("import", "p .polygon --time-limit 9", 0, &notes).contains("9 s"));
}

#[test]
fn flags_in_problem_yaml_count_and_a_domjudge_folder_has_no_checker_by_name_alone() {
    let sandbox = Sandbox::with_lock_file("other habits");
    let flags = ("problem.yaml", "output_validator_flags: float_tolerance 1e-6");
    package(
        &sandbox,
        "jam",
        &[flags, ("data/sample/1.in", "3"), ("data/sample/1.ans", "0.333333")],
    );
    sandbox.expect("import", "jam .jam", 0, &["float_tolerance 1e-6"]);
    sandbox.expect("check", "jam --with 'echo 0.3333333'", 0, &["AC "]);

    let files =
        [("domjudge-problem.ini", ""), ("check.py", "input()"), ("1.in", "2"), ("1.out", "6")];
    package(&sandbox, "domjudge", &files);
    sandbox.expect("import", "dom .domjudge", 0, &["check.py was left out"]);
    sandbox.expect("check", "dom --with 'echo 6'", 0, &["AC "]);
}

#[test]
fn ctrl_c_cancels_an_import() {
    let sandbox = Sandbox::with_lock_file("cancel");
    package(&sandbox, "package", &[("1.in", "1"), ("1.out", "1")]);
    sandbox.expect("new", "p", 0, &[]);
    // The import reads the stored cases, and waits at this one until we have written it.
    let pipe = sandbox.0.join("judge-data/p/slow.in");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut import = Background::start(&mut sandbox.command("import", "p .package"));
    let writer = fs::File::create(&pipe).unwrap();
    import.send_interrupt();
    drop(writer);
    import.until("cancelled");
    assert!(!import.child.wait().unwrap().success());
    assert_eq!(sandbox.list("judge-data/p"), ["slow.in"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_judge_data_may_be_on_another_file_system() {
    let sandbox = Sandbox::with_lock_file("file systems");
    let elsewhere = Sandbox(format!("/dev/shm/judge-data-{}", std::process::id()).into());
    fs::create_dir(&elsewhere.0).unwrap();
    symlink(&elsewhere.0, sandbox.0.join("judge-data")).unwrap();
    package(&sandbox, "package", &[("1.in", "1"), ("1.out", "1")]);
    sandbox.expect("import", "p .package", 0, &["created p: 1 new case"]);
    assert_eq!(elsewhere.list("."), ["p"]);
}

#[test]
#[cfg(target_os = "linux")] // The options of `script` are those of Linux.
fn samples_are_pasted_until_an_empty_one() {
    use std::io::Write;
    use std::process::Stdio;

    if !crate::sandbox::has(&["script"]) {
        return;
    }
    let sandbox = Sandbox::with_lock_file("paste");
    let mut terminal = Command::new("script");
    terminal.args(["-qec", "scripts/import.sh p", "/dev/null"]).current_dir(&sandbox.0);
    let mut terminal = terminal.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut keyboard = terminal.stdin.take().unwrap();
    keyboard.write_all("1\u{a0}2\n\x043\n\x044\x04\x045\n/end\n\x04".as_bytes()).unwrap();
    assert!(terminal.wait().unwrap().success());
    let files = ["1.in", "1.out", "2.in", "2.out"]
        .map(|end| sandbox.read(&format!("judge-data/p/sample-{end}")));
    assert_eq!(files, ["1 2\n", "3\n", "4\n", "5\n"]);
}
