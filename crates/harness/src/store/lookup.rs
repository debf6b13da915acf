//! Finds the problems that a word of the command line stands for.

use std::path::Path;

use super::current::newest_first;
use super::Workspace;
use crate::Result;

/// An error lists at most this many problems.
const MOST_LISTED: usize = 10;

/// The ways in which a word can fit a name, the strictest first.
#[derive(Clone, Copy)]
enum Fit {
    Exact,
    /// `1000` for `boj-1000-sum`, and not for `boj-11000`.
    WholeParts,
    Fragment,
    /// A path in the problem's crate or judge data.
    Path,
    /// As Codeforces writes it: `200B` for `cf-200-b`.
    WithoutHyphens,
}

/// The problems that `word` fits, in the strictest way in which it fits any.
pub fn matches(workspace: &Workspace, word: &str) -> Result<Vec<String>> {
    let problems = workspace.problems()?;
    for fit in [Fit::Exact, Fit::WholeParts, Fit::Fragment, Fit::Path, Fit::WithoutHyphens] {
        let mut names = problems.clone();
        names.retain(|name| fits(workspace, name, word, fit));
        if !names.is_empty() {
            return Ok(names);
        }
    }
    Ok(Vec::new())
}

fn fits(workspace: &Workspace, name: &str, word: &str, fit: Fit) -> bool {
    let between_hyphens = |text: &str| format!("-{}-", text.replace('_', "-"));
    match fit {
        Fit::Exact => name == word,
        Fit::WholeParts => between_hyphens(name).contains(&between_hyphens(word)),
        Fit::Fragment => name.contains(word),
        Fit::Path => workspace.folders(name).contains(Path::new(word)),
        Fit::WithoutHyphens => name.replace('-', "").contains(&word.to_lowercase()),
    }
}

/// The crate that `word` is a path into or the exact name of, if that crate is not a problem.
pub fn other_crate(workspace: &Workspace, word: &str) -> Result<Option<String>> {
    for name in workspace.crates()? {
        let folders = workspace.folders(&name);
        if !folders.is_problem() && (name == word || folders.contains(Path::new(word))) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// The newest of these problems, each on a line of its own, for an error message.
pub fn short_list(workspace: &Workspace, names: Vec<String>) -> String {
    let names = newest_first(workspace, names);
    let mut text = String::new();
    for name in names.iter().take(MOST_LISTED) {
        text += &format!("\n  {name}");
    }
    if names.len() > MOST_LISTED {
        text += &format!("\n  and {} older ones", names.len() - MOST_LISTED);
    }
    text
}
