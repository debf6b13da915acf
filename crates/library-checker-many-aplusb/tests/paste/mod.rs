//! Builds programs as a user does: a `solve` of their own in the template, with either module.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, process};

const TEMPLATE: &str = include_str!("../../../harness/template/main.rs");
const SUBMISSION: &str = include_str!("../../src/main.rs");

/// A `fast_io` module that a program can be built with.
#[derive(Clone, Copy, Debug)]
pub enum Module {
    Template,
    Submission,
    /// The submission's, as it runs on a processor that has no AVX2.
    NoAvx2,
}

impl Module {
    pub const ALL: [Self; 3] = [Self::Template, Self::Submission, Self::NoAvx2];

    /// The template, with `solve` and this module in place of its own.
    pub fn source_with(self, solve: &str) -> String {
        const HEADING: &str = "mod fast_io {";
        const AVX2_CHECK: &str = r#"is_x86_feature_detected!("avx2")"#;
        let main = &TEMPLATE[position(TEMPLATE, "fn main")..position(TEMPLATE, HEADING)];
        let file = match self {
            Self::Template => TEMPLATE.to_string(),
            Self::Submission => SUBMISSION.to_string(),
            Self::NoAvx2 => {
                assert!(SUBMISSION.contains(AVX2_CHECK));
                SUBMISSION.replace(AVX2_CHECK, "false")
            }
        };
        [solve, main, &file[position(&file, HEADING)..]].concat()
    }
}

fn position(file: &str, text: &str) -> usize {
    file.find(text).expect(text)
}

/// A folder that is removed when it is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("paste-{}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// Compiles `source` as `NAME.rs`, and returns the program's path.
    pub fn compile(&self, name: &str, source: &str, flags: &[&str]) -> PathBuf {
        let file = format!("{name}.rs");
        fs::write(self.0.join(&file), source).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.current_dir(&self.0).args(["--edition=2021", "-Dwarnings"]).args(flags).arg(file);
        assert!(rustc.status().unwrap().success(), "{name} does not compile");
        self.0.join(name).with_extension(env::consts::EXE_EXTENSION)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
