//! Finds the public class of a Java source, for which `javac` demands that the file be named.

use std::path::PathBuf;

use crate::build::outline::{is_in_a_word, Outline, Syntax};

pub fn required_file_name(source: &[u8]) -> Option<PathBuf> {
    let code = top_level_code(&Outline::of(source, Syntax::C));
    for declaration in code.split(';') {
        let mut words = declaration.split(|c| !is_in_a_word(c)).filter(|word| !word.is_empty());
        let is_public = words.any(|word| word == "public");
        let is_type = words.any(|word| ["class", "interface", "enum", "record"].contains(&word));
        if is_public && is_type {
            return Some(format!("{}.java", words.next()?).into());
        }
    }
    None
}

/// The code without whatever is in brackets. A `;` stands for each body.
fn top_level_code(outline: &Outline) -> String {
    let mut code = String::new();
    let mut depth = 0;
    for next in outline.0.chars() {
        match next {
            '{' if depth == 0 => code.push(';'),
            _ if depth == 0 => code.push(next),
            _ => {}
        }
        match next {
            '{' | '(' => depth += 1,
            '}' | ')' => depth -= 1,
            _ => {}
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_type_at_the_top_names_the_file() {
        for source in [
            "/** public class A { */ // public class B\nclass C { public class D {} } public final class Main{}",
            "class Lexer { char a = '{', b = '\\''; String s = \"/* {\\\"\"; }\npublic\nclass Main {}",
            "class T { String s = \"\"\"\n \" }\n\"\"\"; } public @Uses({T.class}) enum Main {}",
        ] {
            assert_eq!(required_file_name(source.as_bytes()), Some("Main.java".into()), "{source}");
        }
        assert_eq!(required_file_name(b"class Main {\n public static class Inner {}\n}"), None);
    }
}
