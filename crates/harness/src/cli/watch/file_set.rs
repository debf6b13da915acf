//! Notices that any of some files has changed, by looking at their dates and sizes.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use crate::process::file_stamp;
use crate::text::hash;

/// After a look, we rest for this many times as long as it took. So a few files are looked at
/// often, many files less often, and either costs about 0.2% of a core.
const REST_FACTOR: u32 = 500;
/// With thousands of files, a prompt verdict matters more than that cost.
const LONGEST_REST: Duration = Duration::from_secs(1);
/// An editor may save in several steps, so a change must stand for this long.
const SETTLING_TIME: Duration = Duration::from_millis(4);

pub struct FileSet<'a> {
    /// Lists the files. It is called at each look, so that a new file is a change too.
    list: Box<dyn Fn() -> Vec<PathBuf> + 'a>,
    state: u64,
    next_look: Instant,
    /// The least that a look has taken. On a busy machine a single one says little.
    cost: Duration,
}

impl<'a> FileSet<'a> {
    pub fn listed_by(list: impl Fn() -> Vec<PathBuf> + 'a) -> Self {
        let mut set =
            Self { list: Box::new(list), state: 0, next_look: Instant::now(), cost: Duration::MAX };
        set.look();
        set
    }

    pub fn of(paths: Vec<PathBuf>) -> Self {
        Self::listed_by(move || paths.clone())
    }

    /// Whether the files differ from when this was last asked. Before a look is due, it says no.
    pub fn has_changed(&mut self) -> bool {
        if Instant::now() < self.next_look {
            return false;
        }
        let state_before = self.state;
        while self.look() {
            thread::sleep(SETTLING_TIME);
        }
        self.state != state_before
    }

    /// Returns whether anything differs from the look before.
    pub fn look(&mut self) -> bool {
        let started = Instant::now();
        let mut stamps = Vec::new();
        for path in (self.list)() {
            stamps.push(hash((file_stamp(&path), path.as_os_str())));
        }
        let state_before = std::mem::replace(&mut self.state, hash(stamps));
        self.cost = self.cost.min(started.elapsed());
        self.next_look = started + LONGEST_REST.min(self.cost * REST_FACTOR);
        self.state != state_before
    }
}
