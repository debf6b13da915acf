//! Runs a compiler, and tells an error in the source from trouble with the machine.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::SystemTime;

use super::dependencies::{self, Dependency};
use super::languages::{FolderFlags, Grading, Paths, Placement};
use super::{CompilerCommand, Purpose, Source};
use crate::report::Progress;
use crate::store::files::{self, cannot};
use crate::store::lease::Scratch;
use crate::Result;

/// A compiler that says one of these has failed through no fault of the source.
const MACHINE_TROUBLE: [&str; 6] = [
    "No space left on device",
    "Disk quota exceeded",
    // A program that the compiler started has died of a signal, in the words of gcc's driver, its
    // linker, clang and rustc. A linker does so on a nearly full disk, since it maps its output.
    "signal terminated program",
    "terminated with signal",
    "failed due to signal",
    "failed: signal",
];

pub struct Attempt {
    pub has_succeeded: bool,
    /// The errors, or else the warnings.
    pub message: String,
    pub dependencies: Vec<Dependency>,
}

/// Asks the compiler which files it would read now, if it can be asked that without a build.
pub(super) fn list_dependencies(
    source: &Source,
    command: &CompilerCommand,
    cache: &Path,
) -> Result<Option<Vec<Dependency>>> {
    let Some(listing) = source.language.listing else { return Ok(None) };
    let scratch = Scratch::new(cache, "scratch")?;
    let compiler = Compiler::new(source, command, &scratch.path)?;
    // If this fails, so will the build, which reports why.
    let reply = compiler.run(compiler.given_files(), listing)?;
    Ok(Some(compiler.dependencies(&reply)))
}

/// Builds `source` in `folder`. `listed` is what [`list_dependencies`] gave.
pub(super) fn compile(
    source: &Source,
    command: &CompilerCommand,
    folder: &Path,
    listed: Option<Vec<Dependency>>,
) -> Result<Attempt> {
    let _progress = Progress::showing(&format!("compiling {}", files::shown(source.path())));
    let started = SystemTime::now();
    let compiler = Compiler::new(source, command, folder)?;
    let reply = compiler.run(compiler.given_files(), source.language.output)?;
    let mut attempt = Attempt {
        has_succeeded: reply.status.success(),
        message: message(&reply),
        dependencies: listed.unwrap_or_else(|| compiler.dependencies(&reply)),
    };
    compiler.check_nothing_changed(&attempt.dependencies, started)?;
    if !attempt.has_succeeded {
        compiler.check_source_is_to_blame(&reply)?;
        if source.purpose == Purpose::Solution {
            attempt.message = with_advice(source, attempt.message);
        }
    } else if source.purpose == Purpose::Solution && source.is_rust() {
        if let Some(file) = attempt.dependencies.iter().find_map(Dependency::file) {
            attempt.has_succeeded = false;
            attempt.message = format!(
                "error: it needs the file {}, which the judge will not have\n\
                 Only a file that is declared with `mod NAME;` is written into a submission.",
                file.display()
            );
        }
    }
    Ok(attempt)
}

/// The advice goes first, since a report cuts a long message short.
fn with_advice(source: &Source, errors: String) -> String {
    let mut notes = String::new();
    for advice in source.language.advice {
        if errors.split("\nerror").any(|error| advice.fits(error)) {
            notes += &format!("note: {}\n", advice.text);
        }
    }
    if let Some(note) = source.grader_note() {
        notes += &format!("note: {note}\n");
        if source.is_in_a_package() {
            notes += "note: a grader does not look into a package; remove the `package` line\n";
        }
    }
    notes + &errors
}

struct Compiler<'a> {
    source: &'a Source,
    command: &'a CompilerCommand,
    /// The folder to build in.
    folder: PathBuf,
}

impl<'a> Compiler<'a> {
    /// Puts into `folder` what the compiler must find there.
    fn new(source: &'a Source, command: &'a CompilerCommand, folder: &Path) -> Result<Self> {
        // The compiler records the folder's real path, so we need that to strip it from backtraces.
        // Windows is left out, since few programs understand the `\\?\` paths that it would give.
        let mut folder = folder.to_owned();
        if !cfg!(windows) {
            folder = folder.canonicalize().map_err(cannot("read", &folder))?;
        }
        let compiler = Self { source, command, folder };
        for file in &source.files {
            if file.is_copied {
                files::write(&compiler.folder.join(&file.path), &file.text)?;
            }
        }
        for (path, text) in source.language.support_files {
            files::write(&compiler.folder.join(path), text.as_bytes())?;
        }
        Ok(compiler)
    }

    fn given_files(&self) -> Vec<PathBuf> {
        let mut given: Vec<_> =
            self.source.files.iter().map(|file| as_operand(&file.path)).collect();
        if self.source.grader().is_some() {
            match self.source.language.grading {
                Grading::CompiledTogether => {}
                Grading::SolutionIncluded => given.insert(0, "-include".into()),
                Grading::GraderAsModule | Grading::SolutionAsArgument => given.truncate(1),
            }
        }
        given
    }

    fn name(&self) -> String {
        self.command.compiler.join(" ")
    }

    fn runs_in_its_folder(&self) -> bool {
        self.source.language.placement != Placement::InPlace
    }

    fn run(&self, sources: Vec<PathBuf>, folder_flags: FolderFlags) -> Result<Output> {
        let source_folder = Path::new(".").join(self.source.path()).with_file_name("");
        let paths = Paths { build_folder: &self.folder, source_folder: &source_folder };
        let mut command = Command::new(&self.command.compiler[0]);
        command.args(&self.command.compiler[1..]).stdin(Stdio::null());
        // The flags follow the sources, where the linker wants libraries to be named.
        command.args(sources).args(&self.command.flags).args(folder_flags(paths));
        if self.runs_in_its_folder() {
            command.current_dir(&self.folder);
        }
        command.output().map_err(|error| format!("cannot run {}: {error}", self.name()))
    }

    /// What the compiler read, apart from the sources and what we put in its folder.
    fn dependencies(&self, reply: &Output) -> Vec<Dependency> {
        let mut list = dependencies::from_make_rules(&String::from_utf8_lossy(&reply.stdout));
        list.retain(|dependency| !dependency.file().is_some_and(|file| self.is_our_own(file)));
        if !self.runs_in_its_folder() {
            return list;
        }
        for dependency in &mut list {
            let Dependency::File(path) = dependency else { continue };
            // A relative path starts in the build's folder, which is about to be renamed.
            if let Ok(real) = self.folder.join(&path).canonicalize() {
                *path = real;
            }
        }
        list
    }

    fn is_our_own(&self, file: &Path) -> bool {
        let real = |path: &Path| {
            let start = if self.runs_in_its_folder() { &self.folder } else { Path::new("") };
            start.join(path).canonicalize().ok()
        };
        let Some(real_file) = real(file) else { return false };
        let is_in_build = real(&self.folder).is_some_and(|folder| real_file.starts_with(folder));
        let is_source = |path: &Path| real(path).as_ref() == Some(&real_file);
        is_in_build || self.source.files.iter().any(|source| is_source(&source.path))
    }

    /// A file that was saved meanwhile would have this build cached under the hash of another text.
    fn check_nothing_changed(
        &self,
        dependencies: &[Dependency],
        started: SystemTime,
    ) -> Result<()> {
        let changed =
            |path: &Path| format!("{} changed while it was being compiled", path.display());
        for file in &self.source.files {
            if !file.is_copied && files::read(&file.path)? != file.text {
                return Err(changed(&file.path));
            }
        }
        let while_compiling = started..=SystemTime::now();
        for path in dependencies.iter().filter_map(Dependency::file) {
            let date = path.metadata().and_then(|file| file.modified());
            if date.is_ok_and(|date| while_compiling.contains(&date)) {
                return Err(changed(path));
            }
        }
        Ok(())
    }

    /// After a failure: `CE` is the verdict only if the compiler works on an empty program.
    fn check_source_is_to_blame(&self, reply: &Output) -> Result<()> {
        let said = message(reply);
        let has_trouble = MACHINE_TROUBLE.iter().any(|trouble| said.contains(trouble));
        if reply.status.code() != Some(1) || has_trouble {
            return Err(format!("{} did not finish ({}):\n{said}", self.name(), reply.status));
        }
        let language = self.source.language;
        let empty = self.folder.join("Empty").with_extension(language.extensions[0]);
        files::write(&empty, language.empty_program.as_bytes())?;
        let control = self.run(vec![empty], language.output)?;
        if !control.status.success() {
            let said = message(&control);
            return Err(format!("{} fails even on an empty program:\n{said}", self.name()));
        }
        Ok(())
    }
}

/// `path`, in a form that no compiler takes for an option.
fn as_operand(path: &Path) -> PathBuf {
    if path.to_string_lossy().starts_with(['-', '@']) {
        return Path::new(".").join(path);
    }
    path.into()
}

fn message(reply: &Output) -> String {
    String::from_utf8_lossy(&reply.stderr).trim_end().into()
}
