//! A solution that is only a function is built with the problem's grader, which calls it.

use std::path::PathBuf;

use super::languages::Language;
use super::{Built, Compiled, Job, Profile, Source};
use crate::store::{files, Folders};
use crate::{Limits, Result};

/// How rustc, and the linkers of Linux, LLVM, macOS and Windows, say that there is no `main`.
const NO_MAIN: [&str; 5] = [
    "error[E0601]",
    "undefined reference to `main'",
    "undefined symbol: main",
    "\"_main\", referenced from",
    "undefined reference to `WinMain",
];

/// Builds the file of a `--with`: alone if it has an entry point, and otherwise with its grader.
pub fn build(
    folders: &Folders,
    source: &Source,
    profile: Profile,
    limits: Limits,
) -> Result<Compiled<Built>> {
    let grader = find(folders, source.language);
    // A macro can make a `main` or hide one, so the compiler has the last word.
    if grader.is_none() || source.shows_an_entry_point() {
        let alone = Job::new(folders, source, profile, limits).run()?;
        if !lacks_an_entry_point(source, &alone) {
            return Ok(alone);
        }
    }
    let Some(grader) = grader else {
        return Ok(Compiled::NoEntryPoint(no_grader_message(folders, source.language)?));
    };
    Job::new(folders, &source.clone().with_grader(&grader)?, profile, limits).run()
}

fn find(folders: &Folders, language: &Language) -> Option<PathBuf> {
    for extension in language.extensions {
        let path = folders.hooks().join(format!("grader.{extension}"));
        if path.is_file() {
            return Some(path);
        }
    }
    None
}

fn lacks_an_entry_point(source: &Source, alone: &Compiled<Built>) -> bool {
    match alone {
        // Java and Kotlin compile without one, and would fail on each case.
        Compiled::Program(_) => source.runs_on_the_jvm() && !source.shows_an_entry_point(),
        Compiled::Errors(errors) => NO_MAIN.iter().any(|sign| errors.contains(sign)),
        Compiled::NoEntryPoint(_) => true,
    }
}

fn no_grader_message(folders: &Folders, language: &Language) -> Result<String> {
    let mut message = format!(
        "it has no `main`, and the problem has no hooks/grader.{} to call its function;\n\
         add a `main`, or write a grader as crates/harness/docs/hooks.md shows",
        language.extensions[0]
    );
    let mut graders = files::list(&folders.hooks())?;
    graders.retain(|name| name.starts_with("grader."));
    if !graders.is_empty() {
        message += &format!("\nfor other languages, it has {}", graders.join(", "));
    }
    Ok(message)
}
