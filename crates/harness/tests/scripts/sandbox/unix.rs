//! On Linux and macOS, a sandbox links to the real scripts and runs them through a shell.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Once;

use super::{expect, repository, Sandbox};

/// The build of the harness that the scripts used last.
pub fn latest_build() -> PathBuf {
    let builds = fs::read_dir(repository().join("target/judge/harness")).unwrap();
    let builds =
        builds.map(|entry| entry.unwrap().path()).filter(|path| path.join("harness").exists());
    builds.max_by_key(|path| path.metadata().unwrap().modified().unwrap()).unwrap()
}

impl Sandbox {
    pub(super) fn set_up(&self) {
        static BUILD_HARNESS: Once = Once::new();
        BUILD_HARNESS.call_once(|| {
            let help = Command::new(repository().join("scripts/check.sh")).arg("--help").output();
            assert!(help.unwrap().status.success());
        });
        for shared in ["scripts", "crates/harness", "target/judge/harness", "Cargo.toml"] {
            fs::create_dir_all(self.0.join(shared).parent().unwrap()).unwrap();
            symlink(repository().join(shared), self.0.join(shared)).unwrap();
        }
    }

    /// A workspace to which problems can be added.
    pub fn with_lock_file(name: &str) -> Self {
        let sandbox = Self::new(name);
        sandbox.write("Cargo.lock", "version = 3\n");
        sandbox
    }

    /// Replaces a file in one step, as many editors do, so that a watch never sees half of it.
    pub fn save(&self, path: &str, text: &str) {
        self.write("saved", text);
        fs::rename(self.0.join("saved"), self.0.join(path)).unwrap();
    }

    pub fn script(&self, path: &str, body: &str) {
        self.write(path, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.0.join(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// The search path, with the sandbox's `bin/` first.
    pub fn path(&self) -> String {
        format!("{}/bin:{}", self.0.display(), std::env::var("PATH").unwrap())
    }

    /// Copies the contents of a folder of `fixtures/` into the workspace.
    pub fn unpack(&self, fixture: &str) {
        let from = repository().join("crates/harness/tests/fixtures").join(fixture).join(".");
        assert!(Command::new("cp").arg("-R").args([&from, &self.0]).status().unwrap().success());
    }

    /// Runs Cargo in the workspace, and asserts that it succeeds.
    #[track_caller]
    pub fn cargo(&self, arguments: &str) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        expect(cargo.args(arguments.split(' ')).arg("--offline").current_dir(&self.0), 0, &[])
    }

    /// Runs a problem's `tests/judge.rs` as tests, which must pass.
    #[track_caller]
    pub fn run_tests(&self, problem: &str, parts: &[&str]) -> String {
        expect(&mut self.tests(problem), 0, parts)
    }

    /// The program that runs a problem's `tests/judge.rs` as tests. Cargo would build the harness
    /// once more, so this takes the build of the scripts.
    #[track_caller]
    pub fn tests(&self, problem: &str) -> Command {
        let folder = self.0.join("crates").join(problem);
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "--test", "tests/judge.rs", "--extern=harness", "-L"]);
        expect(
            rustc.arg(latest_build()).env("CARGO_MANIFEST_DIR", &folder).current_dir(&folder),
            0,
            &[],
        );
        Command::new(folder.join("judge"))
    }

    /// `arguments` are split by a shell. The script runs in `crates/`, not at the top.
    pub fn command(&self, script: &str, arguments: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("exec \"$0\" {arguments}")]);
        command.arg(self.0.join(format!("scripts/{script}.sh"))).current_dir(self.0.join("crates"));
        command
    }
}

/// A script that runs until it is stopped, as it is when this is dropped.
pub struct Background {
    pub child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Background {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// What it prints from now on, up to the line that holds `part`.
    pub fn until(&mut self, part: &str) -> String {
        let mut text = String::new();
        while !text.contains(part) {
            let line = self.lines.next().unwrap_or_else(|| panic!("no {part:?} in:\n{text}"));
            text += &(line.unwrap() + "\n");
        }
        text
    }

    /// SIGTERM takes the path of Ctrl-C, which a test run in the background would ignore.
    pub fn send_interrupt(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status().unwrap();
        }
    }

    pub fn interrupt(&mut self) -> ExitStatus {
        self.send_interrupt();
        self.child.wait().unwrap()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.interrupt();
    }
}
