//! Rust.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use super::{executable, split_flags, start_executable};
use super::{Advice, Grading, Language, Paths, Placement, Settings, SeveralFiles};
use crate::build::outline::Syntax;
use crate::build::Profile;
use crate::sites::Runtime;
use crate::Result;

pub const RUST: Language = Language {
    extensions: &["rs"],
    syntax: Syntax::Rust,
    compiler: || vec!["rustc".into()],
    flags,
    output,
    listing: None,
    placement: Placement::Copy,
    support_files: &[],
    several_files: SeveralFiles::Unsupported,
    grading: Grading::GraderAsModule,
    empty_program: "fn main() {}",
    advice: &[NO_DEPENDENCIES],
    file_writers: &["File::create", "fs::write", "OpenOptions"],
    runtime: || Runtime::Native,
    start: start_executable,
    exception_mark: None,
    caveat: |_| None,
};

const NO_DEPENDENCIES: Advice = Advice {
    // The words differ between the editions and the releases of Rust.
    signs: &["unlinked crate", "undeclared crate", "missing crate", "can't find crate"],
    // Then only a `use` is missing, or a name is misspelt.
    exceptions: &["consider importing", "similar name", "similar path"],
    text: "a submission has no dependencies, such as proconio or a library crate: read with\n\
           `input.read()`, and take your own library as crates/harness/docs/modules.md shows",
};

fn flags(settings: &Settings) -> Vec<OsString> {
    let mut flags = split_flags(match settings.profile {
        Profile::Judge => "-O -Cstrip=symbols -Awarnings",
        Profile::Checked | Profile::Quick => "-O -Cstrip=symbols -Awarnings -Coverflow-checks",
        Profile::Traced => {
            "-Cdebuginfo=line-tables-only -Awarnings -Coverflow-checks -Cdebug-assertions=off"
        }
        Profile::Debug => "-Cdebuginfo=line-tables-only -Coverflow-checks -Cdebug-assertions",
    });
    flags.push(format!("--edition={}", settings.edition).into());
    flags.push("--crate-name=main".into());
    flags.extend(settings.site.rust_flags.iter().map(OsString::from));
    for name in settings.defines(settings.site.rust_defines) {
        flags.push(format!("--cfg={name}").into());
    }
    if cfg!(all(windows, target_env = "msvc")) {
        flags.push(format!("-Clink-arg=/STACK:{}", settings.stack_bytes).into());
    } else if let Some(flag) = settings.stack_flag() {
        flags.push(format!("-Clink-arg={flag}").into());
    }
    flags
}

/// rustc runs in the build's folder, so the program's plain name is enough.
fn output(paths: Paths) -> Vec<OsString> {
    let program = executable(Path::new(""));
    vec![
        format!("--remap-path-prefix={}=.", paths.build_folder.display()).into(),
        format!("--emit=dep-info=-,link={}", program.display()).into(),
    ]
}

/// What `rustc -vV` prints in the workspace at `root`.
pub fn rustc_version(root: &Path) -> Result<String> {
    static VERSION: OnceLock<Result<String>> = OnceLock::new();
    VERSION.get_or_init(|| ask_for_version(root)).clone()
}

fn ask_for_version(root: &Path) -> Result<String> {
    // The scripts have asked already.
    if let Ok(version) = env::var("HARNESS_RUSTC") {
        return Ok(version);
    }
    let reply = Command::new("rustc").arg("-vV").current_dir(root).output();
    let reply = reply.map_err(|error| format!("cannot run rustc: {error}"))?;
    if !reply.status.success() {
        return Err(format!("rustc -vV failed: {}", String::from_utf8_lossy(&reply.stderr)));
    }
    Ok(String::from_utf8_lossy(&reply.stdout).trim().into())
}
