//! Splits Rust source into tokens, exactly enough that nothing in a comment or a string is taken
//! for code. Whatever is malformed is left for the compiler to report.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The byte at which it starts in the source.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Whether this is `/// …` or `/** … */`, which belongs to the item after it.
    pub fn is_doc_comment(self) -> bool {
        let text = self.text;
        let is_line = text.starts_with("///") && !text.starts_with("////");
        let is_block = text.starts_with("/**") && !text.starts_with("/***") && text != "/**/";
        is_line || is_block
    }

    /// The value of a string literal. Of the escapes, only those that occur in paths are known.
    pub fn string_value(self) -> Option<String> {
        let (prefix, rest) = self.text.split_once('"')?;
        let (inside, _hashes) = rest.rsplit_once('"')?;
        if prefix.starts_with('r') {
            return Some(inside.into());
        }
        Some(inside.replace("\\\\", "\\").replace("\\\"", "\""))
    }
}

/// Words, literals, doc comments and single marks. White space and other comments are left out.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let (text, after) = rest.split_at(token_length(rest));
        let token = Token { text, start: source.len() - rest.len() };
        let is_comment = text.starts_with("//") || text.starts_with("/*");
        if !is_comment || token.is_doc_comment() {
            tokens.push(token);
        }
        rest = after.trim_start();
    }
    tokens
}

fn token_length(text: &str) -> usize {
    if text.starts_with("//") {
        return text.find('\n').unwrap_or(text.len());
    }
    if text.starts_with("/*") {
        return block_comment_length(text);
    }
    if let Some(length) = raw_string_length(text) {
        return length;
    }
    let mut chars = text.chars();
    match (chars.next(), chars.next(), chars.next()) {
        (Some('"'), ..) => quoted_length(text, '"'),
        // Any other apostrophe starts a lifetime or a label.
        (Some('\''), Some('\\'), _) | (Some('\''), _, Some('\'')) => quoted_length(text, '\''),
        (Some('r'), Some('#'), _) => 2 + word_length(&text[2..]),
        (Some(first), ..) => word_length(text).max(first.len_utf8()),
        (None, ..) => 0,
    }
}

fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())
}

/// Block comments nest.
fn block_comment_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut depth = 0;
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at..].starts_with(b"/*") {
            depth += 1;
            at += 2;
        } else if bytes[at..].starts_with(b"*/") {
            depth -= 1;
            at += 2;
            if depth == 0 {
                break;
            }
        } else {
            at += 1;
        }
    }
    at
}

/// `r#"…"#`, with any number of hashes, and the same with `br` or `cr`.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_prefix = text.strip_prefix(['b', 'c']).unwrap_or(text).strip_prefix('r')?;
    let after_hashes = after_prefix.trim_start_matches('#');
    let inside = after_hashes.strip_prefix('"')?;
    let closing = format!("\"{}", "#".repeat(after_prefix.len() - after_hashes.len()));
    let after = inside.split_once(&closing).unwrap_or_default().1;
    Some(text.len() - after.len())
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut chars = text[1..].chars();
    while let Some(next) = chars.next() {
        if next == quote {
            break;
        }
        if next == '\\' {
            chars.next();
        }
    }
    text.len() - chars.as_str().len()
}

/// Whether every bracket that the source opens is closed, and no other.
pub fn has_balanced_brackets(source: &str) -> bool {
    let mut depth = 0;
    for token in tokens(source) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => return false,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    depth == 0
}

/// The source without its comments and its indentation. Every token stays on its line.
pub fn without_comments(source: &str) -> String {
    let mut text = String::new();
    let mut end_of_last = 0;
    for token in tokens(source) {
        if token.is_doc_comment() {
            continue;
        }
        let gap = &source[end_of_last..token.start];
        if gap.contains('\n') {
            text.extend(gap.matches('\n'));
        } else if !gap.is_empty() {
            text.push(' ');
        }
        text += token.text;
        end_of_last = token.end();
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_and_indentation_go_and_literals_and_lines_stay() {
        let source =
            "//! Top.\r\n/// Item.\nfn/**/f<'a>(  _: &'a u8) { // Why.\n    /* a\n /* b */ */ \
                      (\"x\n    // y\", r#\"\"/* z */\"#, '\"', b'\\'') -/**/- 1.5e3\n}";
        let stripped = "\n\nfn f<'a>( _: &'a u8) {\n\n\
                        (\"x\n    // y\", r#\"\"/* z */\"#, '\"', b'\\'') - - 1.5e3\n}\n";
        assert_eq!(super::without_comments(source), stripped);
    }
}
