//! The current problem: the one whose `main.rs` was saved last.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::sandbox::{Background, Sandbox, PLAIN_JUDGE, PRINTS_OK};

fn date_back(sandbox: &Sandbox, name: &str, minutes: u64) {
    let path = sandbox.0.join(format!("crates/{name}/src/main.rs"));
    let date = SystemTime::now() - Duration::from_secs(60 * minutes);
    File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
}

#[test]
fn it_stands_in_for_a_missing_or_an_ambiguous_name() {
    let sandbox = Sandbox::with_lock_file("current");
    sandbox.expect("new", "untouched", 0, &[]);
    sandbox.expect("stress", "", 2, &["no main.rs has been saved yet"]);
    for number in 1..=12 {
        let name = format!("old-{number}");
        sandbox.problem(&name, PRINTS_OK, PLAIN_JUDGE);
        date_back(&sandbox, &name, 100 - number);
    }
    sandbox.problem("mine-1", PRINTS_OK, PLAIN_JUDGE);
    sandbox.case("mine-1/a", "", "ok");
    date_back(&sandbox, "mine-1", 1);

    let note = "took the current problem, mine-1,";
    sandbox.expect("check", "--case a", 0, &[note, "AC  a"]);
    sandbox.expect("check", "1", 0, &[note, "AC  a"]);
    sandbox.expect("stress", "", 2, &[note, "mine-1: it has no generator"]);
    assert!(!sandbox.expect("check", "mine", 0, &[]).contains("current"));
    sandbox.expect("import", "1 .", 2, &["cannot name a problem"]);

    let list = ["fits several problems:\n  old-12\n  old-11\n", "old-3\n  and 2 older ones"];
    sandbox.expect("check", "old", 2, &list);
    let report = sandbox.expect("check", "typo", 2, &["newest are:\n  untouched\n  mine-1\n"]);
    assert_eq!(report.lines().count(), 12);
}

#[test]
fn a_watch_follows_saves_and_not_imports() {
    let sandbox = Sandbox::with_lock_file("follow");
    for name in ["a", "b"] {
        sandbox.expect("new", name, 0, &[]);
        sandbox.case(&format!("{name}/of-{name}"), "", "ok");
    }
    let mut watch = Background::start(&mut sandbox.command("check", "--watch"));
    watch.until("waiting for a problem's main.rs");
    sandbox.save("crates/b/src/main.rs", PRINTS_OK);
    let report = watch.until("watching");
    assert!(report.contains("current problem, b,") && report.contains("AC  of-b"), "{report}");

    sandbox.expect("new", "c", 0, &[]);
    sandbox.save("judge-data/b/of-b.out", "no");
    assert!(watch.until("watching").contains("WA  of-b"));
    sandbox.save("crates/a/src/main.rs", PRINTS_OK);
    assert!(watch.until("watching").contains("AC  of-a"));
}
