//! A package's checker or interactor in testlib's convention, with the headers that it needs.
//!
//! An import runs no compiler, so the headers are found by reading the `#include` lines.

use std::path::Path;

use super::folder::Folder;
use crate::build::Language;
use crate::import::{Content, NewHook};
use crate::judge::hooks::HookKind;
use crate::text::without_bom;
use crate::Result;

pub const CHECKER_NAMES: &[&str] = &["check", "checker", "chk", "spj"];
pub const USUAL_NAMES: [(HookKind, &[&str]); 2] =
    [(HookKind::Checker, CHECKER_NAMES), (HookKind::Interactor, &["interactor"])];

/// The program that has one of `names`, if there is one. A source in a language that we know is
/// preferred. Any other is returned all the same, so that [`hook`] can refuse it by name.
pub fn find(folder: &Folder, names: &[&str]) -> Result<Option<String>> {
    let not_programs = ["h", "hpp", "in", "out", "ans", "txt", "log", "md"];
    let mut paths = Vec::new();
    for place in ["", "files/", "checker/"] {
        for file in folder.list(place)? {
            let lowercase = file.to_lowercase();
            let (stem, extension) = lowercase.split_once('.').unwrap_or((&lowercase, ""));
            if names.contains(&stem) && !not_programs.contains(&extension) {
                paths.push(format!("{place}{file}"));
            }
        }
    }
    let source = paths.iter().find(|path| Language::of(Path::new(path)).is_some());
    Ok(source.or(paths.first()).cloned())
}

/// Whether the source at `path` includes `testlib.h`.
pub fn is_included_by(folder: &Folder, path: &str) -> bool {
    let source = folder.text(path).unwrap_or_default();
    included_names(source.as_bytes()).iter().any(|name| name.ends_with("testlib.h"))
}

/// The program at `path`. `spare_testlib` is the `testlib.h` to take if the folder has none.
pub fn hook(
    folder: &Folder,
    kind: HookKind,
    path: &str,
    mut spare_testlib: Option<Content>,
) -> Result<NewHook> {
    if Language::of(Path::new(path)).is_none() {
        return Err(format!("its {kind} {path} is in none of the languages {}", Language::known()));
    }
    let extension = path.rsplit('.').next().unwrap_or_default();
    let mut files = vec![(format!("{kind}.{extension}"), folder.content(path)?)];

    // The list grows as it is read, since a header may include others.
    let mut next = 0;
    while let Some((includer, content)) = files.get(next) {
        next += 1;
        let includer = includer.clone();
        for included in included_names(&content.read()?) {
            let header = find_header(folder, path, &includer, &included);
            // It is the system's, or one that only the author builds with, under an `#ifdef`.
            if header.is_none() && !included.ends_with("testlib.h") {
                continue;
            }
            let name = header.as_ref().map_or(included, |header| header.in_hooks.clone());
            if files.iter().any(|(taken, _)| *taken == name) {
                continue;
            }
            // The name becomes a path in `hooks/`, and must not lead out of that.
            let leads_out = |part: &str| part == ".." || part.is_empty() || part.contains(':');
            if name.split(['/', '\\']).any(leads_out) {
                return Err(format!("{path} includes {name}, which is not beside it"));
            }
            if let Some(header) = header {
                files.push((name, folder.content(&header.in_package)?));
            } else if name == "testlib.h" {
                let spare = spare_testlib.take();
                files.push((
                    name,
                    spare.ok_or(format!("{path} needs testlib.h; put a copy beside it"))?,
                ));
            }
        }
    }
    Ok(NewHook { kind, files })
}

/// A header's path where it is, and where it goes.
struct Header {
    in_package: String,
    in_hooks: String,
}

/// Looks for what `includer`, a file of `program`, includes as `name`. `None` is a system's header.
fn find_header(folder: &Folder, program: &str, includer: &str, name: &str) -> Option<Header> {
    for in_hooks in [format!("{}{name}", folder_of(includer)), name.to_owned()] {
        // Polygon keeps its headers in `files/`.
        for place in [folder_of(program), "", "files/"] {
            let in_package = format!("{place}{in_hooks}");
            if folder.has(&in_package) {
                return Some(Header { in_package, in_hooks });
            }
        }
    }
    None
}

/// What stands between the quotes or brackets of each `#include`.
fn included_names(source: &[u8]) -> Vec<String> {
    let name_in = |line: &str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some(rest.split(['"', '<', '>']).nth(1)?.to_owned())
    };
    String::from_utf8_lossy(without_bom(source)).lines().filter_map(name_in).collect()
}

/// The folders of `path`, with their last `/`.
fn folder_of(path: &str) -> &str {
    match path.rfind('/') {
        Some(slash) => &path[..=slash],
        None => "",
    }
}
