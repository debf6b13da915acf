//! The mark that an import keeps in the judge data while it moves its files in.
//!
//! An import that is killed cannot undo its moves, and a solution that passed half of the cases
//! would look right. The mark is left behind too, and only the same import removes it.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, cannot};
use crate::text::hash;
use crate::Result;

const PREFIX: &str = ".unfinished-import-";

pub struct Mark {
    path: PathBuf,
    is_from_an_earlier_try: bool,
}

impl Mark {
    /// `origin` says in words where the import's cases come from.
    pub fn put(data_folder: &Path, origin: &str) -> Result<Self> {
        let path = data_folder.join(format!("{PREFIX}{:016x}", hash(origin)));
        let is_from_an_earlier_try = path.exists();
        files::write(&path, origin.as_bytes())?;
        Ok(Self { path, is_from_an_earlier_try })
    }

    pub fn finish(self) -> Result<()> {
        fs::remove_file(&self.path).map_err(cannot("remove", &self.path))
    }

    /// After an import has undone its moves.
    pub fn undo(self) {
        if !self.is_from_an_earlier_try {
            let _ = self.finish();
        }
    }
}

pub fn check_there_is_none(data_folder: &Path) -> Result<()> {
    let Ok(entries) = fs::read_dir(data_folder) else { return Ok(()) };
    for entry in entries.flatten() {
        if !entry.file_name().to_string_lossy().starts_with(PREFIX) {
            continue;
        }
        let origin = fs::read_to_string(entry.path()).unwrap_or_default();
        return Err(format!(
            "the import of {origin} did not finish, so cases may be missing; repeat it.\n\
             If that source is gone, delete {}",
            files::shown(&entry.path())
        ));
    }
    Ok(())
}
