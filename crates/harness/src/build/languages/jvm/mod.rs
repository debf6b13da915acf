//! Java and Kotlin, which run on the Java virtual machine.

mod class_file;
mod file_name;

use super::{split_flags, Advice, Grading, Language, Placement, SeveralFiles};
use crate::build::outline::Syntax;
use crate::build::{Built, Profile};
use crate::process::Program;
use crate::sites::Runtime;
use crate::store::files;
use crate::Limits;
pub use file_name::required_file_name;

pub const JAVA: Language = Language {
    extensions: &["java"],
    syntax: Syntax::C,
    compiler: || vec!["javac".into()],
    flags: |settings| match settings.profile {
        Profile::Debug => split_flags("-encoding UTF-8 -Xlint"),
        _ => split_flags("-encoding UTF-8 -nowarn"),
    },
    output: |_| split_flags("-d ."),
    listing: None,
    placement: Placement::CopyNamedForClass,
    support_files: &[],
    several_files: SeveralFiles::CompiledTogether,
    grading: Grading::CompiledTogether,
    empty_program: "class Empty {}",
    advice: &[Advice {
        signs: &["unmappable character", "illegal character: '\\u0000'"],
        exceptions: &[],
        text: "the file is not UTF-8; save it as UTF-8 in your editor, and check it again",
    }],
    file_writers: &[
        "FileWriter",
        "FileOutputStream(\"",
        "PrintWriter(\"",
        "PrintStream(\"",
        "File(\"",
    ],
    runtime: || Runtime::Jvm,
    start: |built, limits| {
        let machine = virtual_machine(built, limits);
        machine.with(["-cp"]).with([&built.folder]).with([main_class(built)])
    },
    exception_mark: Some("Exception in thread \""),
    caveat: |_| None,
};

pub const KOTLIN: Language = Language {
    extensions: &["kt"],
    compiler: || vec![if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" }.into()],
    flags: |settings| match settings.profile {
        Profile::Debug => split_flags("-include-runtime"),
        _ => split_flags("-include-runtime -nowarn"),
    },
    output: |_| split_flags("-d program.jar"),
    placement: Placement::Copy,
    empty_program: "fun main() {}",
    start: |built, limits| {
        virtual_machine(built, limits).with(["-jar"]).with([built.folder.join("program.jar")])
    },
    ..JAVA
};

/// What the virtual machine needs beside the heap.
const OVERHEAD_MEGABYTES: u64 = 56;

/// The virtual machine sizes its own memory, so it is told the limit.
fn virtual_machine(built: &Built, limits: Limits) -> Program {
    let heap = limits.megabytes.saturating_sub(OVERHEAD_MEGABYTES).clamp(16, 1 << 16);
    let stack = heap.min(built.settings.site.java_stack.unwrap_or(u64::MAX)).min(1000);
    let mut options = format!("-Xmx{heap}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData");
    // A small young generation leaves the heap free for one large array.
    options += " -XX:NewRatio=7";
    // In the user's own locale, a half might be printed as 0,5.
    options +=
        " -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8";
    for property in built.settings.defines(built.settings.site.java_defines) {
        options += &format!(" -D{property}");
    }
    Program::new("java").with(split_flags(&options))
}

/// The class to start. Of several that have a `main`, it is the one that a judge would name.
fn main_class(built: &Built) -> String {
    let file_stem = built.source.path().file_stem().unwrap_or_default().to_string_lossy();
    let mut candidates = Vec::new();
    for file in files::walk(&built.folder).unwrap_or_default() {
        let Some(class) = file.strip_suffix(".class") else { continue };
        let bytes = files::read(&built.folder.join(&file)).unwrap_or_default();
        let Some(kind) = class_file::main_method(&bytes) else { continue };
        let name = class.rsplit('/').next().unwrap_or(class);
        let is_nested = name.contains('$');
        // The least of these tuples is the best candidate.
        candidates.push((kind, name != file_stem, name != "Main", is_nested, class.to_owned()));
    }
    match candidates.into_iter().min() {
        Some((.., class)) => class.replace('/', "."),
        None => file_stem.into_owned(),
    }
}
