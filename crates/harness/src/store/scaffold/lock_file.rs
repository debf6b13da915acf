//! Keeps `Cargo.lock` in step with the crates.

use std::fs;
use std::path::Path;

use crate::store::files::cannot;
use crate::store::manifest;
use crate::Result;

const PACKAGE: &str = "\n[[package]]\n";

/// The workspace's lock file as Cargo would write it with `name` added. Cargo itself would refuse
/// while any other problem's manifest is broken.
pub fn with_package(root: &Path, name: &str) -> Result<String> {
    let path = root.join("Cargo.lock");
    let lock = fs::read_to_string(&path).map_err(cannot("read", &path))?.replace("\r\n", "\n");
    if lock.contains("\n<<<<<<<") {
        return Err(
            "Cargo.lock has a merge conflict; delete it, and run `cargo generate-lockfile`".into(),
        );
    }
    let version =
        manifest::shared_version(root).ok_or("Cargo.toml gives no version for the workspace")?;
    let first_line = format!("name = \"{name}\"\n");
    let entry =
        format!("{first_line}version = \"{version}\"\ndependencies = [\n \"harness\",\n]\n");

    // The first part is the file's header. The others are the packages, in the order of their
    // names.
    let mut parts: Vec<&str> = lock.split(PACKAGE).collect();
    parts.retain(|part| !part.starts_with(&first_line));
    parts.push(&entry);
    parts[1..].sort();
    Ok(parts.join(PACKAGE))
}
