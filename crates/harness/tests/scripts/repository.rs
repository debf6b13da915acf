//! The rules of the workspace itself.

use std::fs;

use crate::sandbox::repository;

#[test]
fn there_is_no_third_party_package() {
    let lock = fs::read_to_string(repository().join("Cargo.lock")).unwrap();
    assert!(!lock.contains("source = "));
}

#[test]
fn each_problem_has_one_name_and_no_dependency() {
    for entry in fs::read_dir(repository().join("crates")).unwrap() {
        let folder = entry.unwrap().path();
        let name = folder.file_name().unwrap().to_str().unwrap();
        // The harness has both, and a user's library of modules has only `lib.rs`.
        if name != "harness" && folder.join("src/main.rs").exists() {
            let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
            assert!(manifest.contains(&format!("name = \"{name}\"")), "{name}");
            assert!(!manifest.contains("[dependencies"), "{name} has a dependency");
        }
    }
}
