//! Judge data as people really save it.

use std::fs;

use crate::sandbox::{Sandbox, PLAIN_JUDGE, PRINTS_OK};

#[test]
fn every_pair_is_judged_and_nothing_like_a_case_is_passed_over_in_silence() {
    let sandbox = Sandbox::new("pairs");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.expect("check", "", 2, &["no cases"]);
    let write = |files: &[(&str, &str)]| {
        files.iter().for_each(|(name, text)| sandbox.write(&format!("judge-data/p/{name}"), text))
    };
    write(&[("a.in", ""), ("a.out", "\u{feff}ok \r\n\r\n"), ("a.ans", "ok ")]);
    write(&[("c.in.txt", ""), ("secret/half.in", ""), ("old.ans", ""), ("notes.md", "")]);
    let report =
        sandbox.expect("check", "", 0, &["1 of 1 cases", "c.in.txt", "secret/half.in", "old.ans"]);
    assert!(!report.contains("notes.md") && !report.contains("a.ans"), "{report}");

    write(&[("secret/deep/1.in", ""), ("secret/deep/1.ans", "no"), ("B.IN", ""), ("b.Out", "no")]);
    std::os::unix::fs::symlink("..", sandbox.0.join("judge-data/p/secret/loop")).unwrap();
    sandbox.expect("check", "", 1, &["AC  a", "WA  secret/deep/1", "WA  B", "1 of 3 cases"]);

    write(&[("d.in", ""), ("e.out", "")]);
    sandbox.expect("check", "", 2, &["AC  a", "WA  B", "d.in has no d.out", "e.out has no e.in"]);
}

#[test]
fn two_answers_that_disagree_give_no_verdict() {
    let sandbox = Sandbox::new("two answers");
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/1", "", "mine");
    sandbox.write("judge-data/p/1.ans", "the jury's");
    for flags in ["", "--case 1"] {
        let arguments = format!("p --with 'echo mine' {flags}");
        let report = sandbox.expect("check", &arguments, 2, &["1.out and 1.ans disagree"]);
        assert!(!report.contains("AC"), "{report}");
    }
}

#[test]
fn a_mark_is_dropped_utf_16_is_refused_and_other_litter_is_named() {
    let sandbox = Sandbox::new("litter");
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/a", "\u{feff}1 2\r\n", "1 2");
    assert!(!sandbox.expect("check", "p --with cat", 0, &[]).contains("note"));
    sandbox.expect("check", "p --with 'echo 3'", 1, &["a.in has CRLF"]);

    sandbox.case("p/b", "1\n1\u{a0}2\n", "1\r\n1 2\r\n");
    sandbox.case("p/c", "1\n", "1\n\x1a");
    let notes = ["WA  b", "b.in has a no-break space (line 2)", "WA  c", "c.out has a Ctrl-Z"];
    assert!(!sandbox.expect("check", "p --with cat", 1, &notes).contains("CRLF"));

    fs::write(sandbox.0.join("judge-data/p/b.in"), b"\xff\xfe1\0\n\0").unwrap();
    fs::write(sandbox.0.join("judge-data/p/c.out"), b"\x001\0\n").unwrap();
    let causes = ["AC  a", "b.in is UTF-16", "c.out is UTF-16"];
    assert!(!sandbox.expect("check", "p --with cat", 2, &causes).contains("WA"));
}
