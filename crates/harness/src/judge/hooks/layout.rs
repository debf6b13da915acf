//! Which files in `hooks/` are which hook.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::build::{Language, SeveralFiles};
use crate::store::files;
use crate::Result;

/// Starts the name of a folder that holds one of Kattis's validators.
pub const KATTIS_PREFIX: &str = "kattis-";
/// Starts the name of a generator that is called with a seed and no size.
pub const SEED_PREFIX: &str = "seed-";
/// Starts the name of a checker that gets the output and the answer with no white space at the end
/// of a line, and no last line break. Many of the archive's checkers refuse any other text.
pub const TRIMMED_PREFIX: &str = "trimmed-";
/// A header, a binary or a backup is not a hook, even with a hook's name.
const OTHER_EXTENSIONS: [&str; 10] =
    ["h", "hh", "hpp", "o", "exe", "class", "pyc", "bak", "orig", "dSYM"];

#[derive(Clone, Copy, PartialEq)]
pub enum HookKind {
    Checker,
    Interactor,
    Generator,
    Oracle,
    Validator,
}

impl fmt::Display for HookKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Generator => "generator",
            Self::Oracle => "oracle",
            Self::Validator => "validator",
        })
    }
}

impl HookKind {
    pub const ALL: [Self; 5] =
        [Self::Checker, Self::Interactor, Self::Generator, Self::Oracle, Self::Validator];

    /// The others serve only stress tests, benchmarks and `cargo test`.
    pub fn decides_verdicts(self) -> bool {
        matches!(self, Self::Checker | Self::Interactor)
    }

    /// The files and folders in `hooks` that are named as a program of this kind.
    pub fn programs_in(self, hooks: &Path) -> Result<Vec<String>> {
        let mut names = files::list(hooks)?;
        names.retain(|name| {
            let Some((stem, extension)) = name.split_once('.') else {
                return *name == format!("{KATTIS_PREFIX}{self}");
            };
            let is_its_name = stem == self.to_string()
                || (self == Self::Generator && stem == format!("{SEED_PREFIX}{self}"))
                || (self == Self::Checker && stem == format!("{TRIMMED_PREFIX}{self}"));
            is_its_name && !OTHER_EXTENSIONS.contains(&extension) && !extension.contains(['.', '~'])
        });
        Ok(names)
    }
}

/// Which of the files `names` in `folder` make up its program, the main one first. The caller puts
/// the folder's name before an error.
pub fn sources_of_folder(folder: &Path, names: &[String]) -> Result<Vec<PathBuf>> {
    if names.iter().any(|name| name == "build" || name == "run") {
        return Err("is built or run by a script of its own".into());
    }
    let mut sources: Vec<PathBuf> = names.iter().map(|name| folder.join(name)).collect();
    sources.retain(|path| Language::of(path).is_some());
    sources.sort_by_key(|path| !is_called_main(path));

    let languages: Vec<_> = sources.iter().filter_map(|path| Language::of(path)).collect();
    let Some(language) = languages.first() else {
        return Err(format!("is in none of the languages {}", Language::known()));
    };
    if !languages.iter().all(|other| other.is_same_as(language)) {
        return Err("mixes languages".into());
    }
    let can_be_joined = match language.several_files {
        SeveralFiles::CompiledTogether => true,
        SeveralFiles::ImportedByMain => is_called_main(&sources[0]),
        SeveralFiles::Unsupported => false,
    };
    if sources.len() > 1 && !can_be_joined {
        return Err("has several sources that cannot be built as one".into());
    }
    Ok(sources)
}

/// As in `Main.java` or `__main__.py`.
fn is_called_main(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.trim_matches('_').eq_ignore_ascii_case("main")
}

/// The sources in `hooks` whose names come close to a hook's, such as `gen.py`, and are none.
pub fn misnamed(hooks: &Path) -> Result<Vec<String>> {
    let usual_starts = ["ch", "inter", "gen", "ora", "brute", "val", "verif"];
    let mut misnamed = Vec::new();
    for name in files::list(hooks)? {
        let is_source = Language::of(Path::new(&name)).is_some();
        let is_close = usual_starts.iter().any(|start| name.to_lowercase().starts_with(start));
        let is_hook = HookKind::ALL.iter().any(|kind| name.starts_with(&format!("{kind}.")));
        if is_source && is_close && !is_hook {
            misnamed.push(name);
        }
    }
    Ok(misnamed)
}
