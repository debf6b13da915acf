//! What `echo.rs` must print, worked out with the standard library on the whole input.

use std::str::{self, FromStr};

#[derive(Clone)]
pub struct Model<'a> {
    rest: &'a [u8],
    is_after_word: bool,
}

impl<'a> Model<'a> {
    pub fn new(input: &'a [u8]) -> Self {
        Self { rest: input.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(input), is_after_word: false }
    }

    pub fn is_done(&self) -> bool {
        self.rest.iter().all(|&byte| byte <= b' ')
    }

    /// Appends what a call prints to `output`. Returns `None` if the call must fail.
    pub fn call(&mut self, call: &str, output: &mut Vec<u8>) -> Option<()> {
        match call {
            "bytes" => {
                output.extend(self.word()?);
                output.push(b'\n');
            }
            "unfinished line" => output.extend(format!("{} ", self.parse::<u32>()?).bytes()),
            _ => {
                output.extend(self.line_for(call)?.bytes());
                output.push(b'\n');
            }
        }
        Some(())
    }

    fn line_for(&mut self, call: &str) -> Option<String> {
        match call {
            "i8" => self.echo::<i8>(1),
            "i16" => self.echo::<i16>(1),
            "i32" => self.echo::<i32>(1),
            "i64" => self.echo::<i64>(1),
            "i128" => self.echo::<i128>(1),
            "isize" => self.echo::<isize>(1),
            "u8" => self.echo::<u8>(1),
            "u16" => self.echo::<u16>(1),
            "u32" => self.echo::<u32>(1),
            "u64" => self.echo::<u64>(1),
            "u128" => self.echo::<u128>(1),
            "usize" => self.echo::<usize>(1),
            "f32" => self.echo::<f32>(1),
            "f64" => self.echo::<f64>(1),
            "char" => self.echo::<char>(1),
            "String" => self.echo::<String>(1),
            "array" => self.echo::<i32>(5),
            "row" => self.echo::<i64>(3),
            "row of words" => self.echo::<String>(2),
            "empty row" => Some(String::new()),
            "chars" => Some(format!("{:?}", Vec::from_iter(self.parse::<String>()?.chars()))),
            "index" => Some(self.parse::<usize>()?.checked_sub(1)?.to_string()),
            "tuples" => {
                let pair: (i64, i64) = (self.parse()?, self.parse()?);
                let triple: (i64, f64, String) = (self.parse()?, self.parse()?, self.parse()?);
                Some(format!("{:?}", (pair, triple, self.parse::<i64>()?, self.parse::<i64>()?)))
            }
            "line" => Some(format!("{:?}", self.line()?)),
            "stdin line" => Some(self.line()?.to_string()),
            "is_done" => Some(if self.is_done() { "done" } else { "more" }.to_string()),
            _ => panic!("there is no call {call}"),
        }
    }

    /// Reads `count` values, and prints them with spaces between.
    fn echo<T: FromStr + ToString>(&mut self, count: usize) -> Option<String> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.parse::<T>()?.to_string());
        }
        Some(values.join(" "))
    }

    fn parse<T: FromStr>(&mut self) -> Option<T> {
        str::from_utf8(self.word()?).ok()?.parse().ok()
    }

    fn word(&mut self) -> Option<&'a [u8]> {
        let start = self.rest.iter().position(|&byte| byte > b' ')?;
        let word = self.rest[start..].split(|&byte| byte <= b' ').next()?;
        self.rest = &self.rest[start + word.len()..];
        self.is_after_word = true;
        Some(word)
    }

    fn line(&mut self) -> Option<&'a str> {
        let line = self.rest.split_inclusive(|&byte| byte == b'\n').next()?;
        let is_skipped = self.is_after_word && line.iter().all(|&byte| byte <= b' ');
        self.rest = &self.rest[line.len()..];
        self.is_after_word = false;
        if is_skipped {
            return self.line();
        }
        Some(str::from_utf8(line).ok()?.trim_end_matches(['\r', '\n', '\x1a']))
    }
}
