//! Looks up the few values that the judge needs from a `Cargo.toml`.
//!
//! Cargo itself is not asked, since it refuses to answer while any crate's manifest is broken.

use std::fs;
use std::path::Path;

use super::Folders;

/// The Rust edition that the problem's manifest names, itself or through the workspace.
pub fn edition(folders: &Folders) -> String {
    let own = value(&folders.sources, "package", "edition");
    let shared = || value(&folders.root, "workspace.package", "edition");
    own.or_else(shared).unwrap_or_else(|| "2021".into())
}

/// What tells an imported problem from every other, if this one was imported.
pub fn identity(folders: &Folders) -> Option<String> {
    value(&folders.sources, "package.metadata", "imported")
}

/// The version that the workspace gives to its crates.
pub fn shared_version(root: &Path) -> Option<String> {
    value(root, "workspace.package", "version")
}

fn value(folder: &Path, table: &str, key: &str) -> Option<String> {
    string_in(&fs::read_to_string(folder.join("Cargo.toml")).ok()?, table, key)
}

/// The string of a line `key = "string"` under the heading `[table]`.
fn string_in(manifest: &str, table: &str, key: &str) -> Option<String> {
    let mut is_in_table = false;
    for line in manifest.trim_start_matches('\u{feff}').lines() {
        if let Some(heading) = line.trim().strip_prefix('[') {
            is_in_table = heading.split(']').next().map(str::trim) == Some(table);
        } else if let Some((name, value)) = line.split_once('=') {
            if is_in_table && name.trim() == key {
                let unquoted = value.trim().strip_prefix(['"', '\''])?;
                return unquoted.split(['"', '\'']).next().map(String::from);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_string_in_the_right_table_counts() {
        let edition = |manifest| string_in(manifest, "package", "edition");
        assert_eq!(
            edition("\u{feff}[package] # mine\r\nedition='2024' # new\r\n").unwrap(),
            "2024"
        );
        assert_eq!(edition("[package]\n# edition = \"2018\"\nedition.workspace = true"), None);
        assert_eq!(edition("[package]\nedition = { workspace = true }"), None);
        assert_eq!(edition("[package]\n[[bin]]\nedition = \"2018\""), None);
    }
}
