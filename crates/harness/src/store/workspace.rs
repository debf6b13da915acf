//! Where things are: problems, their judge data and their compiled programs.

use std::path::{Path, PathBuf};

use super::files;
use crate::Result;

/// The line of the template that a user removes in solving a problem.
const UNSOLVED_MARK: &str = "todo!(\"not solved yet\")";

pub struct Workspace {
    pub root: PathBuf,
}

/// The folders of one problem.
#[derive(Clone)]
pub struct Folders {
    pub name: String,
    /// The workspace's own folder.
    pub root: PathBuf,
    /// The crate.
    pub sources: PathBuf,
    pub data: PathBuf,
    pub cache: PathBuf,
}

impl Workspace {
    pub fn folders(&self, name: &str) -> Folders {
        Folders {
            name: name.into(),
            root: self.root.clone(),
            sources: self.root.join("crates").join(name),
            data: self.root.join("judge-data").join(name),
            cache: self.cache().join(name),
        }
    }

    pub fn cache(&self) -> PathBuf {
        self.root.join("target").join("judge")
    }

    /// The names of all folders in `crates/`.
    pub fn crates(&self) -> Result<Vec<String>> {
        let folder = self.root.join("crates");
        let mut names = files::list(&folder)?;
        names.retain(|name| folder.join(name).is_dir());
        Ok(names)
    }

    pub fn problems(&self) -> Result<Vec<String>> {
        let mut names = self.crates()?;
        names.retain(|name| self.folders(name).is_problem());
        Ok(names)
    }
}

impl Folders {
    /// The problem whose crate is in `folder`.
    pub fn of_crate(folder: &Path) -> Result<Self> {
        let (Some(root), Some(name)) = (folder.ancestors().nth(2), folder.file_name()) else {
            return Err(format!("{} is not a crate of a workspace", folder.display()));
        };
        Ok(Workspace { root: root.into() }.folders(&name.to_string_lossy()))
    }

    pub fn main_file(&self) -> PathBuf {
        self.sources.join("src").join("main.rs")
    }

    pub fn hooks(&self) -> PathBuf {
        self.sources.join("hooks")
    }

    /// Every crate is a problem, except the harness and a user's library of modules.
    pub fn is_problem(&self) -> bool {
        let is_library = !self.main_file().exists() && self.sources.join("src/lib.rs").exists();
        self.name != "harness" && !is_library
    }

    pub fn is_unsolved(&self) -> bool {
        let main = files::read(&self.main_file()).unwrap_or_default();
        let text = String::from_utf8_lossy(&main);
        text.lines().any(|line| line.trim_start().starts_with(UNSOLVED_MARK))
    }

    /// Whether `path` lies in the crate or in the judge data.
    pub fn contains(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        let is_inside = |folder: &Path| folder.canonicalize().is_ok_and(|f| path.starts_with(f));
        is_inside(&self.sources) || is_inside(&self.data)
    }
}
