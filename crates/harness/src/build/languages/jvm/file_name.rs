//! Finds the public class of a Java source, for which `javac` demands that the file be named.

use std::path::PathBuf;

pub fn required_file_name(source: &[u8]) -> Option<PathBuf> {
    let code = top_level_code(&String::from_utf8_lossy(source));
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    for declaration in code.split(';') {
        let mut words = declaration.split(|c| !is_in_name(c)).filter(|word| !word.is_empty());
        let is_public = words.any(|word| word == "public");
        let is_type = words.any(|word| ["class", "interface", "enum", "record"].contains(&word));
        if is_public && is_type {
            return Some(format!("{}.java", words.next()?).into());
        }
    }
    None
}

/// The source without comments, literals and whatever is in brackets. A `;` stands for each body.
fn top_level_code(source: &str) -> String {
    let mut code = String::new();
    let mut depth = 0;
    let mut rest = source;
    while let Some(next) = rest.chars().next() {
        if let Some(after) = skip_comment_or_literal(rest) {
            code.push(' ');
            rest = after;
            continue;
        }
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
        rest = &rest[next.len_utf8()..];
    }
    code
}

/// What follows the comment or the literal with which `text` starts, if it starts with one.
fn skip_comment_or_literal(text: &str) -> Option<&str> {
    for (start, end) in [("//", "\n"), ("/*", "*/")] {
        if let Some(comment) = text.strip_prefix(start) {
            return Some(comment.split_once(end).unwrap_or_default().1);
        }
    }
    let quote = ["\"\"\"", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let mut inside = text[quote.len()..].chars();
    while !inside.as_str().starts_with(quote) {
        if inside.next()? == '\\' {
            inside.next();
        }
    }
    Some(&inside.as_str()[quote.len()..])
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
