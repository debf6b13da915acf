//! A throwaway workspace, with a space in its path, that shares the real one's harness.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

#[cfg(unix)]
pub use unix::{latest_build, Background};

/// Only there does the judge adopt orphans, and see what a thread waits for.
pub const IS_LINUX: bool = cfg!(all(target_os = "linux", not(macos_backend)));

pub const PLAIN_JUDGE: &str = "harness::judge!(harness::Problem::new(10.0, 256));";
#[cfg(unix)]
pub const SUM_JUDGE: &str = include_str!("../../fixtures/sum_judge.rs");
#[cfg(unix)]
pub const PRINTS_OK: &str = r#"fn main() { println!("ok") }"#;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub struct Sandbox(pub PathBuf);

impl Sandbox {
    pub fn new(name: &str) -> Self {
        let folder = format!("sandbox {name} {}", std::process::id());
        let mut parent = std::env::temp_dir();
        if cfg!(unix) {
            // On macOS it is a link. On Windows its real path has a form that few programs take.
            parent = parent.canonicalize().unwrap();
        }
        let sandbox = Self(parent.join(folder));
        sandbox.set_up();
        sandbox
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.0.join(path).parent().unwrap()).unwrap();
        fs::write(self.0.join(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    pub fn list(&self, path: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(path)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn problem(&self, name: &str, main: &str, judge: &str) {
        self.write(&format!("crates/{name}/src/main.rs"), main);
        self.write(&format!("crates/{name}/tests/judge.rs"), judge);
    }

    pub fn case(&self, path: &str, input: &str, expected: &str) {
        self.write(&format!("judge-data/{path}.in"), input);
        self.write(&format!("judge-data/{path}.out"), expected);
    }

    /// Asserts the exit status and some parts of the report. Returns stdout and then stderr.
    #[track_caller]
    pub fn expect(&self, script: &str, arguments: &str, status: i32, parts: &[&str]) -> String {
        expect(&mut self.command(script, arguments), status, parts)
    }
}

#[track_caller]
pub fn expect(command: &mut Command, status: i32, parts: &[&str]) -> String {
    let output = command.env_remove("RUST_BACKTRACE").output().unwrap();
    let mut report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if report.starts_with("note: on macOS") {
        // Every report there starts with this line, which would get in the way of other tests.
        report = report.split_once('\n').unwrap().1.into();
    }
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{report}");
    for part in parts {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
    report
}

/// Whether all of `tools` can be run. If not, the test is skipped.
pub fn has(tools: &[&str]) -> bool {
    // macOS has stubs for tools that are not installed, which run and then fail.
    let works = |tool: &str| {
        if tool == "kotlinc" {
            // It would take seconds to give its version.
            let search_path = std::env::var_os("PATH").unwrap();
            return std::env::split_paths(&search_path).any(|folder| folder.join(tool).exists());
        }
        Command::new(tool).arg("--version").output().is_ok_and(|reply| reply.status.success())
    };
    let Some(tool) = tools.iter().find(|tool| !works(tool)) else { return true };
    skip(tool);
    false
}

/// Says that this test is skipped for want of `tool`. In CI it fails instead.
pub fn skip(tool: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI must install {tool}");
    let test = std::thread::current();
    let _ = writeln!(std::io::stderr(), "skipped {}: no {tool}", test.name().unwrap_or("a test"));
}

/// Waits, with no deadline of its own, for what `child` is about to do.
pub fn wait_until(child: &mut Child, has_happened: impl Fn() -> bool) {
    while !has_happened() {
        assert_eq!(child.try_wait().unwrap(), None, "the script ended too soon");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
