//! C and C++, with gcc or any compiler that takes its flags, such as clang.

use std::env;
use std::ffi::OsString;

use super::{command_in, executable, split_flags, start_executable};
use super::{Language, Paths, Placement, Settings, SeveralFiles};
use crate::build::outline::Syntax;
use crate::build::{Profile, Purpose};

pub const C: Language = Language {
    extensions: &["c"],
    syntax: Syntax::C,
    compiler: || command_in("CC").unwrap_or_else(|| vec!["gcc".into()]),
    flags: |settings| flags(settings, "gnu17", "CFLAGS"),
    output,
    listing: Some(listing),
    placement: Placement::InPlace,
    support_files: &[],
    several_files: SeveralFiles::CompiledTogether,
    empty_program: "int main(void) { return 0; }",
    advice: &[],
    file_writers: &["freopen", "fopen", "ofstream"],
    start: start_executable,
    exception_mark: None,
    caveat,
};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    compiler: || command_in("CXX").unwrap_or_else(|| vec!["g++".into()]),
    flags: |settings| flags(settings, settings.site.cpp_standard, "CXXFLAGS"),
    // Most contest programs begin with this header of gcc's, which Apple's library lacks.
    support_files: &[("include/bits/stdc++.h", include_str!("stdc++.h"))],
    ..C
};

/// MinGW, the usual compiler on Windows, comes without them.
const HAS_SANITIZERS: bool = !cfg!(windows);

/// The user's own flags, in the variable `users_flags`, come last and so have the last word.
fn flags(settings: &Settings, standard: &str, users_flags: &str) -> Vec<OsString> {
    let mut flags = format!("-std={standard} -pthread -lm");
    if settings.profile == Profile::Debug {
        flags += " -g -Wall -Wextra -D_GLIBCXX_ASSERTIONS";
        if HAS_SANITIZERS {
            flags += " -fsanitize=address,undefined -fno-sanitize-recover=all";
        }
    } else {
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
        flags += &format!(" -static -Wl,--stack,{}", settings.stack_bytes);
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
