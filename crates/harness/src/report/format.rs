//! Figures, lists and quotations as text.

use std::time::Duration;

use super::printable;

/// The first `most_lines` lines of `text`, indented.
pub fn block(text: &str, most_lines: usize) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        if lines.len() == most_lines {
            lines.push("      ...".into());
            break;
        }
        lines.push(format!("      {}", printable(line, 200)));
    }
    lines.join("\n")
}

/// An explanation, to stand below a case's report.
pub fn note(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(|line| printable(line, 400)).collect();
    format!("    note: {}", lines.join("\n            "))
}

/// "1 case" or "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The first eight items, and how many more there are.
pub fn first_few(items: &[String]) -> String {
    const MOST: usize = 8;
    if items.len() <= MOST {
        return items.join(", ");
    }
    format!("{} and {} more", items[..MOST].join(", "), items.len() - MOST)
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// `word`, as a shell must be given it.
pub fn shell_quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
