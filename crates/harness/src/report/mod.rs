//! The terminal, and the forms that figures and lists take in a report.

mod format;
mod output;
mod progress;

pub use crate::text::cut::{last_words, line, printable, stderr, window, Size};
pub use format::{block, count, first_few, megabytes, milliseconds, note, shell_quoted};
pub use output::{
    drop_held_lines, error, has_colour, hold_lines, paint, pass_on, release_held_lines, say,
    say_note, understands_escapes, Colour, FORCE_COLOUR,
};
pub use progress::Progress;
