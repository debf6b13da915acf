//! The file that the user pastes into the judge: their source, or what we have made of it.

use std::fs;
use std::path::{Path, PathBuf};

use super::{clipboard, Options};
use crate::build::{refusals, Built, Source};
use crate::commands::candidate::Candidate;
use crate::report::{self, say, say_note};
use crate::sites::Site;
use crate::store::{files, Folders};
use crate::Result;

/// Writes the file, if it is not the user's own, and says what to know before pasting it.
pub fn save(options: &Options, candidate: &Candidate, built: &Built) -> Result<()> {
    let Some(source) = &candidate.source else { return Ok(()) };
    let folders = &built.folders;
    if built.has_local_headers() {
        say_note("it includes local headers, which a judge will not have; paste them in");
    }
    if let Some(file) = source.imported_file() {
        let file = files::shown(file);
        say_note(&format!("it imports {file}, which a judge will not have; paste that code in"));
    }

    let limit = size_limit(folders);
    let path = path_of_our_file(folders, options);
    let mut changes = Vec::new();
    if source.bundle.is_some() {
        changes.push("your modules written in".into());
    }
    if let Some(size) = source.full_size {
        changes.push(format!("no comments or indentation ({size} bytes were over {limit})"));
    }
    if changes.is_empty() {
        // One that is left from an earlier check must not be pasted by mistake.
        let _ = fs::remove_file(path);
    } else {
        files::write(&path, source.text())?;
        let (path, changes) = (files::shown(&path), changes.join(" and "));
        say_note(&format!("paste {path}, which has {changes}, and not {}", candidate.name()));
    }
    say_if_too_large(folders, candidate);
    Ok(())
}

pub fn say_if_too_large(folders: &Folders, candidate: &Candidate) {
    let Some(source) = &candidate.source else { return };
    let size = source.text().len();
    if size > Site::of(&folders.name).largest_source() {
        let limit = size_limit(folders);
        say_note(&format!("it is too large to submit: {size} bytes are over {limit}"));
    }
}

fn size_limit(folders: &Folders) -> String {
    let site = Site::of(&folders.name);
    match site.source_limit {
        Some(bytes) => format!("{}'s limit of {bytes} bytes", site.name),
        None => format!("the usual limit of {} bytes", site.largest_source()),
    }
}

/// `--copy`, after a check in which nothing failed.
pub fn copy(folders: &Folders, options: &Options, candidate: &Candidate) -> Result<()> {
    let Some(source) = &candidate.source else { return Ok(()) };
    // What is on disk now may not be what was judged. Python even reads its file for each case.
    let source_now = Source::solution(folders, options.with.as_deref())?;
    if source_now.as_ref().map(Source::text) != Some(source.text()) {
        return Err(format!("{} changed during the check, and was not copied", candidate.name()));
    }

    let mut name = candidate.name().to_owned();
    if source.bundle.is_some() || source.full_size.is_some() {
        name = files::shown(&path_of_our_file(folders, options));
    }
    let place = clipboard::copy(source.text())?;
    let what = report::printable(&format!("{} ({name})", folders.name), 300);
    say(&format!("  copied {what} to {place}"));
    if let Some(refusal) = refusals::of(source, folders)? {
        say(&report::note(&refusal));
    }
    Ok(())
}

fn path_of_our_file(folders: &Folders, options: &Options) -> PathBuf {
    let Some(with) = &options.with else { return folders.cache.join("submission.rs") };
    let file_name = Path::new(with).file_name().unwrap_or_default().to_string_lossy();
    folders.cache.join(format!("submission-{file_name}"))
}
