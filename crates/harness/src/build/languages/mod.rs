//! How each language is compiled and started. To add one, describe it and list it in `LANGUAGES`.

mod c;
pub mod jvm;
pub mod python;
mod rust;

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::outline::Syntax;
use super::{Built, Profile, Purpose};
use crate::process::Program;
use crate::sites::{Runtime, Site};
use crate::Limits;
pub use rust::{rustc_version, RUST};

const LANGUAGES: &[&Language] = &[&RUST, &c::C, &c::CPP, &jvm::JAVA, &jvm::KOTLIN, &python::PYTHON];

pub struct Language {
    pub extensions: &'static [&'static str],
    pub(super) syntax: Syntax,
    /// The program, with any arguments that must come before the sources.
    pub(super) compiler: fn() -> Vec<String>,
    pub(super) flags: fn(&Settings) -> Vec<OsString>,
    /// The flags that name folders, which are not part of the cache's key. rustc is also asked
    /// here to list on stdout the files that it reads.
    pub(super) output: FolderFlags,
    /// In place of `output`, the flags of a quick run that only lists the files which a build would
    /// read.
    pub(super) listing: Option<FolderFlags>,
    pub(super) placement: Placement,
    /// Files to put in the build's folder, by their paths there.
    pub(super) support_files: &'static [(&'static str, &'static str)],
    pub several_files: SeveralFiles,
    pub(super) grading: Grading,
    /// If this source does not compile either, the machine is to blame.
    pub(super) empty_program: &'static str,
    /// Compile errors whose cause the compiler does not name.
    pub(super) advice: &'static [Advice],
    /// The usual ways to open a file for writing, as they stand in an outline.
    pub(super) file_writers: &'static [&'static str],
    pub runtime: fn() -> Runtime,
    pub(super) start: fn(&Built, Limits) -> Program,
    /// What stderr holds after an uncaught exception, whose status of 1 would else be a verdict.
    pub exception_mark: Option<&'static str>,
    /// What a report must say of such a build on this system.
    pub(super) caveat: fn(Profile) -> Option<&'static str>,
}

pub struct Advice {
    /// It is given for an error that has any of the signs, and none of the exceptions.
    signs: &'static [&'static str],
    exceptions: &'static [&'static str],
    pub text: &'static str,
}

impl Advice {
    pub fn fits(&self, error: &str) -> bool {
        let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| error.contains(phrase));
        has_any(self.signs) && !has_any(self.exceptions)
    }
}

/// What the compiler is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    /// A copy with nothing beside it, as on a judge.
    Copy,
    /// The same, under the name of its public class.
    CopyNamedForClass,
    /// The file where it lies, among its headers or the modules that it imports.
    InPlace,
}

/// How a folder with several sources makes one program.
#[derive(Clone, Copy, PartialEq)]
pub enum SeveralFiles {
    CompiledTogether,
    /// The file that is called `main` finds the others as it runs.
    ImportedByMain,
    Unsupported,
}

/// How a grader and a solution make one program.
#[derive(Clone, Copy, PartialEq)]
pub enum Grading {
    CompiledTogether,
    /// The grader is compiled with the solution included at its top. It then needs no declaration,
    /// which would have to guess whether the function takes values or references.
    SolutionIncluded,
    /// The grader becomes a module of the solution.
    GraderAsModule,
    /// The grader is run, with the solution's path as its argument.
    SolutionAsArgument,
}

/// What a build's flags depend on.
#[derive(Clone)]
pub struct Settings {
    pub profile: Profile,
    pub purpose: Purpose,
    pub site: &'static Site,
    pub edition: String,
    /// The site's stack in megabytes, and the bytes that follow from it and the memory limit.
    pub stack: Option<u64>,
    pub stack_bytes: u64,
}

impl Settings {
    /// Of the site's defines, those that this build gets. A debug build gets none, so that the code
    /// which a solution hides from the judge, such as its debug prints, runs.
    fn defines(&self, of_site: &'static [&'static str]) -> &'static [&'static str] {
        if self.profile == Profile::Debug {
            return &[];
        }
        of_site
    }

    /// What tells gcc or clang to link the stack in, on a system that needs that.
    fn stack_flag(&self) -> Option<String> {
        if cfg!(windows) {
            Some(format!("-Wl,--stack,{}", self.stack_bytes))
        } else if cfg!(target_os = "macos") {
            Some(format!("-Wl,-stack_size,{:#x}", self.stack_bytes))
        } else {
            None
        }
    }
}

pub type FolderFlags = fn(Paths) -> Vec<OsString>;

pub struct Paths<'a> {
    pub build_folder: &'a Path,
    pub source_folder: &'a Path,
}

/// Asks for backtraces. Contest programs leave their memory to the system, which is not a leak.
pub const DEBUG_ENVIRONMENT: &[(&str, &str)] = &[
    ("RUST_BACKTRACE", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        LANGUAGES.iter().copied().find(|language| language.extensions.contains(&extension))
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.extensions == other.extensions
    }

    /// The usual extension of each language, for a message.
    pub fn known() -> String {
        let extensions: Vec<_> =
            LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).collect();
        extensions.join(", ")
    }
}

pub fn executable(build_folder: &Path) -> PathBuf {
    build_folder.join(format!("program{EXE_SUFFIX}"))
}

fn start_executable(built: &Built, _limits: Limits) -> Program {
    Program::new(built.executable())
}

fn split_flags(flags: &str) -> Vec<OsString> {
    flags.split_whitespace().map(OsString::from).collect()
}

/// The command that an environment variable such as `CXX` holds, if it is set. It is split at
/// spaces, unless the whole of it names a file.
fn command_in(variable: &str) -> Option<Vec<String>> {
    let value = env::var(variable).ok()?;
    if value.trim().is_empty() {
        return None;
    }
    if Path::new(&value).is_file() {
        return Some(vec![value]);
    }
    Some(value.split_whitespace().map(String::from).collect())
}
