//! Creates an imported problem, or adds to one that exists. No file of the user's is changed.

use std::collections::{HashMap, HashSet};

use super::{check_not_interrupted, Checking, Content, NewCase, NewHook, ProblemData};
use crate::build::rustc_version;
use crate::judge::hooks::HookKind;
use crate::problem::StatedLimits;
use crate::report::{self, count, say};
use crate::sites::Site;
use crate::store::cases::{self, Listing};
use crate::store::scaffold::{NewProblem, Staging};
use crate::store::{files, Folders, Workspace};
use crate::text::fingerprint;
use crate::{Limits, Result};

/// What the command line says of every problem that is imported.
pub struct Settings {
    pub limits: StatedLimits,
    pub template: Option<String>,
    /// Otherwise Ctrl-C waits for the import to end.
    pub ctrl_c_cancels: bool,
}

/// Reports one line, and a note on whatever the user should know.
pub fn add_problem(
    workspace: &Workspace,
    name: &str,
    data: ProblemData,
    settings: &Settings,
) -> Result<()> {
    let folders = workspace.folders(name);
    let mut staging = Staging::new(workspace, name)?;
    staging.origin = Some(data.origin.clone().unwrap_or_else(|| "a pasted sample".into()));
    let mut import =
        Import { folders: &folders, staging: &staging, settings, notes: data.notes.clone() };

    let new_cases = import.stage_cases(&data.cases)?;
    let mut added = count(new_cases, "new case");
    if new_cases < data.cases.len() {
        added += &format!(" ({} skipped as known or repeated)", data.cases.len() - new_cases);
    }
    for hook in &data.hooks {
        if import.stage_hook(hook)? {
            added += &format!(", its {}", hook.kind);
        }
    }
    import.check_not_cancelled()?;

    let line = if folders.sources.exists() {
        import.add_to_existing(&data)?;
        format!("{name} exists: {added}")
    } else {
        format!("created {name}: {added}; {}", import.create(data)?)
    };
    say(&report::printable(&line, 400));
    // Several hooks may share a header, and each has a note if that differs.
    import.notes.dedup();
    for note in &import.notes {
        say(&report::note(note));
    }
    Ok(())
}

struct Import<'a> {
    folders: &'a Folders,
    staging: &'a Staging<'a>,
    settings: &'a Settings,
    notes: Vec<String>,
}

/// A case that the problem has already, with the fingerprint of its answer.
struct StoredCase {
    name: String,
    answer: Option<u64>,
}

impl Import<'_> {
    /// Returns the limits and the comparison, in words.
    fn create(&mut self, mut data: ProblemData) -> Result<String> {
        if let (Checking::Unstated, Some(comparison)) =
            (&data.checking, Site::of(&self.folders.name).comparison)
        {
            data.checking = Checking::Compares(comparison);
        }
        let stated = self.settings.limits.or(data.limits);
        let megabytes = data.usual_megabytes.unwrap_or(Limits::DEFAULT.megabytes);
        let limits = stated.over(Limits { megabytes, ..Limits::DEFAULT });
        self.notes.extend(self.staging.create(&NewProblem {
            name: &self.folders.name,
            limits,
            link: data.link,
            identity: data.identity,
            checker: data.checking.as_rust(),
            template: self.settings.template.as_deref(),
            rustc_version: &rustc_version(&self.folders.root)?,
        })?);

        let mark = |is_stated| if is_stated { "" } else { " (assumed)" };
        let time = format!("{} s{}", limits.time.as_secs_f64(), mark(stated.time.is_some()));
        let memory = format!("{} MB{}", limits.megabytes, mark(stated.megabytes.is_some()));
        Ok(format!("{time}, {memory}; {}", data.checking.describe()))
    }

    /// Its `tests/judge.rs` stays as it is, so the user is told what the source would have there.
    fn add_to_existing(&mut self, data: &ProblemData) -> Result<()> {
        self.staging.add_to_existing()?;
        if self.settings.limits.time.is_some() || self.settings.limits.megabytes.is_some() {
            let note =
                "the limits that you gave are for a new problem; change its own in tests/judge.rs";
            self.notes.push(note.into());
        }
        let limits = data.limits;
        let mut stated = Vec::new();
        if let Some(time) = limits.time {
            stated.push(format!("allows {} s", time.as_secs_f64()));
        }
        if let Some(megabytes) = limits.megabytes {
            stated.push(format!("allows {megabytes} MB"));
        }
        if data.checking != Checking::Unstated {
            stated.push(data.checking.describe());
        }
        if stated.is_empty() {
            return Ok(());
        }
        let mut note = format!("tests/judge.rs was not changed; the source {}", stated.join(", "));
        let has_checker = data.hooks.iter().any(|hook| hook.kind == HookKind::Checker);
        match (&data.checking, data.checking.as_rust()) {
            (Checking::Unstated, _) => {}
            (_, Some(checker)) => note += &format!(":\nchecker: {checker},"),
            (Checking::Interactor, _) if !has_checker => note += ", and so needs no checker there",
            _ => {}
        }
        self.notes.push(note);
        Ok(())
    }

    fn check_not_cancelled(&self) -> Result<()> {
        if self.settings.ctrl_c_cancels {
            check_not_interrupted()?;
        }
        Ok(())
    }

    /// Stages the cases that the problem lacks, and returns their number.
    fn stage_cases(&mut self, new_cases: &[NewCase]) -> Result<usize> {
        let stored = self.stored_cases_by_input()?;
        let mut seen = HashSet::new();
        let mut names = HashSet::new();
        for case in new_cases {
            self.check_not_cancelled()?;
            let input = case.input.read()?;
            let answer = case.answer.as_ref().map(Content::read).transpose()?;
            let input_print = fingerprint(&input);
            let answer_print = answer.as_deref().map(fingerprint);

            let twins = stored.get(&input_print).map(Vec::as_slice).unwrap_or_default();
            let is_stored =
                twins.iter().any(|twin| twin.answer == answer_print || answer.is_none());
            let is_repeat = !seen.insert((input_print, answer_print));
            if is_stored || is_repeat {
                continue;
            }
            if let Some(twin) = twins.iter().find(|twin| twin.answer.is_some()) {
                self.notes.push(format!(
                    "its case {} has another answer than the source gives",
                    twin.name
                ));
                continue;
            }

            let name = match twins.iter().find(|twin| !names.contains(&twin.name)) {
                // An import that was killed may have left this input without its answer.
                Some(twin) => twin.name.clone(),
                None => {
                    let name = cases::free_name(&self.folders.data, &case.name, &names);
                    files::write(&self.staging.data().join(format!("{name}.in")), &input)?;
                    name
                }
            };
            if let Some(answer) = answer {
                files::write(&self.staging.data().join(format!("{name}.out")), &answer)?;
            }
            names.insert(name);
        }
        Ok(names.len())
    }

    fn stored_cases_by_input(&self) -> Result<HashMap<u64, Vec<StoredCase>>> {
        let mut stored: HashMap<u64, Vec<StoredCase>> = HashMap::new();
        for case in Listing::even_if_unfinished(&self.folders.data)?.cases {
            self.check_not_cancelled()?;
            let input = fingerprint(&files::read(&case.input)?);
            let mut answer = None;
            if let Some(path) = &case.answer {
                answer = Some(fingerprint(&files::read(path)?));
            }
            stored.entry(input).or_default().push(StoredCase { name: case.name, answer });
        }
        Ok(stored)
    }

    /// Stages the hook, unless the problem has a program of that kind. Returns whether it did.
    fn stage_hook(&mut self, hook: &NewHook) -> Result<bool> {
        let hooks = self.folders.hooks();
        let own_programs = hook.kind.programs_in(&hooks)?;
        // An import that was killed may have left the program without its other files.
        let mut has_the_same_program = false;
        for (index, (path, content)) in hook.files.iter().enumerate() {
            let text = content.read()?;
            if let Ok(stored_text) = files::read(&hooks.join(path)) {
                if stored_text != text {
                    self.notes
                        .push(format!("hooks/{path} was kept, and differs from the source's"));
                } else if index == 0 {
                    has_the_same_program = true;
                }
            } else if own_programs.is_empty() || has_the_same_program {
                files::write(&self.staging.sources().join("hooks").join(path), &text)?;
            } else {
                let own = &own_programs[0];
                self.notes
                    .push(format!("hooks/{own} stays its {}, and is not the source's", hook.kind));
                break;
            }
        }
        Ok(own_programs.is_empty())
    }
}
