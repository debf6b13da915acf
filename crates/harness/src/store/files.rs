//! Reading and writing files, with errors that name them.

use std::fs::{self, DirEntry};
use std::path::Path;

use crate::Result;

/// The sorted names in `folder`, without hidden ones. A missing folder is empty.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    Ok(entries(folder)?.into_iter().map(|(name, _)| name).collect())
}

fn entries(folder: &Path) -> Result<Vec<(String, DirEntry)>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let entry = entry.map_err(cannot("read", folder))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            entries.push((name, entry));
        }
    }
    entries.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
    Ok(entries)
}

/// The sorted paths of the files in and under `folder`, with `/` between their parts.
pub fn walk(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for (name, entry) in entries(folder)? {
        // Most entries are plain files, which the listing tells without another call to the system.
        let is_plain_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_plain_file || !entry.path().is_dir() {
            paths.push(name);
        } else if !leads_back_up(&entry.path()) {
            for inner in walk(&entry.path())? {
                paths.push(format!("{name}/{inner}"));
            }
        }
    }
    Ok(paths)
}

/// Whether `folder` is a link to a folder above it. A walk through that would never end.
fn leads_back_up(folder: &Path) -> bool {
    let real = folder.canonicalize().ok();
    folder.ancestors().skip(1).any(|above| above.canonicalize().ok() == real)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

/// Reads judge data, which a program could make nothing of if it were UTF-16.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    let text = read(path)?;
    if is_utf16(&text) {
        return Err(format!("{} is UTF-16; save it as UTF-8", shown(path)));
    }
    Ok(text)
}

fn is_utf16(text: &[u8]) -> bool {
    match text {
        // A byte-order mark.
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => true,
        // ASCII characters, each with a zero byte after it or before it.
        [1..=127, 0] | [1..=127, 0, 1..=127, 0, ..] => true,
        [0, 1..=127] | [0, 1..=127, 0, 1..=127, ..] => true,
        _ => false,
    }
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(cannot("write", path))?;
    }
    fs::write(path, contents).map_err(cannot("write", path))
}

/// Turns an error of the system into a message: `.map_err(cannot("read", path))`.
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(std::io::Error) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

/// `path` as a report shows it: from the current folder, if it lies there.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(inner) if inner != Path::new("") => with_slashes(inner),
        _ => with_slashes(path),
    }
}

/// A path as text. On Windows it gets forward slashes, which can be pasted into Git Bash.
pub fn with_slashes(path: &Path) -> String {
    let text = path.display().to_string();
    if cfg!(windows) {
        return text.trim_start_matches(r"\\?\").replace('\\', "/");
    }
    text
}
