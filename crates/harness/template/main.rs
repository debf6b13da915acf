//! {{name}}{{link}}

// let (n, x): (usize, f64) = input.read();   one word each, as a number, char or String; up to four
// let [a, b, c]: [i64; 3] = input.read();    an array of any length
// let word: Vec<char> = input.read();        a word's characters, or as Vec<u8> its bytes
// let a: Vec<i64> = input.vec(n);            n values
// input.index()                              a number counted from 1, as a usize counted from 0
// input.line()                               the rest of this line, or after its last word the next
// input.is_done()                            whether only white space is left
// out.line(x), out.row(&a)                   a value, or values with spaces between; a newline
// out.bytes(&grid[0])                        a Vec<u8> as text, and a newline
// writeln!(out, "{x:.6}")                    any format
// out.flush()                                in an interactive problem, after each question
//
// To stop early, use `return`. `process::exit` loses the output that is not yet flushed.
fn solve(input: &mut Input, out: &mut Output) {
    let n: i64 = input.read();
    out.line(n);
    todo!("not solved yet");
}

fn main() {
    fast_io::run(solve);
}

use fast_io::{Input, Output};
#[allow(dead_code)] // A solution need not use every call.
mod fast_io {
    use std::fmt::{self, Display};
    use std::io::{self, BufWriter, IsTerminal, Read, Write};
    use std::str::{self, FromStr};
    use std::{any, array, panic, process};

    const BUFFER_SIZE: usize = 1 << 16;
    const BYTE_ORDER_MARK: &str = "\u{feff}";

    /// Runs `solve` on stdin and stdout, and ends the process.
    pub fn run(solve: fn(&mut Input, &mut Output)) {
        let outcome = panic::catch_unwind(|| {
            let mut out = Output::new();
            solve(&mut Input::default(), &mut out);
            out.flush();
        });
        match outcome {
            Ok(()) => process::exit(0),
            Err(cause) if cause.is::<Failed>() => process::exit(1),
            Err(_) => process::exit(101), // A panic, which has printed its own message.
        }
    }

    /// Tells `run` that `solve` was ended by `fail`, and not by a panic.
    struct Failed;

    /// Prints an error and leaves `solve`. On the way `out` is dropped, which writes what it holds.
    fn fail(cause: impl Display) -> ! {
        eprintln!("error: {cause}");
        panic::resume_unwind(Box::new(Failed))
    }

    /// Fails a read. Through `#[track_caller]`, the place it names is the call in the solution.
    #[track_caller]
    fn fail_read(cause: impl Display) -> ! {
        let caller = panic::Location::caller();
        fail(format!("{}:{}: {cause}", caller.file(), caller.line()))
    }

    #[track_caller]
    fn refuse(expected: &str, found: &[u8]) -> ! {
        if found.is_empty() {
            fail_read(format!("expected {expected}, found the end of the input"));
        }
        let excerpt = String::from_utf8_lossy(&found[..found.len().min(30)]);
        let cut = if found.len() > 30 { "…" } else { "" };
        fail_read(format!("expected {expected}, found {excerpt:?}{cut}"))
    }

    /// Standard input, as words or lines. Any byte up to the space separates words.
    #[derive(Default)]
    pub struct Input {
        buffer: Vec<u8>,
        /// Where the unread part of `buffer` starts.
        at: usize,
        /// Whether the last read was of a word, and so left the end of its line unread.
        is_after_word: bool,
        /// `is_done` has seen only white space between `at` and here, and need not look again.
        blanks_end: usize,
    }

    impl Input {
        /// Reads an integer, a float, a `char`, a word (as a `String`, `Vec<char>` or `Vec<u8>`),
        /// or an array or tuple of these. Bad or missing input ends the run with an error.
        #[track_caller]
        #[inline(always)]
        pub fn read<T: Value>(&mut self) -> T {
            T::read(self)
        }

        /// Reads `count` values.
        #[track_caller]
        pub fn vec<T: Value>(&mut self, count: usize) -> Vec<T> {
            // A count that was misread may be huge, so no room is reserved for it.
            let mut values = Vec::new();
            for _ in 0..count {
                values.push(self.read());
            }
            values
        }

        /// Reads a number that is counted from 1, and returns it counted from 0.
        #[track_caller]
        pub fn index(&mut self) -> usize {
            let expected = "an index from 1";
            match self.integer::<usize>(expected) {
                0 => refuse(expected, b"0"),
                number => number - 1,
            }
        }

        /// Reads the rest of this line or, if a word has left only white space on it, the next.
        #[track_caller]
        pub fn line(&mut self) -> String {
            if self.is_after_word {
                let blanks = self.count_while(0, |byte| byte <= b' ' && byte != b'\n');
                if matches!(self.buffer.get(self.at + blanks), Some(b'\n') | None) {
                    self.take(blanks + 1);
                }
            }
            self.is_after_word = false;
            let length = self.count_while(0, |byte| byte != b'\n');
            let line = self.take(length + 1);
            match str::from_utf8(line) {
                Ok("") | Err(_) => refuse("a line of text", line),
                Ok(text) => {
                    let text = text.trim_start_matches(BYTE_ORDER_MARK);
                    text.trim_end_matches(['\n', '\r', '\x1a']).to_string()
                }
            }
        }

        /// Whether only white space is left.
        #[track_caller]
        pub fn is_done(&mut self) -> bool {
            let known = self.blanks_end.saturating_sub(self.at);
            let blanks = self.count_while(known, |byte| byte <= b' ');
            self.blanks_end = self.at + blanks;
            self.blanks_end == self.buffer.len()
        }

        #[track_caller]
        #[inline(always)]
        fn integer<T: Integer>(&mut self, expected: &str) -> T {
            if let Some((value, length)) = plain_integer(&self.buffer[self.at..]) {
                if let Ok(value) = T::try_from(value) {
                    self.at += length;
                    self.is_after_word = true;
                    return value;
                }
            }
            self.parse(expected)
        }

        #[track_caller]
        #[inline(never)]
        fn parse<T: FromStr>(&mut self, expected: &str) -> T {
            let word = self.word(expected);
            match str::from_utf8(word).map(str::parse) {
                Ok(Ok(value)) => value,
                _ => refuse(expected, word),
            }
        }

        #[track_caller]
        fn word(&mut self, expected: &str) -> &[u8] {
            while self.buffer.get(self.at).map_or(true, |&byte| byte <= b' ') {
                if self.at < self.buffer.len() {
                    self.at += 1;
                } else if !self.read_more() {
                    refuse(expected, b"");
                }
            }
            let mut length = self.count_while(0, |byte| byte > b' ');
            if self.buffer[self.at..].starts_with(BYTE_ORDER_MARK.as_bytes()) {
                self.at += BYTE_ORDER_MARK.len();
                length -= BYTE_ORDER_MARK.len();
                if length == 0 {
                    return self.word(expected);
                }
            }
            self.is_after_word = true;
            self.take(length)
        }

        /// Counts the unread bytes before the first that fails `test`, and waits for that one.
        /// The first `count` are known to pass.
        #[track_caller]
        fn count_while(&mut self, mut count: usize, test: impl Fn(u8) -> bool) -> usize {
            loop {
                let unseen = &self.buffer[self.at + count..];
                match unseen.iter().position(|&byte| !test(byte)) {
                    Some(more) => return count + more,
                    None => count += unseen.len(),
                }
                if !self.read_more() {
                    return count;
                }
            }
        }

        /// Takes `count` bytes from the buffer, or as many as it has.
        fn take(&mut self, count: usize) -> &[u8] {
            let start = self.at;
            self.at = self.buffer.len().min(start + count);
            &self.buffer[start..self.at]
        }

        /// Drops what has been read, and appends more. Returns false at the end of the input.
        #[track_caller]
        fn read_more(&mut self) -> bool {
            self.buffer.drain(..self.at);
            self.blanks_end = self.blanks_end.saturating_sub(self.at);
            self.at = 0;
            let kept = self.buffer.len();
            self.buffer.resize(kept + BUFFER_SIZE, 0);
            match io::stdin().read(&mut self.buffer[kept..]) {
                Ok(count) => self.buffer.truncate(kept + count),
                Err(cause) => fail_read(cause),
            }
            self.buffer.len() > kept
        }
    }

    /// The first word of `text` and where it ends, if it is an integer in the usual form. This is a
    /// shortcut: `str::parse` decides on any word that it passes over.
    #[inline(always)]
    fn plain_integer(text: &[u8]) -> Option<(i64, usize)> {
        let (sign, start) = find_digits(text)?;
        let (magnitude, end) = append_digits(0, text, start)?;
        if text[end] > b' ' {
            return None;
        }
        Some((sign * i64::try_from(magnitude).ok()?, end))
    }

    /// The same shortcut for a decimal such as `-12.5`. With up to 15 digits and the point, both
    /// 125 and 10 are exact as floats, so their quotient is correctly rounded.
    fn plain_float(text: &[u8]) -> Option<(f64, usize)> {
        let (sign, start) = find_digits(text)?;
        let (mut magnitude, mut end) = append_digits(0, text, start)?;
        let mut places = 0;
        if text[end] == b'.' {
            let fraction = end + 1;
            (magnitude, end) = append_digits(magnitude, text, fraction)?;
            places = end - fraction;
        }
        if text[end] > b' ' {
            return None;
        }
        let value = if end - start <= 16 {
            magnitude as f64 / 10_u64.pow(places as u32) as f64
        } else {
            str::from_utf8(&text[start..end]).ok()?.parse().ok()?
        };
        Some((sign as f64 * value, end))
    }

    /// The sign of the first word, and where its digits start.
    #[inline(always)]
    fn find_digits(text: &[u8]) -> Option<(i64, usize)> {
        // It takes up to 2 bytes of separators and sign, and `append_digits` looks at 20 more.
        match text.get(..22)? {
            [..=b' ', b'0'..=b'9', ..] => Some((1, 1)),
            [..=b' ', b'-', b'1'..=b'9', ..] => Some((-1, 2)),
            [..=b' ', ..=b' ', b'0'..=b'9', ..] => Some((1, 2)),
            _ => None,
        }
    }

    /// Appends the digits from `start` on to `magnitude`, and finds their end. It takes up to 19.
    #[inline(always)]
    fn append_digits(mut magnitude: u64, text: &[u8], start: usize) -> Option<(u64, usize)> {
        for (&byte, end) in text.get(start..start + 20)?.iter().zip(start..) {
            let digit = u64::from(byte).wrapping_sub(u64::from(b'0'));
            if digit > 9 {
                return Some((magnitude, end));
            }
            magnitude = magnitude.wrapping_mul(10).wrapping_add(digit);
        }
        None
    }

    /// A type that `Input::read` can read.
    pub trait Value {
        /// Reads one value.
        #[track_caller]
        fn read(input: &mut Input) -> Self;
    }

    /// The integer types, which are all read in the same way.
    pub trait Integer: TryFrom<i64> + FromStr {}
    impl Integer for i8 {}
    impl Integer for i16 {}
    impl Integer for i32 {}
    impl Integer for i64 {}
    impl Integer for i128 {}
    impl Integer for isize {}
    impl Integer for u8 {}
    impl Integer for u16 {}
    impl Integer for u32 {}
    impl Integer for u64 {}
    impl Integer for u128 {}
    impl Integer for usize {}

    impl<T: Integer> Value for T {
        #[inline(always)]
        fn read(input: &mut Input) -> Self {
            input.integer(any::type_name::<T>())
        }
    }

    impl Value for f32 {
        fn read(input: &mut Input) -> Self {
            input.parse("f32")
        }
    }

    impl Value for f64 {
        fn read(input: &mut Input) -> Self {
            let Some((value, length)) = plain_float(&input.buffer[input.at..]) else {
                return input.parse("f64");
            };
            input.at += length;
            input.is_after_word = true;
            value
        }
    }

    impl Value for char {
        fn read(input: &mut Input) -> Self {
            input.parse("one character")
        }
    }

    impl Value for String {
        fn read(input: &mut Input) -> Self {
            input.parse("a word of text")
        }
    }

    impl Value for Vec<char> {
        fn read(input: &mut Input) -> Self {
            input.read::<String>().chars().collect()
        }
    }

    impl Value for Vec<u8> {
        fn read(input: &mut Input) -> Self {
            input.word("a word").to_vec()
        }
    }

    impl<T: Value, const N: usize> Value for [T; N] {
        fn read(input: &mut Input) -> Self {
            // A read inside a closure would name the closure's line if it failed.
            let mut values: [Option<T>; N] = array::from_fn(|_| None);
            for value in &mut values {
                *value = Some(input.read());
            }
            values.map(Option::unwrap)
        }
    }

    impl<A: Value, B: Value> Value for (A, B) {
        fn read(input: &mut Input) -> Self {
            (input.read(), input.read())
        }
    }

    impl<A: Value, B: Value, C: Value> Value for (A, B, C) {
        fn read(input: &mut Input) -> Self {
            (input.read(), input.read(), input.read())
        }
    }

    impl<A: Value, B: Value, C: Value, D: Value> Value for (A, B, C, D) {
        fn read(input: &mut Input) -> Self {
            (input.read(), input.read(), input.read(), input.read())
        }
    }

    /// Standard output. It is buffered, except that a terminal shows each line at once.
    pub struct Output(BufWriter<io::Stdout>);

    impl Output {
        fn new() -> Self {
            // `Stdout` itself writes at the end of each line.
            let capacity = if io::stdout().is_terminal() { 0 } else { BUFFER_SIZE };
            Self(BufWriter::with_capacity(capacity, io::stdout()))
        }

        /// Prints a value and a newline.
        pub fn line(&mut self, value: impl Display) {
            writeln!(self, "{value}");
        }

        /// Prints values with spaces between them, and a newline.
        pub fn row(&mut self, values: impl IntoIterator<Item = impl Display>) {
            let mut gap = "";
            for value in values {
                write!(self, "{gap}{value}");
                gap = " ";
            }
            writeln!(self);
        }

        /// Prints bytes as text, and a newline.
        pub fn bytes(&mut self, text: &[u8]) {
            check_written(self.0.write_all(text));
            writeln!(self);
        }

        /// Lets `write!` and `writeln!` print here, with no result to unwrap.
        pub fn write_fmt(&mut self, text: fmt::Arguments) {
            check_written(self.0.write_fmt(text));
        }

        /// Sends what has been printed. An interactive problem needs it after each question.
        pub fn flush(&mut self) {
            check_written(self.0.flush());
        }
    }

    fn check_written(result: io::Result<()>) {
        match result {
            Ok(()) => {}
            // The reader has gone, as `head` does when it has seen enough.
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
            Err(cause) => fail(cause),
        }
    }
}
