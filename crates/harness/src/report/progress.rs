//! A line of status on stderr, if that is a terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::{printable, understands_escapes};

const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const ERASE_LINE: &str = "\x1b[K";

/// The line is erased when this is dropped.
#[derive(Default)]
pub struct Progress {
    drawn: Option<Instant>,
}

impl Progress {
    pub fn showing(status: &str) -> Self {
        let mut progress = Self::default();
        progress.show(status);
        progress
    }

    pub fn show(&mut self, status: &str) {
        let is_fresh = self.drawn.is_some_and(|time| time.elapsed() < REDRAW_INTERVAL);
        if !is_fresh && understands_escapes(&io::stderr()) {
            let _ = write!(io::stderr(), "\r{ERASE_LINE}{}\r", printable(status, 76));
            self.drawn = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn.is_some() {
            let _ = write!(io::stderr(), "{ERASE_LINE}");
        }
    }
}
