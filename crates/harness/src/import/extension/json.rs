//! As much JSON (RFC 8259) as reading one request takes.

use crate::Result;

const DEEPEST: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser { rest: text };
        match parser.value(0) {
            Some(value) if parser.rest.trim().is_empty() => Ok(value),
            _ => {
                let at = text.len() - parser.rest.len();
                Err(format!("its JSON is malformed or nested too deeply, at byte {at}"))
            }
        }
    }

    /// A missing field is `Null`.
    pub fn field(&self, name: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().find(|(key, _)| key == name).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

/// Each method reads from the start of `rest`, and returns `None` if the text is malformed.
struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    /// Skips white space, and then `token` if that is next.
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
        let Some(rest) = self.rest.strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn expect(&mut self, token: &str) -> Option<()> {
        if self.eat(token) {
            Some(())
        } else {
            None
        }
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        if depth > DEEPEST {
            None
        } else if self.eat("{") {
            self.object(depth)
        } else if self.eat("[") {
            self.list(depth)
        } else if self.eat("\"") {
            Some(Json::Text(self.string()?))
        } else {
            self.word()
        }
    }

    fn object(&mut self, depth: usize) -> Option<Json> {
        let mut fields = Vec::new();
        while !self.eat("}") {
            if !fields.is_empty() {
                self.expect(",")?;
            }
            self.expect("\"")?;
            let name = self.string()?;
            self.expect(":")?;
            fields.push((name, self.value(depth + 1)?));
        }
        Some(Json::Object(fields))
    }

    fn list(&mut self, depth: usize) -> Option<Json> {
        let mut items = Vec::new();
        while !self.eat("]") {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(self.value(depth + 1)?);
        }
        Some(Json::List(items))
    }

    fn word(&mut self) -> Option<Json> {
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c);
        let length = self.rest.find(|c| !is_in_word(c)).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        match word {
            "null" => Some(Json::Null),
            "true" | "false" => Some(Json::Bool(word == "true")),
            _ => match word.parse::<f64>() {
                Ok(number) if number.is_finite() => Some(Json::Number(number)),
                _ => None,
            },
        }
    }

    /// What follows an opening quote. `\u` may give half of a character, as a unit of UTF-16, so
    /// the whole text is gathered in such units.
    fn string(&mut self) -> Option<String> {
        let mut units = Vec::new();
        loop {
            let (plain, rest) = self.rest.split_at(self.rest.find(['"', '\\'])?);
            units.extend(plain.encode_utf16());
            let (unit, length) = match rest.as_bytes() {
                [b'"', ..] => {
                    self.rest = &rest[1..];
                    return Some(String::from_utf16_lossy(&units));
                }
                [_, b'u', ..] => (u16::from_str_radix(rest.get(2..6)?, 16).ok()?, 6),
                [_, letter, ..] => (unescaped(*letter)?.into(), 2),
                _ => return None,
            };
            units.push(unit);
            self.rest = &rest[length..];
        }
    }
}

fn unescaped(letter: u8) -> Option<u8> {
    match letter {
        b'"' | b'\\' | b'/' => Some(letter),
        b'b' => Some(0x08),
        b'f' => Some(0x0C),
        b'n' => Some(b'\n'),
        b'r' => Some(b'\r'),
        b't' => Some(b'\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_kind_of_value() {
        let json =
            Json::parse(r#" {"a": [null, true, -1.5e2, {}], "b": "é\n\"\u00e9\ud834\udd1e"} "#);
        let json = json.unwrap();
        let list = vec![Json::Null, Json::Bool(true), Json::Number(-150.0), Json::Object(vec![])];
        assert_eq!(json.field("a"), &Json::List(list));
        assert_eq!((json.field("b").text(), json.field("c")), (Some("é\n\"é𝄞"), &Json::Null));
    }

    #[test]
    fn refuses_what_is_cut_short_malformed_or_deep() {
        let whole = r#"{"a":["\u00e9é",1]}"#;
        let deep = "[".repeat(100_000);
        let cuts = whole.char_indices().map(|(at, _)| &whole[..at]);
        for text in
            cuts.chain(["[1,]", "[1 2]", "{1:2}", "1 1", "NaN", r#""\é""#, r#""\uééé""#, &deep])
        {
            assert!(Json::parse(text).is_err(), "{text:.20}");
        }
    }
}
