//! Packages from Polygon, the problem editor of Codeforces.

use super::folder::Folder;
use super::{limits, pairs, plain, testlib};
use crate::import::{Checking, NewCase, ProblemData, Stream};
use crate::Result;

const HOW_TO_GET_ALL: &str =
    "For all tests, download the full package from Polygon, or run its doall.sh; then import again.";

pub fn read(folder: &Folder) -> Result<ProblemData> {
    let xml = folder.text("problem.xml")?;
    if between(&xml, "run-count=\"", '"').is_some_and(|count| count != "1") {
        return Err("it is a multi-pass problem, which cannot be judged here".into());
    }
    let mut data = ProblemData::default();
    if let Some(milliseconds) = between(&xml, "<time-limit>", '<') {
        data.limits.time = Some(limits::time("time-limit", milliseconds, 1e3)?);
    }
    if let Some(bytes) = between(&xml, "<memory-limit>", '<') {
        data.limits.megabytes = Some(limits::megabytes("memory-limit", bytes, f64::from(1 << 20))?);
    }
    if xml.contains(" points=\"") {
        data.notes.push("its tests carry points, which are not added up here".into());
    }
    for stream in Stream::BOTH {
        let (side, standard) = stream.names();
        match between(&xml, &format!(" {side}-file=\""), '"') {
            Some(file) if !file.is_empty() && file != standard => {
                data.note_named_file(stream, file)
            }
            _ => {}
        }
    }
    take_hooks(folder, &xml, &mut data)?;
    take_cases(folder, &xml, &mut data)?;
    Ok(data)
}

fn take_hooks(folder: &Folder, xml: &str, data: &mut ProblemData) -> Result<()> {
    for (kind, usual_names) in testlib::USUAL_NAMES {
        let element = xml.split_once(&format!("<{kind}")).map(|(_, rest)| rest);
        let path = match element.and_then(|element| between(element, "<source path=\"", '"')) {
            Some(path) if folder.has(path) => Some(path.into()),
            _ => testlib::find(folder, usual_names)?,
        };
        match path {
            Some(path) => data.add_hook(testlib::hook(folder, kind, &path, None)?),
            None if element.is_some() => return Err(format!("its {kind} is missing")),
            None => {}
        }
    }
    Ok(())
}

/// A "standard" package has only the inputs that were written by hand, and no answers.
fn take_cases(folder: &Folder, xml: &str, data: &mut ProblemData) -> Result<()> {
    let mut paths = plain::possible_cases(folder)?;
    paths.retain(|path| !path.starts_with("statement") && !path.starts_with("files/"));
    let earlier_notes = data.notes.len();
    pairs::take_cases(folder, &paths, data)?;
    if !data.cases.is_empty() {
        let taken = data.cases.len();
        match between(xml, "<test-count>", '<').and_then(|count| count.parse::<usize>().ok()) {
            Some(all) if all > taken => {
                data.notes
                    .push(format!("only {taken} of its {all} tests were taken.\n{HOW_TO_GET_ALL}"));
            }
            _ => {}
        }
        return Ok(());
    }

    // The note below explains the inputs that were left out.
    data.notes.truncate(earlier_notes);
    if data.checking == Checking::Interactor {
        // The samples of such a statement are dialogues, which an interactor cannot read.
        return Err(format!("it is interactive, and holds no tests. {HOW_TO_GET_ALL}"));
    }
    data.cases = statement_samples(folder)?;
    if data.cases.is_empty() {
        return Err(format!("{}.\n{HOW_TO_GET_ALL}", plain::why_there_are_no_cases(&paths)));
    }
    data.notes.push(format!(
        "its tests have no answers, so only the statement's samples were taken.\n{HOW_TO_GET_ALL}"
    ));
    Ok(())
}

/// `example.01` and `example.01.a`, from the first of the statement's languages that has them.
fn statement_samples(folder: &Folder) -> Result<Vec<NewCase>> {
    let mut samples = Vec::new();
    let mut chosen_language = None;
    for path in [folder.walk("statements/")?, folder.walk("statement-sections/")?].concat() {
        let Some((language, number)) = path.rsplit_once("/example.") else { continue };
        let answer = format!("{path}.a");
        if folder.has(&answer) && chosen_language.get_or_insert(language.to_owned()) == language {
            samples.push(NewCase {
                name: format!("sample-{}", number.trim_start_matches('0')),
                input: folder.content(&path)?,
                answer: Some(folder.content(&answer)?),
            });
        }
    }
    Ok(samples)
}

/// What stands between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: char) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}
