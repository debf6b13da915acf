//! A program's text, read once, so that its hash stands for what is compiled.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::bundle::{self, Bundle};
use super::languages::{jvm, python, Grading, Language, Placement, RUST};
use super::outline::{has_code, Outline, Syntax};
use crate::sites::{Runtime, Site};
use crate::store::{files, Folders};
use crate::text::without_bom;
use crate::{process, Result};

/// A solution is built as its judge would build it. Anything else only has to work.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Solution,
    Tool,
}

#[derive(Clone, Hash)]
pub(super) struct SourceFile {
    /// As the compiler sees it.
    pub path: PathBuf,
    pub text: Vec<u8>,
    /// Whether the compiler gets a copy in the build's folder, and not the user's own file.
    pub is_copied: bool,
}

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// Set if the user's modules have been written into the main file's text.
    pub bundle: Option<Bundle>,
    /// Where the user's modules are, or would be if they are missing.
    pub module_paths: Vec<PathBuf>,
    /// Set if its comments and indentation were dropped, to fit its site: the bytes that it had.
    pub full_size: Option<usize>,
    pub(super) purpose: Purpose,
    /// The main file comes first.
    pub(super) files: Vec<SourceFile>,
    /// Whether the last of the files is a grader.
    is_graded: bool,
    pub(super) extra_flags: Vec<OsString>,
    /// The cache holds one build for each role in a problem, and each profile.
    pub(super) role: String,
}

impl Source {
    /// The submission, or the file that the value of `--with` names; `None` if that is a command.
    pub fn solution(folders: &Folders, with: Option<&str>) -> Result<Option<Self>> {
        let Some(path) = with.map(Path::new) else {
            return Ok(Some(Self::solution_in_crate(folders, "src/main.rs")?));
        };
        let Some(language) = Language::of(path) else { return Ok(None) };
        if !path.is_file() {
            return Ok(None);
        }
        if process::is_executable(path) && files::read(path)?.starts_with(b"#!") {
            return Ok(None);
        }
        let role = format!("--with {}", path.file_name().unwrap_or_default().to_string_lossy());
        let file = read_file(language, path)?;
        let source = Self::new(language, Purpose::Solution, &role, vec![file]);
        Ok(Some(source.with_modules(folders, path, None).fitted_to_its_site(folders)))
    }

    /// A Rust solution at `path` in the problem's crate.
    pub fn solution_in_crate(folders: &Folders, path: &str) -> Result<Self> {
        let source = Self::new(&RUST, Purpose::Solution, path, vec![crate_file(folders, path)?]);
        Ok(source
            .with_modules(folders, &folders.sources.join(path), None)
            .fitted_to_its_site(folders))
    }

    /// A hook made of the files at `paths`, of which the first is the main one. A Rust hook may be
    /// a copy of `main.rs`, so the modules that are not beside it are looked for in `src/`.
    pub fn hook(
        folders: &Folders,
        role: &str,
        language: &'static Language,
        paths: &[PathBuf],
    ) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            files.push(read_file(language, path)?);
        }
        let source = Self::new(language, Purpose::Tool, role, files);
        Ok(source.with_modules(folders, &paths[0], Some(&folders.sources.join("src"))))
    }

    /// The problem's `tests/judge.rs`. It is compiled where it lies, so it finds the same files as
    /// under Cargo. `libraries` is the harness's build, whose path changes whenever its contents do.
    pub fn judge_program(folders: &Folders, libraries: &Path) -> Result<Self> {
        let role = "tests/judge.rs";
        let path = folders.sources.join("tests").join("judge.rs");
        let file = SourceFile { text: files::read(&path)?, path, is_copied: false };
        let mut source = Self::new(&RUST, Purpose::Tool, role, vec![file]);
        source.extra_flags = vec![
            "--extern=harness".into(),
            "-L".into(),
            libraries.into(),
            // Its messages and panics name files from the workspace's folder.
            format!("--remap-path-prefix={}=", folders.root.display()).into(),
        ];
        Ok(source)
    }

    pub fn empty_program() -> Self {
        let file = SourceFile {
            path: "empty.rs".into(),
            text: RUST.empty_program.into(),
            is_copied: true,
        };
        Self::new(&RUST, Purpose::Solution, "empty", vec![file])
    }

    pub fn with_feature(mut self, feature: &str) -> Self {
        self.role += feature;
        self.extra_flags.push(format!("--cfg=feature={feature:?}").into());
        self
    }

    pub(super) fn with_grader(mut self, path: &Path) -> Result<Self> {
        let mut grader = read_file(self.language, path)?;
        if grader.is_copied {
            grader.path = Path::new("hooks").join(grader.path);
        }
        if self.language.grading == Grading::GraderAsModule {
            let start =
                "\n#[path = \"hooks/grader.rs\"] mod grader; fn main() { grader::main() }\n";
            self.files[0].text.extend(start.bytes());
        }
        self.files.push(grader);
        self.is_graded = true;
        Ok(self)
    }

    pub(super) fn grader(&self) -> Option<&Path> {
        let last = self.files.last()?;
        self.is_graded.then_some(&last.path)
    }

    /// Says that it is built with a grader, if it is.
    pub fn grader_note(&self) -> Option<String> {
        let extension = self.grader()?.extension()?.to_string_lossy();
        let lack = match self.language.syntax {
            Syntax::Python => "does not read stdin",
            Syntax::Rust | Syntax::C => "has no `main`",
        };
        Some(format!("it {lack}, so hooks/grader.{extension} calls its function"))
    }

    /// Whether its text has a `main`, or in Python reads stdin.
    pub(super) fn shows_an_entry_point(&self) -> bool {
        let outline = self.outline();
        if self.language.syntax == Syntax::Python {
            python::reads_stdin(&outline)
        } else if self.runs_on_the_jvm() {
            outline.has("void main(") || outline.has("fun main(")
        } else {
            outline.has("main(")
        }
    }

    pub(super) fn is_in_a_package(&self) -> bool {
        self.runs_on_the_jvm() && self.outline().0.starts_with("package ")
    }

    pub(super) fn runs_on_the_jvm(&self) -> bool {
        (self.language.runtime)() == Runtime::Jvm
    }

    /// The main file, as messages name it.
    pub fn path(&self) -> &Path {
        &self.files[0].path
    }

    /// What is compiled, and what the user submits.
    pub fn text(&self) -> &[u8] {
        &self.files[0].text
    }

    pub fn is_rust(&self) -> bool {
        self.language.is_same_as(&RUST)
    }

    /// The call with which it seems to open a file for writing, if it has one.
    pub fn call_that_writes_a_file(&self) -> Option<&'static str> {
        let outline = self.outline();
        let writer = self.language.file_writers.iter().find(|writer| outline.has(writer))?;
        // Python's `open` is known only by its mode.
        if writer.ends_with("\"w\"") {
            return Some("open");
        }
        writer.split(['(', ' ']).next()
    }

    /// Whether a Rust solution prints both with `println!` and through the template's `out`.
    pub fn mixes_print_with_out(&self) -> bool {
        let outline = self.outline();
        let own_code = outline.0.split("mod fast_io{").next().unwrap_or_default();
        let has_any = |calls: &[&str]| calls.iter().any(|call| has_code(own_code, call));
        has_any(&["println!", "print!"]) && has_any(&["out.", "!(out,"])
    }

    /// A file of the user's that a Python solution imports, if there is one.
    pub fn imported_file(&self) -> Option<&Path> {
        if self.is_rust() {
            return None;
        }
        self.module_paths.iter().map(PathBuf::as_path).find(|path| path.is_file())
    }

    /// The name and the text of each file as the user wrote it.
    pub fn user_files(&self) -> Vec<(String, String)> {
        match &self.bundle {
            Some(bundle) => bundle.user_files.clone(),
            None => {
                let text = String::from_utf8_lossy(self.text()).into_owned();
                vec![(self.path().display().to_string(), text)]
            }
        }
    }

    fn new(
        language: &'static Language,
        purpose: Purpose,
        role: &str,
        files: Vec<SourceFile>,
    ) -> Self {
        Self {
            language,
            bundle: None,
            module_paths: Vec::new(),
            full_size: None,
            purpose,
            files,
            is_graded: false,
            extra_flags: Vec::new(),
            role: role.into(),
        }
    }

    /// Drops the comments and the indentation of a Rust source that is too large for its site.
    fn fitted_to_its_site(mut self, folders: &Folders) -> Self {
        if !self.is_rust() || self.text().len() <= Site::of(&folders.name).largest_source() {
            return self;
        }
        let Ok(text) = std::str::from_utf8(self.text()) else { return self };
        let stripped = bundle::tokens::without_comments(text);
        self.full_size = Some(text.len());
        self.files[0].text = stripped.into();
        self
    }

    fn outline(&self) -> Outline {
        Outline::of(self.text(), self.language.syntax)
    }

    /// Finds the modules of the file at `path`. Those of a Rust file are written into its text.
    fn with_modules(
        mut self,
        folders: &Folders,
        path: &Path,
        solution_folder: Option<&Path>,
    ) -> Self {
        if self.language.syntax == Syntax::Python {
            self.module_paths = python::import_paths(path, &self.outline());
        }
        if !self.is_rust() {
            return self;
        }
        // A file that is not UTF-8 is left for the compiler to refuse.
        let Ok(text) = std::str::from_utf8(self.text()) else { return self };
        let name = self.path().display().to_string();
        let main = bundle::MainFile { name: &name, path, text, solution_folder };
        let expansion = bundle::expand(&main, &folders.root);
        self.module_paths = expansion.module_paths;
        if let Some((text, bundle)) = expansion.bundled {
            self.files[0].text = text.into();
            self.bundle = Some(bundle);
        }
        self
    }
}

fn read_file(language: &Language, path: &Path) -> Result<SourceFile> {
    let text = files::read(path)?;
    let name = PathBuf::from(path.file_name().unwrap_or_default());
    Ok(match language.placement {
        Placement::InPlace => SourceFile { path: path.into(), text, is_copied: false },
        Placement::Copy => SourceFile { path: name, text, is_copied: true },
        Placement::CopyNamedForClass => {
            // `javac` refuses a byte-order mark, which pasting the file into a judge would drop.
            let path = jvm::required_file_name(&text).unwrap_or(name);
            SourceFile { path, text: without_bom(&text).into(), is_copied: true }
        }
    })
}

/// The copy keeps its path in the workspace, so that an editor can follow the compiler's messages.
fn crate_file(folders: &Folders, path: &str) -> Result<SourceFile> {
    let text = files::read(&folders.sources.join(path))?;
    Ok(SourceFile { path: format!("crates/{}/{path}", folders.name).into(), text, is_copied: true })
}
