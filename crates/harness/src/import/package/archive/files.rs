//! What each file in a problem's folder is, by its name (the archive's `FORMAT.en.md`).

use crate::import::package::folder::Folder;
use crate::import::{Content, NewCase};
use crate::Result;

/// Each list is in the order of the files' names.
#[derive(Default)]
pub struct Files {
    pub references: Vec<String>,
    /// These are called with a seed.
    pub generators: Vec<String>,
    /// Each of these prints one fixed input, and may have its answer beside it.
    pub single_generators: Vec<(String, Option<Content>)>,
    pub validator: Option<String>,
    pub checker: Option<String>,
    /// The samples come first.
    pub fixed_cases: Vec<NewCase>,
}

impl Files {
    pub fn of(folder: &Folder) -> Result<Self> {
        let content_if_there =
            |name: &str| if folder.has(name) { folder.content(name).map(Some) } else { Ok(None) };
        let mut files = Self::default();
        for name in folder.list("")? {
            let is_input = name.contains(".in");
            let is_answer = name.contains(".out") && !is_input;
            if is_answer || name.starts_with("rejected") || !folder.root.join(&name).is_file() {
                continue;
            }
            if name.starts_with("correct") {
                files.references.push(name);
            } else if name.starts_with("generator") {
                files.generators.push(name);
            } else if name.starts_with("singlegen") {
                let answer = content_if_there(&format!("{name}.out"))?;
                files.single_generators.push((name, answer));
            } else if name == "validator.cpp" {
                files.validator = Some(name);
            } else if name == "checker.cpp" {
                files.checker = Some(name);
            } else if is_input || name.starts_with("testcase") {
                let mut answer = None;
                if is_input {
                    answer = content_if_there(&name.replacen(".in", ".out", 1))?;
                }
                let input = folder.content(&name)?;
                files.fixed_cases.push(NewCase { name: case_name(&name), input, answer });
            }
        }
        // Of two equal cases the earlier is kept.
        files.fixed_cases.sort_by_key(|case| (!is_sample(case), case.answer.is_none()));
        Ok(files)
    }
}

/// `sample-1` for `sample_1.in`.
pub fn case_name(file: &str) -> String {
    file.split('.').next().unwrap_or(file).replace('_', "-")
}

pub fn is_sample(case: &NewCase) -> bool {
    case.name.starts_with("sample")
}
