//! Where things are: problems, their judge data and their compiled programs.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

pub struct Workspace {
    pub root: PathBuf,
}

/// The folders of one problem.
pub struct Site {
    pub name: String,
    pub sources: PathBuf,
    pub data: PathBuf,
    pub cache: PathBuf,
}

impl Workspace {
    pub fn site(&self, name: &str) -> Site {
        Site {
            name: name.into(),
            sources: self.root.join("crates").join(name),
            data: self.root.join("judge-data").join(name),
            cache: self.cache().join(name),
        }
    }

    pub fn cache(&self) -> PathBuf {
        self.root.join("target").join("judge")
    }

    pub fn problems(&self) -> Result<Vec<String>> {
        let crates = self.root.join("crates");
        let mut names = list(&crates)?;
        names.retain(|name| name != "harness" && crates.join(name).is_dir());
        Ok(names)
    }

    /// Removes the compiled programs of problems that no longer exist.
    pub fn prune_cache(&self) {
        for name in list(&self.cache()).unwrap_or_default() {
            let site = self.site(&name);
            if !site.sources.exists() {
                let _ = fs::remove_dir_all(site.cache);
            }
        }
    }
}

impl Site {
    /// The problem whose crate is in `folder`.
    pub fn of_crate(folder: &Path) -> Result<Self> {
        let (root, name) = (folder.ancestors().nth(2).zip(folder.file_name()))
            .ok_or_else(|| format!("{} is not a crate of a workspace", folder.display()))?;
        Ok(Workspace { root: root.into() }.site(&name.to_string_lossy()))
    }
}

/// The one problem that `part` names. An exact name always wins.
pub fn resolve<'a>(part: &str, problems: &'a [String]) -> Result<&'a String> {
    if let Some(exact) = problems.iter().find(|name| *name == part) {
        return Ok(exact);
    }
    let fitting: Vec<_> = problems.iter().filter(|name| name.contains(part)).collect();
    let (fault, candidates) = match fitting[..] {
        [only] => return Ok(only),
        [] => ("fits no problem; there are", problems.iter().collect()),
        _ => ("fits several problems", fitting),
    };
    let candidates: Vec<_> = candidates.into_iter().map(String::as_str).collect();
    Err(format!("{part:?} {fault}:\n  {}", candidates.join("\n  ")))
}

/// The sorted names in `folder`, without hidden ones. A missing folder is empty.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        names.push(
            entry.map_err(cannot("read", folder))?.file_name().to_string_lossy().into_owned(),
        );
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, contents)).map_err(cannot("write", path))
}

pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(std::io::Error) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}
