//! The inputs and answers in a problem's judge data.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::files::{self, cannot};
use super::unfinished;
use crate::report::first_few;
use crate::text::fingerprint;
use crate::Result;

#[derive(Clone)]
pub struct Case {
    /// Its path in the judge data, without the extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }

    /// Whether this case is there to test the limits, and so needs no answer.
    pub fn is_max(&self) -> bool {
        let file_name = self.name.rsplit('/').next().unwrap_or_default();
        self.name.starts_with("max") || file_name.starts_with("max")
    }
}

/// What a folder of judge data holds.
pub struct Listing {
    /// Every input, with or without an answer, samples first.
    pub cases: Vec<Case>,
    /// The files that look like an answer or an input, and belong to no case.
    strays: Vec<PathBuf>,
    folder: PathBuf,
}

/// The cases that can be judged, and what is to be said of the rest.
pub struct Selection {
    pub cases: Vec<Case>,
    /// The data that is missing, without which the check is incomplete.
    pub missing: Option<String>,
    pub note: Option<String>,
}

impl Listing {
    /// Fails if cases may be missing because an import did not finish.
    pub fn of(folder: &Path) -> Result<Self> {
        unfinished::check_there_is_none(folder)?;
        Self::even_if_unfinished(folder)
    }

    pub fn even_if_unfinished(folder: &Path) -> Result<Self> {
        let paths = files::walk(folder)?;
        let inputs = with_extension(&paths, "in");
        let input_names: HashSet<&str> = inputs.iter().map(|&(name, _)| name).collect();
        let mut strays: BTreeSet<&str> = paths.iter().map(String::as_str).collect();
        strays.retain(|path| looks_like_a_case(path));

        let mut answers_by_name: HashMap<&str, Vec<&str>> = HashMap::new();
        let mut answers_by_lowercase_name: HashMap<String, Vec<&str>> = HashMap::new();
        for (name, path) in [with_extension(&paths, "out"), with_extension(&paths, "ans")].concat()
        {
            if input_names.contains(name) {
                answers_by_name.entry(name).or_default().push(path);
            } else {
                answers_by_lowercase_name.entry(name.to_lowercase()).or_default().push(path);
            }
        }

        let mut cases = Vec::new();
        for (name, input) in inputs {
            strays.remove(input);
            let mut answers = answers_by_name.remove(name).unwrap_or_default();
            answers
                .extend(answers_by_lowercase_name.get(&name.to_lowercase()).into_iter().flatten());
            for answer in &answers {
                strays.remove(answer);
            }
            check_they_agree(&answers, |path| files::read(&folder.join(path)))
                .map_err(|cause| format!("in {}, {cause}", files::shown(folder)))?;
            let answer = answers.first().map(|path| folder.join(path));
            cases.push(Case { name: name.into(), input: folder.join(input), answer });
        }
        // Of two names that differ only in a last number, the shorter comes first: 9 before 10.
        cases.sort_by_cached_key(|case| {
            let stem = case.name.trim_end_matches(|c: char| c.is_ascii_digit());
            (!case.is_sample(), stem.to_owned(), case.name.len())
        });
        let strays = strays.into_iter().map(|path| folder.join(path)).collect();
        Ok(Self { cases, strays, folder: folder.into() })
    }

    /// Every case that can be judged. A lone `NAME.in` or `NAME.out` in the folder itself is surely
    /// a mistake. Anything else that looks like a case may be kept on purpose, and gets a note.
    pub fn judgeable_cases(self, needs_answers: bool) -> Selection {
        let mut cases = Vec::new();
        let mut unused_files = Vec::new();
        for case in self.cases {
            if case.answer.is_some() || case.is_max() || !needs_answers {
                cases.push(case);
            } else {
                unused_files.push(case.input);
            }
        }
        unused_files.extend(self.strays);

        let mut lone_halves = Vec::new();
        let mut passed_over = Vec::new();
        for path in &unused_files {
            let file = files::with_slashes(path.strip_prefix(&self.folder).unwrap_or(path));
            let is_at_top = !file.contains('/');
            match file.rsplit_once('.') {
                Some((name, "in")) if is_at_top => {
                    lone_halves.push(format!("{file} has no {name}.out"))
                }
                Some((name, "out")) if is_at_top => {
                    lone_halves.push(format!("{file} has no {name}.in"))
                }
                _ => passed_over.push(file),
            }
        }

        let folder = files::shown(&self.folder);
        let mut hint = "";
        if needs_answers && cases.is_empty() {
            hint = "\nAn interactive problem needs hooks/interactor.* in its crate, and no answers.\n\
                    Without one, `--compare none --copy` compiles the solution and copies it unchecked.";
        }
        let mut selection = Selection { cases, missing: None, note: None };
        if !lone_halves.is_empty() {
            selection.missing = Some(format!("in {folder}, {}{hint}", first_few(&lone_halves)));
        } else if selection.cases.is_empty() {
            selection.missing =
                Some(format!("no cases: add sample-1.in and sample-1.out to {folder}{hint}"));
        }
        if !passed_over.is_empty() {
            let files = first_few(&passed_over);
            selection.note =
                Some(format!("not judged, since a case is NAME.in beside NAME.out: {files}"));
        }
        selection
    }

    /// The cases that `names` stand for.
    pub fn named(self, names: &[String]) -> Result<Selection> {
        for name in names {
            if !self.cases.iter().any(|case| self.is_named(case, name)) {
                let all: Vec<_> = self.cases.iter().map(|case| case.name.clone()).collect();
                return Err(format!("there is no case {name:?}; there are: {}", first_few(&all)));
            }
        }
        let mut cases = self.cases.clone();
        cases.retain(|case| names.iter().any(|name| self.is_named(case, name)));
        Ok(Selection { cases, missing: None, note: None })
    }

    /// A case is named with or without `.in`, or by any path to its input.
    fn is_named(&self, case: &Case, name: &str) -> bool {
        if case.name == name || case.input == self.folder.join(name) {
            return true;
        }
        let Ok(path) = Path::new(name).canonicalize() else { return false };
        case.input.canonicalize().is_ok_and(|input| input == path)
    }
}

/// Of `1.out` and `1.ans`, one may be the jury's answer and the other what some program printed.
pub fn check_they_agree(paths: &[&str], read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<()> {
    let [first, others @ ..] = paths else { return Ok(()) };
    for other in others {
        if fingerprint(&read(first)?) != fingerprint(&read(other)?) {
            return Err(format!("{first} and {other} disagree; delete the one that is wrong"));
        }
    }
    Ok(())
}

/// The name and the path of each file with this extension, in either letter case.
fn with_extension<'a>(paths: &'a [String], wanted: &str) -> Vec<(&'a str, &'a str)> {
    let mut found = Vec::new();
    for path in paths {
        if let Some((name, extension)) = path.rsplit_once('.') {
            if extension.eq_ignore_ascii_case(wanted) {
                found.push((name, path.as_str()));
            }
        }
    }
    found
}

pub fn looks_like_a_case(path: &str) -> bool {
    let signs = ["in", "out", "ans", "input", "output", "answer", "expected"];
    let lower = path.to_lowercase();
    let has_sign = lower.split(|c: char| !c.is_alphabetic()).any(|word| signs.contains(&word));
    let is_backup = path.ends_with('~');
    (has_sign || lower.ends_with(".a")) && !is_backup
}

/// `wanted`, or that with the first number that is free. `reserved` are names whose files are yet
/// to be moved into `folder`.
pub fn free_name(folder: &Path, wanted: &str, reserved: &HashSet<String>) -> String {
    let is_taken = |name: &str| {
        let exists =
            |extension| folder.join(format!("{name}.{extension}")).symlink_metadata().is_ok();
        reserved.contains(name) || ["in", "out", "ans", "IN", "OUT", "ANS"].into_iter().any(exists)
    };
    let stem = wanted.strip_suffix("-1").unwrap_or(wanted);
    let mut name = wanted.to_owned();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{stem}-{number}");
    }
    name
}

/// Adds a case as `STEM-1`, or with the first number that is free.
pub fn save(folder: &Path, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<Case> {
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    let name = free_name(folder, &format!("{stem}-1"), &HashSet::new());
    let input_path = folder.join(format!("{name}.in"));
    let answer_path = folder.join(format!("{name}.out"));
    create_new(&input_path, input)?;
    let Some(answer) = answer else {
        return Ok(Case { name, input: input_path, answer: None });
    };
    if let Err(cause) = create_new(&answer_path, answer) {
        let _ = fs::remove_file(input_path);
        return Err(cause);
    }
    Ok(Case { name, input: input_path, answer: Some(answer_path) })
}

/// Writes a file that must not exist, and leaves no part of it behind on an error.
fn create_new(path: &Path, text: &[u8]) -> Result<()> {
    let mut file =
        File::options().write(true).create_new(true).open(path).map_err(cannot("create", path))?;
    if let Err(error) = file.write_all(text) {
        let _ = fs::remove_file(path);
        return Err(cannot("write", path)(error));
    }
    Ok(())
}
