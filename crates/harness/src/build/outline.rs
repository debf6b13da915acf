//! A source without its comments and the text of its literals, in which a search finds only code.

use super::bundle::tokens::tokens;
use crate::text::without_bom;

/// How a language writes its comments and literals.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Rust,
    /// Also C++, Java and Kotlin.
    C,
    Python,
}

/// White space is kept only between two words, and in Python at the end of a line. Each literal is
/// `""`, except that a mode for writing a file is `"w"`, and the path of stdin is `"stdin"`.
pub struct Outline(pub String);

impl Outline {
    pub fn of(source: &[u8], syntax: Syntax) -> Self {
        let source = String::from_utf8_lossy(without_bom(source));
        let mut outline = Self(String::new());
        if syntax == Syntax::Rust {
            for token in tokens(&source) {
                if !token.is_doc_comment() {
                    outline.push(token.text);
                }
            }
            return outline;
        }
        let mut rest = &source[..];
        while let Some(first) = rest.chars().next() {
            if let Some(after) = after_comment(rest, syntax) {
                rest = after;
                continue;
            }
            let length = literal_length(rest).unwrap_or(word_length(rest).max(first.len_utf8()));
            if !first.is_whitespace() || (first == '\n' && syntax == Syntax::Python) {
                outline.push(&rest[..length]);
            }
            rest = &rest[length..];
        }
        outline
    }

    /// Whether `code` occurs, and not as the end of a longer word.
    pub fn has(&self, code: &str) -> bool {
        has_code(&self.0, code)
    }

    fn push(&mut self, token: &str) {
        if token.len() > 1 && token.ends_with(['"', '\'', '#']) && token != "r#" {
            let kept = match token.trim_matches(['"', '\'']) {
                "w" | "wb" | "wt" | "w+" => "w",
                "/dev/stdin" => "stdin",
                _ => "",
            };
            self.0 += &format!("\"{kept}\"");
            return;
        }
        if self.0.ends_with(is_in_a_word) && token.starts_with(is_in_a_word) {
            self.0.push(' ');
        }
        self.0 += token;
    }
}

/// As [`Outline::has`], for a part of an outline.
pub fn has_code(outline: &str, code: &str) -> bool {
    let needs_a_break = code.starts_with(is_in_a_word);
    outline
        .match_indices(code)
        .any(|(at, _)| !(needs_a_break && outline[..at].ends_with(is_in_a_word)))
}

pub fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

fn word_length(text: &str) -> usize {
    // C++ may write a number as 1'000'000.
    let is_number = text.starts_with(|first: char| first.is_ascii_digit());
    let goes_on = |next| is_in_a_word(next) || (is_number && next == '\'');
    text.find(|next| !goes_on(next)).unwrap_or(text.len())
}

/// What follows the comment with which `text` starts, if it starts with one.
fn after_comment(text: &str, syntax: Syntax) -> Option<&str> {
    if text.starts_with(if syntax == Syntax::Python { "#" } else { "//" }) {
        return Some(&text[text.find('\n').unwrap_or(text.len())..]);
    }
    if syntax == Syntax::Python {
        return None;
    }
    Some(text.strip_prefix("/*")?.split_once("*/").unwrap_or_default().1)
}

/// `None` if `text` starts with no quote, or with one that is not closed.
fn literal_length(text: &str) -> Option<usize> {
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let mut inside = text[quote.len()..].chars();
    while !inside.as_str().starts_with(quote) {
        match inside.next()? {
            '\\' => drop(inside.next()),
            '\n' if quote.len() == 1 => return None,
            _ => {}
        }
    }
    Some(text.len() - inside.as_str().len() + quote.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hold_no_code() {
        for (syntax, source, outline) in [
            (
                Syntax::C,
                "int /* main() */ a = 1'0; // main()\nf('\"', \"\\\" main()\");",
                "int a=1'0;f(\"\",\"\");",
            ),
            (
                Syntax::Python,
                "a = 7 // 2 # input()\nopen('x', 'w')\n\"\"\"\ninput()\"\"\"",
                "a=7//2\nopen(\"\",\"w\")\n\"\"",
            ),
            (Syntax::Rust, "/// main()\nfn f<'a>() { r#\"main()\"#; }", "fn f<'a>(){\"\";}"),
        ] {
            assert_eq!(Outline::of(source.as_bytes(), syntax).0, outline);
        }
    }

    #[test]
    fn the_end_of_a_word_is_not_that_word() {
        assert!(Outline("int main(){}".into()).has("main("));
        assert!(!Outline("int domain(){}".into()).has("main("));
    }
}
