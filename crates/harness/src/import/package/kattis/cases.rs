//! The cases in a Kattis package's `data/`.

use crate::import::package::folder::Folder;
use crate::import::package::yaml::Yaml;
use crate::import::{NewCase, ProblemData};
use crate::report::first_few;
use crate::Result;

/// Adds the cases, and returns the flags that they give the validator. A problem here has one set
/// of flags, so these must be the same for every secret case.
pub fn take(folder: &Folder, is_interactive: bool, data: &mut ProblemData) -> Result<Vec<String>> {
    // The path and the flags of the first case. The secret cases go first, so that theirs count.
    let mut first: Option<(String, Vec<String>)> = None;
    let mut lone_answers = Vec::new();
    for path in [folder.walk("data/secret/")?, folder.walk("data/sample/")?].concat() {
        if let Some((case, _)) = path.split_once(".files/") {
            return Err(format!(
                "{case}.files gives the solution files, which cannot be done here"
            ));
        }
        if path.strip_suffix(".ans").is_some_and(|stem| !folder.has(&format!("{stem}.in"))) {
            lone_answers.push(path.clone());
        }
        let Some(stem) = path.strip_suffix(".in") else { continue };
        if !setting(folder, stem, &["args"])?.words().is_empty() {
            return Err(format!("{path} gives the solution args, which cannot be done here"));
        }

        let flags = validator_flags(folder, stem)?;
        let (first_path, first_flags) = first.get_or_insert_with(|| (path.clone(), flags.clone()));
        if flags != *first_flags {
            let is_sample = |path: &str| path.starts_with("data/sample/");
            if !is_sample(&path) || is_sample(first_path) {
                return Err(format!("{first_path} and {path} have different validator flags"));
            }
            data.notes.push(format!("{path} was left out: its validator flags are its own"));
            continue;
        }

        let answer_path = format!("{stem}.ans");
        let mut answer = None;
        if folder.has(&answer_path) || !is_interactive {
            answer = Some(folder.content(&answer_path)?);
        }
        let name = stem["data/".len()..].into();
        data.cases.push(NewCase { name, input: folder.content(&path)?, answer });
    }
    if !lone_answers.is_empty() {
        data.notes.push(format!("left out, with no matching input: {}", first_few(&lone_answers)));
    }
    // Of two equal cases the earlier is kept, and that should be the sample.
    data.cases.sort_by_key(|case| !case.name.starts_with("sample/"));
    match first {
        Some((_, flags)) => Ok(flags),
        None => Err("it has no cases in data/sample or data/secret".into()),
    }
}

fn validator_flags(folder: &Folder, stem: &str) -> Result<Vec<String>> {
    let value = setting(folder, stem, &["output_validator_args", "output_validator_flags"])?;
    let flags = value.words();
    let has_reference = flags.iter().any(|flag| flag.starts_with(['&', '*']));
    if has_reference || !value.entries().is_empty() {
        return Err(format!("the validator's flags for {stem}.in are not a plain list"));
    }
    Ok(flags)
}

/// The value of one of `keys` for a case: its own, or that of the nearest group above it.
fn setting(folder: &Folder, stem: &str, keys: &[&str]) -> Result<Yaml> {
    let mut files = vec![format!("{stem}.yaml")];
    for (slash, _) in stem.rmatch_indices('/') {
        let group = &stem[..slash];
        files.extend([format!("{group}/test_group.yaml"), format!("{group}/testdata.yaml")]);
    }
    // The format has no such keys there, but the packages of Google Code Jam do.
    files.push("problem.yaml".into());
    for file in files {
        let yaml = Yaml::new(&folder.text(&file)?);
        if let Some(value) = keys.iter().find_map(|key| yaml.find(key)) {
            return Ok(value);
        }
    }
    Ok(Yaml::default())
}
