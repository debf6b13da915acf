//! What users made with an earlier release keeps working. `fixtures/version-1` is as the scripts of
//! commit 26ecc5b left it, `version-2` as those of 29e960c did, and `version-3` as those of 4803b54.
//! None is ever edited.

use crate::sandbox::Sandbox;

fn version_1(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.unpack("version-1");
    sandbox
}

#[test]
fn the_scripts_keep_their_flags_statuses_and_seeds() {
    let sandbox = version_1("version 1 scripts");
    let cases = ["AC  sample-1", "AC  from notepad", "AC  stress-1", "3 of 3 cases"];
    sandbox.expect("check", "", 0, &cases);
    sandbox.expect("check", "100 --with='echo 3' --time-limit 5 --memory-limit=64", 1, &["WA "]);
    sandbox.expect("check", "2000", 2, &[]);
    sandbox.expect("check", "-h", 0, &[]);

    let records = r#"--with 'tee -a seen | awk "{ print \$1 + \$2 }"'"#;
    sandbox.expect("stress", &format!("1000 --seed 7 --runs 6 {records}"), 0, &[]);
    assert_eq!(sandbox.read("crates/seen"), "0 1\n8 9\n5 2\n55 0\n71 3\n6 68\n");
    sandbox.expect("stress", "1000 --time-limit 5 --memory-limit 64 --with 'echo 3'", 1, &[]);

    sandbox.write("crates/mine.txt", "4 5");
    sandbox.expect("bench", "1000 --input mine.txt --time-limit 5", 0, &["again", "textbook"]);
}

#[test]
fn cargo_opens_the_crate_and_its_tests_pass() {
    let sandbox = version_1("version 1 cargo");
    assert!(sandbox.cargo("tree").contains("boj-1000-sum"));
    assert!(!sandbox.run_tests("boj-1000-sum", &["5 passed"]).contains("note: "));
}

#[test]
fn imported_problems_keep_their_hooks_their_subfolders_and_their_seeds() {
    let sandbox = Sandbox::with_lock_file("version 2");
    sandbox.unpack("version-2");
    let cases = ["AC  sample/1", "AC  secret/large/1", "/ 5 s", "/ 128 MB"];
    sandbox.expect("check", "split", 0, &cases);
    sandbox.expect("check", "split --with 'echo 0 5'", 1, &["WA  sample/1", "that is no split"]);
    sandbox.expect("check", "count", 0, &["AC  sample-1"]);

    sandbox.expect("stress", "count --seed 7 --runs 3 --with 'tee -a seen | head -1'", 0, &[]);
    let inputs = "4\n-9 1 11 4\n5\n-3 -1 -4 22 3\n8\n7 4 -2 1 3 2 11 4\n";
    assert_eq!(sandbox.read("crates/seen"), inputs);

    sandbox.run_tests("cf-1-a-count", &["5 passed"]);
    sandbox.run_tests("kattis-split", &["4 passed"]);
}

#[test]
fn modules_a_library_edition_2024_and_a_case_without_an_answer_still_open() {
    let sandbox = Sandbox::with_lock_file("version 3");
    sandbox.unpack("version-3");
    assert!(sandbox.cargo("tree").contains("library"));
    let cases = ["AC  sample-1", "RAN max-1", "/ 3 s", "/ 512 MB", "1 of 2 cases passed"];
    sandbox.expect("check", "total", 0, &cases);
    sandbox.expect("check", "", 0, &["1 of 1 problems passed"]);

    sandbox.expect("stress", "total --seed 7 --runs 3 --with 'tee -a seen'", 0, &[]);
    let inputs = "1\n16788295\n4\n582930294 452441896 249431523 467953005\n20\n328076740 ";
    assert!(sandbox.read("crates/seen").starts_with(inputs));
    sandbox.run_tests("atcoder-abc1-a-total", &["4 passed"]);
}
