//! Lines on stdout, errors on stderr, and colour.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::printable;

/// The driver sets this for a judge program whose report it will itself pass on to a terminal.
pub const FORCE_COLOUR: &str = "HARNESS_COLOUR";

/// While this is `Some`, [`say`] adds its lines here and prints nothing.
static HELD_LINES: Mutex<Option<Vec<String>>> = Mutex::new(None);

fn held_lines() -> MutexGuard<'static, Option<Vec<String>>> {
    HELD_LINES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints a line on stdout. A closed stdout is not an error: the exit status still tells the
/// result.
pub fn say(line: &str) {
    match held_lines().as_mut() {
        Some(lines) => lines.push(line.into()),
        None => drop(writeln!(io::stdout(), "{line}")),
    }
}

/// Says something of a problem as a whole.
pub fn say_note(text: &str) {
    say(&format!("  note: {}", printable(text, 900)));
}

/// Keeps the report back until it is known whether the reader needs it.
pub fn hold_lines() {
    *held_lines() = Some(Vec::new());
}

/// Prints the lines that were held, and holds no more.
pub fn release_held_lines() {
    for line in drop_held_lines() {
        say(&line);
    }
}

/// Returns the lines that were held, unprinted, and holds no more.
pub fn drop_held_lines() -> Vec<String> {
    held_lines().take().unwrap_or_default()
}

pub fn error(cause: &str) {
    release_held_lines();
    let lines: Vec<_> = cause.lines().take(200).map(|line| printable(line, 400)).collect();
    let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
}

/// Prints what another part of the judge has reported.
pub fn pass_on(stdout: &[u8], stderr: &[u8]) {
    let _ = io::stdout().write_all(stdout);
    let _ = io::stderr().write_all(stderr);
}

/// The numbers are those of the terminal's escape sequences.
#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

pub fn paint(text: &str, colour: Colour) -> String {
    if !has_colour() {
        return text.into();
    }
    format!("\x1b[{}m{text}\x1b[0m", colour as u8)
}

pub fn has_colour() -> bool {
    let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    !is_set("NO_COLOR") && (is_set(FORCE_COLOUR) || understands_escapes(&io::stdout()))
}

pub fn understands_escapes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_some_and(|name| name != "dumb")
}
