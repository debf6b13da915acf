//! Reads a folder with a problem's full test data. Only the programs of `archive` are run.

mod archive;
mod cms;
mod folder;
mod kattis;
mod library_checker;
mod limits;
mod pairs;
mod plain;
mod polygon;
mod testlib;
mod yaml;

use std::path::Path;

use super::ProblemData;
use crate::store::{files, Folders};
use crate::Result;
use folder::Folder;

/// `problem` is the one that the data is for.
pub fn read(path: &Path, problem: &Folders) -> Result<ProblemData> {
    let mut folder = Folder::open(path)?;
    if let Some(inner) = archive::problem_in_clone(&folder, &problem.name)? {
        folder = inner;
    }
    if let Some(package) = enclosing_package(&folder.root) {
        // Its cases alone would be judged by another rule than the package's.
        return Err(format!("{} is part of a package; give {}", path.display(), package.display()));
    }
    let data = read_any_format(&folder, problem)
        .map_err(|cause| format!("cannot import {}: {cause}", path.display()))?;
    Ok(ProblemData { origin: Some(files::with_slashes(&folder.root)), ..data })
}

fn read_any_format(folder: &Folder, problem: &Folders) -> Result<ProblemData> {
    if folder.has("problem.yaml") || folder.has("data/sample") || folder.has("data/secret") {
        kattis::read(folder)
    } else if folder.has("info.toml") {
        library_checker::read(folder)
    } else if folder.has("problem.xml") {
        polygon::read(folder)
    } else if archive::has_its_layout(folder)? {
        archive::read(folder, problem)
    } else if cms::has_its_layout(folder)? {
        cms::read(folder)
    } else {
        plain::read(folder)
    }
}

/// The package whose cases are in or above `folder`, if there is one.
fn enclosing_package(folder: &Path) -> Option<&Path> {
    for above in folder.ancestors() {
        for (cases, description) in [("data", "problem.yaml"), ("tests", "problem.xml")] {
            if above.ends_with(cases) && above.with_file_name(description).exists() {
                return above.parent();
            }
        }
    }
    None
}
