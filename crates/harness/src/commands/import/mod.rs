//! `import.sh`: a problem from the browser extension, a package or the terminal.

use super::arguments::{Arguments, CrateFlags};
use super::Status;
use crate::import::{add_problem, extension, package, paste, ProblemData, Settings};
use crate::judge::hooks::HookKind;
use crate::process::Interrupts;
use crate::report::say;
use crate::store::{files, lookup, scaffold, Folders, Workspace};
use crate::Result;

pub const HELP: &str = include_str!("help.txt");

enum Origin {
    Extension { port: Option<u16> },
    Terminal { name: String },
    Package { name: String, folder: String },
}

pub struct Options {
    origin: Origin,
    flags: CrateFlags,
}

impl Options {
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let mut flags = CrateFlags::default();
        let mut port = None;
        while let Some(flag) = arguments.next_flag() {
            match flag {
                "--port" => port = Some(arguments.integer(0..=u16::MAX.into())? as u16),
                _ => flags.read(flag, &mut arguments)?,
            }
        }
        let origin = match (&arguments.names[..], port) {
            ([], port) => Origin::Extension { port },
            (_, Some(_)) => return Err("--port is for listening, which takes no name".into()),
            ([name], _) => Origin::Terminal { name: name.clone() },
            ([name, folder], _) => Origin::Package { name: name.clone(), folder: folder.clone() },
            _ => return Err("expected at most a name and a folder; see --help".into()),
        };
        Ok(Self { origin, flags })
    }
}

/// `function_hooks` asks a problem's judge program which hooks it has as functions.
pub fn run(
    workspace: &Workspace,
    options: &Options,
    function_hooks: impl Fn(&Folders) -> Result<Vec<HookKind>>,
) -> Result<Status> {
    let settings = Settings {
        limits: options.flags.limits,
        template: options.flags.template()?,
        // A package can be imported again, but a click or a pasted text would be lost.
        ctrl_c_cancels: matches!(options.origin, Origin::Package { .. }),
    };
    match &options.origin {
        Origin::Extension { port } => extension::listen(workspace, *port, &settings)?,
        Origin::Package { name, folder } => {
            let name = target(workspace, name)?;
            let folders = workspace.folders(&name);
            // Ctrl-C takes effect once the files that were made on the way have been removed.
            let _interrupts = Interrupts::hold();
            let mut data = package::read(folder.as_ref(), &folders)?;
            // A program would override the function of its name.
            let has_tools = data.hooks.iter().any(|hook| !hook.kind.decides_verdicts());
            if has_tools && folders.sources.exists() {
                let mut own_hooks = function_hooks(&folders)?;
                if names_a_stock_checker(&folders)? {
                    // A mere comparison would refuse the other right answers.
                    own_hooks.retain(|&kind| kind != HookKind::Checker);
                }
                data.leave_out_hooks(&own_hooks);
            }
            add_problem(workspace, &name, data, &settings)?;
        }
        Origin::Terminal { name } => {
            let name = target(workspace, name)?;
            paste::check_terminal()?;
            // Each sample is saved as it comes, so that Ctrl-C loses none.
            while let Some(sample) = paste::next_sample()? {
                let data = ProblemData { cases: vec![sample], ..ProblemData::default() };
                add_problem(workspace, &name, data, &settings)?;
            }
            if !workspace.folders(&name).sources.exists() {
                add_problem(workspace, &name, ProblemData::default(), &settings)?;
            }
        }
    }
    Ok(Status::Passed)
}

fn names_a_stock_checker(folders: &Folders) -> Result<bool> {
    let judge = files::read(&folders.sources.join("tests/judge.rs"))?;
    let judge = String::from_utf8_lossy(&judge);
    let names = ["same_words", "baekjoon_default", "floats_within", "kattis_default"];
    Ok(names.iter().any(|name| judge.contains(name)))
}

/// A problem that exists, by its name, its number or a path; or else a new problem's name. A mere
/// word or fragment of a name would too easily send the cases to the wrong problem.
fn target(workspace: &Workspace, word: &str) -> Result<String> {
    if let [name] = &lookup::matches(workspace, word)?[..] {
        // Such as `1000` or `boj-1000`.
        let is_number = word.starts_with(char::is_numeric)
            || (word.contains('-') && word.contains(char::is_numeric));
        let has_number = is_number && format!("-{name}-").contains(&format!("-{word}-"));
        let is_path = word.contains(['/', '.']);
        if name == word || has_number || is_path {
            return Ok(name.clone());
        }
        say(&format!("note: this is not {name}, which needs its whole name"));
    }
    scaffold::check_name(workspace, word)?;
    Ok(word.into())
}
