//! Builds programs as a user does: either template, with a `solve` of their own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, process};

const TEMPLATE: &str = include_str!("../../../harness/template/main.rs");
const FAST: &str = include_str!("../../../harness/template/fast.rs");

/// A `fast_io` module that a program can be built with.
#[derive(Clone, Copy, Debug)]
pub enum Module {
    Template,
    Fast,
    /// The fast one, as it runs on a processor that has no AVX2.
    NoAvx2,
}

impl Module {
    pub const ALL: [Self; 3] = [Self::Template, Self::Fast, Self::NoAvx2];

    /// The template that has this module, with `solve` in place of its own.
    pub fn source_with(self, solve: &str) -> String {
        const AVX2_CHECK: &str = r#"is_x86_feature_detected!("avx2")"#;
        let file = match self {
            Self::Template => TEMPLATE.to_string(),
            Self::Fast => FAST.to_string(),
            Self::NoAvx2 => {
                assert!(FAST.contains(AVX2_CHECK));
                FAST.replace(AVX2_CHECK, "false")
            }
        };
        [solve, &file[file.find("fn main").unwrap()..]].concat()
    }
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
