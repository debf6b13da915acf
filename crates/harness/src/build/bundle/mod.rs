//! Writes a Rust file's modules into it, since a judge takes only one file.
//!
//! Each `mod NAME;` becomes `mod NAME { … }`, with the module's file between the braces. Files are
//! found by the rules of the Rust Reference ("Modules"), so what builds under Cargo builds here.

mod declarations;
mod line_map;
pub mod tokens;

use std::fs;
use std::path::{Path, PathBuf};

use crate::store::files;
use declarations::{declarations, Declaration, FileModule, Obstacle};
pub use line_map::Bundle;
use line_map::Place;

pub struct MainFile<'a> {
    /// What the compiler will call it.
    pub name: &'a str,
    pub path: &'a Path,
    pub text: &'a str,
    /// Set for a hook: the solution's folder, in which its modules are looked for too.
    pub solution_folder: Option<&'a Path>,
}

pub struct Expansion {
    /// Every path at which a module was looked for.
    pub module_paths: Vec<PathBuf>,
    /// The one file, and where its lines came from. `None` if no module was written in.
    pub bundled: Option<(String, Bundle)>,
}

/// Messages will name the modules by their paths from `root`, the workspace's folder.
pub fn expand(main: &MainFile, root: &Path) -> Expansion {
    let mut writer = Writer {
        root: root.canonicalize().unwrap_or_else(|_| root.into()),
        text: String::new(),
        bundle: Bundle::default(),
        module_paths: Vec::new(),
        open_files: Vec::new(),
        has_modules: false,
        is_hook: main.solution_folder.is_some(),
    };
    if let Ok(real_path) = main.path.canonicalize() {
        writer.open_files.push(real_path);
    }
    let mut places = vec![SearchFolders::beside(main.path)];
    if let Some(folder) = main.solution_folder {
        places
            .push(SearchFolders { for_path_attribute: folder.into(), for_modules: folder.into() });
    }
    writer.write_file(main.name, main.text, &places);
    writer.keep_only_an_unbalanced_file();
    let bundled = if writer.has_modules { Some((writer.text, writer.bundle)) } else { None };
    Expansion { module_paths: writer.module_paths, bundled }
}

/// The folders in which the modules of one file are looked for.
struct SearchFolders {
    /// The file's own folder, from which a `#[path]` starts.
    for_path_attribute: PathBuf,
    /// The folder of its other modules: `graph/` for `graph.rs`, and its own for `graph/mod.rs`.
    for_modules: PathBuf,
}

impl SearchFolders {
    /// For a main file, a `mod.rs`, and any file that a `#[path]` names.
    fn beside(file: &Path) -> Self {
        let folder = file.with_file_name("");
        Self { for_path_attribute: folder.clone(), for_modules: folder }
    }

    /// The files that may hold `module`, each with the folders for its own modules.
    fn candidates(&self, module: &FileModule) -> Vec<(PathBuf, SearchFolders)> {
        let start =
            if module.is_enclosed_by_path { &self.for_path_attribute } else { &self.for_modules };
        let folder = start.join(&module.enclosing);
        if let Some(attribute) = &module.path_attribute {
            let is_at_top = module.enclosing == Path::new("");
            let base = if is_at_top { &self.for_path_attribute } else { &folder };
            let file = base.join(&attribute.path);
            return vec![(file.clone(), Self::beside(&file))];
        }
        let children = folder.join(&module.name);
        let named_file = folder.join(format!("{}.rs", module.name));
        let mod_file = children.join("mod.rs");
        vec![
            (named_file, Self { for_path_attribute: folder, for_modules: children }),
            (mod_file.clone(), Self::beside(&mod_file)),
        ]
    }
}

struct Writer {
    root: PathBuf,
    text: String,
    bundle: Bundle,
    module_paths: Vec<PathBuf>,
    /// The real paths of the files that are being written, each inside the one before it.
    open_files: Vec<PathBuf>,
    has_modules: bool,
    is_hook: bool,
}

/// A user's file, and how much of it has been copied or left out.
struct Cursor<'a> {
    text: &'a str,
    byte: usize,
    place: Place,
}

impl Cursor<'_> {
    fn skip_to(&mut self, byte: usize) {
        self.place.line += self.text[self.byte..byte].matches('\n').count();
        self.byte = byte;
    }
}

impl Writer {
    fn write_file(&mut self, name: &str, text: &str, places: &[SearchFolders]) {
        let text = text.trim_start_matches('\u{feff}');
        let place = Place { file: self.bundle.user_files.len(), line: 1 };
        self.bundle.user_files.push((name.into(), text.into()));
        let mut cursor = Cursor { text, byte: 0, place };
        for declaration in declarations(text) {
            match declaration {
                Declaration::TestOnly(bytes) => {
                    self.copy_to(&mut cursor, bytes.start);
                    cursor.skip_to(bytes.end);
                }
                Declaration::File(module) => self.write_module(&mut cursor, &module, places),
            }
        }
        self.copy_to(&mut cursor, text.len());
    }

    fn write_module(&mut self, cursor: &mut Cursor, module: &FileModule, places: &[SearchFolders]) {
        // A hook is never pasted, so it may leave to the compiler what that can find by itself.
        let path = module.path_attribute.as_ref().map(|attribute| Path::new(&attribute.path));
        if self.is_hook && path.is_some_and(Path::is_absolute) {
            return;
        }
        let found = self.find(module, places);
        if found.is_empty() && module.obstacle.is_none() {
            // It may be under a `cfg` that is off. If it is not, the compiler will say so.
            return;
        }
        self.has_modules = true;
        if let Some(attribute) = &module.path_attribute {
            self.copy_to(cursor, attribute.bytes.start);
            cursor.skip_to(attribute.bytes.end);
        }
        self.copy_to(cursor, module.semicolon);
        cursor.skip_to(module.semicolon + 1);

        self.push(" {\n", cursor.place);
        let written = match module.obstacle {
            Some(Obstacle::ConditionalPath) => {
                Err("a path in `cfg_attr` cannot be followed into a \
                submission; put `#[cfg(…)]` and `#[path = …]` on one `mod` for each file"
                    .into())
            }
            Some(Obstacle::InMacro) => {
                Err("a module that is declared in a macro cannot be written \
                into a submission; move its `mod` line out of the macro"
                    .into())
            }
            None => self.write_body(found),
        };
        if let Err(cause) = written {
            self.push(&format!("compile_error!({cause:?});"), cursor.place);
        }
        if !self.text.ends_with('\n') {
            self.push("\n", cursor.place);
        }
        self.push("}", cursor.place);
    }

    /// The files for `module` that exist, in the first of `places` that has any.
    fn find(
        &mut self,
        module: &FileModule,
        places: &[SearchFolders],
    ) -> Vec<(PathBuf, SearchFolders)> {
        for folders in places {
            let mut candidates = folders.candidates(module);
            self.module_paths.extend(candidates.iter().map(|(path, _)| path.clone()));
            candidates.retain(|(path, _)| path.is_file());
            if !candidates.is_empty() {
                return candidates;
            }
        }
        Vec::new()
    }

    /// Fails where the compiler would refuse the same files.
    fn write_body(&mut self, mut found: Vec<(PathBuf, SearchFolders)>) -> Result<(), String> {
        let is_ambiguous = found.len() > 1;
        let (path, folders) = found.remove(0);
        let real_path = path.canonicalize().map_err(files::cannot("read", &path))?;
        let name = files::with_slashes(real_path.strip_prefix(&self.root).unwrap_or(&real_path));
        if is_ambiguous {
            return Err(format!("this module is both {name} and a mod.rs; delete one of them"));
        }
        if self.open_files.contains(&real_path) {
            return Err(format!("{name} is a module of itself"));
        }
        let text = fs::read_to_string(&path).map_err(files::cannot("read", Path::new(&name)))?;
        self.open_files.push(real_path);
        self.write_file(&name, &text, &[folders]);
        self.open_files.pop();
        Ok(())
    }

    /// A missing or an extra brace would pair up with one of ours, and the compiler would blame the
    /// wrong file. So if a file has one, the compiler gets that file alone.
    fn keep_only_an_unbalanced_file(&mut self) {
        let files = &self.bundle.user_files;
        let Some(file) = files.iter().position(|(_, text)| !tokens::has_balanced_brackets(text))
        else {
            return;
        };
        let text = files[file].1.clone();
        self.text.clear();
        self.bundle.places.clear();
        self.copy_to(
            &mut Cursor { text: &text, byte: 0, place: Place { file, line: 1 } },
            text.len(),
        );
    }

    fn copy_to(&mut self, cursor: &mut Cursor, byte: usize) {
        let text = cursor.text;
        for line in text[cursor.byte..byte].split_inclusive('\n') {
            self.push(line, cursor.place);
            cursor.skip_to(cursor.byte + line.len());
        }
    }

    /// Adds a line or a part of one. A line of the bundle has the place of its first part.
    fn push(&mut self, part: &str, place: Place) {
        if self.text.is_empty() || self.text.ends_with('\n') {
            self.bundle.places.push(place);
        }
        self.text += part;
    }
}
