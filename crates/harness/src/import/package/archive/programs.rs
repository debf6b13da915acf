//! Builds the archive's programs, each as the hook of a problem of its own in a scratch folder.

use std::ops::ControlFlow;
use std::path::Path;
use std::thread;

use crate::build::Profile;
use crate::import::package::folder::Folder;
use crate::import::package::testlib;
use crate::import::{check_not_interrupted, Content, NewHook};
use crate::judge::hooks::layout::TRIMMED_PREFIX;
use crate::judge::hooks::{HookKind, HookProgram};
use crate::process::side_by_side;
use crate::store::{files, Folders};
use crate::{Limits, Result};

/// The compilers' memory limits how many can run at a time.
const MOST_BUILDS: usize = 4;

pub struct Program {
    /// Its file in the archive.
    pub name: String,
    /// Its files, as the problem would have them.
    pub hook: NewHook,
    pub built: HookProgram,
    /// The scratch problem that has it as its only hook.
    pub home: Folders,
}

pub struct Builder<'a> {
    pub folder: &'a Folder,
    pub problem: &'a Folders,
    pub scratch: &'a Path,
    /// What one run may use.
    pub limits: Limits,
}

impl Builder<'_> {
    /// Builds these files side by side. Each gives its program, or the reason that it has none.
    pub fn build_all(&self, wanted: &[(HookKind, &str)]) -> Result<Vec<Result<Program>>> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut programs = Vec::new();
        let new_worker = || |index: usize| self.build(wanted[index].0, wanted[index].1);
        side_by_side::run(wanted.len(), cores.min(MOST_BUILDS), new_worker, |_, program, _| {
            programs.push(program);
            ControlFlow::Continue(())
        });
        check_not_interrupted()?;
        Ok(programs)
    }

    pub fn build(&self, kind: HookKind, name: &str) -> Result<Program> {
        let mut hook = testlib::hook(self.folder, kind, name, self.shared_testlib())?;
        if kind == HookKind::Checker {
            hook.files[0].0.insert_str(0, TRIMMED_PREFIX);
        }
        let home = self.home(name);
        for (path, content) in &hook.files {
            files::write(&home.hooks().join(path), &content.read()?)?;
        }
        // Optimising `testlib.h` takes far longer than these two will run.
        let profile = match kind {
            HookKind::Generator | HookKind::Validator => Profile::Quick,
            _ => Profile::Checked,
        };
        let built = HookProgram::find_as(profile, &home, kind, self.limits)
            .map_err(|cause| why_not_built(name, &cause))?;
        let mut built = built.ok_or_else(|| format!("{name} is no program"))?;
        built.path = name.into();
        // A solution may write a file such as `output.txt`, which must not be one of the user's.
        built.working_folder = Some(home.sources.clone());
        Ok(Program { name: name.into(), hook, built, home })
    }

    /// A problem in the scratch folder, with no hook yet.
    pub fn home(&self, name: &str) -> Folders {
        let sources = self.scratch.join("programs").join(name);
        Folders { cache: sources.join("cache"), sources, ..self.problem.clone() }
    }

    /// All of the archive's problems share this file, which is the only one taken from outside.
    fn shared_testlib(&self) -> Option<Content> {
        for above in self.folder.root.ancestors() {
            let header = above.join("third_party/testlib/testlib.h");
            if header.symlink_metadata().is_ok_and(|file| file.is_file()) {
                return Some(Content::File(header));
            }
        }
        None
    }
}

/// Of a compiler's errors only the first is kept, without its place in the scratch folder.
fn why_not_built(name: &str, cause: &str) -> String {
    let Some((_, errors)) = cause.split_once("does not compile:\n") else {
        return format!("{name} cannot be built: {}", cause.lines().next().unwrap_or_default());
    };
    let first_error = errors.split_once("error").map_or(errors, |(_, rest)| rest);
    let message = first_error.lines().next().unwrap_or_default().trim_start_matches([':', ' ']);
    format!("{name} does not compile: {message}")
}
