//! Adds files to the workspace, all of them or none.
//!
//! Cargo fails on half a crate, and a solution that passed half of the cases would look right. So
//! the files are first written to hidden folders, and then moved in. Ctrl-C is held back meanwhile.

use std::fs;
use std::path::{Path, PathBuf};

use super::{check_name, lock_file, NewProblem};
use crate::process::Interrupts;
use crate::store::files::{self, cannot};
use crate::store::lease::Scratch;
use crate::store::unfinished::Mark;
use crate::store::{current, Folders, Workspace};
use crate::Result;

pub struct Staging<'a> {
    workspace: &'a Workspace,
    folders: Folders,
    /// Two folders, since a file can only be moved within its file system, and the judge data may
    /// be on another than the crates.
    for_crate: Scratch,
    for_data: Scratch,
    /// Where the staged cases come from, in words. It is set by an import.
    pub origin: Option<String>,
    _interrupts: Interrupts,
}

impl<'a> Staging<'a> {
    /// For the problem `name`, which exists or has passed [`check_name`].
    pub fn new(workspace: &'a Workspace, name: &str) -> Result<Self> {
        let interrupts = Interrupts::hold();
        let folders = workspace.folders(name);
        let near_data = folders.data.ancestors().find(|folder| folder.is_dir());
        let staging = Self {
            // Cargo would take even a hidden folder in `crates/` for a crate.
            for_crate: Scratch::new(&workspace.root, ".new")?,
            for_data: Scratch::new(near_data.unwrap_or(&workspace.root), ".new")?,
            origin: None,
            workspace,
            folders,
            _interrupts: interrupts,
        };
        for folder in [staging.sources(), staging.data()] {
            fs::create_dir(&folder).map_err(cannot("create", &folder))?;
        }
        Ok(staging)
    }

    /// What is put here goes into the crate.
    pub fn sources(&self) -> PathBuf {
        self.for_crate.path.join("crate")
    }

    /// What is put here goes into the judge data.
    pub fn data(&self) -> PathBuf {
        self.for_data.path.join("data")
    }

    /// Creates the problem, with what has been staged. Returns what the user should know of it.
    pub fn create(&self, problem: &NewProblem) -> Result<Vec<String>> {
        check_name(self.workspace, problem.name)?;
        let mut notes = Vec::new();
        if let Some(note) = problem.note() {
            notes.push(note);
        }
        if !files::list(&self.folders.data)?.is_empty() {
            notes.push(format!("it takes over the cases in judge-data/{}", problem.name));
        }
        problem.write(&self.sources())?;
        let lock = self.workspace.root.join("Cargo.lock");
        let new_lock = self.for_crate.path.join("Cargo.lock");
        let lock_text = lock_file::with_package(&self.workspace.root, problem.name)?;
        files::write(&new_lock, lock_text.as_bytes())?;
        current::mark_as_created(&self.sources())?;

        let mut moves = self.move_all_in()?;
        fs::rename(new_lock, &lock).map_err(cannot("write", &lock))?;
        moves.keep()?;
        Ok(notes)
    }

    /// Adds what has been staged to a problem that exists.
    pub fn add_to_existing(&self) -> Result<()> {
        self.move_all_in()?.keep()
    }

    /// The crate goes first, so that no case is ever judged without its checker.
    fn move_all_in(&self) -> Result<Moves> {
        let mut moves = Moves::default();
        if let Some(origin) = &self.origin {
            // Judge data that does not exist yet arrives whole, in one move.
            if self.folders.data.is_dir() {
                moves.mark = Some(Mark::put(&self.folders.data, origin)?);
            }
        }
        moves.move_in(&self.sources(), &self.folders.sources)?;
        moves.move_in(&self.data(), &self.folders.data)?;
        Ok(moves)
    }
}

/// The moves made so far. They are undone unless they are kept.
#[derive(Default)]
struct Moves {
    from_and_to: Vec<(PathBuf, PathBuf)>,
    mark: Option<Mark>,
}

impl Moves {
    /// Moves a file or a folder to `to`. Folders are merged, and nothing is replaced.
    fn move_in(&mut self, from: &Path, to: &Path) -> Result<()> {
        if to.symlink_metadata().is_err() {
            if let Some(parent) = to.parent() {
                fs::create_dir_all(parent).map_err(cannot("create", parent))?;
            }
            fs::rename(from, to).map_err(cannot("create", to))?;
            self.from_and_to.push((from.into(), to.into()));
            return Ok(());
        }
        if !from.is_dir() || !to.is_dir() {
            return Err(format!("{} is in the way", to.display()));
        }
        for name in files::list(from)? {
            self.move_in(&from.join(&name), &to.join(&name))?;
        }
        Ok(())
    }

    fn keep(&mut self) -> Result<()> {
        self.from_and_to.clear();
        match self.mark.take() {
            Some(mark) => mark.finish(),
            None => Ok(()),
        }
    }
}

impl Drop for Moves {
    fn drop(&mut self) {
        for (from, to) in self.from_and_to.iter().rev() {
            let _ = fs::rename(to, from);
        }
        if let Some(mark) = self.mark.take() {
            mark.undo();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_the_way_is_kept_and_the_earlier_moves_are_undone() {
        let scratch = Scratch::new(&std::env::temp_dir(), "staging-test").unwrap();
        let path = |name| scratch.path.join(name);
        for (name, text) in [("new/a", "new"), ("new/b", "new"), ("old/b", "old")] {
            files::write(&path(name), text.as_bytes()).unwrap();
        }
        let error = Moves::default().move_in(&path("new"), &path("old")).unwrap_err();
        assert!(error.contains("is in the way"), "{error}");
        assert_eq!(files::list(&path("old")).unwrap(), ["b"]);
        assert_eq!(files::read(&path("old/b")).unwrap(), b"old");
    }
}
