//! The current problem: the one that the user saved last.

use std::fs::{self, File};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use crate::sandbox::{expect, has, latest_build, Background, Sandbox, PLAIN_JUDGE, PRINTS_OK};

const HOUR: Duration = Duration::from_secs(3600);

fn set_date(sandbox: &Sandbox, path: &str, date: SystemTime) {
    let path = sandbox.0.join("crates").join(path);
    File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
}

fn date_back(sandbox: &Sandbox, name: &str, minutes: u64) {
    let date = SystemTime::now() - Duration::from_secs(60 * minutes);
    set_date(sandbox, &format!("{name}/src/main.rs"), date);
}

/// Saves a file clearly later than the writes before it.
fn save_alone(sandbox: &Sandbox, path: &str, text: &str) {
    sleep(Duration::from_millis(300));
    sandbox.save(path, text);
}

/// Problems that pass their one case, `of-NAME`. The last was saved last.
fn solved(sandbox_name: &str, names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_lock_file(sandbox_name);
    for (index, name) in names.iter().enumerate() {
        sandbox.problem(name, PRINTS_OK, PLAIN_JUDGE);
        sandbox.case(&format!("{name}/of-{name}"), "", "ok");
        date_back(&sandbox, name, 100 - index as u64);
    }
    sandbox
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
    date_back(&sandbox, "mine-1", 60);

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
fn a_single_command_takes_only_a_save_and_never_guesses() {
    let sandbox = solved("single", &["a", "b", "c", "d"]);
    let assert_current = |name: &str| {
        sandbox.expect("check", "--with 'echo ok'", 0, &[&format!("AC  of-{name}")]);
    };
    sandbox.write("crates/a/src/graph/edge.rs", "");
    set_date(&sandbox, "a/src/graph/edge.rs", SystemTime::now() - HOUR);
    assert_current("a");

    set_date(&sandbox, "b/src/main.rs", SystemTime::now() + HOUR);
    sandbox.write("crates/c/tests/helper.rs", "");
    sandbox.expect("new", "fresh", 0, &[]);
    sandbox.write("crates/fresh/README.md", "My notes.");
    let _ = fs::remove_dir_all(sandbox.0.join("target/judge/fresh"));
    assert_current("a");

    // A stash holds one problem's solution, and only a case of another.
    let stash = SystemTime::now() - HOUR * 3 / 4;
    set_date(&sandbox, "b/src/main.rs", stash);
    set_date(&sandbox, "../judge-data/d/of-d.out", stash);
    sandbox.expect("check", "--copy", 2, &["name the problem", "\n  b\n  a\n"]);

    let checkout = SystemTime::now() - HOUR / 2;
    set_date(&sandbox, "b/src/main.rs", checkout);
    set_date(&sandbox, "c/src/main.rs", checkout + Duration::from_millis(150));
    let report = sandbox.expect("check", "--copy", 2, &["name the problem", "\n  c\n  b\n  a\n"]);
    assert!(!report.contains("  d") && !report.contains("AC"), "{report}");
    let mut watch = Background::start(&mut sandbox.command("check", "--watch --with 'echo ok'"));
    watch.until("waiting for");
    save_alone(&sandbox, "crates/d/src/main.rs", PRINTS_OK);
    assert!(watch.until("watching").contains("AC  of-d"));
    assert_current("d");
}

/// Asserts that the watch is still on the problem `name`, and has judged no other. However late it
/// looks at the files, it has had two runs' time to move.
#[track_caller]
fn assert_stays_on(name: &str, sandbox: &Sandbox, watch: &mut Background) {
    for _ in 0..2 {
        sleep(Duration::from_millis(300));
        let mark = format!("mark-{}", sandbox.list(&format!("judge-data/{name}")).len());
        sandbox.save(&format!("judge-data/{name}/max-{mark}.in"), "");
        // The new case is the sign that this report is of a run after the change.
        let mut report = String::new();
        while !report.contains(&mark) {
            report = watch.until("watching");
            assert!(!report.contains("current problem"), "{report}");
        }
    }
}

#[test]
fn a_watch_follows_saves_and_nothing_else() {
    if !has(&["rustfmt"]) {
        return;
    }
    let sandbox = solved("follow", &["c", "b", "a"]);
    sandbox.write("crates/b/src/twin.rs", "");
    fs::hard_link(sandbox.0.join("crates/b/src/twin.rs"), sandbox.0.join("crates/c/src/twin.rs"))
        .unwrap();
    set_date(&sandbox, "b/src/twin.rs", SystemTime::now() - 2 * HOUR);
    let mut watch = Background::start(&mut sandbox.command("check", "--watch --with 'echo ok'"));
    assert!(watch.until("watching").contains("current problem, a,"));

    let main_of_b = sandbox.0.join("crates/b/src/main.rs");
    // This is what rustfmt makes of the file.
    sandbox.save("crates/b/src/main.rs", "fn main() {\n    println!(\"ok\")\n}\n");
    assert_stays_on("a", &sandbox, &mut watch);

    // As a checkout does, this writes to two problems. No load can come between the writes.
    sandbox.write("crates/b/src/twin.rs", "// From another branch.");
    assert_stays_on("a", &sandbox, &mut watch);

    // This writes to one problem's solution, and to another's notes.
    fs::rename(sandbox.0.join("crates/c/src/twin.rs"), sandbox.0.join("crates/c/notes")).unwrap();
    assert_stays_on("a", &sandbox, &mut watch);
    sandbox.write("crates/b/src/twin.rs", "// From a stash.");
    assert_stays_on("a", &sandbox, &mut watch);

    sandbox.expect("new", "fresh", 0, &[]);
    sandbox.write("crates/b/later", PRINTS_OK);
    set_date(&sandbox, "b/later", SystemTime::now() + HOUR);
    fs::rename(sandbox.0.join("crates/b/later"), &main_of_b).unwrap();
    assert_stays_on("a", &sandbox, &mut watch);

    save_alone(&sandbox, "crates/c/src/main.rs", PRINTS_OK);
    assert!(watch.until("watching").contains("AC  of-c"));
    save_alone(&sandbox, "crates/a/src/fenwick.rs", "");
    assert!(watch.until("watching").contains("AC  of-a"));
    sandbox.case("fresh/of-fresh", "", "ok");
    save_alone(&sandbox, "crates/fresh/src/main.rs", PRINTS_OK);
    assert!(watch.until("watching").contains("AC  of-fresh"));
}

#[test]
fn a_watch_judges_an_older_file_and_survives_cargo_clean() {
    let sandbox = solved("clean", &["b", "a"]);
    // This workspace gets builds of its own, since it is about to remove them.
    let builds = sandbox.0.join("target/judge/harness");
    fs::remove_file(&builds).unwrap();
    fs::create_dir(&builds).unwrap();
    let build = latest_build();
    expect(Command::new("cp").arg("-R").args([&build, &builds]), 0, &[]);
    let mut watch = Background::start(&mut sandbox.command("check", "--watch"));
    assert!(watch.until("watching").contains("AC  of-a"));

    fs::remove_dir_all(sandbox.0.join("target")).unwrap();
    sandbox.write("crates/a/older", &PRINTS_OK.replace("ok", "no"));
    set_date(&sandbox, "a/older", SystemTime::now() - 24 * HOUR);
    fs::rename(sandbox.0.join("crates/a/older"), sandbox.0.join("crates/a/src/main.rs")).unwrap();
    let report = watch.until("watching");
    assert!(report.contains("WA  of-a"), "{report}");
}
