//! A report shows the cause of a failure.

use crate::sandbox::{Sandbox, PLAIN_JUDGE};

#[test]
fn the_first_failure_is_shown_and_a_chosen_case_in_full() {
    let sandbox = Sandbox::new("shown");
    sandbox.problem("p", "", PLAIN_JUDGE);
    let lines: String = (1..=500).map(|number| number.to_string() + "\n").collect();
    sandbox.case("p/long", &lines, &lines.replace("\n300\n", "\nother\n"));
    sandbox.case("p/right", "mine\n", "mine\n");
    sandbox.case("p/short", "question\n", "answer\n");
    let with = "p --with 'echo thinking >&2; cat'";
    let cut = ["input (", "299\n      other\n      301", "299\n      300\n      301", "thinking"];
    let report = sandbox.expect("check", with, 1, &cut);
    assert!(report.lines().count() < 60 && report.matches("thinking").count() == 1, "{report}");

    let both = ["AC  right", "output:\n      mine", "expected:\n      answer", "1 of 2 cases"];
    sandbox.expect("check", &format!("{with} --case right --case short.in"), 1, &both);
    let report = sandbox.expect("check", &format!("{with} --case long"), 1, &[]);
    let kept = report.split_once("stdout is kept in ").unwrap().1.lines().next().unwrap();
    assert_eq!(sandbox.read(kept), lines);
    sandbox.write("judge-data/p/new.in", "fresh");
    sandbox.expect(
        "check",
        &format!("{with} --case new"),
        2,
        &["output:\n      fresh", "no answer"],
    );
    sandbox.expect("check", &format!("{with} --case right"), 0, &[]);
    sandbox.expect("check", &format!("{with} --case nope"), 2, &["no case \"nope\"", "right"]);
}

#[test]
fn a_near_miss_comes_with_a_line_that_accepts_it() {
    let sandbox = Sandbox::new("near misses");
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/a", "", "Yes 0.5 1000000");
    let check = |output: &str, status, parts: &[&str]| {
        sandbox.expect("check", &format!("p --with 'echo \"{output}\"'"), status, parts)
    };
    assert!(!check("Yes 0.5 1000001", 1, &[]).contains("checker"));
    for (output, kind) in [
        ("Yes  0.5 1000000", "spacing. If the judge allows that, use --compare words"),
        ("YES 0.5 1000000", "letter case. If the judge allows that, use --compare any-case"),
        ("Yes 0.5000001 1000000", "within 1e-6. If the judge allows that, use --compare 1e-6"),
    ] {
        let report = check(output, 1, &[kind]);
        let line = report.lines().find(|line| line.contains("checker: ")).unwrap();
        let judge = format!("harness::Problem {{ {line} ..harness::Problem::new(10.0, 256) }}");
        sandbox.problem("p", "", &format!("harness::judge!({judge});"));
        check(output, 0, &[]);
    }
}

#[test]
fn an_overflow_is_traced_to_its_line_and_a_debug_build_tells_more() {
    let main = r#"fn main() {
        let unused = 0;
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<i32> = input.split(' ').map(|word| word.parse().unwrap()).collect();
        debug_assert!(numbers[0] != 7, "not seven");
        let halves: i32 = numbers.iter().map(|number| number / 2).sum();
        let total: i32 = numbers.iter().sum();
        println!("{total} {halves} {}", cfg!(ONLINE_JUDGE));
    }"#;
    let sandbox = Sandbox::new("overflow");
    sandbox.problem("cf-1-a", main, PLAIN_JUDGE);
    sandbox.case("cf-1-a/a", "7 1", "8 3 true");
    sandbox.case("cf-1-a/b", "1 1", "a wrong answer with no overflow");
    sandbox.case("cf-1-a/c", "2000000000 2000000000", "4000000000 2000000000 true");
    let note = "attempt to add with overflow, at crates/cf-1-a/src/main.rs:7\n";
    let report = sandbox.expect("check", "", 1, &["AC  a", "WA  c", note, "let total"]);
    assert!(report.find("WA  c") < report.find(note) && !report.contains("unused"), "{report}");

    let parts = [
        "unused variable",
        "RE  a",
        "not seven",
        "main.rs:5",
        "stack backtrace:",
        "at ./crates/cf-1-a/src/main.rs:5",
        "/ 100 s",
        "false",
    ];
    sandbox.expect("check", "--debug", 1, &parts);
}

#[test]
fn output_that_is_out_of_order_or_in_a_file_gets_its_cause() {
    let sandbox = Sandbox::new("misplaced output");
    sandbox.case("p/a", "", "1\n2\n");
    let template = include_str!("../../template/main.rs");
    let (_, io_module) = template.split_once("\nfn main()").unwrap();
    for (body, cause) in [
        (r#"out.line(1); println!("2");"#, Some("mixing them reorders")),
        (r#"out.line(1); println!("3");"#, None),
        (r#"println!("2\n1"); // out.line(1);"#, None),
        (r#"std::fs::write("a.out", "1\n2\n").unwrap();"#, Some("named file (`fs::write`)")),
        (r#"/* std::fs::write("a.out", "1\n2\n").unwrap(); */"#, None),
    ] {
        let main = format!(
            "fn solve(_: &mut Input, out: &mut Output) {{ {body}\n}}\nfn main(){io_module}"
        );
        sandbox.problem("p", &main, PLAIN_JUDGE);
        let report = sandbox.expect("check", "p", 1, &["WA  a", cause.unwrap_or_default()]);
        assert_eq!(report.contains("note"), cause.is_some(), "{report}");
    }
}
