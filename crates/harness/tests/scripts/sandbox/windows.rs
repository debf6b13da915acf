//! On Windows there may be no bash, so a sandbox builds the harness itself and runs that.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Once;

use super::{expect, repository, Sandbox};

const BUILD_FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

impl Sandbox {
    pub(super) fn set_up(&self) {
        static BUILD_HARNESS: Once = Once::new();
        BUILD_HARNESS.call_once(|| {
            // The same three steps as in `scripts/harness.sh`.
            for step in [
                "-Copt-level=1 --crate-type=lib --crate-name=text src/text/mod.rs",
                "--cfg=text_is_a_crate --crate-type=lib --crate-name=harness src/lib.rs",
                "--extern=harness --crate-name=harness src/main.rs",
            ] {
                let mut rustc = Command::new("rustc");
                rustc.args(["--edition=2021", "--out-dir", BUILD_FOLDER, "-L", BUILD_FOLDER]);
                rustc.args(step.split(' ')).current_dir(repository().join("crates/harness"));
                expect(&mut rustc, 0, &[]);
            }
        });
        fs::create_dir_all(self.0.join("crates")).unwrap();
    }

    /// `arguments` are split at spaces. The script runs in `crates/`, not at the top.
    pub fn command(&self, script: &str, arguments: &str) -> Command {
        let mut command = Command::new(Path::new(BUILD_FOLDER).join("harness.exe"));
        command.arg(&self.0).arg(script).args(arguments.split_whitespace());
        command.current_dir(self.0.join("crates"));
        command
    }
}
