//! `import.sh` from the archive testcase-ac. The problem here is to double a number.

use crate::sandbox::{expect, has, wait_until, Background, Sandbox};

const METADATA: &str = "timeLimitMs: 1500\nmemoryLimitMb: 128\n";
const DOUBLES: &str = "print(2 * int(input()))";
/// Twenty seeds give the inputs 10 to 14. It fails if it is given a size too.
const GENERATOR: &str = "import sys\n[seed] = sys.argv[1:]\nprint(10 + int(seed) % 5)";
const FOLDER: &str = "crates/archive/testcase/boj/7";

/// A clone of the archive, whose problem 7 has a sample and these files.
fn archive(name: &str, files: &[(&str, &str)]) -> Option<Sandbox> {
    if !has(&["python3", "g++"]) {
        return None;
    }
    let sandbox = Sandbox::with_lock_file(name);
    let usual = [("metadata.yaml", METADATA), ("sample_1.in", "1\n"), ("sample_1.out", "2\n")];
    for (file, text) in usual.iter().chain(files) {
        sandbox.write(&format!("{FOLDER}/{file}"), text);
    }
    Some(sandbox)
}

fn inputs(sandbox: &Sandbox) -> Vec<String> {
    let mut names = sandbox.list("judge-data/boj-7");
    names.retain(|name| name.ends_with(".in"));
    names
}

#[track_caller]
fn assert_nothing_was_made(sandbox: &Sandbox) {
    assert!(!sandbox.0.join("crates/boj-7").exists());
    assert!(!sandbox.0.join("judge-data/boj-7").exists());
}

#[test]
fn cases_and_hooks_are_made_from_the_programs() {
    let validator = "#include <cstdio>\nstatic_assert(__cplusplus > 202002L);\n\
                     int main() { int n; std::scanf(\"%d\", &n); return n == 99; }";
    let files = [
        ("correct.py", DOUBLES),
        ("generator_a.py", GENERATOR),
        ("generator_b.py", "print(20)"),
        ("singlegen.py", "print(30)"),
        ("testcase_1.txt", "40\n"),
        ("testcase_2.txt", "99\n"),
        ("validator.cpp", validator),
        ("rejected.py", "n = int(input()); print(2 * n + (n == 13))"),
    ];
    let Some(sandbox) = archive("archive", &files) else { return };
    for folder in ["archive", "archive/testcase", "archive/testcase/boj"] {
        sandbox.expect("import", &format!("boj-8 {folder}"), 2, &["has no problem 8"]);
    }
    sandbox.expect("import", "double archive", 2, &["such as boj-1753"]);

    let parts = ["runs the programs", "refuses them: testcase-2", "has 3 bytes", "says little"];
    sandbox.expect("import", "boj-7 archive", 0, &parts);
    // The sample, five inputs of the first generator, and one from each of three other files.
    assert_eq!(inputs(&sandbox).len(), 9, "{:?}", inputs(&sandbox));
    assert_eq!(sandbox.read("judge-data/boj-7/singlegen.out"), "60\n");
    assert!(sandbox.read("crates/boj-7/tests/judge.rs").contains("Problem::new(1.5, 128)"));
    let hooks = sandbox.list("crates/boj-7/hooks");
    assert_eq!(hooks, ["oracle.py", "seed-generator.py", "validator.cpp"]);

    let wrong = "7 --with archive/testcase/boj/7/rejected.py";
    sandbox.expect("check", "7 --with archive/testcase/boj/7/correct.py", 0, &[]);
    sandbox.expect("check", wrong, 1, &["WA  generator-a-3"]);
    sandbox.expect("stress", wrong, 1, &["WA", "27"]);
}

#[test]
fn a_problem_keeps_the_hooks_that_it_has() {
    let files =
        [("correct.py", DOUBLES), ("generator.py", GENERATOR), ("checker.cpp", "int main() {}")];
    let Some(sandbox) = archive("archive hooks", &files) else { return };
    sandbox.expect("new", "boj-7", 0, &[]);
    let judge = "harness::judge!(harness::Problem {
        checker: Some(|_, _, _| Ok(())),
        oracle: Some(|_| String::new()),
        ..harness::Problem::new(10.0, 256)
    });";
    sandbox.write("crates/boj-7/tests/judge.rs", judge);
    sandbox.write("crates/boj-7/hooks/generator.py", "print(5)");
    sandbox.expect("import", "boj-7 archive/testcase/boj/7", 0, &[]);
    assert_eq!(sandbox.list("crates/boj-7/hooks"), ["generator.py"]);
    assert_eq!(sandbox.read("crates/boj-7/tests/judge.rs"), judge);
    assert_eq!(inputs(&sandbox).len(), 6);

    let compares_words = judge.replace("|_, _, _| Ok(())", "harness::same_words");
    sandbox.write("crates/boj-7/tests/judge.rs", &compares_words);
    sandbox.expect("import", "boj-7 archive/testcase/boj", 0, &[]);
    assert_eq!(sandbox.list("crates/boj-7/hooks"), ["generator.py", "trimmed-checker.cpp"]);
}

#[test]
fn a_reference_solution_that_does_not_serve_gives_way_to_the_next() {
    let files = [
        ("correct_1.go", "package main"),
        ("correct_2.py", "def"),
        ("correct_3.py", "n = int(input()); print(2 * n // (n < 10))"),
        ("correct_4.py", "print(3 * int(input()))"),
        ("generator.py", GENERATOR),
    ];
    let Some(sandbox) = archive("archive references", &files) else { return };
    let reasons =
        ["correct_1.go", "correct_2.py does not compile", "correct_3.py", "wrong on sample-1"];
    let report = sandbox.expect("import", "boj-7 archive", 0, &reasons);
    assert!(report.contains("5 inputs with no answer"), "{report}");
    assert_eq!(inputs(&sandbox), ["sample-1.in"]);

    sandbox.write(&format!("{FOLDER}/correct_5.py"), DOUBLES);
    sandbox.expect("import", "boj-7 archive", 0, &reasons);
    assert_eq!(sandbox.read("judge-data/boj-7/generator-1.out"), "22\n");
    assert_eq!(sandbox.read("crates/boj-7/hooks/oracle.py"), DOUBLES);
}

#[test]
fn a_header_that_only_the_author_builds_with_is_not_needed() {
    let reference = "#ifdef LOCAL\n#include \"../../debug.hpp\"\n#endif\n#include <cstdio>\n\
                     int main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\\n\", 2 * n); }";
    let files = [("correct.cpp", reference), ("testcase_1.txt", "40\n")];
    let Some(sandbox) = archive("archive header", &files) else { return };
    sandbox.expect("import", "boj-7 archive", 0, &[]);
    assert_eq!(sandbox.read("judge-data/boj-7/testcase-1.out"), "80\n");
}

#[test]
fn a_problem_that_cannot_be_judged_is_refused() {
    let special = format!("{METADATA}isSpecialJudge: true\n");
    let files = [("correct.py", DOUBLES), ("metadata.yaml", special.as_str())];
    let Some(sandbox) = archive("archive refused", &files) else { return };
    sandbox.expect("import", "boj-7 archive", 2, &["no checker"]);
    sandbox.write(&format!("{FOLDER}/checker.cpp"), "oops");
    sandbox.expect("import", "boj-7 archive", 2, &["checker.cpp does not compile"]);

    sandbox.write("crates/bare/metadata.yaml", METADATA);
    sandbox.write("crates/bare/generator.py", GENERATOR);
    sandbox.expect("import", "boj-7 bare", 2, &["no reference solution"]);
    assert_nothing_was_made(&sandbox);
}

#[test]
fn a_checker_reads_trimmed_texts_as_it_does_in_the_archive() {
    // It takes any even number, and wants the end of each file right after its number.
    let checker = r#"#include <cstdio>
        int number_in(const char *path, int &number) {
            std::FILE *file = std::fopen(path, "r");
            return std::fscanf(file, "%d", &number) == 1 && std::fgetc(file) == EOF;
        }
        int main(int, char **paths) {
            int number;
            if (!number_in(paths[3], number)) return 3;
            return !number_in(paths[2], number) || number % 2;
        }"#;
    let files = [("correct.py", DOUBLES), ("checker.cpp", checker)];
    let Some(sandbox) = archive("archive checker", &files) else { return };
    sandbox.expect("import", "boj-7 archive", 0, &[]);
    sandbox.expect("check", r#"7 --with "printf '4 \r\n\n'""#, 0, &[]);
    sandbox.expect("check", "7 --with 'echo 5'", 1, &["WA "]);
}

#[test]
fn a_problem_without_input_has_one_case_and_compares_as_baekjoon_did() {
    let metadata = format!("{METADATA}outputOnly: true\n");
    let files = [
        ("correct_1.py", "print('*\\n**')"),
        ("correct_2.py", "print(' *\\n**')"),
        ("sample_1.out", " *\n**\n"),
        ("metadata.yaml", metadata.as_str()),
    ];
    let Some(sandbox) = archive("archive output", &files) else { return };
    sandbox.expect("import", "boj-7 archive", 0, &["correct_1.py is wrong"]);
    assert_eq!(inputs(&sandbox), ["empty.in"]);
    assert_eq!(sandbox.read("judge-data/boj-7/empty.in"), "");
    sandbox.expect("check", r#"7 --with "printf ' * \n**'""#, 0, &[]);
    sandbox.expect("check", r#"7 --with "printf '*\n**\n'""#, 1, &["WA "]);
}

#[test]
fn an_interrupted_import_leaves_nothing() {
    let waits = "import os, time\nopen(os.environ['STARTED'], 'w')\ntime.sleep(600)";
    let files = [("correct.py", DOUBLES), ("generator.py", waits)];
    let Some(sandbox) = archive("archive interrupted", &files) else { return };
    let started = sandbox.0.join("started");
    let mut command = sandbox.command("import", "boj-7 archive");
    let mut import = Background::start(command.env("STARTED", &started));
    wait_until(&mut import.child, || started.exists());
    assert!(!import.interrupt().success());
    assert_nothing_was_made(&sandbox);

    sandbox.write(&format!("{FOLDER}/generator.py"), GENERATOR);
    expect(&mut command, 0, &[]);
}
