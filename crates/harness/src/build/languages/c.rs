//! C and C++, with gcc or any compiler that takes its flags, such as clang.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use super::{command_in, executable, split_flags, start_executable};
use super::{Grading, Language, Paths, Placement, Settings, SeveralFiles};
use crate::build::outline::Syntax;
use crate::build::{Profile, Purpose};
use crate::sites::Runtime;

pub const C: Language = Language {
    extensions: &["c"],
    syntax: Syntax::C,
    compiler: || command_in("CC").unwrap_or_else(|| vec!["gcc".into()]),
    flags: |settings| flags(settings, "-std=gnu17", "CFLAGS"),
    output,
    listing: Some(listing),
    placement: Placement::InPlace,
    support_files: &[],
    several_files: SeveralFiles::CompiledTogether,
    grading: Grading::CompiledTogether,
    empty_program: "int main(void) { return 0; }",
    advice: &[],
    file_writers: &["freopen", "fopen", "ofstream", "fstream "],
    runtime: || Runtime::Native,
    start: start_executable,
    exception_mark: None,
    caveat,
};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    compiler: cpp_compiler,
    flags: |settings| flags(settings, &known_flags(settings.site.cpp_flags), "CXXFLAGS"),
    // Most contest programs begin with this header of gcc's, which Apple's library lacks.
    support_files: &[("include/bits/stdc++.h", include_str!("stdc++.h"))],
    grading: Grading::SolutionIncluded,
    ..C
};

/// MinGW, the usual compiler on Windows, comes without them.
const HAS_SANITIZERS: bool = !cfg!(windows);

fn cpp_compiler() -> Vec<String> {
    command_in("CXX").unwrap_or_else(|| vec!["g++".into()])
}

/// Those of a site's flags that the user's compiler knows. C++20 comes first, by its older name, in
/// case the site's standard is not among them.
fn known_flags(of_site: &[&'static str]) -> String {
    static ANSWERS: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut flags = String::from("-std=gnu++2a");
    for &flag in of_site {
        if *answers.entry(flag).or_insert_with(|| is_known(flag)) {
            flags += &format!(" {flag}");
        }
    }
    flags
}

/// Tries the flag on an empty source. clang only warns of some flags that it ignores.
fn is_known(flag: &str) -> bool {
    let words = cpp_compiler();
    let mut compiler = Command::new(&words[0]);
    compiler.args(&words[1..]).args([flag, "-Werror", "-fsyntax-only", "-x", "c++", "-"]);
    compiler.stdin(Stdio::null()).output().is_ok_and(|reply| reply.status.success())
}

/// The user's own flags, in the variable `users_flags`, come last and so have the last word.
fn flags(settings: &Settings, first_flags: &str, users_flags: &str) -> Vec<OsString> {
    let mut flags = format!("{first_flags} -pthread -lm");
    if settings.profile == Profile::Debug {
        flags += " -g -Wall -Wextra -D_GLIBCXX_ASSERTIONS";
        if HAS_SANITIZERS {
            flags += " -fsanitize=address,undefined -fno-sanitize-recover=all";
        }
    } else if settings.profile != Profile::Quick {
        flags += " -O2";
    }
    if settings.purpose == Purpose::Tool {
        // `-w` also forgives some errors, such as narrowing, which a solution must not get away
        // with. `FOR_LINUX` has testlib's validators expect LF on Windows too.
        flags += " -w -DFOR_LINUX";
    }
    for name in settings.defines(settings.site.c_defines) {
        flags += &format!(" -D{name}");
    }
    if cfg!(windows) {
        // Linked statically, a program cannot pick up the older libraries that Git Bash brings.
        flags += " -static";
    }
    if let Some(flag) = settings.stack_flag() {
        flags += &format!(" {flag}");
    }
    split_flags(&format!("{flags} {}", env::var(users_flags).unwrap_or_default()))
}

fn output(paths: Paths) -> Vec<OsString> {
    let mut flags = header_folders(&paths);
    flags.extend(["-o".into(), executable(paths.build_folder).into()]);
    flags
}

/// `-MG` also lists a header that is missing, so that a watch notices when it appears.
fn listing(paths: Paths) -> Vec<OsString> {
    [header_folders(&paths), split_flags("-M -MG")].concat()
}

/// These folders are searched after the system's. So `<testlib.h>` is found beside a checker, but a
/// program named `queue` beside a solution does not hide `<queue>`.
fn header_folders(paths: &Paths) -> Vec<OsString> {
    let mut flags = Vec::new();
    for folder in [paths.source_folder.into(), paths.build_folder.join("include")] {
        flags.extend(["-idirafter".into(), folder.into()]);
    }
    flags
}

fn caveat(profile: Profile) -> Option<&'static str> {
    if profile == Profile::Debug && !HAS_SANITIZERS {
        return Some("on Windows it is built without sanitizers, which MinGW lacks");
    }
    None
}
