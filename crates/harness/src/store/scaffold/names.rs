//! What a problem may be called.

use crate::store::{files, Workspace};
use crate::Result;

pub const LONGEST_NAME: usize = 64;

/// Cargo's own folders, the standard crates, Rust's keywords and Windows's devices.
const RESERVED: &str = "build deps examples incremental test std core alloc proc_macro \
    abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for if impl in let loop macro match mod move mut override priv pub ref return self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield \
    aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

/// Fails unless a new problem can have this name. Judge data of just that name is allowed: its
/// crate has been deleted, and the new one takes it over.
pub fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    let refuse = |cause: &str| Err(format!("{name:?} cannot name a problem: {cause}"));
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if !is_plain || !name.starts_with(char::is_alphabetic) || name.len() > LONGEST_NAME {
        return refuse(
            "expected a letter, then up to 63 letters, digits, '-' or '_', as in boj-1000-sum",
        );
    }
    if RESERVED.split(' ').any(|word| word == normalized(name)) {
        return refuse("Cargo, Rust or Windows reserves it");
    }
    for taken in files::list(&workspace.root.join("crates"))? {
        if normalized(&taken) == normalized(name) {
            return refuse(&format!("crates/{taken} exists"));
        }
    }
    for taken in files::list(&workspace.root.join("judge-data"))? {
        if normalized(&taken) == normalized(name) && taken != name {
            return refuse(&format!("judge-data/{taken} exists; use that name to take it over"));
        }
    }
    Ok(())
}

/// One form for all the names that could be confused. Cargo takes `-` and `_` for the same, and
/// some file systems ignore letter case.
pub fn normalized(name: &str) -> String {
    name.to_ascii_lowercase().replace('-', "_")
}

/// The page of a problem whose name starts with a known judge and a number.
pub fn link(name: &str) -> Option<String> {
    let mut parts = name.split('-');
    let base = match parts.next()? {
        "boj" => "https://www.acmicpc.net/problem",
        "programmers" => "https://school.programmers.co.kr/learn/courses/30/lessons",
        _ => return None,
    };
    Some(format!("{base}/{}", parts.next()?.parse::<u64>().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_and_a_number_make_a_link() {
        assert_eq!(link("boj-1000").unwrap(), "https://www.acmicpc.net/problem/1000");
        assert!(link("programmers-42-x").unwrap().ends_with("/courses/30/lessons/42"));
        assert_eq!([link("boj-sum"), link("boj"), link("cses-1000")], [None, None, None]);
    }
}
