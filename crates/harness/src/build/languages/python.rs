//! Python. To compile is only to check the syntax, so that a syntax error is `CE`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::{command_in, Grading, Language, Placement, SeveralFiles};
use crate::build::outline::{has_code, is_in_a_word, Outline, Syntax};
use crate::build::{Built, Profile};
use crate::process::{Program, LINKS_THE_STACK};
use crate::sites::Runtime;
use crate::Limits;

pub const PYTHON: Language = Language {
    extensions: &["py", "py3"],
    syntax: Syntax::Python,
    compiler: || [interpreter(), &["-c".into(), CHECK_SYNTAX.into()]].concat(),
    flags: |_| Vec::new(),
    output: |_| Vec::new(),
    listing: None,
    placement: Placement::InPlace,
    support_files: &[],
    several_files: SeveralFiles::ImportedByMain,
    grading: Grading::SolutionAsArgument,
    empty_program: "",
    advice: &[],
    file_writers: &[",\"w\"", "mode=\"w\"", "open(\"w\"", "write_text"],
    runtime,
    start,
    exception_mark: Some("Traceback (most recent call last)"),
    caveat,
};

const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// Without this, Python on Windows reads and writes in the local code page.
const USE_UTF8: (&str, &str) = ("PYTHONUTF8", "1");
/// The installers for Windows provide `python` or `py`. `python3` often only opens the
/// Microsoft Store.
const USUAL_NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] };

fn runtime() -> Runtime {
    if interpreter().iter().any(|word| word.to_lowercase().contains("pypy")) {
        return Runtime::PyPy;
    }
    Runtime::CPython
}

fn start(built: &Built, _limits: Limits) -> Program {
    let words = interpreter();
    // `-B` leaves no `__pycache__` among the user's files.
    let program = Program::new(&words[0]).with(&words[1..]).with(["-B"]);
    let program = program.with(built.settings.site.python_flags);
    program.with(built.source.grader()).with([built.source.path()]).with_environment(&[USE_UTF8])
}

/// Many people start every file with `read = sys.stdin.readline`. That only gives stdin another
/// name, so the file reads it only if it goes on to use that name.
pub fn reads_stdin(outline: &Outline) -> bool {
    let mut names = vec!["stdin"];
    for statement in outline.0.split(['\n', ';']) {
        let words: Vec<&str> = statement.split(|next| !is_in_a_word(next)).collect();
        if ["import", "from"].contains(&words[0]) {
            for part in words.windows(3) {
                if let ["stdin", "as", name] = part {
                    names.push(name);
                }
            }
            continue;
        }
        let has_call = ["input(", "open(0", "read(0"].iter().any(|call| has_code(statement, call));
        if !has_call && !words.iter().any(|word| names.contains(word)) {
            continue;
        }
        let Some(value) = statement[words[0].len()..].strip_prefix('=') else { return true };
        let is_only_named = value.chars().all(|next| is_in_a_word(next) || next == '.');
        if !is_only_named && words[1] != "lambda" {
            return true;
        }
        names.push(words[0]);
    }
    false
}

/// Where the modules that the file at `path` imports would be, if they were the user's own.
pub fn import_paths(path: &Path, outline: &Outline) -> Vec<PathBuf> {
    let mut modules = Vec::new();
    for statement in outline.0.split(['\n', ';', ':']) {
        if let Some(list) = statement.strip_prefix("import ") {
            modules.extend(list.split(',').map(String::from));
        } else if let Some((package, list)) =
            statement.strip_prefix("from ").and_then(|rest| rest.split_once(" import"))
        {
            modules.push(package.into());
            modules.extend(list.split(',').map(|name| format!("{package}.{}", name.trim())));
        }
    }
    let mut paths = Vec::new();
    for module in modules {
        let without_alias = module.split(' ').next().unwrap_or_default();
        let name = without_alias.replace('.', "/");
        paths.push(path.with_file_name(format!("{name}.py")));
        paths.push(path.with_file_name(name).join("__init__.py"));
    }
    paths
}

fn caveat(_profile: Profile) -> Option<&'static str> {
    if LINKS_THE_STACK {
        return Some("on this system, Python keeps the small stack that it was installed with");
    }
    None
}

fn interpreter() -> &'static [String] {
    static WORDS: OnceLock<Vec<String>> = OnceLock::new();
    WORDS.get_or_init(|| match command_in("PYTHON") {
        Some(words) if words.len() > 1 => words,
        Some(name) => vec![real_path(&name[0]).unwrap_or_else(|| name[0].clone())],
        None => {
            let found = USUAL_NAMES.iter().find_map(|name| real_path(name));
            vec![found.unwrap_or_else(|| USUAL_NAMES[0].into())]
        }
    })
}

/// The interpreter itself. `name` may be a version manager's script, whose start-up takes many
/// times as long and would be charged to each run.
fn real_path(name: &str) -> Option<String> {
    let mut command = Command::new(name);
    command.args(["-c", "import sys; print(sys.executable, end='')"]);
    let reply = command.envs([USE_UTF8]).stdin(Stdio::null()).output().ok()?;
    String::from_utf8(reply.stdout).ok().filter(|path| Path::new(path).is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn to_give_stdin_a_name_is_not_to_read_it() {
        for (source, reads) in [
            ("a = open('/dev/stdin').read()", true),
            ("*lines, = sys.stdin", true),
            ("lines = [line for line in sys.stdin]", true),
            ("from sys import stdin as f\nfor line in f: pass", true),
            ("from sys import stdin as f\nfor x in y: pass", false),
            ("read = sys.stdin.readline\nn = int(read())", true),
            ("read = sys.stdin.readline\ndef solution(ready): pass", false),
            ("ints = lambda: map(int, input().split())\na, b = ints()", true),
            ("ints = lambda: map(int, input().split())", false),
        ] {
            let outline = Outline::of(source.as_bytes(), Syntax::Python);
            assert_eq!(reads_stdin(&outline), reads, "{source}");
        }
    }
}
