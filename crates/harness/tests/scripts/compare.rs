//! `--compare`, in place of the problem's checker.

use crate::sandbox::{expect, Sandbox, PRINTS_OK, SUM_JUDGE};

#[test]
fn a_comparison_replaces_the_checker_and_none_calls_nothing_accepted() {
    let sandbox = Sandbox::new("compare");
    sandbox.problem("p", PRINTS_OK, SUM_JUDGE);
    sandbox.write("crates/p/hooks/checker.rs", "is not even built");
    sandbox.case("p/a", "", "Yes 0.5");
    for (output, comparison, status) in [
        ("YES 0.5", "any-case", 0),
        ("YES 0.5", "words", 1),
        ("Yes 0.502", "0.0025", 0),
        ("Yes 0.502", "1e-6", 1),
    ] {
        let arguments = format!("p --with 'echo {output}' --compare {comparison}");
        sandbox.expect("check", &arguments, status, &[]);
    }

    sandbox.script("bin/pbcopy", "cat > clipboard");
    let mut check = sandbox.command("check", "--compare none --copy");
    let parts =
        ["RAN a", "expected:\n      Yes 0.5", "output:\n      ok", "no output was compared"];
    assert!(!expect(check.env("PATH", sandbox.path()), 0, &parts).contains("AC"));
    assert_eq!(sandbox.read("crates/clipboard"), PRINTS_OK);
    sandbox.expect("check", "p --compare none --with 'typo | cat'", 2, &["not found"]);
    sandbox.expect("check", "p --compare none --with false", 1, &["RE  a"]);

    let report = sandbox.expect("stress", "p --compare none --runs 5", 0, &["RAN on all"]);
    assert!(!report.contains("AC"), "{report}");
    sandbox.expect("stress", "p --compare 1e-9", 1, &["WA ", "stress.sh' p --compare 1e-9 --seed"]);
}
