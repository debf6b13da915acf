//! Builds a problem's judge program, and runs a command in it.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::{self, Stdio};
use std::thread;

use super::{code_for_driver, flag_for, status_of, this_program, HOOKS_FLAG};
use crate::build::{Built, Job, Profile, Source};
use crate::commands::check::{self, Schedule};
use crate::commands::{Command, Status};
use crate::judge::hooks::HookKind;
use crate::process::{delegate, input_file, LINKS_THE_STACK};
use crate::report::{self, say};
use crate::store::lease::Lease;
use crate::store::{Folders, Workspace};
use crate::{Limits, Result};

#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub command: &'a Command,
    /// The script's name and its arguments, which the judge program reads again.
    pub command_line: &'a [String],
}

/// A judge program's whole run, with a report that is yet to be printed.
pub struct Captured {
    pub status: Status,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// The folder in which the scripts have built this program and its libraries.
pub fn this_build() -> Result<PathBuf> {
    Ok(this_program()?.with_file_name(""))
}

/// Has the scripts build the harness again if `cargo clean` has removed this build, since every
/// judge program is linked to it. Returns a lease on it.
pub fn restore_this_build(workspace: &Workspace) -> Result<Lease> {
    let build = this_build()?;
    if let Some(lease) = Lease::take(&build) {
        return Ok(lease);
    }
    let mut script = process::Command::new("bash");
    script.arg(workspace.root.join("scripts/harness.sh")).args(["check", "--help"]);
    let _ = script.stdin(Stdio::null()).stdout(Stdio::null()).status();
    let cause = "the harness was removed from target/ and cannot be built as it was; start again";
    Lease::take(&build).ok_or_else(|| cause.into())
}

impl Launcher<'_> {
    pub fn run_alone(self, folders: &Folders) -> Status {
        say(&report::printable(&folders.name, 100));
        self.run(folders, Schedule::Single)
    }

    pub fn run(self, folders: &Folders, schedule: Schedule) -> Status {
        status_of(self.launch(folders, schedule, |_| {}))
    }

    pub fn run_side_by_side(self, folders: &Folders) -> Result<Captured> {
        let stdout = input_file(b"")?;
        let stderr = input_file(b"")?;
        let clone = |file: &File| file.try_clone().map_err(|error| error.to_string());
        let (their_stdout, their_stderr) = (clone(&stdout)?, clone(&stderr)?);
        let status = self.launch(folders, Schedule::Parallel, |judge| {
            judge.stdout(their_stdout).stderr(their_stderr);
            if report::has_colour() {
                judge.env(report::FORCE_COLOUR, "1");
            }
        })?;
        Ok(Captured { status, stdout: contents(stdout)?, stderr: contents(stderr)? })
    }

    /// The hooks that the problem has as functions, in `tests/judge.rs`.
    pub fn function_hooks(self, folders: &Folders) -> Result<Vec<HookKind>> {
        let name = &folders.name;
        let built = self.build_judge(folders).map_err(|cause| format!("{name}: {cause}"))?;
        let reply = process::Command::new(built.executable()).arg(HOOKS_FLAG).output();
        let reply = reply.map_err(|error| format!("{name}: cannot run its judge: {error}"))?;
        if !reply.status.success() {
            return Err(format!("{name}: its judge crashed ({})", reply.status));
        }
        let listed = String::from_utf8_lossy(&reply.stdout);
        let mut kinds = HookKind::ALL.to_vec();
        kinds.retain(|kind| listed.lines().any(|line| line == kind.to_string()));
        Ok(kinds)
    }

    fn launch(
        self,
        folders: &Folders,
        schedule: Schedule,
        redirect: impl FnOnce(&mut process::Command),
    ) -> Result<Status> {
        let name = &folders.name;
        let built = self.build_judge(folders).map_err(|cause| format!("{name}: {cause}"))?;
        let mut judge = process::Command::new(built.executable());
        judge.arg(flag_for(schedule)).arg(&folders.sources).args(self.command_line);
        redirect(&mut judge);
        let ended =
            delegate(judge).map_err(|error| format!("{name}: cannot run its judge: {error}"))?;
        for status in Status::ALL {
            if ended.code() == Some(code_for_driver(status).into()) {
                return Ok(status);
            }
        }
        Err(format!("{name}: its judge crashed ({ended})"))
    }

    fn build_judge(self, folders: &Folders) -> Result<Built> {
        let source = Source::judge_program(folders, &this_build()?)?;
        let profile = match self.command {
            // A benchmark times the hooks as baselines, so there they are built as a solution is.
            Command::Bench(_) => Profile::Judge,
            _ => Profile::Checked,
        };
        let job = Job::new(folders, &source, profile, Limits::DEFAULT);
        thread::scope(|scope| {
            if let Command::Check(options) = self.command {
                // A stack that is linked in depends on the memory limit, which only the judge knows.
                if !LINKS_THE_STACK && !job.is_cached() {
                    scope.spawn(|| build_solution_ahead(folders, options));
                }
            }
            job.run()?.required("its judge")
        })
    }
}

/// Compiles the solution while its judge is being compiled. The judge will find it in the cache, or
/// else meet the same error and report it.
fn build_solution_ahead(folders: &Folders, options: &check::Options) {
    if let Ok(Some(source)) = Source::solution(folders, options.with.as_deref()) {
        let _ = Job::new(folders, &source, options.profile(), Limits::DEFAULT).run();
    }
}

fn contents(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = file.rewind().and_then(|()| file.read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read a report: {error}"))?;
    Ok(bytes)
}
