//! A new problem's crate, from the template.

mod lock_file;
mod names;
mod staging;

use std::path::Path;

use super::files;
use crate::sites::{Edition, Site};
use crate::{Limits, Result};
pub use names::{check_name, link, normalized, LONGEST_NAME};
pub use staging::Staging;

const MANIFEST: &str = include_str!("../../../template/manifest.toml");
const EDITORIAL: &str = include_str!("../../../template/editorial.md");
const MAIN: &str = include_str!("../../../template/main.rs");
const JUDGE: &str = include_str!("../../../template/judge.rs");

/// The first release of Rust that has edition 2024 is 1.85.
const EDITION_2024_MINOR_VERSION: u32 = 85;

/// The values that go into the template's blanks. The link and the identity must be plain text in
/// Rust, TOML and Markdown.
pub struct NewProblem<'a> {
    pub name: &'a str,
    pub limits: Limits,
    pub link: Option<String>,
    pub identity: Option<String>,
    /// The value of `checker` in `tests/judge.rs`.
    pub checker: Option<String>,
    /// The user's own `src/main.rs`.
    pub template: Option<&'a str>,
    /// What `rustc -vV` prints.
    pub rustc_version: &'a str,
}

impl NewProblem<'_> {
    fn write(&self, folder: &Path) -> Result<()> {
        // The user's own template may well have `{{name}}` in a format string, so in `main.rs` only
        // this longer blank is filled in.
        let heading = match &self.link {
            Some(link) => format!("{}: <{link}>", self.name),
            None => self.name.into(),
        };
        let main = self.template.unwrap_or(MAIN).replace("{{name}}{{link}}", &heading);
        let editorial = EDITORIAL.replace("{{name}}{{link}}", &heading);

        files::write(&folder.join("Cargo.toml"), self.manifest().as_bytes())?;
        files::write(&folder.join("README.md"), editorial.as_bytes())?;
        files::write(&folder.join("src/main.rs"), main.as_bytes())?;
        files::write(&folder.join("tests/judge.rs"), self.judge().as_bytes())
    }

    fn manifest(&self) -> String {
        let mut edition = "edition.workspace = true\nrust-version.workspace = true".into();
        if self.wants_edition_2024() && self.has_edition_2024() {
            // With the workspace's older `rust-version`, Cargo would refuse to open any crate.
            edition =
                format!("edition = \"2024\"\nrust-version = \"1.{EDITION_2024_MINOR_VERSION}\"");
        }
        let metadata = match &self.identity {
            Some(identity) => format!("\n[package.metadata]\nimported = \"{identity}\"\n"),
            None => String::new(),
        };
        MANIFEST
            .replace("{{name}}", self.name)
            .replace("{{edition}}", &edition)
            .replace("{{identity}}", &metadata)
    }

    fn judge(&self) -> String {
        let checker = match &self.checker {
            Some(checker) => format!("\n    checker: {checker},"),
            None => String::new(),
        };
        JUDGE
            .replace("{{seconds}}", &format!("{:?}", self.limits.time.as_secs_f64()))
            .replace("{{megabytes}}", &self.limits.megabytes.to_string())
            .replace("{{checker}}", &checker)
    }

    /// What the user should know of the new crate.
    fn note(&self) -> Option<String> {
        if self.wants_edition_2024() && !self.has_edition_2024() {
            return Some(format!(
                "its judge compiles Rust as edition 2024, which needs Rust \
                 1.{EDITION_2024_MINOR_VERSION}; this crate has edition 2021"
            ));
        }
        None
    }

    fn wants_edition_2024(&self) -> bool {
        Site::of(self.name).edition == Edition::Rust2024
    }

    fn has_edition_2024(&self) -> bool {
        // The text starts like "rustc 1.85.0".
        let minor_version = self.rustc_version.split('.').nth(1).unwrap_or_default();
        minor_version.parse().is_ok_and(|minor: u32| minor >= EDITION_2024_MINOR_VERSION)
    }
}
