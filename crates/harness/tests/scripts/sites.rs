//! A solution is built as its judge would build it.

use crate::sandbox::{expect, has, Sandbox, PLAIN_JUDGE};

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
        ("dmoj-a", "20 online"),
        ("a", "20"),
    ] {
        sandbox.problem(name, "", PLAIN_JUDGE);
        sandbox.case(&format!("{name}/a"), "", output);
        sandbox.expect("check", &format!("{name} --with mine.cpp"), 0, &["AC "]);
    }
}
