//! What takes extra care on one system or another.

use std::process::Command;

use crate::sandbox::{has, Sandbox, IS_LINUX, PLAIN_JUDGE};
use crate::verdicts::MISBEHAVE;

#[test]
fn python_speaks_utf_8_and_saved_cases_have_plain_line_ends() {
    if !has(&[if cfg!(windows) { "python" } else { "python3" }]) {
        return;
    }
    let sandbox = Sandbox::new("korean");
    let judge = r#"harness::judge!(harness::Problem {
        generator: Some(|_, _| "하나\n".into()),
        ..harness::Problem::new(10.0, 256)
    });"#;
    sandbox.problem("p", "", judge);
    sandbox.write("crates/p/hooks/oracle.py", "print(input()[::-1])");
    sandbox.write("crates/mine.py", "print(input())");
    let repeat = "/scripts/stress.sh' p --with mine.py";
    sandbox.expect("stress", "p --with mine.py --runs 1", 1, &["WA  stress-1", repeat]);
    assert_eq!(sandbox.read("judge-data/p/stress-1.in"), "하나\n");
    assert_eq!(sandbox.read("judge-data/p/stress-1.out"), "나하\n");
    assert_eq!(sandbox.list("judge-data/p").len(), 2);
}

#[test]
fn a_module_is_named_in_a_panic_and_cases_run_side_by_side() {
    let sandbox = Sandbox::new("portable");
    sandbox.problem("p", "mod inner;\nfn main() { inner::run() }", PLAIN_JUDGE);
    sandbox.write("crates/p/src/inner.rs", "pub fn run() {\r\n    panic!()\r\n}\r\n");
    sandbox.case("p/a", "", "");
    sandbox.case("p/b", "", "");
    sandbox.expect("check", "--jobs 2", 1, &["RE  b", "at crates/p/src/inner.rs:2:5"]);
}

#[test]
fn only_macos_has_a_note_in_every_report() {
    let sandbox = Sandbox::new("caveat");
    sandbox.problem("p", r#"fn main() { println!("ok") }"#, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    let report = String::from_utf8(sandbox.command("check", "").output().unwrap().stdout).unwrap();
    assert_eq!(report.contains("note"), cfg!(unix) && !IS_LINUX, "{report}");
}

#[test]
#[cfg_attr(any(not(target_os = "linux"), macos_backend), ignore = "only Linux adopts orphans")]
fn a_child_cannot_escape_into_a_session_of_its_own() {
    let sandbox = Sandbox::new("sessions");
    sandbox.problem("p", MISBEHAVE, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.expect("check", "", 0, &[]);
    let program = "../target/judge/p/main-*/program";
    for (mode, limit, verdict) in
        [("spin", "--time-limit 0.05", "TLE a"), ("hog", "--memory-limit 64", "MLE a")]
    {
        let orphan = format!("p {limit} --with '(setsid {program} {mode} &); sleep 600'");
        assert!(!sandbox.expect("check", &orphan, 1, &[verdict]).contains("wall time"));
    }
    sandbox.expect("check", "p --with 'setsid sleep 600 & echo $! > pid; echo ok'", 0, &["AC "]);
    assert!(!std::path::Path::new("/proc").join(sandbox.read("crates/pid").trim()).exists());
}

#[test]
#[cfg_attr(any(not(target_os = "linux"), macos_backend), ignore = "only Linux counts it")]
fn a_large_judge_does_not_make_a_small_program_look_large() {
    let sandbox = Sandbox::new("inherited");
    let judge = "harness::judge!({
        std::hint::black_box(vec![1_u8; 100 << 20].leak());
        harness::Problem::new(10.0, 32)
    });";
    sandbox.problem("p", "", judge);
    sandbox.case("p/a", "", "ok");
    sandbox.expect("check", "p --with 'echo ok'", 0, &["at most"]);
}

#[test]
#[cfg_attr(any(not(target_os = "linux"), macos_backend), ignore = "only Linux shows that wait")]
fn the_wait_for_a_core_does_not_count_toward_the_wall_deadline() {
    if !has(&["taskset"]) {
        return;
    }
    // It needs 0.25 s of CPU time, and its wall deadline is 2 s.
    let main = r#"fn main() {
        extern "C" { fn clock() -> std::ffi::c_long; }
        while unsafe { clock() } < 250_000 {}
        println!("ok");
    }"#;
    let sandbox = Sandbox::new("busy core");
    sandbox.problem("p", main, PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.expect("check", "p", 0, &[]);

    // One busy loop on its core, with ten times its weight, stands for ten on each core.
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let core = cores.split(['-', ',', '\n']).next().unwrap();
    let mut busy = Command::new("taskset");
    let mut busy = busy.args(["-c", core, "sh", "-c", "while :; do :; done"]).spawn().unwrap();
    let with = format!("taskset -c {core} nice -n 10 ../target/judge/p/main-*/program");
    let check = sandbox.command("check", &format!("p --time-limit 0.5 --with '{with}'")).output();
    busy.kill().unwrap();
    busy.wait().unwrap();
    let report = String::from_utf8(check.unwrap().stdout).unwrap();
    assert!(report.contains("AC  a"), "{report}");
}
