//! Pairs inputs with their answers, in each of the usual layouts.

use std::collections::{BTreeMap, HashSet};

use super::folder::Folder;
use crate::import::{Checking, NewCase, ProblemData};
use crate::report::first_few;
use crate::store::cases::{check_they_agree, looks_like_a_case};
use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Half {
    Input,
    Answer,
}

/// The files that claim to be each half of one case.
#[derive(Default)]
struct Halves<'a> {
    inputs: Vec<&'a str>,
    answers: Vec<&'a str>,
}

/// Adds the cases among `paths`. Each needs an answer, unless the problem is interactive.
pub fn take_cases(folder: &Folder, paths: &[String], data: &mut ProblemData) -> Result<()> {
    check_one_coci_task(paths)?;
    let mut cases: BTreeMap<String, Halves> = BTreeMap::new();
    for path in paths {
        match case_of(path) {
            Some((name, Half::Input)) => cases.entry(name).or_default().inputs.push(path),
            Some((name, Half::Answer)) => cases.entry(name).or_default().answers.push(path),
            None => {}
        }
    }

    let mut taken = HashSet::new();
    for (name, Halves { inputs, answers }) in cases {
        if inputs.is_empty() || (answers.is_empty() && data.checking != Checking::Interactor) {
            continue;
        }
        let read = |path: &str| folder.content(path)?.read();
        check_they_agree(&inputs, read)?;
        check_they_agree(&answers, read)?;
        let input = folder.content(inputs[0])?;
        let answer = answers.first().map(|path| folder.content(path)).transpose()?;
        // Library Checker calls its samples examples.
        let name = match name.strip_prefix("example_") {
            Some(number) => format!("sample-{number}"),
            None => name,
        };
        data.cases.push(NewCase { name, input, answer });
        taken.extend([inputs, answers].concat());
    }

    let mut left_out = paths.to_vec();
    left_out.retain(|path| {
        !taken.contains(path.as_str()) && (looks_like_a_case(path) || case_of(path).is_some())
    });
    if !left_out.is_empty() {
        data.notes
            .push(format!("left out, with no matching input or answer: {}", first_few(&left_out)));
    }
    Ok(())
}

/// COCI publishes a whole round in one archive, and only the files' names tell its tasks apart.
fn check_one_coci_task(paths: &[String]) -> Result<()> {
    let mut tasks: Vec<String> = Vec::new();
    for path in paths {
        if let Some(file) = CociFile::of(path.rsplit('/').next().unwrap_or(path)) {
            tasks.push(file.task.into());
        }
    }
    tasks.sort();
    tasks.dedup();
    if tasks.len() > 1 {
        return Err(format!(
            "it holds several tasks ({}); give a folder with one",
            first_few(&tasks)
        ));
    }
    Ok(())
}

/// The name of the case that a file belongs to, and which half of it the file is.
fn case_of(path: &str) -> Option<(String, Half)> {
    let mut folders: Vec<&str> = path.split('/').collect();
    let file = folders.pop()?;
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let is_number = stem.bytes().all(|byte| byte.is_ascii_digit());
    let half_folder = folders.iter().rposition(|name| half_named(name).is_some());

    let (name, half) = if let Some(index) = half_folder {
        // `in/NAME.txt` and `out/NAME.txt`, with any extension or none.
        let half = half_named(folders.remove(index))?;
        let has_known_extension = extension == "txt" || half_named(extension).is_some();
        let name = if has_known_extension { stem } else { file };
        (name.to_owned(), half)
    } else if let Some(half) = half_named(extension) {
        (stem.into(), half)
    } else if let Some(coci) = CociFile::of(file) {
        return Some((coci.case, coci.half));
    } else {
        match (&folders[..], extension) {
            // CMS.
            (["input"], _) => return Some((cms_number(file, "input")?.into(), Half::Input)),
            (["output"], _) => return Some((cms_number(file, "output")?.into(), Half::Answer)),
            // Polygon.
            (_, "") if is_number => (stem.into(), Half::Input),
            (_, "a") if is_number => (stem.into(), Half::Answer),
            _ => return None,
        }
    };
    folders.retain(|&folder| folder != "tests");
    folders.push(&name);
    Some((folders.join("/"), half))
}

/// For an extension, or the name of a folder.
fn half_named(name: &str) -> Option<Half> {
    match name.to_lowercase().as_str() {
        "in" => Some(Half::Input),
        "out" | "ans" => Some(Half::Answer),
        _ => None,
    }
}

/// The `7` of `input7.txt`, if `prefix` is `input`.
pub fn cms_number<'a>(file: &'a str, prefix: &str) -> Option<&'a str> {
    let number = file.strip_prefix(prefix)?.strip_suffix(".txt")?;
    number.parse::<u32>().ok()?;
    Some(number)
}

/// `TASK.in.1`, `TASK.out.1a`, or `TASK.dummy.in.1` for a sample.
struct CociFile<'a> {
    task: &'a str,
    case: String,
    half: Half,
}

impl<'a> CociFile<'a> {
    fn of(file: &'a str) -> Option<Self> {
        let (rest, number) = file.rsplit_once('.')?;
        let (task, half) = rest.rsplit_once('.')?;
        let half = half_named(half)?;
        if !number.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        Some(match task.strip_suffix(".dummy") {
            Some(task) => Self { task, case: format!("sample-{number}"), half },
            None => Self { task, case: number.into(), half },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_pairs_an_input_with_its_answer() {
        for (input, answer, name) in [
            ("big/1.in", "big/1.ANS", "big/1"),
            ("in/a.txt", "out/a.txt", "a"),
            ("in/a.1", "out/a.1", "a.1"),
            ("tests/01", "tests/01.a", "01"),
            ("input/input0.txt", "output/output0.txt", "0"),
            ("sum.in.1a", "sum.out.1a", "1a"),
            ("sum.dummy.in.2", "sum.dummy.out.2", "sample-2"),
        ] {
            assert_eq!(case_of(input), Some((name.into(), Half::Input)));
            assert_eq!(case_of(answer), Some((name.into(), Half::Answer)));
        }
        for other in ["a.in.txt", "input/notes.txt", "check.cpp", "Makefile"] {
            assert_eq!(case_of(other), None, "{other}");
        }
    }
}
