//! Looks up the few keys that matter in a package's YAML. This is not a general parser.

/// The text of one key's value, or of a whole file.
#[derive(Default)]
pub struct Yaml(String);

impl Yaml {
    pub fn new(text: &str) -> Self {
        let mut lines: Vec<&str> =
            text.trim_start_matches('\u{feff}').lines().map(without_comment).collect();
        lines.retain(|line| !line.trim().is_empty() && line.trim() != "---");
        Self(lines.join("\n"))
    }

    /// The keys and values of a mapping, in either style.
    pub fn entries(&self) -> Vec<(String, Self)> {
        let parts = match self.0.trim().strip_prefix('{') {
            Some(inside) => split_at_outer_commas(inside),
            None => split_at_outer_lines(&self.0),
        };
        let mut entries = Vec::new();
        for part in parts {
            if let Some((key, value)) = part.split_once(':') {
                entries.push((unquoted(key).into(), Self(value.into())));
            }
        }
        entries
    }

    /// A missing key's value is empty.
    pub fn get(&self, key: &str) -> Self {
        self.find(key).unwrap_or_default()
    }

    pub fn find(&self, key: &str) -> Option<Self> {
        let (_, value) = self.entries().into_iter().find(|(name, _)| name == key)?;
        Some(value)
    }

    /// The value of `key` as one text, if it has one.
    pub fn text(&self, key: &str) -> Option<String> {
        let words = self.get(key).words();
        if words.is_empty() {
            return None;
        }
        Some(words.join(" "))
    }

    /// Whether this value is, or takes in, another part of the file: `&name`, `*name` or `<<`.
    pub fn has_reference(&self) -> bool {
        self.0.trim().starts_with(['&', '*']) || self.find("<<").is_some()
    }

    /// The items of a sequence, in either style, or the words of a string.
    pub fn words(&self) -> Vec<String> {
        let text = self.0.trim();
        let items: Vec<&str> = if let Some(inside) = text.strip_prefix('[') {
            inside.trim_end_matches(']').split(',').collect()
        } else if text.starts_with("- ") {
            text.lines().map(|line| line.trim().trim_start_matches("- ")).collect()
        } else if text == "null" || text == "~" {
            Vec::new()
        } else {
            // These marks start a string that goes on over several lines.
            let is_mark = |word: &str| [">", ">-", "|", "|-"].contains(&word);
            text.split_whitespace().filter(|word| !is_mark(word)).collect()
        };
        items.into_iter().map(unquoted).filter(|item| !item.is_empty()).map(String::from).collect()
    }
}

/// A `#` starts a comment at the start of a line, and after white space.
fn without_comment(line: &str) -> &str {
    for (at, _) in line.match_indices('#') {
        if at == 0 || line[..at].ends_with([' ', '\t']) {
            return &line[..at];
        }
    }
    line
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
}

/// The entries of `{a: 1, b: [2, 3]}`, given what follows its first brace.
fn split_at_outer_commas(inside: &str) -> Vec<String> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, character) in inside.char_indices() {
        match character {
            ',' | '}' if depth == 0 => {
                parts.push(inside[start..at].into());
                start = at + 1;
            }
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    parts
}

/// The entries of a block: each line as far left as the first, with the lines that belong to it.
fn split_at_outer_lines(text: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    let mut outer_indent = None;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let content = line.trim_start();
        let indent = line.len() - content.len();
        let is_inner = indent > *outer_indent.get_or_insert(indent);
        match parts.last_mut() {
            Some(part) if is_inner || content.starts_with(['-', ']', '}']) => {
                *part += &format!("\n{line}")
            }
            _ => parts.push(line.into()),
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn block_and_flow_styles_give_the_same_words() {
        for text in [
            "\u{feff}---\r\nname: 'a: b' # limits: 1\r\nlimits:\r\n  # note\r\n  other:\r\n    memory: 1\r\n  memory: 512\r\nargs:\r\n- x\r\n- \"1e-6\"\r\n",
            "limits: {other: {memory: 1, b: 2}, memory: 512}\nargs: [x,\n  '1e-6'\n]",
            "{\"args\": \"x 1e-6\", \"limits\": {\"memory\": 512}}",
            "args: >-\n  x\n  1e-6\nlimits:\n    memory: '512'",
        ] {
            let yaml = Yaml::new(text);
            assert_eq!(yaml.get("limits").get("memory").words(), ["512"], "{text}");
            assert_eq!(yaml.get("args").words(), ["x", "1e-6"], "{text}");
            assert!(yaml.find("memory").is_none(), "{text}");
        }
    }
}
