//! From a source file in any of the known languages to a program.

mod bundle;
pub mod cache;
mod compile;
mod dependencies;
pub mod grader;
mod languages;
mod outline;
pub mod refusals;
mod source;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::process::{self, Program};
use crate::sites::{Site, FOR_HOOKS};
use crate::store::lease::{Lease, Scratch};
use crate::store::{files, manifest, Folders};
use crate::{Limits, Result};
use cache::Slot;
use dependencies::Dependency;
use languages::Settings;
pub use languages::{rustc_version, Language, SeveralFiles};
pub use source::{Purpose, Source};

const WARNINGS: &str = "warnings.txt";

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Profile {
    /// As a judge compiles.
    Judge,
    /// The same, with Rust's overflow checks.
    Checked,
    /// With those checks and unoptimised, so that a backtrace is exact.
    Traced,
    /// With every check, and with warnings.
    Debug,
    /// For a hook that has little to do: C++ is left unoptimised, and builds in under half the time.
    Quick,
}

pub enum Compiled<T> {
    Program(T),
    /// What the compiler said of the source.
    Errors(String),
    /// It has no `main` and no grader, as this message says.
    NoEntryPoint(String),
}

impl<T> Compiled<T> {
    /// For a program such as a hook, whose compile error is not a verdict but an error of the
    /// check.
    pub fn required(self, name: &str) -> Result<T> {
        match self {
            Self::Program(program) => Ok(program),
            Self::Errors(errors) | Self::NoEntryPoint(errors) => {
                Err(format!("{name} does not compile:\n{errors}"))
            }
        }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Compiled<U> {
        match self {
            Self::Program(program) => Compiled::Program(convert(program)),
            Self::Errors(errors) => Compiled::Errors(errors),
            Self::NoEntryPoint(message) => Compiled::NoEntryPoint(message),
        }
    }
}

/// A build in the cache, which stays there for as long as this lives.
pub struct Built {
    /// What it was built from, and for which problem.
    pub source: Source,
    pub folders: Folders,
    folder: PathBuf,
    settings: Settings,
    dependencies: Vec<Dependency>,
    _lease: Lease,
}

impl Built {
    pub fn program(&self, limits: Limits) -> Program {
        let program = (self.source.language.start)(self, limits).with_stack(self.settings.stack);
        match self.settings.profile {
            Profile::Traced | Profile::Debug => {
                program.with_environment(languages::DEBUG_ENVIRONMENT)
            }
            Profile::Judge | Profile::Checked | Profile::Quick => program,
        }
    }

    /// The file that a build of Rust, C or C++ makes.
    pub fn executable(&self) -> PathBuf {
        languages::executable(&self.folder)
    }

    pub fn warnings(&self) -> Result<String> {
        let warnings = files::read(&self.folder.join(WARNINGS))?;
        let warnings = String::from_utf8_lossy(&warnings);
        Ok(match &self.source.bundle {
            Some(bundle) => bundle.translate_diagnostics(&warnings),
            None => warnings.into_owned(),
        })
    }

    /// Makes what the program printed on stderr name the user's own files and lines.
    pub fn translate_stderr(&self, stderr: &mut Vec<u8>) {
        if let Some(bundle) = &self.source.bundle {
            *stderr = bundle.translate_places(&String::from_utf8_lossy(stderr)).into();
        }
    }

    /// What differs on this system for this kind of build, if anything does.
    pub fn caveat(&self) -> Option<&'static str> {
        (self.source.language.caveat)(self.settings.profile)
    }

    /// Whether the compiler read a header from beside the source, which a judge will not have.
    pub fn has_local_headers(&self) -> bool {
        let folder = self.source.path().parent().unwrap_or(Path::new(""));
        let mut files = self.dependencies.iter().filter_map(Dependency::file);
        files.any(|file| file.is_relative() || (folder.is_absolute() && file.starts_with(folder)))
    }
}

/// One build of a source, which may be in the cache already.
pub struct Job<'a> {
    folders: &'a Folders,
    source: &'a Source,
    settings: Settings,
}

impl<'a> Job<'a> {
    /// `limits` size the stack, on a system that fixes it when a program is linked.
    pub fn new(folders: &'a Folders, source: &'a Source, profile: Profile, limits: Limits) -> Self {
        let is_solution = source.purpose == Purpose::Solution;
        let site = if is_solution { Site::of(&folders.name) } else { &FOR_HOOKS };
        // A build with checks has larger frames, and is not there to test the stack.
        let stack = if profile == Profile::Judge { site.stack } else { None };
        let settings = Settings {
            profile,
            purpose: source.purpose,
            site,
            edition: manifest::edition(folders),
            stack,
            stack_bytes: process::stack_bytes(limits, stack),
        };
        Self { folders, source, settings }
    }

    pub fn is_cached(&self) -> bool {
        self.slot().is_ok_and(|slot| slot.entry(&slot.last_dependencies()).exists())
    }

    pub fn run(&self) -> Result<Compiled<Built>> {
        let slot = self.slot()?;
        let listed = compile::list_dependencies(self.source, &self.command(), &self.folders.cache)?;
        let mut dependencies = listed.clone().unwrap_or_else(|| slot.last_dependencies());
        let mut entry = slot.entry(&dependencies);
        // Another run may evict the build before it is leased, but not again and again.
        for _ in 0..10 {
            if let Some(lease) = Lease::take(&entry) {
                return Ok(Compiled::Program(self.built(entry, dependencies, lease)));
            }
            let scratch = Scratch::new(&self.folders.cache, "scratch")?;
            let attempt =
                compile::compile(self.source, &self.command(), &scratch.path, listed.clone())?;
            if attempt.has_succeeded || !attempt.dependencies.is_empty() {
                slot.remember(&attempt.dependencies)?;
            }
            if !attempt.has_succeeded {
                return Ok(Compiled::Errors(match &self.source.bundle {
                    Some(bundle) => bundle.translate_diagnostics(&attempt.message),
                    None => attempt.message,
                }));
            }
            files::write(&scratch.path.join(WARNINGS), attempt.message.as_bytes())?;
            dependencies = attempt.dependencies;
            entry = slot.entry(&dependencies);
            cache::evict_all_but(&entry);
            scratch.publish(&entry)?;
        }
        Err(format!("cannot use the build in {}", entry.display()))
    }

    /// The compiler and its flags.
    fn command(&self) -> CompilerCommand {
        let language = self.source.language;
        let mut flags = (language.flags)(&self.settings);
        flags.extend(self.source.extra_flags.iter().cloned());
        CompilerCommand { compiler: (language.compiler)(), flags }
    }

    fn slot(&self) -> Result<Slot> {
        Slot::new(self.folders, self.source, self.settings.profile, &self.command())
    }

    fn built(&self, folder: PathBuf, dependencies: Vec<Dependency>, lease: Lease) -> Built {
        Built {
            source: self.source.clone(),
            folders: self.folders.clone(),
            folder,
            settings: self.settings.clone(),
            dependencies,
            _lease: lease,
        }
    }
}

#[derive(Hash)]
struct CompilerCommand {
    /// The program, and any arguments that the user gave with it, as in `CXX='ccache g++'`.
    compiler: Vec<String>,
    flags: Vec<OsString>,
}
