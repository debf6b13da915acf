//! A problem of Library Checker, once its cases have been generated.

use super::folder::Folder;
use super::{limits, pairs, testlib};
use crate::import::{Content, ProblemData};
use crate::judge::hooks::HookKind;
use crate::Result;

pub fn read(folder: &Folder) -> Result<ProblemData> {
    let mut data = ProblemData { usual_megabytes: Some(1024), ..ProblemData::default() };
    if let Some(seconds) = limits::setting(&folder.text("info.toml")?, "timelimit") {
        data.limits.time = Some(limits::time("timelimit", &seconds, 1.0)?);
    }

    // All of its problems share this one file, which is the only one that we take from outside.
    let shared_header = folder.root.join("../../common/testlib.h");
    let mut testlib_header = None;
    if shared_header.symlink_metadata().is_ok_and(|file| file.is_file()) {
        testlib_header = Some(Content::File(shared_header));
    }
    data.add_hook(testlib::hook(folder, HookKind::Checker, "checker.cpp", testlib_header)?);

    pairs::take_cases(folder, &[folder.walk("in/")?, folder.walk("out/")?].concat(), &mut data)?;
    if data.cases.is_empty() {
        return Err("it has no cases yet; Library Checker's generate.py makes them".into());
    }
    Ok(data)
}
