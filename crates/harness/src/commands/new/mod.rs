//! `new.sh`: a problem's crate, from the template.

use super::arguments::{self, Arguments, CrateFlags};
use super::Status;
use crate::build::rustc_version;
use crate::report::{say, say_note};
use crate::store::scaffold::{self, NewProblem, Staging};
use crate::store::Workspace;
use crate::{Limits, Result};

pub const HELP: &str = include_str!("help.txt");

pub struct Options {
    name: String,
    flags: CrateFlags,
}

impl Options {
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let mut flags = CrateFlags::default();
        while let Some(flag) = arguments.next_flag() {
            flags.read(flag, &mut arguments)?;
        }
        Ok(Self { name: arguments::one_name(&arguments.names)?.into(), flags })
    }
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let name = &options.name;
    let template = options.flags.template()?;
    scaffold::check_name(workspace, name)?;
    let notes = Staging::new(workspace, name)?.create(&NewProblem {
        name,
        limits: options.flags.limits.over(Limits::DEFAULT),
        link: scaffold::link(name),
        identity: None,
        checker: None,
        template: template.as_deref(),
        rustc_version: &rustc_version(&workspace.root)?,
    })?;
    say(&format!(
        "Created {name}. Next:\n  \
         1. Write your solution in crates/{name}/src/main.rs\n  \
         2. Paste its samples into scripts/import.sh {name}, or save one as\n     \
            judge-data/{name}/sample-1.in and sample-1.out\n  \
         3. Run scripts/check.sh {name}"
    ));
    for note in notes {
        say_note(&note);
    }
    Ok(Status::Passed)
}
