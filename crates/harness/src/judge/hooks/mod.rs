//! A hook is a Rust function in `tests/judge.rs`, or a program in `hooks/`.

pub mod function;
pub mod layout;
pub mod program;
pub mod protocol;

use std::time::Duration;

use crate::store::Folders;
use crate::{Limits, Result};
pub use layout::HookKind;
pub use program::HookProgram;

pub enum Hook<F> {
    Function(F),
    Program(Box<HookProgram>),
}

/// Chooses between the two forms of each hook, and builds the programs.
pub struct HookLoader<'a> {
    folders: &'a Folders,
    /// What one call of a hook may use. Its time is wall time too.
    pub limits: Limits,
    /// What a report should say of the choices.
    pub notes: Vec<String>,
}

impl<'a> HookLoader<'a> {
    pub fn new(folders: &'a Folders, solution_limits: Limits) -> Self {
        let limits = Limits {
            time: (solution_limits.time * 10).max(Duration::from_secs(60)),
            megabytes: solution_limits.megabytes.max(4096),
        };
        Self { folders, limits, notes: Vec::new() }
    }

    /// A program takes the place of the function of its name.
    pub fn load<F>(&mut self, kind: HookKind, function: Option<F>) -> Result<Option<Hook<F>>> {
        let Some(program) = HookProgram::find(self.folders, kind, self.limits)? else {
            return Ok(function.map(Hook::Function));
        };
        if function.is_some() {
            self.notes.push(format!("{} overrides the {kind} of tests/judge.rs", program.path));
        }
        Ok(Some(Hook::Program(Box::new(program))))
    }
}

fn timeout_message(name: &str, time: Duration) -> String {
    format!("the {name} did not finish within {} s", time.as_secs_f64())
}
