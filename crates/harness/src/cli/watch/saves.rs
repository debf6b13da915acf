//! Notices that the user has saved a problem, and tells that from what other programs write.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, SystemTime};

use super::file_set::FileSet;
use crate::process;
use crate::store::current::{self, LastWrites, SAME_MOMENT};
use crate::store::{manifest, Folders, Workspace};

pub struct Saves<'a> {
    workspace: &'a Workspace,
    files: FileSet<'a>,
    /// When a change was last noticed, if its writes have not been looked at yet.
    last_change: Option<Instant>,
    /// Each file as we last saw it. One that is gone stays here, since an editor may save a file by
    /// removing it first.
    seen: HashMap<PathBuf, Version>,
    /// The files that were there at that time, each with its problem.
    present: HashMap<PathBuf, String>,
}

#[derive(PartialEq)]
struct Version {
    date: Option<SystemTime>,
    text: Vec<u8>,
}

struct Write {
    problem: String,
    path: PathBuf,
    moment: SystemTime,
    /// `None` for a new file.
    text_before: Option<Vec<u8>>,
}

impl<'a> Saves<'a> {
    pub fn from_now_on(workspace: &'a Workspace) -> Self {
        let mut saves = Self {
            workspace,
            files: FileSet::listed_by(|| {
                all_files(workspace).into_iter().map(|(path, _)| path).collect()
            }),
            last_change: None,
            seen: HashMap::new(),
            present: HashMap::new(),
        };
        saves.new_writes();
        saves
    }

    /// The problem that the user has saved since this was last asked, if there is one.
    pub fn saved_problem(&mut self) -> Option<String> {
        if self.files.has_changed() {
            self.last_change = Some(Instant::now());
        }
        // The first write of a checkout looks like a save, so we wait until no other has followed.
        if self.last_change?.elapsed() < SAME_MOMENT {
            return None;
        }
        if self.files.look() {
            self.last_change = Some(Instant::now());
            return None;
        }
        self.last_change = None;
        self.last_save()
    }

    fn last_save(&mut self) -> Option<String> {
        let present_before = self.present.clone();
        let mut writes = self.new_writes();
        writes.sort_by_key(|write| write.moment);
        let mut new_problems = HashSet::new();
        for write in &writes {
            if self.is_of_a_new_problem(write) {
                new_problems.insert(&write.problem);
            }
        }

        let last_writes = LastWrites::in_workspace(self.workspace);
        for write in writes.iter().rev() {
            // A program may give a file an old date, but we know when we saw the solutions change.
            let comes_with_a_solution = writes.iter().any(|other| {
                other.problem != write.problem
                    && current::are_at_the_same_moment(write.moment, other.moment)
            });
            let has_company = comes_with_a_solution
                || last_writes.touch_another_problem(&write.problem, write.moment);
            // A checkout may also remove a whole problem, which leaves no date behind.
            let comes_with_a_removal = present_before.iter().any(|(path, problem)| {
                *problem != write.problem && !self.present.contains_key(path)
            });
            if has_company || comes_with_a_removal || new_problems.contains(&write.problem) {
                continue;
            }
            if self.may_be_a_save(write) {
                return Some(write.problem.clone());
            }
        }
        None
    }

    /// Whether this is a new `main.rs` that came with its crate. If it was written after its
    /// manifest, the user has saved it before we first saw it.
    fn is_of_a_new_problem(&self, write: &Write) -> bool {
        let folders = self.workspace.folders(&write.problem);
        if write.text_before.is_some() || write.path != folders.main_file() {
            return false;
        }
        let manifest_date = current::date_of(&folders.sources.join("Cargo.toml"));
        let (Some(manifest_date), Some(date)) = (manifest_date, self.seen[&write.path].date) else {
            return true;
        };
        let is_a_dated_copy = !current::are_at_the_same_moment(date, write.moment);
        is_a_dated_copy || current::are_at_the_same_moment(date, manifest_date)
    }

    fn may_be_a_save(&self, write: &Write) -> bool {
        let folders = self.workspace.folders(&write.problem);
        let Some(date) = current::date_of_save(&folders, &write.path) else { return false };
        if current::is_in_the_future(date) {
            return false;
        }
        let text = &self.seen[&write.path].text;
        match &write.text_before {
            Some(before) if before != text => {
                formatted(&folders, &write.path, before).as_ref() != Some(text)
            }
            _ => true,
        }
    }

    /// Reads every file again. The creation of a problem by one of our scripts is left out.
    fn new_writes(&mut self) -> Vec<Write> {
        let mut writes = Vec::new();
        self.present = all_files(self.workspace).into_iter().collect();
        for (path, problem) in &self.present {
            let Ok(text) = fs::read(path) else { continue };
            let version = Version { date: current::date_of(path), text };
            if self.seen.get(path) == Some(&version) {
                continue;
            }
            let moment = process::date_of_last_change(path).or(version.date);
            let before = self.seen.insert(path.clone(), version);
            if !current::is_as_created(&self.workspace.folders(problem), path) {
                writes.push(Write {
                    problem: problem.clone(),
                    path: path.clone(),
                    moment: moment.unwrap_or_else(SystemTime::now),
                    text_before: before.map(|version| version.text),
                });
            }
        }
        writes
    }
}

/// The files of every solution, each with its problem.
fn all_files(workspace: &Workspace) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for name in workspace.problems().unwrap_or_default() {
        for path in current::solution_files(&workspace.folders(&name)) {
            files.push((path, name.clone()));
        }
    }
    files
}

/// What `cargo fmt` makes of `text`, if that is the text of the file at `path`.
fn formatted(folders: &Folders, path: &Path, text: &[u8]) -> Option<Vec<u8>> {
    let mut rustfmt = Command::new("rustfmt");
    // It looks for its settings from the current folder upward.
    rustfmt.arg("--edition").arg(manifest::edition(folders)).current_dir(path.parent()?);
    let reply =
        rustfmt.stdin(process::input_file(text).ok()?).stderr(Stdio::null()).output().ok()?;
    if !reply.status.success() {
        return None;
    }
    Some(reply.stdout)
}
