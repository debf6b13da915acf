//! The current problem: the one whose `main.rs` the user saved last.
//!
//! Creating a problem writes its `main.rs` too, and that does not count. So the date which the file
//! had at its creation is noted in the cache, and the file counts only once its date is another.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{files, Folders, Workspace};
use crate::Result;

pub fn current_problem(workspace: &Workspace) -> Result<Option<String>> {
    let names = newest_first(workspace, workspace.problems()?);
    Ok(names.into_iter().find(|name| has_been_saved(&workspace.folders(name))))
}

/// Sorts problems by when their `main.rs` was last written, by the user or not.
pub fn newest_first(workspace: &Workspace, mut names: Vec<String>) -> Vec<String> {
    names.sort_by_cached_key(|name| Reverse(date_of(&workspace.folders(name).main_file())));
    names
}

/// Notes the date of `main_file`, which is about to be moved into a new problem's crate.
pub fn note_creation(folders: &Folders, main_file: &Path) -> Result<()> {
    files::write(&creation_note(folders), &as_text(date_of(main_file)))
}

fn has_been_saved(folders: &Folders) -> bool {
    let date = date_of(&folders.main_file());
    let date_at_creation = files::read(&creation_note(folders)).unwrap_or_default();
    date.is_some() && as_text(date) != date_at_creation
}

fn creation_note(folders: &Folders) -> PathBuf {
    folders.cache.join("created")
}

fn date_of(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn as_text(date: Option<SystemTime>) -> Vec<u8> {
    let since_1970 = date.and_then(|date| date.duration_since(SystemTime::UNIX_EPOCH).ok());
    since_1970.unwrap_or_default().as_nanos().to_string().into()
}
