//! Builds and runs the programs in a problem's `hooks/`.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::layout::{sources_of_folder, HookKind, KATTIS_PREFIX, TRIMMED_PREFIX};
use crate::build::{Built, Job, Language, Profile, Source};
use crate::process::{self, Limit, Program, Run};
use crate::store::{files, Folders};
use crate::text::without_bom;
use crate::{report, Limits, Result};

/// How a checker or an interactor is called, and how it answers.
#[derive(PartialEq)]
pub(super) enum Convention {
    Testlib,
    Kattis { flags: Vec<String> },
}

pub struct HookProgram {
    /// Its path in the crate.
    pub path: String,
    pub limits: Limits,
    /// Where it runs, if not in the current folder.
    pub working_folder: Option<PathBuf>,
    pub(super) kind: HookKind,
    pub(super) convention: Convention,
    built: Built,
}

impl HookProgram {
    /// Builds the problem's program of this kind, if it has one.
    pub fn find(folders: &Folders, kind: HookKind, limits: Limits) -> Result<Option<Self>> {
        Self::find_as(Profile::Checked, folders, kind, limits)
    }

    pub fn find_as(
        profile: Profile,
        folders: &Folders,
        kind: HookKind,
        limits: Limits,
    ) -> Result<Option<Self>> {
        let names = kind.programs_in(&folders.hooks())?;
        if names.len() > 1 {
            return Err(format!("hooks/ has more than one {kind}: {}", names.join(", ")));
        }
        let Some(name) = names.first() else { return Ok(None) };
        let path = format!("hooks/{name}");
        let full_path = folders.hooks().join(name);

        let mut convention = Convention::Testlib;
        let mut sources = vec![full_path.clone()];
        if name.starts_with(KATTIS_PREFIX) {
            convention =
                Convention::Kattis { flags: read_flags(&full_path.with_extension("flags"))? };
            sources = sources_of_folder(&full_path, &files::list(&full_path)?)
                .map_err(|why| format!("{path} {why}"))?;
        }
        let Some(language) = Language::of(&sources[0]) else {
            return Err(format!("{path} is in none of the languages {}", Language::known()));
        };
        let source = Source::hook(folders, &path, language, &sources)?;
        let job = Job::new(folders, &source, profile, Limits::DEFAULT);
        let built = job.run()?.required(&path)?;
        Ok(Some(Self { path, limits, working_folder: None, kind, convention, built }))
    }

    pub fn is_kattis(&self) -> bool {
        self.convention != Convention::Testlib
    }

    pub fn wants_trimmed_texts(&self) -> bool {
        self.path.starts_with(&format!("hooks/{TRIMMED_PREFIX}"))
    }

    pub fn program(&self, arguments: &[OsString]) -> Program {
        self.built.program(self.limits).with(arguments).in_folder(self.working_folder.clone())
    }

    /// Runs the hook. It may end with any status, but not by a signal or at a limit.
    pub fn run(&self, arguments: &[OsString], stdin: &File) -> Result<Run> {
        let program = self.program(arguments);
        let mut run = process::run_until(self.limits.time, &program, stdin, self.limits)?;
        self.built.translate_stderr(&mut run.stderr);
        if run.outcome.exceeded.is_some() || run.outcome.status.code().is_none() {
            return Err(self.failure(&run));
        }
        Ok(run)
    }

    /// Runs a hook that must succeed, and that prints an input or an answer.
    pub fn run_for_text(&self, arguments: &[OsString], stdin: &File) -> Result<Run> {
        let mut run = self.run(arguments, stdin)?;
        if !run.outcome.status.success() {
            return Err(self.failure(&run));
        }
        if cfg!(windows) {
            // There, C and Python end their lines with CRLF. The judge's own files do not.
            run.stdout.retain(|&byte| byte != b'\r');
        }
        Ok(run)
    }

    pub(super) fn has_uncaught_exception(&self, run: &Run) -> bool {
        let Some(mark) = self.built.source.language.exception_mark else { return false };
        String::from_utf8_lossy(&run.stderr).contains(mark)
    }

    pub(super) fn failure(&self, run: &Run) -> String {
        failure(&format!("{} {}", self.kind, self.path), run, self.limits)
    }
}

/// One flag a line. A missing file has none.
fn read_flags(path: &Path) -> Result<Vec<String>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text = files::read_text(path)?;
    Ok(String::from_utf8_lossy(without_bom(&text)).lines().map(String::from).collect())
}

/// Why the hook `name` gave no result.
pub fn failure(name: &str, run: &Run, limits: Limits) -> String {
    let mut lines = vec![match run.outcome.exceeded {
        Some(Limit::Memory) => format!("the {name} took more than {} MB", limits.megabytes),
        Some(Limit::Output) => format!("the {name} printed too much"),
        Some(_) => super::timeout_message(name, limits.time),
        None => format!("the {name} crashed ({})", run.outcome.status),
    }];
    lines.extend(report::stderr(&run.stderr, report::Size::SHORT).0);
    lines.join("\n")
}
