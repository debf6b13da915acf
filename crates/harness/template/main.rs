//! {{name}}{{link}}

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use input::Reader;

/// Reads with `input.read::<T>()?` (any integer, a float, a word as `&str` or `String`) and
/// `input.line()?`, and prints with `writeln!(out, ...)?`. To refuse extra input, end with
/// `input.finish()?`.
fn solve(input: &mut Reader, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let n: i64 = input.read()?;
    writeln!(out, "{n}")?;
    Err("not solved yet: replace this line with Ok(())".into())
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = input::read().map_err(Box::from).and_then(|text| {
        solve(&mut Reader::new(&text), &mut out)?;
        Ok(out.flush()?)
    });
    let Err(cause): Result<(), Box<dyn Error>> = outcome else { return ExitCode::SUCCESS };
    if cause.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {cause}");
    ExitCode::FAILURE
}

#[allow(dead_code)] // A solution need not use all of it.
mod input {
    use std::io::{self, Read};

    const MAX_BYTES: usize = 256 << 20;

    /// All of stdin, without the marks that editors and web pages leave in it.
    pub fn read() -> Result<String, String> {
        let mut bytes = Vec::with_capacity(1 << 16);
        let mut stdin = io::stdin().take(MAX_BYTES as u64 + 1);
        stdin.read_to_end(&mut bytes).map_err(|e| format!("cannot read the input: {e}"))?;
        if bytes.len() > MAX_BYTES {
            return Err("the input is larger than 256 MiB".into());
        }
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 1..=127, ..] | [1..=127, 0, ..] = *bytes {
            return Err("the input is UTF-16; save it as UTF-8".into());
        }
        if bytes.starts_with("\u{feff}".as_bytes()) {
            bytes.drain(..3);
        }
        let last = bytes.iter().rposition(|byte| !byte.is_ascii_whitespace());
        if let Some(ctrl_z) = last.filter(|&last| bytes[last] == 0x1A) {
            bytes.truncate(ctrl_z);
        }
        let no_break_spaces = ['\u{feff}', '\u{a0}', '\u{2007}', '\u{202f}'];
        Ok(match String::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => text,
            Ok(text) => text.replace(no_break_spaces, " "),
            Err(e) => String::from_utf8_lossy(e.as_bytes()).replace(no_break_spaces, " "),
        })
    }

    /// The start of `text`, quoted and safe to print.
    pub fn excerpt(text: &str) -> String {
        let shown: String = text.chars().take(20).collect();
        format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
    }

    /// A cursor over words that white space separates.
    pub struct Reader<'a> {
        text: &'a str,
        at: usize,
    }

    impl<'a> Reader<'a> {
        pub fn new(text: &'a str) -> Self {
            Self { text, at: 0 }
        }

        #[inline(always)]
        pub fn read<T: Word<'a>>(&mut self) -> Result<T, String> {
            // Most words come after exactly one separator.
            if let [b' ' | b'\n', rest @ ..] = &self.text.as_bytes()[self.at..] {
                if let Some((value, length)) = T::from_start(rest) {
                    self.at += 1 + length;
                    return Ok(value);
                }
            }
            self.skip_space();
            let (value, length) = match T::from_start(&self.text.as_bytes()[self.at..]) {
                Some(found) => found,
                None => parse_word(self.text, self.at)?,
            };
            self.at += length;
            Ok(value)
        }

        /// The rest of this line; or the next line, if only white space is left after a word.
        pub fn line(&mut self) -> Result<&'a str, String> {
            let is_mid_line = self.at > 0 && !self.text[..self.at].ends_with('\n');
            match self.text[self.at..].split_inclusive('\n').next() {
                None => Err(expected("a line", self.text, self.at)),
                Some(line) => {
                    self.at += line.len();
                    if is_mid_line && line.trim().is_empty() {
                        return self.line();
                    }
                    Ok(line.trim_end_matches(['\r', '\n']))
                }
            }
        }

        /// Whether only white space is left.
        pub fn is_done(&self) -> bool {
            self.text[self.at..].bytes().all(|byte| byte.is_ascii_whitespace())
        }

        /// Fails if any input is left.
        pub fn finish(&mut self) -> Result<(), String> {
            self.skip_space();
            self.is_done()
                .then_some(())
                .ok_or_else(|| expected("the end of the input", self.text, self.at))
        }

        #[inline(always)]
        fn skip_space(&mut self) {
            while self.text.as_bytes().get(self.at).is_some_and(u8::is_ascii_whitespace) {
                self.at += 1;
            }
        }
    }

    fn parse_word<'a, T: Word<'a>>(text: &'a str, at: usize) -> Result<(T, usize), String> {
        let word = text[at..].split_ascii_whitespace().next();
        let found = word.and_then(|word| Some((T::from_word(word)?, word.len())));
        found.ok_or_else(|| expected(T::NAME, text, at))
    }

    #[cold]
    fn expected(what: &str, text: &str, at: usize) -> String {
        let Some(found) = text[at..].split_ascii_whitespace().next() else {
            return format!("expected {what}, found the end of the input");
        };
        let line = 1 + text[..at].matches('\n').count();
        format!("line {line}: expected {what}, found {}", excerpt(found))
    }

    /// A type that one word spells.
    pub trait Word<'a>: Sized {
        const NAME: &'static str;
        fn from_word(word: &'a str) -> Option<Self>;

        /// A shortcut for the usual case: the value that `bytes` start with, and its length.
        fn from_start(_bytes: &[u8]) -> Option<(Self, usize)> {
            None
        }
    }

    impl<'a> Word<'a> for &'a str {
        const NAME: &'static str = "a word";
        fn from_word(word: &'a str) -> Option<Self> {
            Some(word)
        }
    }

    macro_rules! words {
        ($shortcut:expr => $($type:ty)*) => {$(
            impl Word<'_> for $type {
                const NAME: &'static str = concat!("a value of type ", stringify!($type));
                fn from_word(word: &str) -> Option<Self> {
                    word.parse().ok()
                }

                #[inline(always)]
                fn from_start(bytes: &[u8]) -> Option<(Self, usize)> {
                    $shortcut(bytes)
                }
            }
        )*};
    }

    words!(short_integer => i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    words!(|_| None => f32 f64 char String);

    /// An integer of up to 18 digits, which cannot overflow, found and converted in one pass.
    #[inline(always)]
    fn short_integer<T: TryFrom<i64>>(bytes: &[u8]) -> Option<(T, usize)> {
        let bytes = bytes.get(..20)?;
        if let [digit @ b'0'..=b'9', b' ' | b'\n', ..] = *bytes {
            return Some((T::try_from(i64::from(digit - b'0')).ok()?, 1));
        }
        let sign = usize::from(bytes[0] == b'-');
        let mut value = 0;
        for (count, &byte) in bytes[sign..][..19].iter().enumerate() {
            if !byte.is_ascii_digit() {
                let is_whole = count > 0 && byte.is_ascii_whitespace();
                let value = T::try_from(value as i64 * (1 - 2 * sign as i64)).ok();
                return value.filter(|_| is_whole).map(|value| (value, sign + count));
            }
            value = 10 * value + u64::from(byte - b'0');
        }
        None
    }
}
