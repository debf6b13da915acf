//! {{name}}{{link}}

// The calls are those of the usual template, such as `input.read()` and `out.line(x)`.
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
    //! Converts integers in batches, with AVX2 where there is any. Read `Input` and `Output` first.

    use std::borrow::Cow;
    use std::fmt::{self, Display};
    use std::io::{self, IsTerminal, Read, Write};
    use std::str::{self, FromStr};
    use std::{any, array, panic, process};

    const BUFFER_SIZE: usize = 1 << 16;
    /// How much of a mapped file is looked at before the pages that have been read are released.
    const WINDOW_SIZE: usize = 2 << 20;
    const BYTE_ORDER_MARK: &str = "\u{feff}";

    /// Runs `solve` on stdin and stdout, and ends the process.
    pub fn run(solve: fn(&mut Input, &mut Output)) {
        let outcome = panic::catch_unwind(|| {
            let mut out = Output::new();
            solve(&mut Input::new(), &mut out);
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

    /// Ends the run with one `error: ` line and status 1. What was printed so far is still written.
    pub fn fail(cause: impl Display) -> ! {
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

    /// Batches begin after this many bytes of nothing but integers.
    const MIN_STREAK: usize = 256;
    /// The most text that one batch comes from, in bytes.
    const MAX_TEXT: usize = 4096;
    const BATCH_SIZE: usize = MAX_TEXT / 2;

    /// Integers that were converted before they were asked for. The unread ones are
    /// `values[next..BATCH_SIZE]`, so one comparison both finds their end and checks the bounds.
    struct Batch {
        next: usize,
        /// The three spare slots let `avx2` always store four values.
        values: [i64; BATCH_SIZE + 3],
    }

    impl Batch {
        fn remaining(&self) -> usize {
            BATCH_SIZE - self.next
        }
    }

    /// Where more text comes from.
    enum Source {
        Unopened,
        Stream,
        /// A mapped file, from the start of `Input::text` to its end.
        File(&'static [u8]),
    }

    /// Standard input, as words or lines. Any byte up to the space separates words.
    pub struct Input {
        /// A window that slides forward over stdin: a part of a mapped file, or else a copy.
        text: Cow<'static, [u8]>,
        source: Source,
        /// Where the text that has been neither read nor put in the batch starts.
        at: usize,
        /// Whether the last read was of a word, and so left the end of its line unread.
        is_after_word: bool,
        /// `is_done` has seen only white space between `at` and here, and need not look again.
        blanks_end: usize,
        batch: Batch,
        /// How many bytes of integers have come in a row. No batch is longer, so little work is
        /// thrown away when a solution asks for something else.
        streak: usize,
    }

    impl Input {
        fn new() -> Self {
            let batch = Batch { next: BATCH_SIZE, values: [0; BATCH_SIZE + 3] };
            let text = Cow::Owned(Vec::new());
            let source = Source::Unopened;
            Self { text, source, at: 0, is_after_word: false, blanks_end: 0, batch, streak: 0 }
        }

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
            let mut values = Vec::new();
            for _ in 0..count {
                values.push(self.read());
            }
            values
        }

        /// Reads a number that is counted from 1, and returns it counted from 0.
        #[track_caller]
        #[inline]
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
            self.drop_batch();
            if self.is_after_word {
                let blanks = self.count_while(0, |byte| byte <= b' ' && byte != b'\n');
                if matches!(self.unread().get(blanks), Some(b'\n') | None) {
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
        #[inline]
        #[track_caller]
        pub fn is_done(&mut self) -> bool {
            if self.batch.remaining() > 0 {
                return false;
            }
            let known = self.blanks_end.saturating_sub(self.at);
            let blanks = self.count_while(known, |byte| byte <= b' ');
            self.blanks_end = self.at + blanks;
            self.blanks_end == self.text.len()
        }

        #[track_caller]
        #[inline(always)]
        fn integer<T: Integer>(&mut self, expected: &str) -> T {
            // Both ways end by setting `next`, so that a loop of reads can keep it in a register.
            let (value, next) = match self.peek() {
                Some(value) => (value, self.batch.next + 1),
                None => (self.integer_beyond_batch(expected), self.batch.next),
            };
            self.batch.next = next;
            value
        }

        /// The batch's next integer, if there is one and it fits the type.
        fn peek<T: Integer>(&self) -> Option<T> {
            let value = *self.batch.values[..BATCH_SIZE].get(self.batch.next)?;
            T::try_from(value).ok()
        }

        /// Reads one integer by itself, or the first of a new batch, or else asks `str::parse`.
        #[track_caller]
        #[cold]
        #[inline(never)]
        fn integer_beyond_batch<T: Integer>(&mut self, expected: &str) -> T {
            if self.streak < MIN_STREAK {
                if let Some((value, length)) = portable::plain_integer(self.unread()) {
                    if let Ok(value) = T::try_from(value) {
                        self.advance(length);
                        return value;
                    }
                }
            } else if self.batch.remaining() == 0 {
                self.start_batch();
                if let Some(value) = self.peek() {
                    self.batch.next += 1;
                    return value;
                }
            }
            self.parse(expected)
        }

        /// Converts the plain integers that come next. It never waits for input.
        fn start_batch(&mut self) {
            let text = &self.text[..self.text.len().min(self.at + self.streak)];
            #[cfg(target_arch = "x86_64")]
            if let Some(length) = avx2::read_integers(text, self.at, &mut self.batch) {
                return self.advance(length);
            }
            let length = portable::read_integers(&text[self.at..], &mut self.batch);
            self.advance(length);
        }

        fn advance(&mut self, length: usize) {
            self.at += length;
            self.streak = MAX_TEXT.min(self.streak + length);
            self.is_after_word = true;
        }

        /// Before any other kind of read, steps back over the batch's unread integers.
        #[inline(always)]
        fn drop_batch(&mut self) {
            self.streak = 0;
            while self.batch.remaining() > 0 {
                while self.at > 0 && self.text[self.at - 1] > b' ' {
                    self.at -= 1;
                }
                while self.at > 0 && self.text[self.at - 1] <= b' ' {
                    self.at -= 1;
                }
                self.batch.next += 1;
            }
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
            self.drop_batch();
            while self.unread().first().map_or(true, |&byte| byte <= b' ') {
                if !self.unread().is_empty() {
                    self.at += 1;
                } else if !self.read_more() {
                    refuse(expected, b"");
                }
            }
            let mut length = self.count_while(0, |byte| byte > b' ');
            if self.unread().starts_with(BYTE_ORDER_MARK.as_bytes()) {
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
                let unseen = &self.unread()[count..];
                match unseen.iter().position(|&byte| !test(byte)) {
                    Some(more) => return count + more,
                    None => count += unseen.len(),
                }
                if !self.read_more() {
                    return count;
                }
            }
        }

        /// Takes `count` unread bytes, or as many as there are.
        fn take(&mut self, count: usize) -> &[u8] {
            let start = self.at;
            self.at += count.min(self.unread().len());
            &self.text[start..self.at]
        }

        fn unread(&self) -> &[u8] {
            &self.text[self.at..]
        }

        /// Drops what has been read, and appends more. Returns false at the end of the input.
        #[cold]
        #[track_caller]
        fn read_more(&mut self) -> bool {
            let kept = self.unread().len();
            if let Source::File(file) = self.source {
                let (read, rest) = file.split_at(self.at);
                mapping::release(read);
                self.source = Source::File(rest);
                self.text = Cow::Borrowed(&rest[..rest.len().min(kept + WINDOW_SIZE)]);
            } else {
                let buffer = self.text.to_mut();
                buffer.drain(..self.at);
                buffer.resize(kept + BUFFER_SIZE, 0);
                match io::stdin().read(&mut buffer[kept..]) {
                    Ok(count) => buffer.truncate(kept + count),
                    Err(cause) => fail_read(cause),
                }
            }
            // The first read has also emptied the buffer of `io::stdin()`, which `solve` may have
            // used. So only now does a file's position tell where our text lies.
            if let Source::Unopened = self.source {
                self.source = match mapping::map_stdin(self.text.len()) {
                    Some(file) => Source::File(file),
                    None => Source::Stream,
                };
            }
            self.blanks_end = self.blanks_end.saturating_sub(self.at);
            self.at = 0;
            self.text.len() > kept
        }
    }

    /// A type that `Input::read` can read.
    pub trait Value {
        /// Reads one value.
        #[track_caller]
        fn read(input: &mut Input) -> Self;
    }

    /// The integer types. `small_integers!` lists the rest.
    pub trait Integer: TryFrom<i64> + FromStr {}
    impl Integer for i128 {}
    impl Integer for u128 {}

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
        #[inline(always)]
        fn read(input: &mut Input) -> Self {
            input.drop_batch();
            let Some((value, length)) = portable::plain_float(input.unread()) else {
                return input.parse("f64");
            };
            input.advance(length);
            value
        }
    }

    impl Value for char {
        #[inline(always)]
        fn read(input: &mut Input) -> Self {
            input.drop_batch();
            let (letter, length) = match *input.unread() {
                [..=b' ', letter @ b'!'..=b'~', ..=b' ', ..] => (letter, 2),
                [..=b' ', ..=b' ', letter @ b'!'..=b'~', ..=b' ', ..] => (letter, 3),
                _ => return input.parse("one character"),
            };
            input.advance(length);
            char::from(letter)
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
        #[inline(always)]
        fn read(input: &mut Input) -> Self {
            // A read inside a closure would name the closure's line if it failed.
            let mut values: [Option<T>; N] = array::from_fn(|_| None);
            for value in &mut values {
                *value = Some(input.read());
            }
            values.map(Option::unwrap)
        }
    }

    macro_rules! tuple {
        ($($type:ident),+) => {
            impl<$($type: Value),+> Value for ($($type),+) {
                #[inline(always)]
                fn read(input: &mut Input) -> Self {
                    ($(input.read::<$type>()),+)
                }
            }
        };
    }
    tuple!(A, B);
    tuple!(A, B, C);
    tuple!(A, B, C, D);

    const QUEUE_SIZE: usize = 512;
    const MINUS: u8 = 0x80;

    /// Integers that wait to be turned into text together. They are aligned for `avx2`.
    #[repr(C, align(32))]
    struct Queue {
        /// The absolute values.
        magnitudes: [u64; QUEUE_SIZE],
        /// The separator that follows each, plus `MINUS` if it is negative.
        tags: [u8; QUEUE_SIZE],
        count: usize,
    }

    /// Standard output. It is buffered, except that a terminal shows each line at once.
    pub struct Output {
        buffer: Vec<u8>,
        /// What has been printed since the end of `buffer`.
        queue: Queue,
        is_terminal: bool,
    }

    impl Output {
        fn new() -> Self {
            let is_terminal = io::stdout().is_terminal();
            // A terminal's queue always counts as full, so nothing ever waits in it.
            let count = if is_terminal { QUEUE_SIZE } else { 0 };
            let queue = Queue { magnitudes: [0; QUEUE_SIZE], tags: [0; QUEUE_SIZE], count };
            Self { buffer: Vec::with_capacity(2 * BUFFER_SIZE), queue, is_terminal }
        }

        /// Prints a number or text, and a newline.
        #[inline(always)]
        pub fn line(&mut self, value: impl Print) {
            self.put(value, b'\n');
        }

        /// Prints numbers or texts with spaces between them, and a newline.
        pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
            let mut is_empty = true;
            for value in values {
                self.put(value, b' ');
                is_empty = false;
            }
            // The space after the last value becomes the newline.
            if is_empty {
                self.bytes(b"");
            } else if self.queue.count > 0 && !self.is_terminal {
                let tag = &mut self.queue.tags[self.queue.count - 1];
                *tag = (*tag & MINUS) | b'\n';
            } else {
                self.buffer.pop();
                self.bytes(b"");
            }
        }

        /// Prints bytes as text, and a newline.
        pub fn bytes(&mut self, text: &[u8]) {
            self.empty_queue();
            self.buffer.extend_from_slice(text);
            self.buffer.push(b'\n');
            self.send_if_due();
        }

        /// Lets `write!` and `writeln!` print here, with no result to unwrap.
        pub fn write_fmt(&mut self, text: fmt::Arguments) {
            self.empty_queue();
            text.append_to(&mut self.buffer);
            self.send_if_due();
        }

        /// Sends what has been printed. An interactive problem needs it after each question.
        pub fn flush(&mut self) {
            check_written(self.send_all());
        }

        #[inline(always)]
        fn put(&mut self, value: impl Print, separator: u8) {
            let slot = self.queue.count;
            // As in `Input::integer`, both ways end by setting the count.
            self.queue.count = match value.as_integer() {
                Some(number) if slot < QUEUE_SIZE => {
                    self.queue.magnitudes[slot] = number.unsigned_abs() as u64;
                    self.queue.tags[slot] = if number < 0 { separator | MINUS } else { separator };
                    slot + 1
                }
                _ => self.put_as_text(value, separator),
            };
        }

        /// Returns the queue's new count.
        #[cold]
        #[inline(never)]
        fn put_as_text(&mut self, value: impl Print, separator: u8) -> usize {
            self.empty_queue();
            value.append_to(&mut self.buffer);
            self.buffer.push(separator);
            self.send_if_due();
            self.queue.count
        }

        /// Turns the integers that wait into text, at the end of the buffer.
        fn empty_queue(&mut self) {
            if self.queue.count > 0 && !self.is_terminal {
                #[cfg(target_arch = "x86_64")]
                avx2::print_integers(&mut self.queue, &mut self.buffer);
                // This prints whatever `avx2` has left in the queue.
                portable::print_integers(&self.queue, &mut self.buffer);
                self.queue.count = 0;
            }
        }

        fn send_if_due(&mut self) {
            if self.is_terminal || self.buffer.len() >= BUFFER_SIZE {
                // A closing space is held back, because `row` may yet replace it.
                let held = usize::from(self.buffer.ends_with(b" "));
                check_written(self.send(self.buffer.len() - held));
            }
        }

        fn send_all(&mut self) -> io::Result<()> {
            self.empty_queue();
            self.send(self.buffer.len())?;
            io::stdout().flush()
        }

        fn send(&mut self, count: usize) -> io::Result<()> {
            let result = io::stdout().write_all(&self.buffer[..count]);
            self.buffer.drain(..count);
            result
        }
    }

    /// After a failed read or a panic, writes what was printed. A second error goes unreported.
    impl Drop for Output {
        fn drop(&mut self) {
            let _ = self.send_all();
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

    /// A type that `line` and `row` can print. For your own, write `impl fast_io::Print for X {}`.
    pub trait Print: Display {
        /// The value, if its type is an integer of at most 64 bits.
        fn as_integer(&self) -> Option<i128> {
            None
        }

        /// Appends the value as `Display` shows it. Text has a shorter way.
        fn append_to(&self, buffer: &mut Vec<u8>) {
            check_written(write!(buffer, "{self}"));
        }
    }

    impl Print for i128 {}
    impl Print for u128 {}
    impl Print for f32 {}
    impl Print for f64 {}
    impl Print for bool {}
    impl Print for fmt::Arguments<'_> {}

    impl Print for str {
        fn append_to(&self, buffer: &mut Vec<u8>) {
            buffer.extend_from_slice(self.as_bytes());
        }
    }

    impl Print for String {
        fn append_to(&self, buffer: &mut Vec<u8>) {
            self.as_str().append_to(buffer);
        }
    }

    impl Print for char {
        fn append_to(&self, buffer: &mut Vec<u8>) {
            self.encode_utf8(&mut [0; 4]).append_to(buffer);
        }
    }

    macro_rules! small_integers {
        ($($type:ty),+) => {$(
            impl Integer for $type {}
            impl Print for $type {
                fn as_integer(&self) -> Option<i128> {
                    Some(*self as i128)
                }
            }
        )+};
    }
    small_integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

    impl<T: Print + ?Sized> Print for &T {
        fn as_integer(&self) -> Option<i128> {
            T::as_integer(self)
        }

        fn append_to(&self, buffer: &mut Vec<u8>) {
            T::append_to(self, buffer);
        }
    }

    impl<T: Print + ?Sized> Print for &mut T {
        fn as_integer(&self) -> Option<i128> {
            T::as_integer(self)
        }
    }

    /// Conversions for any processor. They treat a `u64` as eight lanes of one byte (SWAR). In all
    /// drawings the lowest byte is on the left. A reader gives up on a word that is unusual or near
    /// the end of the text, and `str::parse` then decides what it means.
    mod portable {
        use super::{Batch, Queue, BATCH_SIZE, MINUS};

        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
        const TEN_TO_8: u64 = 100_000_000;
        const POWERS_OF_TEN: [u64; 20] = {
            let mut powers = [1; 20];
            let mut exponent = 1;
            while exponent < powers.len() {
                powers[exponent] = 10 * powers[exponent - 1];
                exponent += 1;
            }
            powers
        };

        /// The bytes that one number is read from. Its fixed length spares most checks of bounds.
        type Ahead = [u8; 48];

        fn look_ahead(text: &[u8]) -> Option<&Ahead> {
            text.get(..48)?.try_into().ok()
        }

        /// Fills the batch with the plain integers that start `text`. Returns where they end.
        pub fn read_integers(text: &[u8], batch: &mut Batch) -> usize {
            let mut rest = text;
            let mut count = 0;
            let mut is_unsigned = true;
            while let Some((value, length)) = plain_integer(rest) {
                batch.values[count] = value;
                count += 1;
                rest = &rest[length..];
                is_unsigned &= value >= 0;
                if is_unsigned {
                    // Often the next numbers are about as long as this one.
                    let slots = &mut batch.values[count..];
                    count += match length {
                        ..=8 => read_alike::<0>(&mut rest, slots),
                        9..=16 => read_alike::<8>(&mut rest, slots),
                        _ => read_alike::<16>(&mut rest, slots),
                    };
                }
            }
            batch.next = BATCH_SIZE - count;
            batch.values.copy_within(..count, batch.next);
            text.len() - rest.len()
        }

        /// Reads numbers of `HEAD` to `HEAD + 7` digits into `slots`, and counts them. The last
        /// digits go one by one, so the processor guesses where a number ends and runs ahead.
        #[inline(never)]
        fn read_alike<const HEAD: usize>(rest: &mut &[u8], slots: &mut [i64]) -> usize {
            let mut text = *rest;
            let mut count = 0;
            for slot in slots {
                let mut found = number_with_head::<HEAD>(text);
                if found.is_none() && text.starts_with(b"\r\n") {
                    found = number_with_head::<HEAD>(&text[1..]);
                }
                let Some(number) = found else { break };
                (*slot, text) = number;
                count += 1;
            }
            *rest = text;
            count
        }

        /// The number after the separator that starts `text`, of up to 19 digits, and the rest.
        #[inline(always)]
        fn number_with_head<const HEAD: usize>(text: &[u8]) -> Option<(i64, &[u8])> {
            let ahead = look_ahead(text)?;
            let mut abs = 0;
            for group in 0..HEAD / 8 {
                let (digits, others) = classify(ahead, 1 + 8 * group)?;
                if others != 0 {
                    return None;
                }
                abs = abs * TEN_TO_8 + join(digits);
            }
            for (&byte, end) in ahead[HEAD + 1..(HEAD + 9).min(21)].iter().zip(HEAD + 1..) {
                let digit = u64::from(byte).wrapping_sub(u64::from(b'0'));
                if digit > 9 {
                    if end == 1 || byte > b' ' {
                        return None;
                    }
                    return Some((i64::try_from(abs).ok()?, &text[end..]));
                }
                abs = abs.wrapping_mul(10).wrapping_add(digit);
            }
            None
        }

        /// The first word and where it ends, if it is an `i64` in the usual form.
        #[inline(always)]
        pub fn plain_integer(text: &[u8]) -> Option<(i64, usize)> {
            let ahead = look_ahead(text)?;
            let (has_minus, start) = find_digits(ahead)?;
            let (abs, end) = append_digits(0, ahead, start)?;
            let abs = i64::try_from(abs).ok()?;
            // A minus needs at least 1 after it: "-0" is a number only for signed types.
            if end - start > 19 || ahead[end] > b' ' || abs < i64::from(has_minus) {
                return None;
            }
            Some((if has_minus { -abs } else { abs }, end))
        }

        /// The first word and where it ends, if it is a short decimal such as `-12.5`. This is
        /// Clinger's fast path: 125 and 10 are exact as floats, so one division rounds correctly.
        #[inline(always)]
        pub fn plain_float(text: &[u8]) -> Option<(f64, usize)> {
            let ahead = look_ahead(text)?;
            let (has_minus, start) = find_digits(ahead)?;
            let (mut digits, point) = append_digits(0, ahead, start)?;
            let (mut end, mut places) = (point, 0);
            if ahead[point] == b'.' {
                (digits, end) = append_digits(digits, ahead, point + 1)?;
                places = end - (point + 1);
            }
            if point == start || end - start > 19 || ahead[end] > b' ' {
                return None;
            }
            if digits >= 1 << 53 {
                let word = &ahead[start - usize::from(has_minus)..end];
                return Some((std::str::from_utf8(word).ok()?.parse().ok()?, end));
            }
            let abs = digits as f64 / POWERS_OF_TEN[places] as i64 as f64;
            // Setting the sign bit needs no branch, which random signs would often mislead.
            Some((f64::from_bits(abs.to_bits() | u64::from(has_minus) << 63), end))
        }

        /// Whether the first word has a minus, and where its digits should start.
        fn find_digits(ahead: &Ahead) -> Option<(bool, usize)> {
            let first = ahead[..8].iter().position(|&byte| byte > b' ')?;
            let has_minus = ahead[first] == b'-';
            Some((has_minus, first + usize::from(has_minus)))
        }

        /// Appends the digits from `at` on to `value`, which may wrap around, and finds their end.
        #[inline(always)]
        fn append_digits(mut value: u64, ahead: &Ahead, mut at: usize) -> Option<(u64, usize)> {
            loop {
                let (digits, others) = classify(ahead, at)?;
                if others != 0 {
                    let count = others.trailing_zeros() as usize / 8;
                    // The other bytes fall off. One shift could not drop all 64 bits.
                    let last = digits << 8 << (56 - 8 * count);
                    value = value.wrapping_mul(POWERS_OF_TEN[count]).wrapping_add(join(last));
                    return Some((value, at + count));
                }
                value = value.wrapping_mul(TEN_TO_8).wrapping_add(join(digits));
                at += 8;
            }
        }

        /// The eight bytes at `at` as digits, and marks on those that are not digits.
        /// ```text
        /// bytes    '4' '1' '7' ' ' '-' '2' '5' ' '
        /// digits    4   1   7   16  29  2   5   16    xor '0'
        /// others    0   0   0   x   x   0   0   x     16 or more, as it is or with 6 added
        /// ```
        fn classify(ahead: &Ahead, at: usize) -> Option<(u64, u64)> {
            let bytes = u64::from_le_bytes(ahead.get(at..at + 8)?.try_into().ok()?);
            let digits = bytes ^ ZEROS;
            Some((digits, (digits | digits.wrapping_add(6 * EACH_BYTE)) & (0xF0 * EACH_BYTE)))
        }

        /// Turns eight digits into their number. Each multiplication joins all pairs of neighbours.
        /// ```text
        /// digits    | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
        /// twos      |  12   |  34   |  56   |  78   |     10 a + b
        /// fours     |     1234      |     5678      |     100 a + b
        /// result    |           12345678            |     10000 a + b
        /// ```
        fn join(digits: u64) -> u64 {
            let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
            let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
            fours.wrapping_mul(10_000 << 32 | 1) >> 32
        }

        /// The reverse of `join`. Here x / 100 is x * 5243 >> 19, and x / 10 is x * 103 >> 10.
        fn split(number: u64) -> u64 {
            let fours = (number / 10_000) | (number % 10_000) << 32;
            let hundreds = ((fours * 5243) >> 19) & 0x0000_007F_0000_007F;
            let twos = hundreds | (fours - 100 * hundreds) << 16;
            let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
            tens | (twos - 10 * tens) << 8
        }

        /// Appends the queue's integers to the buffer.
        pub fn print_integers(queue: &Queue, buffer: &mut Vec<u8>) {
            for (&abs, tag) in queue.magnitudes[..queue.count].iter().zip(&queue.tags) {
                if tag & MINUS != 0 {
                    buffer.push(b'-');
                }
                print_digits(abs, buffer);
                buffer.push(tag & !MINUS);
            }
        }

        fn print_digits(abs: u64, buffer: &mut Vec<u8>) {
            let digits = split(abs % TEN_TO_8);
            let mut zeros = 0;
            if abs >= TEN_TO_8 {
                print_digits(abs / TEN_TO_8, buffer);
            } else {
                // The last digit is printed even if it is 0.
                zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
            }
            let text = (digits | ZEROS) >> (8 * zeros);
            buffer.extend_from_slice(&text.to_le_bytes());
            buffer.truncate(buffer.len() - zeros);
        }
    }

    /// Conversions of whole batches with AVX2, whose vectors hold 32 bytes. Every `unsafe fn` here
    /// needs the features that `is_available` checks. In drawings, `_` is a separator, the lowest
    /// bit is on the left, a0 is the last eight digits of a, and a1 the eight before.
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_op_in_unsafe_fn)]
    mod avx2 {
        use super::{Batch, Queue, BATCH_SIZE, MAX_TEXT, MINUS, QUEUE_SIZE};
        use std::{arch::asm, arch::x86_64::*, array, hint::black_box, mem::MaybeUninit};

        const TEN_TO_16: u64 = 10_u64.pow(16);

        fn is_available() -> bool {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("popcnt")
        }

        #[inline(always)]
        unsafe fn load<T>(from: *const T) -> __m256i {
            _mm256_loadu_si256(from.cast())
        }

        #[inline(always)]
        unsafe fn store<T>(to: *mut T, vector: __m256i) {
            _mm256_storeu_si256(to.cast(), vector);
        }

        #[inline(always)]
        unsafe fn in_each_byte(byte: u8) -> __m256i {
            _mm256_set1_epi8(byte as i8)
        }

        #[inline(always)]
        unsafe fn top_bits(bytes: __m256i) -> u32 {
            _mm256_movemask_epi8(bytes) as u32
        }

        /// Multiplies each of four 64-bit lanes, of which only the low 32 bits count.
        #[inline(always)]
        unsafe fn times(lanes: __m256i, factor: u64) -> __m256i {
            let low = _mm256_mul_epu32(lanes, _mm256_set1_epi64x(factor as i64));
            if factor >> 32 == 0 {
                return low;
            }
            let high = _mm256_mul_epu32(lanes, _mm256_set1_epi64x((factor >> 32) as i64));
            _mm256_add_epi64(low, _mm256_slli_epi64(high, 32))
        }

        /// Regroups halves: `p q` and `r s` give `p r` and `q s`.
        #[inline(always)]
        unsafe fn regroup(a: __m256i, b: __m256i) -> [__m256i; 2] {
            [_mm256_permute2x128_si256(a, b, 0x20), _mm256_permute2x128_si256(a, b, 0x31)]
        }

        // From text to integers: find where all the words end, as simdjson does, then convert them.
        // So no word waits for the one before, and no branch depends on one word's length.

        /// Text is scanned in blocks of this many bytes, with one bit of a `u64` for each.
        const BLOCK: usize = 64;
        /// A word's span is its length with the separators before it. We take none longer.
        const MAX_SPAN: usize = 32;

        /// Fills the batch with the integers that follow the separator at `at`, and returns how
        /// far they reach. It gives up if there is little text, or any word in it is unusual.
        /// The text before `at` must be integers too, or `find_minus` may misread it.
        pub fn read_integers(text: &[u8], at: usize, batch: &mut Batch) -> Option<usize> {
            let after_separator = (text.len() - at).min(MAX_TEXT).checked_sub(1)?;
            let length = after_separator / BLOCK * BLOCK;
            if at < MAX_SPAN || length == 0 || text[at] > b' ' || !is_available() {
                return None;
            }
            // SAFETY: the processor has the features, and the slice is laid out as `read` requires.
            unsafe { read(&text[at - MAX_SPAN..=at + length], batch) }
        }

        /// `text` is `MAX_SPAN` bytes of earlier integers, a separator, and at most `MAX_TEXT`
        /// bytes in whole blocks.
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn read(text: &[u8], batch: &mut Batch) -> Option<usize> {
            let blocks = &text[MAX_SPAN + 1..];
            // A byte for each word, and room for the steps to overshoot.
            let mut list = MaybeUninit::<[u8; BATCH_SIZE + 64]>::uninit();
            let list = list.as_mut_ptr().cast::<u8>();
            let (count, has_punctuation, widest);
            match common_span(text) {
                Some(2) => return Some(convert_single_digits(blocks, batch)),
                Some(span) => {
                    count = blocks.len() / usize::from(span);
                    has_punctuation = false;
                    list.write_bytes(span, count);
                    list.add(count).write_bytes(0, 3);
                    widest = in_each_byte(span);
                }
                None => {
                    (count, has_punctuation) = find_ends(blocks, list)?;
                    widest = ends_to_spans(list, count);
                }
            }
            if has_byte_above(widest, MAX_SPAN as u8) {
                return None;
            }

            let values = batch.values.as_mut_ptr().add(BATCH_SIZE - count);
            let mut words = Words { text: text.as_ptr(), spans: list };
            let is_plain = if has_punctuation {
                has_only_minus_signs(&text[MAX_SPAN..])
                    && convert_long::<true>(&mut words, count, values)
            } else if has_byte_above(widest, 1 + 16) {
                convert_long::<false>(&mut words, count, values)
            } else {
                convert_short(&mut words, count, values);
                true
            };

            // Spans are taken modulo 64. If one was longer, they fall short of the last block.
            let length = words.text.offset_from(text.as_ptr()) as usize;
            if !is_plain || length + BLOCK <= blocks.len() {
                return None;
            }
            batch.next = BATCH_SIZE - count;
            Some(length)
        }

        /// A shortcut past steps 1 and 2: the span, if all words are digits of one length, with one
        /// separator between them. Then each byte is of the same kind as the one a span before it.
        /// ```text
        /// block     2 5 0 _ 9 8 _ 1
        /// earlier   4 1 7 _ 2 5 0 _     4 bytes back; the last two are of another kind
        /// ```
        #[inline(always)]
        fn common_span(text: &[u8]) -> Option<u8> {
            let blocks = &text[MAX_SPAN + 1..];
            let span = 1 + blocks[..MAX_SPAN].iter().position(|byte| !byte.is_ascii_digit())?;
            let earlier_blocks = text[MAX_SPAN + 1 - span..].chunks_exact(BLOCK);
            for (block, earlier_block) in blocks.chunks_exact(BLOCK).zip(earlier_blocks) {
                // It stays 0 while each byte is in its range. The compiler vectorises the loop.
                let mut excess = 0;
                for (&byte, &earlier) in block.iter().zip(earlier_block) {
                    let (least, range) = if earlier as i8 > 32 { (b'0', 9) } else { (0, b' ') };
                    excess |= byte.wrapping_sub(least).saturating_sub(range);
                }
                if excess != 0 || span == 1 {
                    return None;
                }
            }
            Some(span as u8)
        }

        /// Fills the batch from digits and separators that alternate, as in a grid.
        #[inline(always)]
        fn convert_single_digits(blocks: &[u8], batch: &mut Batch) -> usize {
            batch.next = BATCH_SIZE - blocks.len() / 2;
            for (value, pair) in batch.values[batch.next..].iter_mut().zip(blocks.chunks_exact(2)) {
                *value = i64::from(u16::from_le_bytes([pair[0], pair[1]]) & 15);
            }
            blocks.len()
        }

        /// Step 1: lists where each word ends in its block, after an entry for the separator before
        /// the blocks. Returns the count, and whether any word has a byte below `0`, such as a
        /// minus. Gives up on any byte above `9`.
        /// ```text
        /// bytes     4 1 7 _ - 2 5 _ 9 _
        /// words     1 1 1 0 1 1 1 0 1 0     above the space
        /// ends      0 0 0 1 0 0 0 1 0 1     words << 1 & !words
        /// list      63, 3, 7, 9
        /// ```
        #[inline(always)]
        unsafe fn find_ends(blocks: &[u8], list: *mut u8) -> Option<(usize, bool)> {
            // Adding this sets the top bit of the bytes of a word, and so makes them negative.
            const LIFT: u8 = 127 - b' ';
            let mut highest = in_each_byte(0);
            let mut lowest_lifted = in_each_byte(0);
            let mut carry = 0;
            list.write(BLOCK as u8 - 1);
            let mut slot = list.add(1);
            for block in blocks.chunks_exact(BLOCK) {
                let mut words = 0;
                for half in [0, 32] {
                    let bytes = load(block.as_ptr().add(half));
                    let lifted = _mm256_add_epi8(bytes, in_each_byte(LIFT));
                    words |= u64::from(top_bits(lifted)) << half;
                    highest = _mm256_max_epu8(highest, bytes);
                    lowest_lifted = _mm256_min_epi8(lowest_lifted, lifted);
                }
                slot = list_bits((words << 1 | carry) & !words, slot);
                carry = words >> 63;
            }
            if has_byte_above(highest, b'9') {
                return None;
            }
            let below_digits = _mm256_cmpgt_epi8(in_each_byte(b'0' + LIFT), lowest_lifted);
            let count = slot.offset_from(list) as usize - 1;
            Some((count, top_bits(below_digits) != 0))
        }

        /// Writes the positions of the set bits, and returns the slot after them. It writes
        /// four at a time, needed or not, so that the number of turns is easy to predict.
        #[inline(always)]
        unsafe fn list_bits(mut bits: u64, mut slot: *mut u8) -> *mut u8 {
            let after = slot.add(bits.count_ones() as usize);
            loop {
                for offset in 0..4 {
                    // Volatile, or the compiler packs the four into a vector, which is slower.
                    slot.add(offset).write_volatile(bits.trailing_zeros() as u8);
                    bits &= bits.wrapping_sub(1);
                }
                if bits == 0 {
                    return after;
                }
                slot = slot.add(4);
            }
        }

        #[inline(always)]
        unsafe fn has_byte_above(bytes: __m256i, limit: u8) -> bool {
            top_bits(_mm256_adds_epu8(bytes, in_each_byte(127 - limit))) != 0
        }

        /// Whether all punctuation is a minus between a separator and a digit from 1 to 9. The
        /// loop has no branch, so that the compiler turns it into vector code.
        #[inline(always)]
        fn has_only_minus_signs(text: &[u8]) -> bool {
            let mut is_plain = true;
            for ((&before, &byte), &after) in text.iter().zip(&text[1..]).zip(&text[2..]) {
                let is_sign = (before <= b' ') & (byte == b'-') & (after > b'0');
                is_plain &= (byte <= b' ') | (byte >= b'0') | is_sign;
            }
            is_plain
        }

        /// Step 2: replaces the list of ends with their differences, and pads it with zeros.
        /// The largest of the result's bytes is the widest span.
        /// ```text
        /// ends      63   3   7   9   9   9     the last is repeated
        /// spans      4   4   2   0   0         modulo 64
        /// ```
        #[inline(always)]
        unsafe fn ends_to_spans(list: *mut u8, count: usize) -> __m256i {
            list.add(count + 1).write_bytes(list.add(count).read(), 32);
            let mut widest = in_each_byte(0);
            for group in 0..count.div_ceil(32) {
                let ends = list.add(32 * group);
                let steps = _mm256_sub_epi8(load(ends.add(1)), load(ends));
                let spans = _mm256_and_si256(steps, in_each_byte(BLOCK as u8 - 1));
                store(ends, spans);
                widest = _mm256_max_epu8(widest, spans);
            }
            widest
        }

        /// A cursor. `text` is 32 bytes before a word's end, so adding a span finds the next word.
        struct Words {
            text: *const u8,
            spans: *const u8,
        }

        /// The 32 bytes before a word's end, and what to subtract from each to leave only that
        /// word's digits. The subtraction stops at 0, which also clears separators and a minus.
        /// ```text
        /// text      … '4' '1' '7' ' ' '-' '2' '5'
        /// floor     … 255 255 255 '0' '0' '0' '0'     `FLOORS`, from index `span`
        /// digits    …  0   0   0   0   0   2   5
        /// ```
        #[derive(Clone, Copy)]
        struct Word {
            text: *const u8,
            floor: *const u8,
        }

        /// Aligned, so that no load from it straddles two cache lines.
        #[repr(align(64))]
        struct Floors([[u8; MAX_SPAN]; 2]);
        static FLOORS: Floors = Floors([[255; MAX_SPAN], [b'0'; MAX_SPAN]]);

        impl Words {
            #[inline(always)]
            unsafe fn next_four(&mut self) -> [Word; 4] {
                // Prefetch the next batch's text. A prefetch never faults.
                _mm_prefetch(self.text.wrapping_add(MAX_TEXT).cast(), _MM_HINT_T0);
                array::from_fn(|_| {
                    let span = usize::from(self.spans.read());
                    self.spans = self.spans.add(1);
                    self.text = self.text.add(span);
                    Word { text: self.text, floor: FLOORS.0.as_ptr().cast::<u8>().add(span) }
                })
            }
        }

        /// Step 3, for words of up to 16 digits. Two share a vector.
        /// ```text
        /// digits    |       a       |       c       |  and  |   b   |   d   |
        /// eights    | a1 a0 | b1 b0 | c1 c0 | d1 d0 |
        /// values    |   a   |   b   |   c   |   d   |
        /// ```
        #[inline(always)]
        unsafe fn convert_short(words: &mut Words, count: usize, values: *mut i64) {
            for group in 0..count.div_ceil(4) {
                let [a, b, c, d] = words.next_four();
                let eights = join_to_eights(last_16_digits(a, c), last_16_digits(b, d));
                store(values.add(4 * group), join_to_sixteens(eights));
            }
        }

        #[inline(always)]
        unsafe fn last_16_digits(low: Word, high: Word) -> __m256i {
            let text = _mm256_loadu2_m128i(high.text.add(16).cast(), low.text.add(16).cast());
            let floor = _mm256_loadu2_m128i(high.floor.add(16).cast(), low.floor.add(16).cast());
            _mm256_subs_epu8(text, floor)
        }

        /// Step 3, for longer or signed words. Each fills a vector, as four groups of eight
        /// digits. Returns whether all values are below 9.22 · 10¹⁸, which is nearly 2⁶³.
        /// ```text
        /// high      | a3 a2 | b3 b2 | c3 c2 | d3 d2 |     a3 must be 0, and a2 at most 921
        /// low       | a1 a0 | b1 b0 | c1 c0 | d1 d0 |
        /// ```
        #[inline(always)]
        unsafe fn convert_long<const IS_SIGNED: bool>(
            words: &mut Words,
            count: usize,
            values: *mut i64,
        ) -> bool {
            let mut highest = in_each_byte(0);
            for group in 0..count.div_ceil(4) {
                let [a, b, c, d] = words.next_four();
                let ab = join_to_eights(all_digits(a), all_digits(b));
                let cd = join_to_eights(all_digits(c), all_digits(d));
                let [high, low] = regroup(ab, cd);
                highest = _mm256_max_epu32(highest, high);
                let high = times(_mm256_srli_epi64(high, 32), TEN_TO_16);
                let mut four = _mm256_add_epi64(high, join_to_sixteens(low));
                if IS_SIGNED {
                    four = apply_signs(four, [a, b, c, d]);
                }
                store(values.add(4 * group), four);
            }
            top_bits(_mm256_cmpgt_epi32(highest, _mm256_set1_epi64x(921 << 32))) == 0
        }

        #[inline(always)]
        unsafe fn all_digits(word: Word) -> __m256i {
            _mm256_subs_epu8(load(word.text), load(word.floor))
        }

        /// As `portable::join`, for two vectors of digits. The fours are packed into 16 bits.
        /// ```text
        /// a         | a3 a2 | a1 a0 |     each name stands for eight digits
        /// b         | b3 b2 | b1 b0 |
        /// result    | a3 a2 b3 b2 | a1 a0 b1 b0 |
        /// ```
        #[inline(always)]
        unsafe fn join_to_eights(a: __m256i, b: __m256i) -> __m256i {
            let fours = _mm256_packus_epi32(join_to_fours(a), join_to_fours(b));
            _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000))
        }

        #[inline(always)]
        unsafe fn join_to_fours(digits: __m256i) -> __m256i {
            let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
            _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
        }

        #[inline(always)]
        unsafe fn join_to_sixteens(eights: __m256i) -> __m256i {
            _mm256_add_epi64(times(eights, 10_u64.pow(8)), _mm256_srli_epi64(eights, 32))
        }

        /// Negates the values whose words have a minus. The marks of `find_minus` are packed and
        /// regrouped as the digits were, which brings those of each word into its own lane.
        /// ```text
        /// marks     | 0 0 x 0 | 0 0 0 0 | …
        /// is_plus   |    0    |   -1    | …
        /// result    |   -a    |    b    | …     is_plus - (value xor is_plus)
        /// ```
        #[inline(always)]
        unsafe fn apply_signs(magnitudes: __m256i, [a, b, c, d]: [Word; 4]) -> __m256i {
            let ab = _mm256_packs_epi32(find_minus(a), find_minus(b));
            let cd = _mm256_packs_epi32(find_minus(c), find_minus(d));
            let [high, low] = regroup(ab, cd);
            let is_plus = _mm256_cmpeq_epi64(_mm256_or_si256(high, low), in_each_byte(0));
            _mm256_sub_epi64(is_plus, _mm256_xor_si256(magnitudes, is_plus))
        }

        /// Marks the byte that lies as far below its floor as `-` lies below `0`.
        #[inline(always)]
        unsafe fn find_minus(word: Word) -> __m256i {
            let raised = _mm256_add_epi8(load(word.text), in_each_byte(b'0' - b'-'));
            _mm256_cmpeq_epi8(raised, load(word.floor))
        }

        // From integers to text: spell each with leading zeros, and copy it without them.

        /// Empties the queue into the buffer, unless its integers are too few to repay the steps.
        pub fn print_integers(queue: &mut Queue, buffer: &mut Vec<u8>) {
            if queue.count >= 8 && is_available() {
                // SAFETY: the processor has the features.
                unsafe { print(queue, buffer) };
                queue.count = 0;
            }
        }

        #[target_feature(enable = "avx,avx2,bmi1,popcnt")]
        unsafe fn print(queue: &mut Queue, buffer: &mut Vec<u8>) {
            let magnitudes = &queue.magnitudes[..queue.count];
            let mut bound = 0; // No magnitude is above it.
            for abs in magnitudes {
                bound |= abs;
            }
            if bound < TEN_TO_16 {
                print_all::<16>(queue, bound, buffer);
            } else {
                print_all::<32>(queue, bound, buffer);
            }
        }

        /// Prints by way of fields of 16 or 32 digits. Each step is a loop of its own, since the
        /// processor overlaps short turns best. Up to three spare slots are spelled but not copied.
        #[inline(always)]
        unsafe fn print_all<const WIDTH: usize>(queue: &mut Queue, bound: u64, to: &mut Vec<u8>) {
            let numbers = &mut queue.magnitudes[..queue.count.next_multiple_of(4)];
            let mut tops = [MaybeUninit::uninit(); QUEUE_SIZE / 4];
            if WIDTH == 32 {
                // Step 1: sets aside what lies above the last 16 digits. That is one group of four.
                for (four, top) in numbers.chunks_exact_mut(4).zip(&mut tops) {
                    let (quotient, rest) = divide::<TEN_TO_16, 32, 53>(load(four.as_ptr()));
                    top.write(quotient);
                    store(four.as_mut_ptr(), rest);
                }
            }
            for four in numbers.chunks_exact_mut(4) {
                store(four.as_mut_ptr(), split_to_fours(load(four.as_ptr()), bound));
            }

            let mut fields = MaybeUninit::<[__m256i; QUEUE_SIZE + 1]>::uninit();
            let mut field = fields.as_mut_ptr().cast::<__m256i>();
            // `black_box` stops the compiler from splitting the shuffle into several.
            let backwards: [u8; 32] = array::from_fn(|index| 15 - index as u8 % 16);
            let backwards = black_box(load(&backwards));
            for (four, top) in numbers.chunks_exact(4).zip(&tops) {
                let [ac, bd] = spell(load(four.as_ptr()), backwards);
                if WIDTH == 32 {
                    let [top_ac, top_bd] = spell(top.assume_init(), backwards);
                    let ([a, c], [b, d]) = (regroup(top_ac, ac), regroup(top_bd, bd));
                    field.cast::<[__m256i; 4]>().write([a, b, c, d]);
                } else {
                    field.cast::<[__m256i; 2]>().write(regroup(ac, bd));
                }
                field = field.add(WIDTH / 8);
            }
            field.write(in_each_byte(0)); // The last copy reads past its field.
            if queue.tags[..queue.count].iter().fold(0, |all, tag| all | tag) & MINUS != 0 {
                copy_fields::<WIDTH, true>(fields.as_ptr().cast(), queue, to);
            } else {
                copy_fields::<WIDTH, false>(fields.as_ptr().cast(), queue, to);
            }
        }

        /// Quotients and remainders. AVX2 has no division, and multiplies only 32 bits. So we drop
        /// the low `DROP` bits and multiply by a reciprocal that is scaled up by `SCALE` bits. Both
        /// must fit in 32 bits. They are rounded down, so the quotient may be 1 too small.
        #[inline(always)]
        unsafe fn divide<const DIVISOR: u64, const DROP: i32, const SCALE: i32>(
            lanes: __m256i,
        ) -> (__m256i, __m256i) {
            let reciprocal = ((1_u128 << (DROP + SCALE)) / u128::from(DIVISOR)) as u64;
            let scaled = times(_mm256_srli_epi64::<DROP>(lanes), reciprocal);
            let quotient = _mm256_srli_epi64::<SCALE>(scaled);
            let remainder = _mm256_sub_epi64(lanes, times(quotient, DIVISOR));
            // A comparison gives -1 for true.
            let is_low = _mm256_cmpgt_epi64(remainder, _mm256_set1_epi64x(DIVISOR as i64 - 1));
            let excess = _mm256_and_si256(is_low, _mm256_set1_epi64x(DIVISOR as i64));
            (_mm256_sub_epi64(quotient, is_low), _mm256_sub_epi64(remainder, excess))
        }

        /// Step 2: cuts each lane, which is below 10¹⁶, into four groups of 16 bits.
        /// ```text
        /// lane      |     1111222233334444      |
        /// eights    |  33334444   |  11112222   |
        /// fours     | 4444 | 3333 | 2222 | 1111 |
        /// ```
        #[inline(always)]
        unsafe fn split_to_fours(lanes: __m256i, bound: u64) -> __m256i {
            if bound >> 32 == 0 {
                // `split_eight` leaves x / 10⁴ in the second group, where it may exceed 9999. The
                // same trick moves the excess, x / 10⁸, up to the third.
                let top = _mm256_srli_epi64(times(lanes, (1_u64 << 58).div_ceil(100_000_000)), 58);
                return _mm256_add_epi64(split_eight(lanes), times(top, CARRY << 16));
            }
            let (high, low) = divide::<100_000_000, 22, 36>(lanes);
            _mm256_or_si256(split_eight(low), _mm256_slli_epi64(split_eight(high), 32))
        }

        const CARRY: u64 = (1 << 16) - 10_000;

        /// With q = x / 10⁴, adding q · `CARRY` leaves x − 10⁴ q in the low 16 bits, and q above.
        #[inline(always)]
        unsafe fn split_eight(lanes: __m256i) -> __m256i {
            let quotient = _mm256_srli_epi64(times(lanes, (1_u64 << 45).div_ceil(10_000)), 45);
            _mm256_add_epi64(lanes, times(quotient, CARRY))
        }

        /// Step 3: turns the groups of four numbers a, b, c and d into 16 characters each. One
        /// vector holds a and c, and the other b and d.
        /// ```text
        /// fours     | 5678 | 1234 | …
        /// low       |  78  |  34  | …     high  |  56  |  12  | …
        /// digits    | 8  7 | 4  3 | …           | 6  5 | 2  1 | …
        /// merged      8 7 6 5 4 3 2 1 …   and then reversed
        /// ```
        #[inline(always)]
        unsafe fn spell(fours: __m256i, backwards: __m256i) -> [__m256i; 2] {
            let high = _mm256_srli_epi16(times_fraction(fours, 5243), 3); // x / 100
            let low = _mm256_sub_epi16(fours, _mm256_mullo_epi16(high, _mm256_set1_epi16(100)));
            let (low, high) = (spell_twos(low), spell_twos(high));
            let ac = _mm256_shuffle_epi8(_mm256_unpacklo_epi16(low, high), backwards);
            let bd = _mm256_shuffle_epi8(_mm256_unpackhi_epi16(low, high), backwards);
            [ac, bd]
        }

        /// As `split_eight`, for two digits in 16 bits, which then become characters.
        #[inline(always)]
        unsafe fn spell_twos(twos: __m256i) -> __m256i {
            let tens = times_fraction(twos, 6554); // x / 10
            let moved = _mm256_mullo_epi16(tens, _mm256_set1_epi16((1 << 8) - 10));
            _mm256_or_si256(_mm256_add_epi16(twos, moved), in_each_byte(b'0'))
        }

        /// Multiplies 16-bit lanes by `numerator` / 2¹⁶. This is `_mm256_mulhi_epu16`, for which
        /// Rust 1.95 emits several instructions here instead of one.
        #[inline]
        #[target_feature(enable = "avx,avx2,bmi1,popcnt")]
        unsafe fn times_fraction(lanes: __m256i, numerator: i16) -> __m256i {
            let product;
            asm!(
                "vpmulhuw {}, {}, {}", lateout(ymm_reg) product, in(ymm_reg) lanes,
                in(ymm_reg) _mm256_set1_epi16(numerator), options(pure, nomem, nostack),
            );
            product
        }

        /// Step 4: copies each field from its first digit that counts. A whole `WIDTH` is copied,
        /// since that is one instruction, and what follows overwrites the excess.
        /// ```text
        /// field     0 0 0 … 0 4 0 7
        /// kept      0 0 0 … 0 1 0 1     above '0', or last; the lowest bit set is the start
        /// buffer    … - 4 0 7 \n
        /// ```
        #[inline(always)]
        unsafe fn copy_fields<const WIDTH: usize, const IS_SIGNED: bool>(
            mut field: *const u8,
            queue: &Queue,
            buffer: &mut Vec<u8>,
        ) {
            buffer.reserve(queue.count * (WIDTH + 2));
            let mut to = buffer.as_mut_ptr().add(buffer.len());
            let mut floor = [b'0'; 32];
            floor[WIDTH - 1] = 0;
            let floor = load(floor.as_ptr());
            for &tag in &queue.tags[..queue.count] {
                if IS_SIGNED {
                    to.write(b'-');
                    to = to.add(usize::from(tag & MINUS != 0));
                }
                let zeros =
                    top_bits(_mm256_cmpgt_epi8(load(field), floor)).trailing_zeros() as usize;
                to.copy_from_nonoverlapping(field.add(zeros), WIDTH);
                to = to.add(WIDTH - zeros);
                to.write(if IS_SIGNED { tag & !MINUS } else { tag });
                to = to.add(1);
                field = field.add(WIDTH);
            }
            buffer.set_len(to.offset_from(buffer.as_ptr()) as usize);
        }
    }

    /// Reads a file where it lies in the system's cache, which spares a copy.
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    #[allow(unsafe_op_in_unsafe_fn)]
    mod mapping {
        use std::{arch::asm, fs::File, io, io::Seek, os::fd::AsFd, slice};

        const MMAP: isize = 9;
        const MADVISE: isize = 28;
        const PROT_READ: usize = 1;
        const MAP_PRIVATE: usize = 2;
        const MADV_DONTNEED: usize = 4;
        const PAGE_SIZE: usize = 4096;

        /// Stdin, if it is a file, from `behind` bytes before its position.
        pub fn map_stdin(behind: usize) -> Option<&'static [u8]> {
            let mut file = File::from(io::stdin().as_fd().try_clone_to_owned().ok()?);
            let position = file.stream_position().ok()? as usize;
            let size = file.metadata().ok()?.len() as usize;
            if size <= position {
                return None;
            }
            // SAFETY: the system picks a free address, we never unmap it, and an input file does
            // not change.
            let text = unsafe {
                let address = system_call(MMAP, [0, size, PROT_READ, MAP_PRIVATE])?;
                slice::from_raw_parts(address as *const u8, size)
            };
            text.get(position.checked_sub(behind)?..)
        }

        /// Stops the pages of this part of the mapped file from counting as our memory.
        pub fn release(part: &[u8]) {
            let lead = part.as_ptr() as usize % PAGE_SIZE;
            let page = part.as_ptr() as usize - lead;
            // SAFETY: the pages stay readable, since the system brings them back from the file.
            unsafe { system_call(MADVISE, [page, lead + part.len(), MADV_DONTNEED, 0]) };
        }

        /// In assembly, because no `extern` block suits both Rust 1.75 and edition 2024. The last
        /// two arguments are 0, which to `mmap` means stdin, from its start.
        unsafe fn system_call(number: isize, [a, b, c, d]: [usize; 4]) -> Option<usize> {
            let result: isize;
            asm!(
                "syscall", inlateout("rax") number => result, lateout("rcx") _, lateout("r11") _,
                in("rdi") a, in("rsi") b, in("rdx") c, in("r10") d, in("r8") 0_u64, in("r9") 0_u64,
            );
            usize::try_from(result).ok()
        }
    }

    #[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
    mod mapping {
        pub fn map_stdin(_: usize) -> Option<&'static [u8]> {
            None
        }

        pub fn release(_: &[u8]) {}
    }
}
