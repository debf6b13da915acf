//! What a compiler says that it read, besides the sources that it was given.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::text::hash;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dependency {
    File(PathBuf),
    /// An environment variable, which Rust's `env!` and `option_env!` read.
    Variable(String),
}

impl Dependency {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Variable(_) => None,
        }
    }

    /// A hash of its contents or its value.
    pub fn state(&self) -> u64 {
        match self {
            Self::File(path) => hash((path, fs::read(path).ok())),
            Self::Variable(name) => hash((name, env::var_os(name))),
        }
    }
}

/// Reads the rules for Make that gcc, clang and rustc write: `target: file file`, with a backslash
/// before a line break or a space in a name. rustc adds a comment for each variable.
pub fn from_make_rules(rules: &str) -> Vec<Dependency> {
    // No path holds a zero byte, so that can stand for the escaped spaces while a line is split.
    let rules = rules.replace("\r\n", "\n").replace("\\\n", " ").replace("\\ ", "\0");
    let mut dependencies = Vec::new();
    for line in rules.lines() {
        if let Some(setting) = line.strip_prefix("# env-dep:") {
            let name = setting.split('=').next().unwrap_or_default();
            dependencies.push(Dependency::Variable(name.into()));
        } else if let Some((_target, files)) = line.split_once(": ") {
            for file in files.split_ascii_whitespace() {
                let path = file.replace('\0', " ").replace("\\#", "#").replace("$$", "$");
                dependencies.push(Dependency::File(path.into()));
            }
        }
    }
    dependencies.sort();
    dependencies.dedup();
    dependencies
}

/// One line for each, to keep in the cache.
pub fn to_text(dependencies: &[Dependency]) -> String {
    let mut text = String::new();
    for dependency in dependencies {
        text += &match dependency {
            Dependency::File(path) => format!("file {}\n", path.display()),
            Dependency::Variable(name) => format!("variable {name}\n"),
        };
    }
    text
}

pub fn from_text(text: &str) -> Vec<Dependency> {
    let mut dependencies = Vec::new();
    for line in text.lines() {
        match line.split_once(' ') {
            Some(("file", path)) => dependencies.push(Dependency::File(path.into())),
            Some(("variable", name)) => dependencies.push(Dependency::Variable(name.into())),
            _ => {}
        }
    }
    dependencies
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn make_rules_give_each_file_and_variable_once() {
        let rules =
            "my\\ a.o: a.c /x/my\\ \\#1$$.h \\\r\n b.h\nc.o: b.h\nb.h:\n# env-dep:LOCAL=1\n";
        let file = |path: &str| Dependency::File(path.into());
        let expected =
            [file("/x/my #1$.h"), file("a.c"), file("b.h"), Dependency::Variable("LOCAL".into())];
        assert_eq!(from_make_rules(rules), expected);
        assert_eq!(from_text(&to_text(&expected)), expected);
    }
}
