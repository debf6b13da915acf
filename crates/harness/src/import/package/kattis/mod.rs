//! Kattis and ICPC problem packages, in the legacy format and in that of 2025-09.

mod cases;
mod validator;

use super::folder::Folder;
use super::limits;
use super::yaml::Yaml;
use crate::import::{Checking, ProblemData};
use crate::judge::hooks::HookKind;
use crate::sites::Comparison;
use crate::text::words::Words;
use crate::{Limits, Result};

/// What the format gives as a judge's usual limit.
const USUAL_MEGABYTES: u64 = 2048;
/// The words of `type` and of `validation` that we can honour.
const KNOWN_TYPES: [&str; 6] =
    ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
/// These keys of `limits` are for the jury's own tools, and do not bind a solution.
const LIMITS_OF_THE_JURY: [&str; 5] =
    ["time_multiplier", "time_safety_margin", "time_resolution", "compilation_", "validation_"];

pub fn read(folder: &Folder) -> Result<ProblemData> {
    let problem = Yaml::new(&folder.text("problem.yaml")?);
    let is_legacy = match problem.text("problem_format_version").as_deref() {
        None | Some("legacy" | "legacy-icpc") => true,
        Some("2023-07-draft" | "2023-07" | "2025-09") => false,
        Some(other) => return Err(format!("its format version {other} is not known")),
    };
    let types = [problem.get("type").words(), problem.get("validation").words()].concat();
    let has_type = |wanted: &str| types.iter().any(|word| word == wanted);
    if let Some(unknown) = types.iter().find(|word| !KNOWN_TYPES.contains(&word.as_str())) {
        return Err(format!("it is a {unknown} problem, which cannot be judged here"));
    }
    if let Some(part) = ["include", "static_validator"].into_iter().find(|part| folder.has(part)) {
        return Err(format!("its {part}/ cannot be honoured here"));
    }

    let mut data = ProblemData { usual_megabytes: Some(USUAL_MEGABYTES), ..ProblemData::default() };
    take_limits(&problem, &mut data)?;
    limits::take_domjudge_time(folder, &mut data)?;
    if has_type("scoring") {
        data.notes.push(
            "it is a scored problem; the scores of its groups are not worked out here".into(),
        );
    }
    let is_interactive = has_type("interactive");
    let mut flags = problem.get("validator_flags").words();
    flags.extend(cases::take(folder, is_interactive, &mut data)?);

    // A legacy `problem.yaml` must ask for its validator. Otherwise it is enough that one is there.
    let place =
        ["output_validator", "output_validators"].into_iter().find(|place| folder.has(place));
    let must_ask = is_legacy && folder.has("problem.yaml");
    if has_type("custom") || is_interactive || (place.is_some() && !must_ask) {
        let place = place.ok_or("its output validator is missing")?;
        let kind = if is_interactive { HookKind::Interactor } else { HookKind::Checker };
        data.add_hook(validator::hook(folder, &problem, place, kind, &flags)?);
    } else {
        use_default_validator(flags.join(" "), &mut data)?;
    }
    Ok(data)
}

/// Each key of `limits` is taken, or is none of a solution's business, or gets a note.
fn take_limits(problem: &Yaml, data: &mut ProblemData) -> Result<()> {
    let stated = problem.get("limits");
    if problem.has_reference() || stated.has_reference() {
        return Err(
            "its limits may come from an anchor or an alias in YAML, which we cannot read".into()
        );
    }
    if stated.entries().is_empty() && stated.words().iter().any(|word| word != "{}") {
        return Err("its limits are not a list of keys and values".into());
    }
    for (key, _) in stated.entries() {
        let Some(value) = stated.text(&key) else { continue };
        let name = format!("limits.{key}");
        match key.as_str() {
            "time_limit" => data.limits.time = Some(limits::time(&name, &value, 1.0)?),
            "memory" => data.limits.megabytes = Some(limits::megabytes(&name, &value, 1.0)?),
            "output" => data.notes.push(format!(
                "its {name} of {value} MiB is not honoured: the limit here is {} MiB",
                Limits::OUTPUT_BYTES >> 20
            )),
            _ if LIMITS_OF_THE_JURY.iter().any(|start| key.starts_with(start)) => {}
            _ => data.notes.push(format!("its {name} of {value} is not honoured here")),
        }
    }
    Ok(())
}

fn use_default_validator(flags: String, data: &mut ProblemData) -> Result<()> {
    if Words::from_kattis_flags(&flags)?.is_space_sensitive {
        let note = "space_change_sensitive is weaker here: spaces that end a line are ignored";
        data.notes.push(note.into());
    }
    data.checking = match flags.as_str() {
        "" => Checking::Compares(Comparison::WordsAnyCase),
        "case_sensitive" => Checking::Compares(Comparison::Words),
        _ => Checking::Kattis(flags),
    };
    Ok(())
}
