//! What a site would refuse to compile, although it compiles here.

use std::process::{Command, Stdio};

use super::languages::jvm;
use super::outline::is_in_a_word;
use super::Source;
use crate::report::first_few;
use crate::sites::Site;
use crate::store::lease::Scratch;
use crate::store::{files, manifest, Folders};
use crate::Result;

/// One sentence, if there is anything to say.
pub fn of(source: &Source, folders: &Folders) -> Result<Option<String>> {
    let site = Site::of(&folders.name);
    if site.wants_class_main && source.language.is_same_as(&jvm::JAVA) {
        let file_name = jvm::required_file_name(source.text()).unwrap_or("Main.java".into());
        let class = file_name.file_stem().unwrap_or_default().to_string_lossy();
        if class != "Main" {
            return Ok(Some(format!(
                "{} saves it as Main.java, and will refuse the public class {class}; call that Main",
                site.name
            )));
        }
    }
    let Some(version) = site.rust_version.filter(|_| source.is_rust()) else { return Ok(None) };
    let calls = newer_calls(source, folders, version)?;
    if calls.is_empty() {
        return Ok(None);
    }
    Ok(Some(format!(
        "{} has Rust {version}, which lacks {}; it will not compile there",
        site.name,
        first_few(&calls)
    )))
}

/// What the source uses of the standard library that is newer than `version`. Only clippy can tell,
/// so without it the list is empty.
fn newer_calls(source: &Source, folders: &Folders, version: &str) -> Result<Vec<String>> {
    let scratch = Scratch::new(&folders.cache, "scratch")?;
    files::write(&scratch.path.join("main.rs"), source.text())?;
    files::write(&scratch.path.join("clippy.toml"), format!("msrv = {version:?}").as_bytes())?;
    let mut clippy = Command::new("clippy-driver");
    clippy.args(["main.rs", "--emit=metadata", "--error-format=short"]);
    clippy.args(["-Aclippy::all", "--force-warn=clippy::incompatible_msrv"]);
    clippy.arg(format!("--edition={}", manifest::edition(folders)));
    for name in Site::of(&folders.name).rust_defines {
        clippy.arg(format!("--cfg={name}"));
    }
    clippy.env("CLIPPY_CONF_DIR", &scratch.path).current_dir(&scratch.path).stdin(Stdio::null());
    let Ok(reply) = clippy.output() else { return Ok(Vec::new()) };

    let text = String::from_utf8_lossy(source.text());
    let mut calls = Vec::new();
    for warning in String::from_utf8_lossy(&reply.stderr).lines() {
        match call_named_by(warning, &text) {
            Some(call) if !calls.contains(&call) => calls.push(call),
            _ => {}
        }
    }
    Ok(calls)
}

/// Reads a line such as "main.rs:3:7: warning: current MSRV … is stable since `1.84.0`".
fn call_named_by(warning: &str, source: &str) -> Option<String> {
    let since = warning.split_once("MSRV")?.1.rsplit('`').nth(1)?;
    let mut place = warning.split(':').skip(1).map(|number| number.parse::<usize>().ok());
    let (line, column) = (place.next()??, place.next()??);
    let code = source.lines().nth(line.checked_sub(1)?)?.chars().skip(column.checked_sub(1)?);
    let name: String = code.take_while(|&next| is_in_a_word(next) || next == ':').collect();
    Some(format!("`{}` (from {})", name.trim_end_matches(':'), since.trim_end_matches(".0")))
}
