//! Builds are kept under a hash of all that went into them, so we never use one that is out of
//! date or was built for another system.
//!
//! Only the compiler knows which other files go into a build. A C or C++ compiler is asked before
//! each run, since a new header may take the place of one that it found last time. rustc tells as
//! it compiles, so its list is kept, and the next run hashes the files on that list as they are
//! then.

use std::env::{self, consts};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use super::dependencies::{self, Dependency};
use super::{rustc_version, CompilerCommand, Profile, Source};
use crate::process::{cpu_name, unique_name};
use crate::store::files::{self, cannot};
use crate::store::{lease, Folders, Workspace};
use crate::text::hash;
use crate::Result;

const LIST_EXTENSION: &str = "dependencies";

/// The place of one program in a problem's cache, such as the debug build of the submission. It
/// holds the folder `NAME.HASH` of the latest build, and the file `NAME.dependencies`.
pub struct Slot {
    cache: PathBuf,
    name: String,
    /// The hash of all that is known before the compiler runs.
    key: u64,
}

impl Slot {
    pub(super) fn new(
        folders: &Folders,
        source: &Source,
        profile: Profile,
        command: &CompilerCommand,
    ) -> Result<Self> {
        let mut host = format!(
            "{} {} {:?} {}",
            consts::OS,
            consts::ARCH,
            fs::read("/etc/os-release").map(hash).ok(),
            rustc_version(&folders.root)?
        );
        if command.flags.iter().any(|flag| flag.to_string_lossy().ends_with("=native")) {
            host += &cpu_name().unwrap_or_default();
        }
        let stem = source.path().file_stem().unwrap_or_default().to_string_lossy();
        let role = hash((&source.role, profile)) as u16;
        Ok(Self {
            cache: folders.cache.clone(),
            name: format!("{stem:.40}-{role:04x}"),
            key: key(&host, command, source),
        })
    }

    /// The folder of the build for the current contents of `dependencies`.
    pub fn entry(&self, dependencies: &[Dependency]) -> PathBuf {
        let states: Vec<u64> = dependencies.iter().map(Dependency::state).collect();
        self.cache.join(format!("{}.{:016x}", self.name, hash((self.key, states))))
    }

    pub fn last_dependencies(&self) -> Vec<Dependency> {
        read_list(&self.list())
    }

    pub fn remember(&self, dependencies: &[Dependency]) -> Result<()> {
        if dependencies.is_empty() {
            let _ = fs::remove_file(self.list());
            return Ok(());
        }
        // Another run may be reading the list, so it is replaced in one step.
        let new_list = self.cache.join(unique_name("scratch"));
        files::write(&new_list, dependencies::to_text(dependencies).as_bytes())?;
        fs::rename(new_list, self.list()).map_err(cannot("write", &self.list()))
    }

    fn list(&self) -> PathBuf {
        self.cache.join(format!("{}.{LIST_EXTENSION}", self.name))
    }
}

fn key(host: &str, command: &CompilerCommand, source: &Source) -> u64 {
    let compiler_files: Vec<_> = command.compiler.iter().map(|word| stamp_on_path(word)).collect();
    hash((host, command, compiler_files, &source.files))
}

/// Where `program` is on the search path, with its size and its date. An upgrade changes those.
fn stamp_on_path(program: &str) -> Option<impl Hash> {
    let file_names = [program.to_owned(), format!("{program}{}", consts::EXE_SUFFIX)];
    // With the empty folder, a program that is given by a relative path is found too.
    let search_path = env::var_os("PATH").unwrap_or_default();
    for folder in env::split_paths(&search_path).chain([PathBuf::new()]) {
        for name in &file_names {
            if let Ok(file) = folder.join(name).metadata() {
                return Some((folder, file.len(), file.modified().ok()));
            }
        }
    }
    None
}

fn read_list(path: &Path) -> Vec<Dependency> {
    dependencies::from_text(&fs::read_to_string(path).unwrap_or_default())
}

fn is_list(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == LIST_EXTENSION)
}

/// The files that the compilers read for the latest builds of a problem, besides the sources.
pub fn dependency_files(folders: &Folders) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in files::list(&folders.cache).unwrap_or_default() {
        if is_list(Path::new(&name)) {
            let list = read_list(&folders.cache.join(name));
            paths.extend(list.iter().filter_map(Dependency::file).map(PathBuf::from));
        }
    }
    paths
}

/// Removes the other builds in the slot of `entry`.
pub fn evict_all_but(entry: &Path) {
    let Some(cache) = entry.parent() else { return };
    for name in files::list(cache).unwrap_or_default() {
        let other = cache.join(name);
        if other != entry && other.file_stem() == entry.file_stem() && !is_list(&other) {
            lease::evict(&other);
        }
    }
}

/// Removes older builds of the harness, and the builds of problems that no longer exist.
pub fn prune(workspace: &Workspace) {
    let any_prefix = "";
    lease::sweep(&workspace.cache().join("harness"), any_prefix);
    for name in files::list(&workspace.cache()).unwrap_or_default() {
        let folders = workspace.folders(&name);
        if !folders.sources.exists() {
            for build in files::list(&folders.cache).unwrap_or_default() {
                lease::evict(&folders.cache.join(build));
            }
            let _ = fs::remove_dir(folders.cache);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::lease::Scratch;

    #[test]
    fn the_key_covers_the_host_the_compiler_and_the_flags() {
        let scratch = Scratch::new(&env::temp_dir(), "cache-test").unwrap();
        let compiler = scratch.path.join("cc");
        let key_with = |host: &str, flag: &str| {
            let compiler = vec![compiler.display().to_string()];
            let command = CompilerCommand { compiler, flags: vec![flag.into()] };
            key(host, &command, &Source::empty_program())
        };
        files::write(&compiler, b"version 9").unwrap();
        let first = key_with("linux", "-O2");
        assert_eq!(key_with("linux", "-O2"), first);
        assert_ne!(key_with("macos", "-O2"), first);
        assert_ne!(key_with("linux", "-O3"), first);
        files::write(&compiler, b"version 10").unwrap();
        assert_ne!(key_with("linux", "-O2"), first);
    }
}
