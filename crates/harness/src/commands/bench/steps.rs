//! The programs that lead from a problem's textbook method to its submission.

use crate::store::{files, Folders};
use crate::Result;

/// A file named `examples/<problem>-step-<number>-<idea>.rs`.
pub struct Step {
    number: u32,
    /// Its file name, without the problem and the extension.
    pub name: String,
    /// Its path in the problem's crate.
    pub path: String,
}

impl Step {
    /// The problem's steps, in the order of their numbers.
    pub fn list(folders: &Folders) -> Result<Vec<Self>> {
        let mut steps = Vec::new();
        for file in files::list(&folders.sources.join("examples"))? {
            let Some(stem) = file.strip_suffix(".rs") else { continue };
            let Some(rest) = stem.strip_prefix(&format!("{}-step-", folders.name)) else {
                continue;
            };
            let path = format!("examples/{file}");
            let digits = rest.split('-').next().unwrap_or_default();
            let Ok(number) = digits.parse() else {
                return Err(format!("{path} needs a number after \"step-\""));
            };
            steps.push(Self { number, name: format!("step-{rest}"), path });
        }
        steps.sort_by_key(|step| step.number);
        Ok(steps)
    }
}
