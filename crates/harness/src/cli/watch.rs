//! `check.sh --watch`: judges again whenever a file that matters is saved.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::build::{source, Recipe};
use crate::commands::Status;
use crate::process;
use crate::report::{paint, say};
use crate::store::{files, Folders};
use crate::text::hash;

/// The least time between two looks.
const POLL: Duration = Duration::from_millis(40);
/// A look is followed by this many times as long a rest.
const REST: u32 = 600;
/// An editor may save in several steps, so a change must stand for this long.
const SETTLE: Duration = Duration::from_millis(4);

pub fn forever(folders: &Folders, with: Option<&str>, judge: impl Fn() -> Status) -> ! {
    loop {
        // Sources are saved most often and are quick to look at, so they have a clock of their own.
        let (sources, others) = named_files(folders, with);
        let mut watches = vec![
            Watch::new(Box::new(|| sources.clone())),
            Watch::new(Box::new(|| problem_files(folders))),
        ];
        let (word, is_good) = match judge() {
            Status::Passed => ("passed", true),
            Status::Failed => ("failed", false),
            Status::Unchecked => ("could not be checked", false),
        };
        // The command itself may write these, so what happens to them during a run is no change.
        watches.push(Watch::new(Box::new(|| others.clone())));
        say(&format!("{}; watching for a change (Ctrl-C ends)\n", paint(word, is_good)));
        while !watches.iter_mut().any(Watch::has_changed) {
            thread::sleep(POLL);
        }
    }
}

/// `main.rs`, or what `with` may name, as a whole or among its words: the sources in a known
/// language with their headers, and the rest.
fn named_files(folders: &Folders, with: Option<&str>) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let Some(with) = with else { return (vec![folders.sources.join("src/main.rs")], Vec::new()) };
    let words = with.split_whitespace().map(|word| word.trim_matches(['"', '\'', ';']));
    let paths = words.chain([with]).map(PathBuf::from).filter(|path| !path.is_dir());
    let (mut sources, others): (Vec<_>, _) = paths.partition(|path| Recipe::of(path).is_some());
    sources.extend(source::headers(&sources));
    (sources, others)
}

fn problem_files(folders: &Folders) -> Vec<PathBuf> {
    let inside = |folder: &Path| {
        let mut names = files::walk(folder).unwrap_or_default();
        names.retain(|name| !name.ends_with(['~', '#']));
        names.into_iter().map(|name| folder.join(name)).collect::<Vec<_>>()
    };
    let [tests, hooks, examples] =
        ["tests", "hooks", "examples"].map(|name| folders.sources.join(name));
    [&tests, &hooks, &examples, &folders.data]
        .into_iter()
        .flat_map(|folder| inside(folder))
        .collect()
}

struct Watch<'a> {
    list: Box<dyn Fn() -> Vec<PathBuf> + 'a>,
    seen: u64,
    due: Instant,
    /// The least that a look has taken. On a busy machine a single one says little.
    cost: Duration,
}

impl<'a> Watch<'a> {
    fn new(list: Box<dyn Fn() -> Vec<PathBuf> + 'a>) -> Self {
        let mut watch = Self { list, seen: 0, due: Instant::now(), cost: Duration::MAX };
        watch.seen = watch.look();
        watch
    }

    fn look(&mut self) -> u64 {
        let started = Instant::now();
        let stamp = |path: PathBuf| (process::file_stamp(&path), path);
        let state = hash((self.list)().into_iter().map(stamp).collect::<Vec<_>>());
        self.cost = self.cost.min(started.elapsed());
        self.due = started + self.cost * REST;
        state
    }

    fn has_changed(&mut self) -> bool {
        if Instant::now() < self.due {
            return false;
        }
        let first = self.seen;
        loop {
            let state = self.look();
            if std::mem::replace(&mut self.seen, state) == state {
                return state != first;
            }
            thread::sleep(SETTLE);
        }
    }
}
