//! The user's own modules, which are written into one file.

use crate::sandbox::{expect, Background, Sandbox, PLAIN_JUDGE};

const MAIN: &str = r#"mod graph;
#[path = "../../library/src/math.rs"]
mod math;
#[cfg(test)]
mod tests;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let number: i32 = input.trim().parse().unwrap();
    println!("{}", math::double(number) + graph::edge::WEIGHT + math::inner::ZERO);
}
"#;
const MATH: &str = "\u{feff}//! Arithmetic.
pub mod inner;

pub fn double(number: i32) -> i32 {
    assert!(number != 13);
    number * 2
}

#[cfg(test)]
mod tests { const SECRET: u8 = 0; } // No line break ends this comment.";

fn sandbox(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.problem("p", MAIN, PLAIN_JUDGE);
    sandbox.write("crates/p/src/graph.rs", "pub mod edge; #[path = \"x\"] mod inline { mod y; }");
    sandbox.write("crates/p/src/x/y.rs", "");
    sandbox.write("crates/p/src/graph/edge/mod.rs", "pub const WEIGHT: i32 = 1;");
    sandbox.write("crates/p/src/tests.rs", "const SECRET: u8 = 0;");
    sandbox.write("crates/library/src/lib.rs", "pub mod math;");
    sandbox.write("crates/library/src/math.rs", MATH);
    sandbox.write("crates/library/src/inner.rs", "pub const ZERO: i32 = 0;");
    sandbox.case("p/a", "2", "5");
    sandbox
}

#[test]
fn the_copied_file_compiles_alone_and_reports_name_the_users_files() {
    let sandbox = sandbox("modules");
    sandbox.script("bin/pbcopy", "cat > ../pasted.rs");
    let mut copy = sandbox.command("check", "p --copy");
    let parts = ["AC  a", "target/judge/p/submission.rs, which has", "and not src/main.rs"];
    expect(copy.env("PATH", sandbox.path()), 0, &parts);
    let pasted = sandbox.read("pasted.rs");
    assert_eq!(pasted, sandbox.read("target/judge/p/submission.rs"));
    assert!(!pasted.contains("SECRET") && !pasted.contains("library"), "{pasted}");
    assert!(!sandbox.expect("check", "p --with ../pasted.rs", 0, &["AC  a"]).contains("note"));

    sandbox.case("p/b", "13", "27");
    sandbox.case("p/c", "x", "");
    sandbox.case("p/d", "2000000000", "4000000001");
    let places = [
        "panicked at crates/library/src/math.rs:5:5",
        "panicked at crates/p/src/main.rs:9:",
        "with overflow, at crates/library/src/math.rs:6\n            number * 2",
    ];
    sandbox.expect("check", "p --case b --case c --case d", 1, &places);

    sandbox.write("crates/library/src/inner.rs", "\npub const ZERO: i32 = oops;");
    let quote = " 2 | pub const ZERO: i32 = oops;";
    sandbox.expect("check", "p", 1, &["CE ", "--> crates/library/src/inner.rs:2:23", quote]);
    sandbox.write("crates/library/src/inner.rs", "\npub fn unclosed() {");
    let report = sandbox.expect("check", "p", 1, &["unclosed delimiter", "inner.rs:2:"]);
    assert!(!report.contains("main.rs"), "{report}");
    sandbox.write("crates/library/src/inner.rs", "#[path = \"math.rs\"] mod again;");
    sandbox.expect("check", "p", 1, &["CE ", "math.rs is a module of itself"]);
}

#[test]
fn a_solution_may_need_no_other_file_and_a_hook_is_never_stale() {
    let sandbox = Sandbox::new("includes");
    let word = sandbox.0.join("word.rs");
    let main = format!("fn main() {{ println!(\"{{}}\", include!({word:?})) }}");
    sandbox.write("word.rs", "\"ok\"");
    sandbox.problem("p", &main, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.expect("check", "p", 1, &["CE ", "word.rs, which the judge will not have"]);

    let judge = format!(
        "#[path = {word:?}] mod word; harness::judge!(harness::Problem::new(9.0, word::MB));"
    );
    sandbox.problem("p", "", &judge);
    for megabytes in ["111", "222"] {
        sandbox.write("word.rs", &format!("pub const MB: u64 = {megabytes};"));
        sandbox.expect("check", "p --with 'echo ok'", 0, &[&format!("/ {megabytes} MB")]);
    }
}

#[test]
fn a_copy_of_main_is_an_oracle_and_a_watch_follows_the_modules() {
    let sandbox = sandbox("module oracle");
    let judge = r#"harness::judge!(harness::Problem {
        generator: Some(|_, size| format!("{size}\n")),
        ..harness::Problem::new(10.0, 256)
    });"#;
    sandbox.problem("p", MAIN, judge);
    sandbox.write("crates/p/hooks/oracle.rs", MAIN);
    sandbox.expect("stress", "p --runs 3", 0, &["AC  on all 3"]);

    let mut watch = Background::start(&mut sandbox.command("check", "p --watch"));
    assert!(watch.until("watching").contains("AC  a"));
    sandbox.save("crates/library/src/inner.rs", "pub const ZERO: i32 = 7;");
    assert!(watch.until("watching").contains("WA  a"));
}

#[test]
fn a_module_whose_file_only_the_compiler_knows_is_refused_with_the_reason() {
    let sandbox = Sandbox::new("unsure modules");
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.write("crates/p/src/a.rs", r#"pub const WORD: &str = "ok";"#);
    for other in ["other.rs", "inner/a.rs"] {
        sandbox.write(&format!("crates/p/src/{other}"), r#"pub const WORD: &str = "no";"#);
    }
    for (declaration, reason) in [
        (r#"#[cfg_attr(all(), path = "other.rs")] mod a;"#, "a path in `cfg_attr`"),
        ("macro_rules! m { () => { pub mod a; } } mod inner { m!(); } use inner::a;", "in a macro"),
        ("macro_rules! m { ($name:ident) => { mod $name; } } m!(a);", "in a macro"),
    ] {
        let main = format!("{declaration}\nfn main() {{ println!(\"{{}}\", a::WORD) }}");
        sandbox.write("crates/p/src/main.rs", &main);
        sandbox.expect("check", "p", 1, &["CE ", reason]);
    }
}

#[test]
fn a_whole_library_is_a_module_of_a_solution_or_of_the_judge_and_no_dependency() {
    let sandbox = Sandbox::new("whole library");
    sandbox.write("crates/library/src/lib.rs", "pub mod limits; pub mod words;");
    sandbox.write("crates/library/src/limits.rs", "pub const MB: u64 = 123;");
    sandbox.write("crates/library/src/words.rs", "pub const OK: u64 = crate::limits::MB;");
    let import = "#[path = \"../../library/src/lib.rs\"] mod library; use library::*;";
    let main = r#"fn main() { println!("{}", words::OK) }"#;
    let judge = format!("{import} harness::judge!(harness::Problem::new(9.0, limits::MB));");
    sandbox.problem("p", &format!("{import}\n{main}"), &judge);
    sandbox.case("p/a", "", "123");
    sandbox.expect("check", "p", 0, &["AC  a", "/ 123 MB"]);
    sandbox.write("crates/library/src/limits.rs", "pub const MB: u64 = 124;");
    sandbox.expect("check", "p", 1, &["WA  a", "/ 124 MB"]);

    for dependency in ["use library::words;", "extern crate proconio;"] {
        sandbox.write("crates/p/src/main.rs", &format!("{dependency}\n{main}"));
        sandbox.expect("check", "p", 1, &["CE ", "no dependencies", "input.read()", "modules.md"]);
    }
    sandbox.write("crates/p/src/main.rs", "fn main() { io::stdin(); }");
    assert!(!sandbox.expect("check", "p", 1, &["std::io"]).contains("no dependencies"));
    sandbox.write("crates/p/tests/judge.rs", "\noops");
    sandbox.expect("check", "p", 2, &["--> crates/p/tests/judge.rs:2"]);
}
