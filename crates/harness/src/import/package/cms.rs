//! Tasks for CMS, the contest system of the IOI, in its "Italian" layout.

use super::folder::Folder;
use super::yaml::Yaml;
use super::{limits, pairs, testlib};
use crate::import::{Checking, ProblemData, Stream};
use crate::sites::Comparison;
use crate::Result;

pub fn has_its_layout(folder: &Folder) -> Result<bool> {
    if !folder.root.join("input").is_dir() {
        return Ok(false);
    }
    Ok(folder.list("input")?.iter().any(|name| pairs::cms_number(name, "input").is_some()))
}

pub fn read(folder: &Folder) -> Result<ProblemData> {
    let task = Yaml::new(&folder.text("task.yaml")?);
    if task.text("output_only").is_some_and(|value| value.eq_ignore_ascii_case("true")) {
        return Err("it is an output_only task, which cannot be judged here".into());
    }
    if let Some(program) = own_program(folder)? {
        return Err(format!(
            "it has its own {program}, and CMS calls checkers and graders in a way that we do not"
        ));
    }

    let checking = Checking::Compares(Comparison::WordsOfEachLine);
    let mut data = ProblemData { checking, ..ProblemData::default() };
    for key in ["timeout", "time_limit"] {
        if let Some(seconds) = task.text(key) {
            data.limits.time = Some(limits::time(key, &seconds, 1.0)?);
        }
    }
    for key in ["memlimit", "memory_limit"] {
        if let Some(megabytes) = task.text(key) {
            data.limits.megabytes = Some(limits::megabytes(key, &megabytes, 1.0)?);
        }
    }
    if folder.has("task.yaml") {
        for (stream, key) in [(Stream::Input, "infile"), (Stream::Output, "outfile")] {
            // Without the key, CMS uses `input.txt` or `output.txt`. An empty name means none.
            if task.find(key).is_none() {
                data.note_named_file(stream, &format!("{}.txt", stream.names().0));
            } else if let Some(file) = task.text(key) {
                data.note_named_file(stream, &file);
            }
        }
    }

    pairs::take_cases(
        folder,
        &[folder.walk("input/")?, folder.walk("output/")?].concat(),
        &mut data,
    )?;
    if data.cases.is_empty() {
        return Err("it has inputs, but no answers such as output/output0.txt".into());
    }
    Ok(data)
}

/// The path of the task's checker, of the manager of an interactive task, or of a grader.
fn own_program(folder: &Folder) -> Result<Option<String>> {
    let stems = ["checker", "correttore", "manager", "grader", "stub"];
    for place in ["check/", "cor/", "sol/"] {
        for name in folder.list(place)? {
            if stems.contains(&name.split('.').next().unwrap_or_default()) {
                return Ok(Some(format!("{place}{name}")));
            }
        }
    }
    let Some(checker) = testlib::find(folder, testlib::CHECKER_NAMES)? else { return Ok(None) };
    // `check/` may be there and hold nothing of the kind.
    Ok(Some(checker).filter(|path| folder.root.join(path).is_file()))
}
