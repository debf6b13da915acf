//! A Kattis package's own output validator, which is our checker or our interactor.

use std::path::Path;

use crate::import::package::folder::Folder;
use crate::import::package::yaml::Yaml;
use crate::import::{Content, NewHook};
use crate::judge::hooks::layout::{sources_of_folder, KATTIS_PREFIX};
use crate::judge::hooks::HookKind;
use crate::report::first_few;
use crate::Result;

/// The one program in the folder `place`: its files lie there, or in the one folder inside it.
pub fn hook(
    folder: &Folder,
    problem: &Yaml,
    place: &str,
    kind: HookKind,
    flags: &[String],
) -> Result<NewHook> {
    let paths = folder.walk(&format!("{place}/"))?;
    let is_file = |name: &str| paths.contains(&format!("{place}/{name}"));
    let home = match &folder.list(place)?[..] {
        [only] if !is_file(only) => format!("{place}/{only}"),
        several @ [_, _, ..] if place == "output_validators" => {
            return Err(format!(
                "it has several output validators ({}), and only one can be used here; \
                 delete the others if they are not needed",
                first_few(several)
            ))
        }
        _ => place.into(),
    };
    sources_of_folder(Path::new(""), &folder.list(&home)?)
        .map_err(|why| format!("its validator {home} {why}"))?;

    let name = format!("{KATTIS_PREFIX}{kind}");
    let mut files = Vec::new();
    for path in &paths {
        let content = folder.content(path)?;
        check_no_constants(problem, &content)?;
        files.push((format!("{name}{}", &path[home.len()..]), content));
    }
    let mut flag_lines = String::new();
    for flag in flags {
        flag_lines += &format!("{flag}\n");
    }
    let flag_file = Content::Text(flag_lines);
    check_no_constants(problem, &flag_file)?;
    files.push((format!("{name}.flags"), flag_file));
    Ok(NewHook { kind, files })
}

/// The format has each `{{constant}}` in a validator filled in, and we copy the text unedited.
fn check_no_constants(problem: &Yaml, content: &Content) -> Result<()> {
    for (constant, _) in problem.get("constants").entries() {
        let blank = ["{{", &constant].concat();
        if String::from_utf8_lossy(&content.read()?).contains(&blank) {
            return Err(format!(
                "its validator uses the constant {constant}, which is not filled in here"
            ));
        }
    }
    Ok(())
}
