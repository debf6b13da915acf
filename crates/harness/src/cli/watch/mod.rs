//! `check.sh --watch`: judges again whenever a file that matters is saved.

mod file_set;
mod saves;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::check_many::colour_of;
use super::launch::{self, Launcher};
use super::selection;
use crate::build::{cache, Language, Source};
use crate::commands::{check, Status};
use crate::report::{paint, say};
use crate::store::current::{current_problem, Current};
use crate::store::{files, Folders, Workspace};
use crate::Result;
use file_set::FileSet;
use saves::Saves;

const POLL: Duration = Duration::from_millis(40);
const LONGEST_SAVE: Duration = Duration::from_secs(2);

/// With no problem named, the watch starts on the current one, and follows the user's saves.
pub fn forever(
    workspace: &Workspace,
    options: &check::Options,
    launcher: Launcher,
) -> Result<Status> {
    let mut saves = None;
    let mut folders = if options.names.is_empty() {
        first_problem(workspace, saves.insert(Saves::from_now_on(workspace)))?
    } else {
        selection::named_or_current(workspace, &options.names)?.problems.remove(0)
    };
    loop {
        let _lease = launch::restore_this_build(workspace)?;
        let mut watched = judge_and_watch(&folders, options.with.as_deref(), launcher);
        let next_problem = wait_for_a_change(&mut watched, saves.as_mut(), &folders.name);
        drop(watched);
        match next_problem {
            Some(name) => folders = move_to(workspace, &name),
            None => wait_for_main_file(&folders),
        }
    }
}

fn first_problem(workspace: &Workspace, saves: &mut Saves) -> Result<Folders> {
    if let Current::Known(name) = current_problem(workspace)? {
        return Ok(move_to(workspace, &name));
    }
    say("waiting for a problem's main.rs to be saved (Ctrl-C ends)");
    loop {
        if let Some(name) = saves.saved_problem() {
            return Ok(move_to(workspace, &name));
        }
        thread::sleep(POLL);
    }
}

fn move_to(workspace: &Workspace, name: &str) -> Folders {
    selection::say_that_it_is_current(name);
    workspace.folders(name)
}

/// Waits for a change to the problem `name`, or for a save of another, which is then returned.
fn wait_for_a_change(
    watched: &mut [FileSet],
    mut saves: Option<&mut Saves>,
    name: &str,
) -> Option<String> {
    loop {
        if let Some(saves) = &mut saves {
            match saves.saved_problem() {
                Some(saved) if saved != name => return Some(saved),
                _ => {}
            }
        }
        if watched.iter_mut().any(FileSet::has_changed) {
            return None;
        }
        thread::sleep(POLL);
    }
}

/// Some editors save by renaming the old file and then writing a new one.
fn wait_for_main_file(folders: &Folders) {
    let started = Instant::now();
    while !folders.main_file().exists() && started.elapsed() < LONGEST_SAVE {
        thread::sleep(POLL);
    }
}

/// Judges the problem, and returns the files whose change calls for another run.
fn judge_and_watch<'a>(
    folders: &'a Folders,
    with: Option<&str>,
    launcher: Launcher,
) -> Vec<FileSet<'a>> {
    // These are noted before the run, so that a save during it is not missed. The sources are saved
    // most often and are quick to look at, so they are a set of their own.
    let SolutionFiles { sources, command_files } = solution_files(folders, with);
    let dependencies = cache::dependency_files(folders);
    let mut watched = vec![
        FileSet::of(sources),
        FileSet::listed_by(|| hooks_and_cases(folders)),
        FileSet::of(dependencies.clone()),
    ];

    let status = launcher.run_alone(folders);

    // A command may itself write the files that it names, and the compiler may have found new
    // headers. So these are noted after the run.
    let mut later = cache::dependency_files(folders);
    later.retain(|path| !dependencies.contains(path));
    later.extend(command_files);
    watched.push(FileSet::of(later));

    let outcome = match status {
        Status::Passed => "passed",
        Status::NothingFailed => "nothing failed",
        Status::Unchecked => "could not be checked",
        Status::Failed | Status::TimedOutAmongOthers => "failed",
    };
    say(&format!("{}; watching for a change (Ctrl-C ends)\n", paint(outcome, colour_of(status))));
    watched
}

#[derive(Default)]
struct SolutionFiles {
    /// The source in a known language, and its modules.
    sources: Vec<PathBuf>,
    /// Any other word of a `--with` command, since it may name a file.
    command_files: Vec<PathBuf>,
}

fn solution_files(folders: &Folders, with: Option<&str>) -> SolutionFiles {
    let mut files = SolutionFiles::default();
    if let Ok(Some(source)) = Source::solution(folders, with) {
        files.sources = source.module_paths;
    }
    let Some(with) = with else {
        files.sources.push(folders.main_file());
        return files;
    };
    // The whole value is tried too, since it may be one path with spaces in it.
    for word in with.split_whitespace().chain([with]) {
        let path = Path::new(word.trim_matches(['"', '\'', ';']));
        if Language::of(path).is_some() {
            files.sources.push(path.into());
        } else if !path.is_dir() {
            files.command_files.push(path.into());
        }
    }
    files
}

fn hooks_and_cases(folders: &Folders) -> Vec<PathBuf> {
    let in_crate = |name| folders.sources.join(name);
    let mut paths = vec![in_crate("Cargo.toml")];
    for folder in [in_crate("tests"), in_crate("examples"), folders.hooks(), folders.data.clone()] {
        for name in files::walk(&folder).unwrap_or_default() {
            let is_editors_backup = name.ends_with(['~', '#']);
            if !is_editors_backup {
                paths.push(folder.join(name));
            }
        }
    }
    paths
}
