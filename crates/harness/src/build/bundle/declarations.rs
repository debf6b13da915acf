//! Finds the modules that one Rust file declares.

use std::ops::Range;
use std::path::PathBuf;

use super::tokens::{tokens, Token};
use crate::build::outline::is_in_a_word;

pub enum Declaration {
    /// `mod NAME;`
    File(FileModule),
    /// A module under `#[cfg(test)]`, inline or not: its bytes, from its first attribute on.
    TestOnly(Range<usize>),
}

pub struct FileModule {
    pub name: String,
    /// The byte at which its `;` stands.
    pub semicolon: usize,
    pub path_attribute: Option<PathAttribute>,
    /// The folders that the inline modules around it stand for, the outermost first.
    pub enclosing: PathBuf,
    /// Whether the outermost of those folders is given by a `#[path]`.
    pub is_enclosed_by_path: bool,
    /// Why only the compiler can know its file, if that is so.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy)]
pub enum Obstacle {
    /// `#[cfg_attr(…, path = "…")]`, on the module or on one around it.
    ConditionalPath,
    /// A macro may put the declaration into any module, and so have it look in any folder.
    InMacro,
}

/// `#[path = "…"]`
pub struct PathAttribute {
    pub path: String,
    pub bytes: Range<usize>,
}

/// What stands before the keyword of the item that is being read.
#[derive(Default)]
struct Preamble {
    start: Option<usize>,
    path_attribute: Option<PathAttribute>,
    has_conditional_path: bool,
    is_test_only: bool,
}

/// `mod NAME { … }`, inside which other modules are looked for in a subfolder.
struct InlineModule {
    /// The index of its `}` among the tokens.
    closing_brace: usize,
    folder: String,
    has_path_attribute: bool,
    has_conditional_path: bool,
}

/// The declarations, in the order in which they stand.
pub fn declarations(source: &str) -> Vec<Declaration> {
    let tokens = tokens(source);
    let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let mut declarations = Vec::new();
    let mut preamble = Preamble::default();
    let mut open_modules: Vec<InlineModule> = Vec::new();
    // The index of the bracket that closes the latest definition or call of a macro.
    let mut end_of_macro = 0;

    let mut index = 0;
    while index < tokens.len() {
        let token = tokens[index];
        open_modules.retain(|module| module.closing_brace > index);
        if let Some(opening) = opening_of_macro(&tokens, index) {
            end_of_macro = end_of_macro.max(closing_bracket(&tokens, opening));
        }
        let start = *preamble.start.get_or_insert(token.start);
        match (token.text, text_at(index + 1), text_at(index + 2)) {
            ("#", "[", _) => {
                let closing = closing_bracket(&tokens, index + 1);
                preamble.add_attribute(&tokens[index..=closing]);
                index = closing;
            }
            ("#", "!", "[") => {
                let closing = closing_bracket(&tokens, index + 2);
                if let Some(module) = open_modules.last_mut() {
                    module.add_inner_attribute(&tokens[index..=closing]);
                }
                preamble = Preamble::default();
                index = closing;
            }
            // Visibility and doc comments are part of the preamble, and do not end it.
            ("pub", "(", _) => index = closing_bracket(&tokens, index + 1),
            ("pub", ..) => {}
            _ if token.is_doc_comment() => {}
            ("mod", "$", name) if text_at(index + 3) == ";" => {
                preamble = Preamble::default();
                declarations.push(Declaration::File(FileModule {
                    name: name.into(),
                    semicolon: tokens[index + 3].start,
                    path_attribute: None,
                    enclosing: PathBuf::new(),
                    is_enclosed_by_path: false,
                    obstacle: Some(Obstacle::InMacro),
                }));
            }
            ("mod", name, body @ (";" | "{")) => {
                let Preamble { path_attribute, has_conditional_path, is_test_only, .. } =
                    std::mem::take(&mut preamble);
                let name = name.trim_start_matches("r#").to_owned();
                index += 2;
                let last = if body == ";" { index } else { closing_bracket(&tokens, index) };
                if is_test_only {
                    declarations.push(Declaration::TestOnly(start..tokens[last].end()));
                    index = last;
                } else if body == ";" {
                    let enclosing = open_modules.iter().map(|module| &module.folder).collect();
                    let semicolon = tokens[index].start;
                    let is_enclosed_by_path =
                        open_modules.first().is_some_and(|outer| outer.has_path_attribute);
                    let mut obstacle = None;
                    if index < end_of_macro {
                        obstacle = Some(Obstacle::InMacro);
                    } else if has_conditional_path
                        || open_modules.iter().any(|outer| outer.has_conditional_path)
                    {
                        obstacle = Some(Obstacle::ConditionalPath);
                    }
                    let module = FileModule {
                        name,
                        semicolon,
                        path_attribute,
                        enclosing,
                        is_enclosed_by_path,
                        obstacle,
                    };
                    declarations.push(Declaration::File(module));
                } else {
                    let has_path_attribute = path_attribute.is_some();
                    let folder = match path_attribute {
                        Some(attribute) => attribute.path,
                        None => name,
                    };
                    open_modules.push(InlineModule {
                        closing_brace: last,
                        folder,
                        has_path_attribute,
                        has_conditional_path,
                    });
                }
            }
            _ => preamble = Preamble::default(),
        }
        index += 1;
    }
    declarations
}

impl Preamble {
    /// `tokens` run from the `#` to the `]`.
    fn add_attribute(&mut self, tokens: &[Token]) {
        let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
        match words[..] {
            // Of several paths, the compiler takes the first.
            ["#", "[", "path", "=", _, "]"] if self.path_attribute.is_none() => {
                let bytes = tokens[0].start..tokens[5].end();
                let path = tokens[4].string_value();
                self.path_attribute = path.map(|path| PathAttribute { path, bytes });
            }
            ["#", "[", "cfg_attr", ..] if words.windows(2).any(|pair| pair == ["path", "="]) => {
                self.has_conditional_path = true;
            }
            ["#", "[", "cfg", "(", "test", ")", "]"] => self.is_test_only = true,
            ["#", "[", "cfg", "(", "all", "(", "test", ..] => self.is_test_only = true,
            _ => {}
        }
    }
}

impl InlineModule {
    /// `#![…]`, which means the same as `#[…]` before the module.
    fn add_inner_attribute(&mut self, tokens: &[Token]) {
        let mut outer = Preamble::default();
        outer.add_attribute(&[&tokens[..1], &tokens[2..]].concat());
        self.has_conditional_path |= outer.has_conditional_path;
        if let (Some(attribute), false) = (outer.path_attribute, self.has_path_attribute) {
            self.folder = attribute.path;
            self.has_path_attribute = true;
        }
    }
}

/// If `name!(` or `macro_rules! name {` starts at `index`, the index of that bracket.
fn opening_of_macro(tokens: &[Token], index: usize) -> Option<usize> {
    let name = tokens[index].text;
    if !name.ends_with(is_in_a_word) || tokens.get(index + 1)?.text != "!" {
        return None;
    }
    let opening = if name == "macro_rules" { index + 3 } else { index + 2 };
    if !["(", "[", "{"].contains(&tokens.get(opening)?.text) {
        return None;
    }
    Some(opening)
}

/// The index of the bracket that closes the one at `opening`, or else that of the last token.
fn closing_bracket(tokens: &[Token], opening: usize) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(opening) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return index;
        }
    }
    tokens.len() - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn describe(source: &str) -> Vec<String> {
        let describe_one = |declaration| match declaration {
            Declaration::TestOnly(bytes) => format!("test: {}", &source[bytes]),
            Declaration::File(module) => {
                let file = module.path_attribute.map_or(module.name, |given| given.path);
                crate::store::files::with_slashes(&module.enclosing.join(file))
            }
        };
        declarations(source).into_iter().map(describe_one).collect()
    }

    #[test]
    fn comments_and_literals_declare_nothing() {
        let source = r###"// mod a;
            /* /* mod b; */ mod c; */ /// mod d;
            fn f<'a>(_: &'a str) -> char { let _ = ("\" mod e;", br#"" mod f;"#, b'"', '\''); '{' }
            macro_rules! m { (mod $name:ident;) => {} }
            mod real;"###;
        assert_eq!(describe(source), ["real"]);
    }

    #[test]
    fn attributes_and_inline_modules_are_followed() {
        let source = r#"#![allow(unused)]
            #[macro_use] #[path = r"../x.rs"] pub(crate) mod a;
            pub mod outer { fn f() {} #[path = "elsewhere"] mod inner { mod r#box; } mod b; }
            #[cfg(test)] fn only_this() {} mod c;
            /** Tests. */ #[cfg(test)] mod tests { mod d; }
            #[cfg(not(test))] mod e;"#;
        let test = "test: /** Tests. */ #[cfg(test)] mod tests { mod d; }";
        assert_eq!(describe(source), ["../x.rs", "outer/elsewhere/box", "outer/b", "c", test, "e"]);

        let source = r#"#[path = "1.rs"] #[path = "2.rs"] mod a; mod b { #![path = "c"] mod d; }"#;
        assert_eq!(describe(source), ["1.rs", "c/d"]);
    }
}
