//! The limits that a package states. One that cannot be read is refused, and never guessed.

use std::time::Duration;

use super::folder::Folder;
use crate::import::ProblemData;
use crate::{Limits, Result};

/// `text` is the value of the setting `name`, in units of which `per_second` make a second.
pub fn time(name: &str, text: &str, per_second: f64) -> Result<Duration> {
    Limits::time_from(positive_number(name, text)? / per_second)
        .ok_or_else(|| unreadable(name, text))
}

pub fn megabytes(name: &str, text: &str, per_megabyte: f64) -> Result<u64> {
    Ok((positive_number(name, text)? / per_megabyte).ceil() as u64)
}

fn positive_number(name: &str, text: &str) -> Result<f64> {
    match text.trim().parse::<f64>() {
        Ok(number) if number.is_finite() && number > 0.0 => Ok(number),
        _ => Err(unreadable(name, text)),
    }
}

fn unreadable(name: &str, text: &str) -> String {
    format!("its {name} is {:.60?}, which cannot be read as a limit", text.trim())
}

/// Takes the time limit from the two files in which DOMjudge looks for it. A limit that `data` has
/// already comes first, and a later one that differs from it gets a note.
pub fn take_domjudge_time(folder: &Folder, data: &mut ProblemData) -> Result<()> {
    let mut stated = Vec::new();
    if folder.has(".timelimit") {
        stated.push((".timelimit", folder.text(".timelimit")?));
    }
    if let Some(text) = setting(&folder.text("domjudge-problem.ini")?, "timelimit") {
        stated.push(("timelimit in domjudge-problem.ini", text));
    }
    for (name, text) in stated {
        let limit = time(name, &text, 1.0)?;
        let taken = *data.limits.time.get_or_insert(limit);
        if limit != taken {
            let [limit, taken] = [limit, taken].map(|time| time.as_secs_f64());
            data.notes.push(format!("its {name} says {limit} s, but {taken} s is stated too"));
        }
    }
    Ok(())
}

/// The value of a line `key = value` in an INI or TOML file, without quotes or a comment.
pub fn setting(text: &str, key: &str) -> Option<String> {
    for line in text.lines() {
        let Some((name, value)) = line.split_once('=') else { continue };
        if name.trim() == key {
            let value = value.split(['#', ';']).next().unwrap_or_default();
            return Some(value.trim().trim_matches(['"', '\'']).into());
        }
    }
    None
}
