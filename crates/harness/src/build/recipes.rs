//! How each language is compiled and started.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::{java, Profile};
use crate::process::Program;
use crate::Limits;

pub struct Recipe {
    pub extensions: &'static [&'static str],
    pub compiler: &'static str,
    pub flags: fn(Profile) -> Vec<&'static str>,
    /// The arguments after the sources, given the folder to build in and that of the first source.
    pub output: fn(&Path, &Path) -> Vec<OsString>,
    /// The flag with which Codeforces compiles.
    pub online_judge: Option<&'static str>,
    pub sight: Sight,
    /// Whether the compiler makes one program of several sources.
    pub joins_files: bool,
    /// If this source does not compile either, the machine is at fault.
    pub empty_program: &'static str,
    /// The program, given the folder that it was built in and its first source.
    pub start: fn(&Path, &Path, Limits) -> Program,
    /// How stderr tells an uncaught exception from a chosen status of 1.
    pub crash_mark: Option<&'static str>,
}

/// What the compiler sees of a source.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    /// A copy and nothing else, as on a judge.
    Copy,
    /// A copy that is named for its public class.
    JavaCopy,
    /// The file where it lies.
    InPlace,
    /// The file where it lies, and the headers that it includes.
    WithHeaders,
}

const RECIPES: [&Recipe; 5] = [&RUST, &C, &CPP, &JAVA, &PYTHON];

pub const RUST: Recipe = Recipe {
    extensions: &["rs"],
    compiler: "rustc",
    flags: |profile| {
        let flags = match profile {
            Profile::Judge => "-O -Cstrip=symbols -Awarnings",
            Profile::Checked => "-O -Cstrip=symbols -Awarnings -Coverflow-checks",
            Profile::Traced => {
                "-Cdebuginfo=line-tables-only -Awarnings -Coverflow-checks -Cdebug-assertions=off"
            }
            Profile::Debug => "-Cdebuginfo=line-tables-only -Coverflow-checks -Cdebug-assertions",
        };
        flags.split(' ').chain(["--edition=2021", "--crate-name=main"]).collect()
    },
    output: |folder, _| {
        let remap = format!("--remap-path-prefix={}=.", folder.display());
        vec![remap.into(), "-o".into(), executable(folder).into()]
    },
    online_judge: Some("--cfg=ONLINE_JUDGE"),
    sight: Sight::Copy,
    joins_files: false,
    empty_program: "fn main() {}",
    start: |folder, _, _| Program::new(executable(folder)),
    crash_mark: None,
};

const C: Recipe = Recipe {
    extensions: &["c"],
    compiler: "gcc",
    flags: |profile| gcc_flags("-std=gnu17", profile),
    output: |folder, home| {
        vec!["-I".into(), home.into(), "-lm".into(), "-o".into(), executable(folder).into()]
    },
    online_judge: Some("-DONLINE_JUDGE"),
    sight: Sight::WithHeaders,
    joins_files: true,
    empty_program: "int main(void) { return 0; }",
    ..RUST
};

const CPP: Recipe = Recipe {
    extensions: &["cpp", "cc", "cxx", "c++"],
    compiler: "g++",
    flags: |profile| gcc_flags("-std=gnu++20", profile),
    ..C
};

const JAVA: Recipe = Recipe {
    extensions: &["java"],
    compiler: "javac",
    flags: |profile| {
        vec!["-encoding", "UTF-8", if profile == Profile::Debug { "-Xlint" } else { "-nowarn" }]
    },
    output: |folder, _| vec!["-d".into(), folder.into()],
    online_judge: None,
    sight: Sight::JavaCopy,
    joins_files: true,
    empty_program: "class Empty {}",
    start: java::start,
    crash_mark: Some("Exception in thread \""),
};

const PYTHON: Recipe = Recipe {
    extensions: &["py"],
    compiler: "python3",
    flags: |_| {
        let parse = "import sys; sys.tracebacklimit = 0; \
                     compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        vec!["-c", parse]
    },
    output: |_, _| Vec::new(),
    online_judge: None,
    sight: Sight::InPlace,
    joins_files: false,
    empty_program: "",
    start: |_, source, _| Program::new(python()).with(["-B"]).with([source]),
    crash_mark: Some("Traceback (most recent call last)"),
};

/// Asks for backtraces. Contest programs leave their memory to the system, which is no leak.
pub const DEBUG_ENVIRONMENT: &[(&str, &str)] = &[
    ("RUST_BACKTRACE", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// The interpreter itself. `python3` may be a version manager's script, whose start-up takes many
/// times as long and would be charged to each run.
fn python() -> &'static str {
    static PATH: OnceLock<Option<String>> = OnceLock::new();
    let ask = || {
        let question = ["-c", "import sys; print(sys.executable, end='')"];
        let reply = Command::new(PYTHON.compiler).args(question).output().ok()?;
        String::from_utf8(reply.stdout).ok().filter(|path| Path::new(path).is_file())
    };
    PATH.get_or_init(ask).as_deref().unwrap_or(PYTHON.compiler)
}

fn gcc_flags(standard: &'static str, profile: Profile) -> Vec<&'static str> {
    let debug = "-g -Wall -Wextra -D_GLIBCXX_ASSERTIONS \
                 -fsanitize=address,undefined -fno-sanitize-recover=all";
    let flags = if profile == Profile::Debug { debug } else { "-O2 -w" };
    flags.split(' ').chain([standard, "-pthread"]).collect()
}

pub fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("program{EXE_SUFFIX}"))
}

impl Recipe {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        RECIPES.into_iter().find(|recipe| recipe.extensions.contains(&extension))
    }

    /// Such a program finds the other sources beside it by itself.
    pub fn runs_in_place(&self) -> bool {
        self.sight == Sight::InPlace
    }

    /// Every extension, for a message.
    pub fn known() -> String {
        RECIPES.map(|recipe| format!(".{}", recipe.extensions[0])).join(", ")
    }
}
