//! Samples pasted into the terminal.

use std::io::{self, IsTerminal};

use super::NewCase;
use crate::report::say;
use crate::Result;

/// Linux's terminal drops the rest of a longer line.
const LONGEST_LINE: usize = 4095;
/// A line that ends a text, as the end of input does. On Windows the key for that differs from one
/// terminal to the next, and in Git Bash it may close the input for good.
const END_LINE: &str = "/end";
const END_KEY: &str = if cfg!(windows) { "a line with /end" } else { "Ctrl-D" };

pub fn check_terminal() -> Result<()> {
    if !io::stdin().is_terminal() {
        return Err("pasting a sample needs a terminal. Without one, save the sample as \
                    1.in and 1.out in a folder, and give that folder after the name"
            .into());
    }
    Ok(())
}

/// `None` after an empty text.
pub fn next_sample() -> Result<Option<NewCase>> {
    say(&format!("Paste an input, then Enter and {END_KEY}. With no input, {END_KEY} ends."));
    let input = read_text()?;
    if input.trim().is_empty() {
        return Ok(None);
    }
    say(&format!("Paste its answer, then Enter and {END_KEY}."));
    let answer = read_text()?;
    if answer.trim().is_empty() {
        say("That input has no answer, and was not added.");
        return Ok(None);
    }
    Ok(Some(NewCase::sample(&input, &answer)))
}

fn read_text() -> Result<String> {
    let mut text = String::new();
    loop {
        let mut line = String::new();
        io::stdin().read_line(&mut line).map_err(|error| format!("cannot read that: {error}"))?;
        if line.trim() == END_LINE {
            break;
        }
        text += &line;
        // Only the end of input leaves a line without its line break.
        if !line.ends_with('\n') {
            break;
        }
    }
    if text.lines().any(|line| line.len() >= LONGEST_LINE) {
        return Err(
            "the terminal has cut a line of over 4,000 bytes; save that sample as files".into()
        );
    }
    Ok(text)
}
