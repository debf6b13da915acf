//! A package's folder, out of which no link is followed.

use std::path::{Path, PathBuf};

use crate::import::Content;
use crate::store::files::{self, cannot};
use crate::text::without_bom;
use crate::Result;

/// Paths are relative to it, with `/` between their parts.
pub struct Folder {
    pub root: PathBuf,
}

pub fn is_archive(name: &str) -> bool {
    let extensions = ["zip", "kpp", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"];
    let name = name.to_lowercase();
    name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension))
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let root = path.canonicalize().map_err(cannot("read", path))?;
        let name = path.display().to_string();
        if root.is_dir() {
            Ok(Self { root })
        } else if is_archive(&name) {
            Err(format!("{name} is an archive; unpack it, and give its folder"))
        } else {
            Err(format!("{name} is not a folder"))
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).symlink_metadata().is_ok()
    }

    fn real(&self, path: &str) -> Result<PathBuf> {
        let real = self.root.join(path).canonicalize().map_err(cannot("read", Path::new(path)))?;
        if !real.starts_with(&self.root) {
            return Err(format!("{path} is a link out of the folder; put a copy in its place"));
        }
        Ok(real)
    }

    pub fn inner(&self, path: &str) -> Result<Self> {
        Self::open(&self.real(path)?)
    }

    pub fn content(&self, path: &str) -> Result<Content> {
        let real = self.real(path)?;
        if !real.is_file() {
            return Err(format!("{path} is not a file"));
        }
        Ok(Content::File(real))
    }

    /// A missing file is empty.
    pub fn text(&self, path: &str) -> Result<String> {
        if !self.has(path) {
            return Ok(String::new());
        }
        Ok(String::from_utf8_lossy(without_bom(&self.content(path)?.read()?)).into())
    }

    /// The names in a folder; none if it is missing.
    pub fn list(&self, path: &str) -> Result<Vec<String>> {
        if !self.has(path) {
            return Ok(Vec::new());
        }
        files::list(&self.real(path)?)
    }

    /// The paths of the files in and under the folder `path`, which is empty or ends with `/`.
    pub fn walk(&self, path: &str) -> Result<Vec<String>> {
        let mut found = Vec::new();
        for name in self.list(path.trim_end_matches('/'))? {
            let inner = format!("{path}{name}");
            let real = self.real(&inner)?;
            if !real.is_dir() {
                found.push(inner);
            } else if self.real(path)?.starts_with(&real) {
                return Err(format!("{inner} is a link to a folder above it"));
            } else {
                found.extend(self.walk(&format!("{inner}/"))?);
            }
        }
        Ok(found)
    }
}
