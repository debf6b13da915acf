//! Decides which problems a command is about.

use crate::report::{self, say};
use crate::store::current::{current_problem, Current};
use crate::store::{lookup, Folders, Workspace};
use crate::Result;

#[derive(Default)]
pub struct Selection {
    pub problems: Vec<Folders>,
    /// The problems that were left out because they are not solved yet.
    pub unsolved: Vec<String>,
}

impl Selection {
    pub fn say_what_was_skipped(&self) {
        if !self.unsolved.is_empty() {
            let problems = report::count(self.unsolved.len(), "unsolved problem");
            let line = format!("skipped {problems}: {}", report::first_few(&self.unsolved));
            say(&report::printable(&line, 900));
        }
    }
}

pub fn named_or_all(workspace: &Workspace, words: &[String]) -> Result<Selection> {
    if !words.is_empty() {
        return named(workspace, words);
    }
    let mut selection = Selection::default();
    for name in all_problems(workspace)? {
        let folders = workspace.folders(&name);
        if folders.is_unsolved() {
            selection.unsolved.push(name);
        } else {
            selection.problems.push(folders);
        }
    }
    Ok(selection)
}

pub fn named_or_current(workspace: &Workspace, words: &[String]) -> Result<Selection> {
    if !words.is_empty() {
        return named(workspace, words);
    }
    let name = match current_problem(workspace)? {
        Current::Known(name) => name,
        Current::Unknown { likely } if likely.is_empty() => {
            return Err(
                "expected the name of one problem, since no main.rs has been saved yet".into()
            )
        }
        Current::Unknown { likely } => {
            return Err(format!(
                "name the problem, or save its main.rs again: the dates do not tell which of these \
                 you saved last, as after a checkout:{}",
                lookup::short_list(workspace, likely)
            ))
        }
    };
    say_that_it_is_current(&name);
    Ok(Selection { problems: vec![workspace.folders(&name)], unsolved: Vec::new() })
}

pub fn say_that_it_is_current(name: &str) {
    let name = report::printable(name, 100);
    say(&format!("note: took the current problem, {name}, which you saved last"));
}

fn all_problems(workspace: &Workspace) -> Result<Vec<String>> {
    let names = workspace.problems()?;
    if names.is_empty() {
        return Err("there is no problem in crates/; scripts/new.sh creates one".into());
    }
    Ok(names)
}

/// The problems that `words` stand for, each once. There is at least one.
fn named(workspace: &Workspace, words: &[String]) -> Result<Selection> {
    let mut selection = Selection::default();
    let mut passed_over = None;
    for word in words {
        // A pattern such as `crates/*` lists the harness and the user's library too.
        if let Some(other_crate) = lookup::other_crate(workspace, word)? {
            passed_over = Some(other_crate);
            continue;
        }
        let name = resolve(workspace, word)?;
        if !selection.problems.iter().any(|folders| folders.name == name) {
            selection.problems.push(workspace.folders(&name));
        }
    }
    match passed_over {
        Some(name) if selection.problems.is_empty() => {
            Err(format!("crates/{name} is a library, and no problem; name a problem instead"))
        }
        _ => Ok(selection),
    }
}

fn resolve(workspace: &Workspace, word: &str) -> Result<String> {
    let mut matches = lookup::matches(workspace, word)?;
    if matches.is_empty() {
        let newest = lookup::short_list(workspace, all_problems(workspace)?);
        return Err(format!("{word:?} fits no problem; the newest are:{newest}"));
    }
    if matches.len() == 1 {
        return Ok(matches.remove(0));
    }
    match current_problem(workspace)? {
        Current::Known(current) if matches.contains(&current) => {
            say_that_it_is_current(&current);
            Ok(current)
        }
        _ => Err(format!(
            "{word:?} fits several problems:{}",
            lookup::short_list(workspace, matches)
        )),
    }
}
