//! The program behind the scripts.

use std::process::ExitCode;

use super::launch::{self, Launcher};
use super::{arguments, check_many, selection, status_of, watch};
use crate::build::cache;
use crate::commands::{bench, import, new, Command, Status};
use crate::process::CAVEAT;
use crate::report::say;
use crate::store::lease::Lease;
use crate::store::Workspace;
use crate::Result;

/// `harness ROOT SCRIPT ARGUMENT...`
pub fn main() -> ExitCode {
    ExitCode::from(status_of(run()).exit_code())
}

fn run() -> Result<Status> {
    let arguments = arguments()?;
    let Some((root, command_line)) = arguments.split_first() else {
        return Err("run this through one of the scripts, such as scripts/check.sh".into());
    };
    let workspace = Workspace { root: root.into() };
    let command = Command::parse(command_line)?;
    let launcher = Launcher { command: &command, command_line };
    match &command {
        Command::Help(text) => {
            say(text.trim_end());
            Ok(Status::Passed)
        }
        Command::New(options) => new::run(&workspace, options),
        Command::Import(options) => {
            let _lease = Lease::take(&launch::this_build()?);
            import::run(&workspace, options, |folders| launcher.function_hooks(folders))
        }
        Command::Check(options) if options.watch => {
            let _lease = prepare_to_judge(&workspace)?;
            watch::forever(&workspace, options, launcher)
        }
        Command::Check(options) => {
            let selection = if options.needs_one_problem() {
                selection::named_or_current(&workspace, &options.names)?
            } else {
                selection::named_or_all(&workspace, &options.names)?
            };
            let _lease = prepare_to_judge(&workspace)?;
            Ok(check_many::run(&selection, options, launcher))
        }
        Command::Stress(options) => {
            let selection = selection::named_or_current(&workspace, &options.names)?;
            let _lease = prepare_to_judge(&workspace)?;
            Ok(launcher.run_alone(&selection.problems[0]))
        }
        Command::Bench(options) => {
            let selection = selection::named_or_all(&workspace, &options.names)?;
            let _lease = prepare_to_judge(&workspace)?;
            say(&bench::heading(&workspace.root)?);
            let mut status = Status::Passed;
            for folders in &selection.problems {
                status = status.max(launcher.run_alone(folders));
            }
            selection.say_what_was_skipped();
            Ok(status)
        }
    }
}

/// Tidies the cache. The lease keeps this build of the harness there while judges are linked to it.
fn prepare_to_judge(workspace: &Workspace) -> Result<Option<Lease>> {
    let lease = Lease::take(&launch::this_build()?);
    cache::prune(workspace);
    if let Some(caveat) = CAVEAT {
        say(&format!("note: {caveat}"));
    }
    Ok(lease)
}
