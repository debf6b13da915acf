//! A plain folder of cases, perhaps with a checker or an interactor in testlib's convention.

use super::folder::{is_archive, Folder};
use super::{limits, pairs, testlib};
use crate::import::ProblemData;
use crate::Result;

pub fn read(folder: &Folder) -> Result<ProblemData> {
    let mut data = ProblemData::default();
    limits::take_domjudge_time(folder, &mut data)?;
    let is_for_domjudge = folder.has("domjudge-problem.ini") || folder.has(".timelimit");
    for (kind, names) in testlib::USUAL_NAMES {
        let Some(path) = testlib::find(folder, names)? else { continue };
        // DOMjudge runs no program by such a name, so there it is some tool of the jury's.
        if is_for_domjudge && !testlib::is_included_by(folder, &path) {
            data.notes.push(format!(
                "{path} was left out: in a DOMjudge folder, only a program that includes \
                 testlib.h is taken as the {kind}"
            ));
            continue;
        }
        data.add_hook(testlib::hook(folder, kind, &path, None)?);
    }
    let paths = possible_cases(folder)?;
    pairs::take_cases(folder, &paths, &mut data)?;
    if data.cases.is_empty() {
        return Err(why_there_are_no_cases(&paths));
    }
    Ok(data)
}

/// The files among which the cases are.
pub fn possible_cases(folder: &Folder) -> Result<Vec<String>> {
    if folder.has("tests/01") {
        return folder.walk("tests/");
    }
    let mut paths = folder.walk("")?;
    // Polygon keeps the tests of its checker and of its validator there.
    paths.retain(|path| !path.starts_with("files/tests/"));
    for path in &paths {
        if ["/problem.yaml", "/problem.xml", "/info.toml", "/task.yaml"]
            .iter()
            .any(|end| path.ends_with(end))
        {
            return Err(format!(
                "it holds whole packages, such as that of {path}; give the folder of one"
            ));
        }
    }
    Ok(paths)
}

pub fn why_there_are_no_cases(paths: &[String]) -> String {
    match paths.iter().find(|path| is_archive(path)) {
        Some(archive) => format!("it has no cases, only the archive {archive}; unpack that"),
        None => {
            "it has no cases: neither NAME.in beside NAME.out or NAME.ans, nor in/ beside out/, \
                 nor tests/01 beside tests/01.a"
                .into()
        }
    }
}
