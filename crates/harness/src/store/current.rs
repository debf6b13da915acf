//! The current problem: the one whose solution the user saved last.
//!
//! All that we have to go by is the dates of files, and other programs write those files too. The
//! current problem's source may be copied and submitted, so where the dates are not clear there is
//! no current problem.

use std::cmp::Reverse;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::files::{self, cannot};
use super::{Folders, Workspace};
use crate::{process, Result};

/// Writes to several problems within this time are a program's work, such as a checkout.
pub const SAME_MOMENT: Duration = Duration::from_millis(200);
/// Some file systems round a date by this much.
const COARSEST_DATE: Duration = Duration::from_secs(2);
/// A new problem's `main.rs` is dated exactly `COARSEST_DATE` before these files of its crate. So
/// it can be told from a saved one without a note in `target/`, which `cargo clean` would remove.
const WITNESSES: [&str; 2] = ["Cargo.toml", "README.md"];
/// The Rust files in these folders of a crate are programs of their own, and not modules.
const OTHER_PROGRAMS: [&str; 5] = ["tests", "examples", "benches", "hooks", "target"];

pub enum Current {
    Known(String),
    /// With the problems that it may be. There is none if nothing has been saved.
    Unknown {
        likely: Vec<String>,
    },
}

pub fn current_problem(workspace: &Workspace) -> Result<Current> {
    let mut saves = Vec::new();
    for name in workspace.problems()? {
        let folders = workspace.folders(&name);
        let paths = solution_files(&folders);
        if let Some(date) = paths.iter().filter_map(|path| date_of_save(&folders, path)).max() {
            saves.push((date, name));
        }
    }
    saves.sort_by_key(|&(date, _)| Reverse(date));

    // Going back in time, the first lone write is the last save that we can be sure of. Whatever
    // has been written since may hide a later one.
    let writes = LastWrites::in_workspace(workspace);
    let mut likely = Vec::new();
    for (date, name) in &saves {
        let is_sure = !writes.touch_another_problem(name, *date) && !is_in_the_future(*date);
        if is_sure && likely.is_empty() {
            return Ok(Current::Known(name.clone()));
        }
        likely.push(name.clone());
        if is_sure {
            break;
        }
    }
    Ok(Current::Unknown { likely })
}

/// For each problem, the dates of all that is in its crate and its judge data. A stash may hold one
/// problem's solution, and only a case or the notes of another.
pub struct LastWrites(Vec<(String, Vec<SystemTime>)>);

impl LastWrites {
    pub fn in_workspace(workspace: &Workspace) -> Self {
        let mut problems = Vec::new();
        for name in workspace.problems().unwrap_or_default() {
            let folders = workspace.folders(&name);
            let mut dates = Vec::new();
            add_dates_under(&folders.sources, &mut dates);
            add_dates_under(&folders.data, &mut dates);
            if let Some(created) = date_of_creation(&folders) {
                dates.retain(|&date| date > created + SAME_MOMENT);
            }
            problems.push((name, dates));
        }
        Self(problems)
    }

    /// Whether a problem other than `name` was written at `moment`.
    pub fn touch_another_problem(&self, name: &str, moment: SystemTime) -> bool {
        self.0.iter().any(|(other, dates)| {
            other != name && dates.iter().any(|&date| are_at_the_same_moment(date, moment))
        })
    }
}

/// A folder's own date counts too, since it is all that the removal of a file leaves behind.
fn add_dates_under(path: &Path, dates: &mut Vec<SystemTime>) {
    let Ok(metadata) = path.symlink_metadata() else { return };
    dates.extend(metadata.modified());
    if metadata.is_dir() {
        for name in files::list(path).unwrap_or_default() {
            add_dates_under(&path.join(name), dates);
        }
    }
}

/// The problem's `main.rs` and the modules inside its crate.
pub fn solution_files(folders: &Folders) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in files::list(&folders.sources).unwrap_or_default() {
        let path = folders.sources.join(&name);
        if name.ends_with(".rs") {
            paths.push(path);
        } else if !OTHER_PROGRAMS.contains(&name.as_str()) && path.is_dir() {
            for inner in files::walk(&path).unwrap_or_default() {
                if inner.ends_with(".rs") {
                    paths.push(path.join(inner));
                }
            }
        }
    }
    paths
}

/// The date of a solution's file, unless that is no date of a save: the file is as we created it,
/// or it was given a date ahead of the time, as `touch` or an archive can do.
pub fn date_of_save(folders: &Folders, path: &Path) -> Option<SystemTime> {
    let date = date_of(path)?;
    let really_written = process::date_of_last_change(path).unwrap_or_else(SystemTime::now);
    if date > really_written + COARSEST_DATE || is_as_created(folders, path) {
        return None;
    }
    Some(date)
}

pub fn is_in_the_future(date: SystemTime) -> bool {
    date > SystemTime::now() + COARSEST_DATE
}

pub fn are_at_the_same_moment(one: SystemTime, other: SystemTime) -> bool {
    one.max(other) <= one.min(other) + SAME_MOMENT
}

/// Dates the files of the crate in `folder`, so that its creation does not count as a save.
pub fn mark_as_created(folder: &Path) -> Result<()> {
    let set_date = |name: &str, date: SystemTime| {
        let path = folder.join(name);
        let file = File::options().write(true).open(&path);
        file.and_then(|file| file.set_modified(date)).map_err(cannot("write", &path))
    };
    // Even a save that follows at once is then clearly later than the crate.
    let date = SystemTime::now() - COARSEST_DATE;
    for witness in WITNESSES {
        set_date(witness, date)?;
    }
    set_date("src/main.rs", date - COARSEST_DATE)
}

/// When one of our scripts made the problem, if its `main.rs` has not been written since.
fn date_of_creation(folders: &Folders) -> Option<SystemTime> {
    if !is_as_created(folders, &folders.main_file()) {
        return None;
    }
    Some(date_of(&folders.main_file())? + 2 * COARSEST_DATE)
}

pub fn is_as_created(folders: &Folders, path: &Path) -> bool {
    let Some(date) = date_of(path) else { return false };
    let agrees = |witness| date_of(&folders.sources.join(witness)) == Some(date + COARSEST_DATE);
    path == folders.main_file() && WITNESSES.into_iter().any(agrees)
}

/// Sorts problems by when their `main.rs` was last written, by the user or not.
pub fn newest_first(workspace: &Workspace, mut names: Vec<String>) -> Vec<String> {
    names.sort_by_cached_key(|name| Reverse(date_of(&workspace.folders(name).main_file())));
    names
}

pub fn date_of(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
