//! {{name}}{{link}}

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use input::Reader;

/// Reads with `input.read::<T>()?` (any integer, a float, a word as `&str` or `String`) and
/// `input.line()?`, and prints with `writeln!(out, ...)?`.
fn solve(input: &mut Reader, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let n: i64 = input.read()?;
    writeln!(out, "{n}")?;
    Err("not solved yet: replace this line with Ok(())".into())
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = input::read().map_err(Box::from).and_then(|text| {
        let mut reader = Reader::new(&text);
        solve(&mut reader, &mut out)?;
        out.flush()?;
        Ok(reader.finish()?)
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
        if let Some(ctrl_z @ 0x1A) = bytes.iter_mut().rfind(|byte| !byte.is_ascii_whitespace()) {
            *ctrl_z = b' ';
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

        #[inline]
        pub fn read<T: Word<'a>>(&mut self) -> Result<T, String> {
            let word = self.word();
            let value = if word.is_empty() { None } else { T::from_word(word) };
            value.ok_or_else(|| self.expected(T::NAME, word))
        }

        /// The rest of this line; or the next line, if only white space is left after a word.
        pub fn line(&mut self) -> Result<&'a str, String> {
            let is_mid_line = self.at > 0 && !self.text[..self.at].ends_with('\n');
            match self.text[self.at..].split_inclusive('\n').next() {
                None => Err(self.expected("a line", "")),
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

        pub fn finish(mut self) -> Result<(), String> {
            match self.word() {
                "" => Ok(()),
                word => Err(self.expected("the end of the input", word)),
            }
        }

        /// The next word, which is empty at the end of the input.
        #[inline]
        fn word(&mut self) -> &'a str {
            let bytes = self.text.as_bytes();
            let start =
                self.at + bytes[self.at..].iter().take_while(|b| b.is_ascii_whitespace()).count();
            self.at = start;
            // Eight bytes at a time, up to the first that is a space or below it.
            while let Some(eight) = bytes.get(self.at..self.at + 8) {
                let eight = u64::from_le_bytes(eight.try_into().unwrap());
                let low =
                    eight.wrapping_sub(0x2121_2121_2121_2121) & !eight & 0x8080_8080_8080_8080;
                if low != 0 {
                    self.at += low.trailing_zeros() as usize / 8;
                    break;
                }
                self.at += 8;
            }
            self.at += bytes[self.at..].iter().take_while(|b| !b.is_ascii_whitespace()).count();
            &self.text[start..self.at]
        }

        #[cold]
        fn expected(&self, what: &str, found: &str) -> String {
            if found.is_empty() {
                return format!("expected {what}, found the end of the input");
            }
            let line = 1 + self.text[..self.at].matches('\n').count();
            format!("line {line}: expected {what}, found {}", excerpt(found))
        }
    }

    /// A type that one word spells.
    pub trait Word<'a>: Sized {
        const NAME: &'static str;
        fn from_word(word: &'a str) -> Option<Self>;
    }

    impl<'a> Word<'a> for &'a str {
        const NAME: &'static str = "a word";
        fn from_word(word: &'a str) -> Option<Self> {
            Some(word)
        }
    }

    macro_rules! parsed_words {
        ($($type:ty)*) => {$(
            impl Word<'_> for $type {
                const NAME: &'static str = concat!("a value of type ", stringify!($type));
                #[inline]
                fn from_word(word: &str) -> Option<Self> {
                    word.parse().ok()
                }
            }
        )*};
    }

    parsed_words!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 char String);
}
