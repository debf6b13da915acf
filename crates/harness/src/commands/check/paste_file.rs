//! The file that the user pastes into the judge: their source, or its bundle with their modules.

use std::fs;
use std::path::{Path, PathBuf};

use super::{clipboard, Options};
use crate::build::Source;
use crate::commands::candidate::Candidate;
use crate::judge::Solution;
use crate::report::{self, say};
use crate::store::{files, Folders};
use crate::Result;

const USUAL_SOURCE_LIMIT: usize = 64 << 10;

/// Writes the bundle, if the solution has one, and says what to know before pasting.
pub fn save(
    folders: &Folders,
    options: &Options,
    candidate: &Candidate,
    solution: &Solution,
) -> Result<()> {
    let Some(source) = &candidate.source else { return Ok(()) };
    if solution.built.as_ref().is_some_and(|built| built.has_local_headers()) {
        report::say_note("it includes local headers, which a judge will not have; paste them in");
    }
    if let Some(file) = source.imported_file() {
        report::say_note(&format!(
            "it imports {}, which a judge will not have; paste that code in",
            files::shown(file)
        ));
    }
    let path = bundle_path(folders, options);
    if source.bundle.is_none() {
        // One that is left from when the solution had modules must not be pasted by mistake.
        let _ = fs::remove_file(path);
        return Ok(());
    }
    files::write(&path, source.text())?;
    report::say_note(&format!(
        "paste {}, which has your modules written in, and not {}",
        files::shown(&path),
        candidate.name()
    ));
    Ok(())
}

/// `--copy`, after a check in which nothing failed.
pub fn copy(folders: &Folders, options: &Options, candidate: &Candidate) -> Result<()> {
    let Some(source) = &candidate.source else { return Ok(()) };
    // What is on disk now may not be what was judged. Python even reads its file for each case.
    let source_now = Source::solution(folders, options.with.as_deref())?;
    if source_now.as_ref().map(Source::text) != Some(source.text()) {
        return Err(format!("{} changed during the check, and was not copied", candidate.name()));
    }

    let name = match source.bundle {
        Some(_) => files::shown(&bundle_path(folders, options)),
        None => candidate.name().into(),
    };
    let place = clipboard::copy(source.text())?;
    let what = report::printable(&format!("{} ({name})", folders.name), 300);
    say(&format!("  copied {what} to {place}"));
    if source.text().len() > USUAL_SOURCE_LIMIT {
        say(&report::note("it is over 64 KB, which Codeforces and DMOJ refuse"));
    }
    Ok(())
}

fn bundle_path(folders: &Folders, options: &Options) -> PathBuf {
    let Some(with) = &options.with else { return folders.cache.join("submission.rs") };
    let file_name = Path::new(with).file_name().unwrap_or_default().to_string_lossy();
    folders.cache.join(format!("submission-{file_name}"))
}
