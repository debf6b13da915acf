//! A solution is built as its judge would build it.

use crate::sandbox::{expect, has, Sandbox, PLAIN_JUDGE, PRINTS_OK};

/// Edition 2024 reserves `gen`.
const ONLY_2021: &str = r#"fn main() { let gen = "ok"; println!("{gen}") }"#;

#[test]
fn a_new_problem_gets_the_edition_of_its_site_and_is_built_in_that_of_its_manifest() {
    let sandbox = Sandbox::with_lock_file("editions");
    sandbox.expect("new", "cf-1-a", 0, &[]);
    let report = sandbox.expect("new", "atcoder-abc1-a", 0, &[]);
    sandbox.cargo("tree");
    for name in ["cf-1-a", "atcoder-abc1-a"] {
        sandbox.write(&format!("crates/{name}/src/main.rs"), ONLY_2021);
        sandbox.case(&format!("{name}/a"), "", "ok");
    }
    sandbox.expect("check", "cf-1-a", 0, &["AC "]);
    if !report.contains("needs Rust 1.85") {
        sandbox.expect("check", "atcoder", 1, &["CE ", "reserved keyword"]);
    }
    sandbox.write("crates/atcoder-abc1-a/Cargo.toml", "[package]\nedition = \"2021\"");
    sandbox.expect("check", "atcoder", 0, &["AC "]);
}

#[test]
fn an_older_rust_gets_the_older_edition_and_a_note() {
    let sandbox = Sandbox::with_lock_file("old rust");
    // The script would build the harness anew for another compiler, so that is run directly.
    let mut new = std::process::Command::new(env!("CARGO_BIN_EXE_harness"));
    new.arg(&sandbox.0).args(["new", "atcoder-abc1-a"]).env("HARNESS_RUSTC", "rustc 1.84.1");
    expect(&mut new, 0, &["needs Rust 1.85"]);
    assert!(sandbox.read("crates/atcoder-abc1-a/Cargo.toml").contains("edition.workspace"));
}

#[test]
fn cpp_gets_the_standard_and_the_defines_of_its_site() {
    if !has(&["g++"]) {
        return;
    }
    let sandbox = Sandbox::new("defines");
    let text = r#"#include <stdio.h>
        int main() {
            printf(__cplusplus > 202002 ? "23" : "20");
        #ifdef __STRICT_ANSI__
            printf(" strict");
        #endif
        #if defined(BOJ) || defined(EVAL)
            printf(" own");
        #endif
        #ifdef ONLINE_JUDGE
            printf(" online");
        #endif
        #ifdef ATCODER
            printf(" atcoder");
        #endif
        }"#;
    sandbox.write("crates/mine.cpp", text);
    for (name, output) in [
        ("atcoder-a", "23 online atcoder"),
        ("kattis-a", "23"),
        ("library-checker-a", "23 strict own online"),
        ("boj-1", "20 own online"),
        ("cses-1", "20 strict"),
        ("a", "20"),
    ] {
        sandbox.problem(name, "", PLAIN_JUDGE);
        sandbox.case(&format!("{name}/a"), "", output);
        sandbox.expect("check", &format!("{name} --with mine.cpp"), 0, &["AC "]);
    }
}

/// Problems of these names, each with one case whose answer is `ok`.
fn problems(sandbox_name: &str, names: &[&str], judge: &str) -> Sandbox {
    let sandbox = Sandbox::new(sandbox_name);
    for name in names {
        sandbox.problem(name, "", judge);
        sandbox.case(&format!("{name}/a"), "", "ok");
    }
    sandbox.script("bin/pbcopy", "cat > clipboard");
    sandbox
}

#[test]
fn a_flag_of_the_site_is_left_out_only_if_the_compiler_does_not_know_it() {
    if !has(&["g++", "clang++"]) {
        return;
    }
    let sandbox = problems("flags", &["atcoder-a"], PLAIN_JUDGE);
    // GCC allows 512 levels unless it is told otherwise, and so does clang.
    let text = r#"#include <stdio.h>
        constexpr int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        static_assert(depth(1000) == 1000);
        int main() { puts("ok"); }"#;
    sandbox.write("crates/mine.cpp", text);
    for compiler in ["g++", "clang++"] {
        expect(
            sandbox.command("check", "atcoder --with mine.cpp").env("CXX", compiler),
            0,
            &["AC "],
        );
    }
}

#[test]
fn the_stack_is_the_sites_where_that_is_smaller() {
    let judge = "harness::judge!(harness::Problem::new(10.0, 512));";
    let sandbox = problems("stacks", &["cf-1-a", "atcoder-a"], judge);
    let needs_300_megabytes = r#"fn descend(depth: u32) {
        let frame = [1_u8; 1 << 20];
        if depth > 0 { descend(depth - 1) }
        std::hint::black_box(&frame);
    }
    fn main() { descend(300); if cfg!(atcoder) { println!("ok") } }"#;
    sandbox.write("crates/mine.rs", needs_300_megabytes);
    sandbox.expect("check", "cf-1-a --with mine.rs", 1, &["RE  a", "the stack overflowed"]);
    sandbox.expect("check", "atcoder --with mine.rs", 0, &["AC  a"]);
}

#[test]
fn java_gets_the_stack_the_properties_and_the_limits_of_its_site() {
    if !has(&["javac", "java"]) {
        return;
    }
    let judge = "harness::judge!(harness::Problem::new(10.0, 512));";
    let sandbox = problems("java sites", &["kattis-a", "boj-1"], judge);
    let text = r#"public class Deep {
        static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
        public static void main(String[] words) {
            down(5000000);
            if ("1".equals(System.getProperty("BOJ"))) System.out.println("ok");
        }
    }"#;
    sandbox.write("crates/Deep.java", text);
    sandbox.expect("check", "kattis --with Deep.java", 1, &["RE  a", "the stack overflowed"]);
    let mut copy = sandbox.command("check", "boj --with Deep.java --copy");
    let parts = ["AC  a", "/ 21 s", "/ 1040 MB", "copied boj-1", "refuse the public class Deep"];
    expect(copy.env("PATH", sandbox.path()), 0, &parts);
}

#[test]
fn python_gets_baekjoons_extra_limits_unless_they_are_given_and_atcoders_digits() {
    if !has(&["python3"]) {
        return;
    }
    let sandbox = problems("python sites", &["boj-1", "atcoder-a"], PLAIN_JUDGE);
    sandbox.case("boj-1/b", "", "ok");
    sandbox.write("crates/mine.py", "print('ok')");
    let report = sandbox.expect("check", "boj --with mine.py --jobs 2", 0, &["/ 32 s", "/ 544 MB"]);
    assert_eq!(report.matches("as on Baekjoon").count(), 1, "{report}");
    let report =
        sandbox.expect("check", "boj --with mine.py --time-limit 7", 0, &["/ 7 s", "/ 544"]);
    assert!(!report.contains("the time ×"), "{report}");
    sandbox.script("bin/pypy3", "[ $# = 2 ] && [ $1 = -c ] && exit; exec python3 \"$@\"");
    let mut check = sandbox.command("check", "boj --with mine.py");
    expect(check.env("PATH", sandbox.path()).env("PYTHON", "pypy3"), 0, &["/ 640 MB"]);

    sandbox.write("crates/mine.py", "str(10 ** 5000)\nprint('ok')");
    sandbox.expect("check", "atcoder --with mine.py", 0, &["AC  a", "/ 10 s", "/ 256 MB"]);
}

#[test]
fn a_new_import_compares_as_its_site_does() {
    let sandbox = Sandbox::with_lock_file("site comparisons");
    sandbox.write("crates/.stars/1.in", "");
    sandbox.write("crates/.stars/1.out", " *\n**\n");
    for (name, left_aligned, in_one_line) in [("boj-1", 1, 0), ("dmoj-a", 0, 1)] {
        sandbox.expect("import", &format!("{name} .stars"), 0, &[]);
        sandbox.expect("check", &format!(r#"{name} --with 'printf "*\n**"'"#), left_aligned, &[]);
        sandbox.expect("check", &format!(r#"{name} --with 'printf " * **"'"#), in_one_line, &[]);
    }
}

#[test]
fn a_copy_comes_with_the_calls_that_the_sites_rust_lacks() {
    if !has(&["clippy-driver"]) {
        return;
    }
    let sandbox = problems("old calls", &["cses-1", "cf-1-a"], PLAIN_JUDGE);
    sandbox.write("crates/mine.rs", r#"fn main() { if 17_u64.isqrt() == 4 { println!("ok") } }"#);
    let copy = |name: &str| {
        let mut command = sandbox.command("check", &format!("{name} --with mine.rs --copy"));
        expect(command.env("PATH", sandbox.path()), 0, &["copied"])
    };
    assert!(copy("cses").contains("CSES has Rust 1.75, which lacks `isqrt` (from 1.84)"));
    assert!(!copy("cf-1-a").contains("note"));
}

#[test]
fn a_source_over_its_sites_limit_loses_its_comments_and_keeps_its_lines() {
    let sandbox = problems("large source", &["cf-1-a", "cses-1"], PLAIN_JUDGE);
    let comments = "    // A line of comment.\n".repeat(3000);
    let text = format!("{comments}{PRINTS_OK}\n");
    let copy = |name: &str, text: &str, status, parts: &[&str]| {
        sandbox.write(&format!("crates/{name}/src/main.rs"), text);
        let mut command = sandbox.command("check", &format!("{name} --copy"));
        expect(command.env("PATH", sandbox.path()), status, parts)
    };
    assert!(!copy("cses-1", &text, 0, &[]).contains("note"));
    assert_eq!(sandbox.read("crates/clipboard"), text);

    let report = copy("cf-1-a", &text, 0, &["cf-1-a/submission.rs, which has no comments"]);
    assert!(!report.contains("too large"), "{report}");
    assert_eq!(sandbox.read("crates/clipboard"), format!("{}{PRINTS_OK}\n", "\n".repeat(3000)));
    assert_eq!(sandbox.read("crates/clipboard"), sandbox.read("target/judge/cf-1-a/submission.rs"));

    sandbox.write("crates/cf-1-a/src/inner.rs", &format!("{comments}pub fn f() {{ oops }}"));
    copy("cf-1-a", &format!("mod inner;\n{PRINTS_OK}"), 1, &["src/inner.rs:3001:"]);

    sandbox.write("crates/mine.rs", &format!("const A: &str = r\"{comments}\";\n{PRINTS_OK}"));
    sandbox.expect("check", "cf-1-a --with mine.rs", 0, &["too large to submit", "Codeforces"]);
    sandbox.write("crates/cf-1-a/src/main.rs", &sandbox.read("crates/mine.rs"));
    sandbox.expect("check", "cf-1-a cses-1", 0, &["too large to submit"]);
}
