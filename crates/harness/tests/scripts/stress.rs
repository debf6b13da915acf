use std::process::Command;

use crate::sandbox::{expect, wait_until, Background, Sandbox, PLAIN_JUDGE, PRINTS_OK, SUM_JUDGE};

#[test]
fn shrinks_saves_and_repeats_a_failure() {
    let sandbox = Sandbox::new("stress");
    sandbox.problem("p", "oops", SUM_JUDGE);
    sandbox.write("judge-data/p/stress-1.out", "mine");
    sandbox.expect("stress", "p", 1, &["CE "]);
    sandbox.expect("stress", "p --with no-such-program", 2, &["cannot be run", "not found"]);
    sandbox.expect(
        "stress",
        r#"p --runs 20 --with "awk '{ s += \$1 } END { print s }'""#,
        0,
        &["AC "],
    );

    let skips_77 = r#"p --seed 5 --with "awk '\$1 != 77 { s += \$1 } END { print s + 0 }'""#;
    let report = sandbox.expect("stress", skips_77, 1, &["WA  stress-2", "77"]);
    assert_eq!(sandbox.list("judge-data/p"), ["stress-1.out", "stress-2.in", "stress-2.out"]);
    assert_eq!(sandbox.read("judge-data/p/stress-1.out"), "mine");
    let input = sandbox.read("judge-data/p/stress-2.in");
    let numbers: Vec<u32> = input.lines().map(|line| line.parse().unwrap()).collect();
    assert!(numbers == [0, 77] || numbers == [77, 0], "{numbers:?}");
    assert_eq!(sandbox.read("judge-data/p/stress-2.out"), "77\n");

    let (_, repeat) = report.split_once("repeat with: ").unwrap();
    expect(Command::new("sh").args(["-c", repeat]), 1, &["already saved", "stress-2.in"]);

    sandbox.case("p/sample-1", "1\n2\n", "3");
    sandbox.expect("stress", "p --with 'echo typo >&2; exit 2'", 1, &["typo", "nothing was saved"]);
    sandbox.case("p/sample-1", "1\n2\n", "4");
    sandbox.expect("stress", "p --with 'echo 4'", 2, &["oracle itself is wrong on sample-1"]);
    assert_eq!(sandbox.list("judge-data/p").len(), 5);

    // This fails once, and then stalls the shrinking.
    std::fs::remove_dir_all(sandbox.0.join("judge-data/p")).unwrap();
    let stalls = "p --seed 1 --with '[ -e once ] && touch twice && sleep 600; touch once'";
    let mut stress = Background::start(&mut sandbox.command("stress", stalls));
    wait_until(&mut stress.child, || sandbox.0.join("crates/twice").exists());
    assert!(!stress.interrupt().success());
    assert!(stress.until("saved as").contains("stopped early"));
}

#[test]
fn a_missing_or_faulty_hook_is_no_verdict() {
    let sandbox = Sandbox::new("hooks");
    sandbox.problem("p", PRINTS_OK, PLAIN_JUDGE);
    sandbox.expect("stress", "p", 2, &["no generator", "crates/p/hooks/generator.py"]);
    sandbox.problem("p", PRINTS_OK, &SUM_JUDGE.replace("2 + size", "size"));
    sandbox.expect("stress", "p", 2, &["illegal input: too few"]);
    assert!(!sandbox.0.join("judge-data").exists());
}

/// Numbers, one a line, with no shrinker. The oracle fails in one way after another.
const FRAGILE_JUDGE: &str = r#"harness::judge!(harness::Problem {
    generator: Some(|rng, size| (0..5 + size).map(|_| format!("{}\n", rng.range(0..=99))).collect()),
    oracle: Some(|input| {
        let numbers: Vec<u8> = input.lines().map(|line| line.parse().unwrap()).collect();
        println!("a stray print");
        match std::env::var("ORACLE").unwrap_or_default().as_str() {
            "overflows" => drop(numbers.iter().sum::<u8>()),
            "exits" if numbers.len() == 6 => std::process::exit(0),
            "waits" if numbers.len() >= 15 => std::thread::sleep(std::time::Duration::from_millis(400)),
            _ => {}
        }
        format!("{}\n", numbers.len())
    }),
    ..harness::Problem::new(10.0, 256)
});"#;

#[test]
fn a_generator_alone_shrinks_and_an_oracle_may_fail_or_wait() {
    let sandbox = Sandbox::new("fragile");
    sandbox.problem("p", "", FRAGILE_JUDGE);
    let stress = |oracle: &str, arguments: &str, status, parts: &[&str]| {
        let mut command = sandbox.command("stress", &format!("p {arguments}"));
        expect(command.env("ORACLE", oracle), status, parts)
    };
    stress("overflows", "--with 'wc -l'", 2, &["oracle crashed", "with overflow"]);
    assert!(!sandbox.0.join("judge-data").exists());

    // On six numbers this crashes, which is another failure; on more it is wrong from 50 up.
    sandbox.write("crates/mine.awk", "$1 < 50 { n++ } END { print n + 0; exit NR < 7 }");
    sandbox.script("crates/mine", "[ -e warm ] || { touch warm; exec wc -l; }; awk -f mine.awk");
    for (oracle, saved) in [("", "saved as"), ("exits", "already saved as")] {
        let _ = std::fs::remove_file(sandbox.0.join("crates/warm"));
        let parts = ["WA ", "to 7 words", saved];
        stress(oracle, "--seed 1 --runs 3 --with ./mine", 1, &parts);
    }
    let mut saved: Vec<_> =
        sandbox.read("judge-data/p/stress-1.in").lines().map(String::from).collect();
    saved.sort();
    assert_eq!(saved, ["0", "0", "0", "0", "0", "0", "50"]);

    stress("", "--runs 5 --max-size 7 --with 'wc -l'", 0, &["up to size 7 of"]);
    let fails_late = r#"--seed 1 --runs 11 --with "awk 'END { print NR + (NR > 15) }'""#;
    stress("", fails_late, 1, &["--max-size 100"]);
    // On a busy machine an oracle takes long too, without being slow.
    assert!(!stress("waits", "--runs 3 --with 'wc -l'", 0, &["up to size 100"]).contains("stopped"));
}
