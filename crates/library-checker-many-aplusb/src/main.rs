//! Many A + B: <https://judge.yosupo.jp/problem/many_aplusb>
//!
//! Print the sums of up to a million pairs of integers from 0 to 10¹⁸.
//!
//! The usual way turns text into binary and back, digit by digit, for the sake of one addition.
//! We never leave decimal. As at school, we write one number under the other and add the columns,
//! except that an AVX2 vector holds all the columns at once. In our drawings `_` is a separator.
//!
//! ```text
//! input     … 1 2 _ 4 9 5 7 _ 6 8 _ …
//!
//! A         0  0  4  9  5  7  0     the bytes up to A's separator, with all but its digits cleared
//! B         0  0  0  0  6  8  0     the same for B
//! columns   0  0  4  9 11 15  0     one addition of vectors
//! carried   0  0  5  0  2  5  0     all the carries at once: see `carry`
//! output          5  0  2  5 \n
//! ```
//!
//! The idea of adding text is from <https://github.com/7ue9ueue/lc-opt>. A pair costs the same few
//! dozen instructions, whatever its length. A file is mapped whole, and a pipe is streamed.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;
use std::str;

/// The most text that is added in one batch, in bytes.
const BATCH_SIZE: usize = 1 << 16;
/// How many bytes before a batch the vector code may look at.
const MARGIN: usize = 128;

/// The pairs at the start of some text, added.
struct Batch<'a> {
    pairs: u64,
    /// How many bytes of input they take.
    length: usize,
    /// Their lines of output.
    sums: &'a [u8],
}

/// Adds the pairs in batches where they have the usual form, and one by one elsewhere. Only the
/// plain path refuses anything: a fast path declines what it is not sure of.
fn solve(input: &mut Input, out: &mut impl Write) -> io::Result<()> {
    let total = input.number("T")?;
    let mut done = 0;
    let mut room = vec![0; MARGIN + BATCH_SIZE];
    // A pair takes at least four bytes, so the first run leaves a margin behind it. Each later run
    // is twice as long, so that an input full of odd words is seldom scanned in vain.
    let mut run = MARGIN as u64 / 4;
    while done < total {
        for _ in 0..run.min(total - done) {
            done += 1;
            add_pair(input, done, out)?;
        }
        run = run.saturating_mul(2);

        while let Some(batch) = add_batch(input.look_ahead()?, &mut room) {
            if batch.pairs > total - done {
                break;
            }
            out.write_all(batch.sums)?;
            input.at += batch.length;
            done += batch.pairs;
        }
    }
    input.expect_end()
}

/// The plain path, which goes through binary.
fn add_pair(input: &mut Input, pair: u64, out: &mut impl Write) -> io::Result<()> {
    let a = input.number(format_args!("A of pair {pair}"))?;
    let b = input.number(format_args!("B of pair {pair}"))?;
    match a.checked_add(b) {
        Some(sum) => writeln!(out, "{sum}"),
        None => Err(io::Error::other(format!("A + B of pair {pair} is 2^64 or more"))),
    }
}

/// Adds at least one pair, or declines. `text` is the margin, then the separator that ended the
/// last word, then the unread input. The sums are written in `room`, which is at least as long.
fn add_batch<'a>(text: &[u8], room: &'a mut [u8]) -> Option<Batch<'a>> {
    let (pairs, size) = add_single_digits(text.get(MARGIN + 1..)?, room);
    if pairs > 0 {
        return Some(Batch { pairs: pairs as u64, length: 4 * pairs, sums: &room[..size] });
    }
    #[cfg(target_arch = "x86_64")]
    return avx2::add_batch(text, room);
    #[cfg(not(target_arch = "x86_64"))]
    None
}

/// Adds lines such as `7 5`, for as long as they come, and returns their number and the size of
/// their sums. A whole vector is wasted on one column: on such lines this is twice as fast.
fn add_single_digits(text: &[u8], room: &mut [u8]) -> (usize, usize) {
    let mut pairs = 0;
    let mut size = 0;
    for line in text.chunks_exact(4) {
        let &[a @ b'0'..=b'9', b' ', b @ b'0'..=b'9', b'\n'] = line else { break };
        let sum = a + (b - b'0');
        if sum <= b'9' {
            room[size..size + 2].copy_from_slice(&[sum, b'\n']);
            size += 2;
        } else {
            room[size..size + 3].copy_from_slice(&[b'1', sum - 10, b'\n']);
            size += 3;
        }
        pairs += 1;
    }
    (pairs, size)
}

/// The fast path. It first marks where all the words of a batch end, and then adds the pairs from
/// the last to the first. No branch depends on a word's length, so none is mispredicted.
///
/// Every `unsafe fn` here needs the features that `is_available` checks.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod avx2 {
    use super::{Batch, BATCH_SIZE, MARGIN};
    use std::arch::x86_64::*;
    use std::array;

    /// The bytes in a vector. The last holds a separator, and the others are columns of digits.
    const WIDTH: usize = 32;
    /// Text is scanned in blocks of this many bytes, with one bit of a `u64` for each.
    const BLOCK: usize = 64;
    /// A word's span is the distance from the end of the word before to its own end. With this
    /// limit a sum has at most 23 digits, which `carry` can handle.
    const MAX_SPAN: usize = 23;
    /// A sum of up to this many digits is below 2⁶⁴. The plain path decides on a longer one.
    const MAX_DIGITS: usize = 19;

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    /// As `super::add_batch`. It declines the whole batch if any word in it is unusual.
    pub fn add_batch<'a>(text: &[u8], room: &'a mut [u8]) -> Option<Batch<'a>> {
        assert!(MARGIN <= text.len() && text.len() <= room.len().min(MARGIN + BATCH_SIZE));
        if !is_available() {
            return None;
        }
        let text = &text[..text.len() / BLOCK * BLOCK];
        let mut marks = Marks([0; (MARGIN + BATCH_SIZE) / BLOCK + 1]);
        // SAFETY: the processor has the features. The marks are those of `text`, and we count back
        // over no more words than there are. `room` is as long as `text`.
        unsafe {
            // The first mark ends the word before the batch.
            let words = marks.find(text)?.checked_sub(1)?;
            if words < 2 {
                return None;
            }
            // Step back to the end of the last word, and past that word if it has no partner.
            let mut end = text.len();
            for _ in 0..1 + words % 2 {
                end -= first_span(marks.before(end))?;
            }
            let sums = add_pairs(text, &marks, end, words / 2, room)?;
            Some(Batch { pairs: words as u64 / 2, length: end - MARGIN, sums })
        }
    }

    /// Adds the pairs before the mark at `end`. The sums are written backwards from the end of
    /// `room`. Each is stored as a whole vector, and the next then overwrites its leading zeros:
    /// ```text
    /// first     . . . 0 0 0 5 0 2 5 \n
    /// then      0 0 0 0 3 7 \n
    /// result            3 7 \n 5 0 2 5 \n
    /// ```
    /// Marks lie after the margin, so the vector that ends at one lies within `text`. A sum is
    /// shorter than its pair, so the stores stay within `room` in the same way.
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    unsafe fn add_pairs<'a>(
        text: &[u8],
        marks: &Marks,
        mut end: usize,
        pairs: usize,
        room: &'a mut [u8],
    ) -> Option<&'a [u8]> {
        let mut start = room.len();
        // The marks before `end`, with the nearest in the highest bit.
        let mut near = marks.before(end);
        for _ in 0..pairs {
            let b_span = first_span(near)?;
            let a_span = first_span(near << b_span)?;
            // The next pair needs earlier marks. To load them only when we know where it ends would
            // make each pair wait for the last. So we load 64 that are sure to adjoin those in
            // `near`, and shift them into place afterwards. They stop `gap` bytes before `end`.
            let gap = 48 + end % 8;
            let far = marks.at_byte((end - gap - 64) / 8);
            // Meanwhile the next batch comes from memory, in order, which saves a tenth of the
            // time. A prefetch never faults, so it may point past the input.
            let ahead = 2 * BATCH_SIZE + MARGIN - end;
            _mm_prefetch(text.as_ptr().wrapping_add(ahead).cast(), _MM_HINT_T1);

            let b = digits(text, end, b_span);
            end -= b_span;
            let a = digits(text, end, a_span);
            end -= a_span;
            near = near << b_span << a_span | far >> (gap - b_span - a_span);

            let sum = carry(_mm256_add_epi8(a, b));
            let zeros = leading_zeros(sum);
            _mm256_storeu_si256(room.as_mut_ptr().add(start - WIDTH).cast(), spell(sum));
            start -= WIDTH - zeros;
            if zeros < WIDTH - 1 - MAX_DIGITS {
                return None;
            }
        }
        Some(&room[start..])
    }

    /// One bit for each byte of the text, which is set at the first separator after each word.
    struct Marks([u64; (MARGIN + BATCH_SIZE) / BLOCK + 1]);

    impl Marks {
        /// Marks the text after the margin, and counts the marks. It gives up if any byte is
        /// neither a digit nor a separator. The lowest bit is on the left:
        /// ```text
        /// bytes     4 9 5 7 _ 6 8 _ _ 3
        /// digits    1 1 1 1 0 1 1 0 0 1
        /// marks     0 0 0 0 1 0 0 1 0 0     digits << 1 & !digits
        /// ```
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn find(&mut self, text: &[u8]) -> Option<usize> {
            // Adding this sets the top bit of the bytes above the space, which makes them negative.
            const LIFT: u8 = 127 - b' ';
            let mut highest = each_byte(0);
            let mut lowest_lifted = each_byte(0);
            let mut count = 0;
            let mut last_digit = 1;
            let slots = &mut self.0[MARGIN / BLOCK..];
            for (block, slot) in text[MARGIN..].chunks_exact(BLOCK).zip(slots) {
                let mut digits = 0;
                for half in [0, WIDTH] {
                    let bytes = load(block.as_ptr().add(half));
                    let lifted = _mm256_add_epi8(bytes, each_byte(LIFT));
                    digits |= u64::from(top_bits(lifted)) << half;
                    highest = _mm256_max_epu8(highest, bytes);
                    lowest_lifted = _mm256_min_epi8(lowest_lifted, lifted);
                }
                *slot = (digits << 1 | last_digit) & !digits;
                last_digit = digits >> (BLOCK - 1);
                count += slot.count_ones() as usize;
            }
            let above_digits = _mm256_adds_epu8(highest, each_byte(127 - b'9'));
            let below_digits = _mm256_cmpgt_epi8(each_byte(b'0' + LIFT), lowest_lifted);
            if top_bits(above_digits) != 0 || top_bits(below_digits) != 0 {
                return None;
            }
            Some(count)
        }

        /// The marks of at least 56 bytes before `position`, with the nearest in the highest bit.
        #[inline(always)]
        unsafe fn before(&self, position: usize) -> u64 {
            self.at_byte(position / 8 - 7) << (8 - position % 8)
        }

        /// The 64 marks from position `8 * index` on. They must lie within the array.
        #[inline(always)]
        unsafe fn at_byte(&self, index: usize) -> u64 {
            self.0.as_ptr().cast::<u8>().add(index).cast::<u64>().read_unaligned()
        }
    }

    /// The distance back to the nearest of these marks, unless it is too far.
    #[inline(always)]
    fn first_span(marks: u64) -> Option<usize> {
        let span = marks.leading_zeros() as usize + 1;
        if span > MAX_SPAN {
            return None;
        }
        Some(span)
    }

    /// Aligned, so that no load from it straddles two cache lines.
    #[repr(align(64))]
    struct Floors([[u8; WIDTH]; 2]);
    static FLOORS: Floors = Floors([[255; WIDTH], [b'0'; WIDTH]]);

    /// The digits of the word whose mark is at `end`. The subtraction stops at 0, so it clears
    /// the separators and the earlier words.
    /// ```text
    /// bytes     … '5' '7'  _  '6' '8'  _
    /// floors    … 255 255 255 '0' '0' '0'     `FLOORS`, from index `span`
    /// digits    …  0   0   0   6   8   0
    /// ```
    #[inline(always)]
    unsafe fn digits(text: &[u8], end: usize, span: usize) -> __m256i {
        let bytes = load(text.as_ptr().add(end + 1 - WIDTH));
        let floors = load(FLOORS.0.as_ptr().cast::<u8>().add(span));
        _mm256_subs_epu8(bytes, floors)
    }

    /// Turns columns of 0 to 18 into digits, by letting a binary addition do the carrying.
    ///
    /// With 246 added, a byte overflows just when its column reaches 10. What stays behind is then
    /// the right digit. A byte that did not overflow still holds the 246, and 10 more removes it.
    /// ```text
    /// columns      4    9   11   15
    /// add 246    251    0    2    5     as one integer, so 15 + 246 leaves 5 and carries 1
    /// add 10       5   10   12   15     byte by byte
    /// the less     5    0    2    5
    /// ```
    /// The processor adds in four lanes of eight bytes. The first is empty, and we call the others
    /// high, middle and low. A lane has overflowed if its top byte has, and so is not negative.
    #[inline(always)]
    unsafe fn carry(columns: __m256i) -> __m256i {
        let sum = _mm256_add_epi64(reverse_lanes(columns), each_byte(246));
        // A comparison gives -1 for true, so subtracting it adds the carry.
        let minus_one = _mm256_set1_epi64x(-1);
        let from_low = _mm256_bsrli_epi128(_mm256_cmpgt_epi64(sum, minus_one), 8);
        // The middle lane may overflow only once it has the low lane's carry, as in 99…9 + 1.
        let next_lanes = _mm256_permute4x64_epi64(_mm256_sub_epi64(sum, from_low), 0b00_11_10_01);
        let sum = _mm256_sub_epi64(sum, _mm256_cmpgt_epi64(next_lanes, minus_one));
        reverse_lanes(_mm256_min_epu8(sum, _mm256_add_epi8(sum, each_byte(10))))
    }

    /// Text has its lowest digit last, but an integer has its lowest byte first.
    #[inline(always)]
    unsafe fn reverse_lanes(bytes: __m256i) -> __m256i {
        let order: [u8; WIDTH] = array::from_fn(|index| (index as u8 ^ 7) % 16);
        _mm256_shuffle_epi8(bytes, load(order.as_ptr()))
    }

    /// How many columns to leave out. The last digit is printed even if it is 0.
    #[inline(always)]
    unsafe fn leading_zeros(sum: __m256i) -> usize {
        let mut floors = [0_i8; WIDTH];
        floors[WIDTH - 2] = -1;
        let printed = _mm256_cmpgt_epi8(sum, load(floors.as_ptr().cast()));
        top_bits(printed).trailing_zeros() as usize
    }

    /// The digits as text, and a newline.
    #[inline(always)]
    unsafe fn spell(sum: __m256i) -> __m256i {
        let mut zero = [b'0'; WIDTH];
        zero[WIDTH - 1] = b'\n';
        _mm256_or_si256(sum, load(zero.as_ptr()))
    }

    #[inline(always)]
    unsafe fn load(from: *const u8) -> __m256i {
        _mm256_loadu_si256(from.cast())
    }

    #[inline(always)]
    unsafe fn each_byte(byte: u8) -> __m256i {
        _mm256_set1_epi8(byte as i8)
    }

    #[inline(always)]
    unsafe fn top_bits(bytes: __m256i) -> u32 {
        _mm256_movemask_epi8(bytes) as u32
    }
}

fn main() -> ExitCode {
    let mut input = Input::of_stdin();
    let mut out = BufWriter::new(io::stdout().lock());
    let solved = solve(&mut input, &mut out);
    // The sums before a bad pair are printed too.
    match solved.and(out.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has gone, as `head` does when it has seen enough.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

/// How much is asked of a pipe at a time.
const READ_SIZE: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The input, as words. Any byte up to the space separates them.
struct Input<'a> {
    /// A whole file, or the part of a stream that is at hand.
    text: Cow<'a, [u8]>,
    /// Where the unread part of `text` starts.
    at: usize,
    /// The rest of a stream, until it has ended.
    stream: Option<Box<dyn Read + 'a>>,
}

impl<'a> Input<'a> {
    fn of_stdin() -> Self {
        #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
        if let Some(text) = map_stdin() {
            return Self { text: Cow::Borrowed(text), at: 0, stream: None };
        }
        Self::of_stream(io::stdin())
    }

    fn of_stream(stream: impl Read + 'a) -> Self {
        Self { text: Cow::Owned(Vec::new()), at: 0, stream: Some(Box::new(stream)) }
    }

    /// The margin and the text of the next batch, or nothing if there is no margin yet.
    fn look_ahead(&mut self) -> io::Result<&[u8]> {
        while self.unread().len() < READ_SIZE / 2 && self.read_more()? {}
        let Some(start) = self.at.checked_sub(MARGIN) else { return Ok(&[]) };
        Ok(&self.text[start..self.text.len().min(self.at + BATCH_SIZE)])
    }

    /// Reads a word as `str::parse` does, but drops a byte-order mark before it.
    fn number(&mut self, field: impl Display) -> io::Result<u64> {
        let mut word = self.word()?;
        while word == BYTE_ORDER_MARK {
            word = self.word()?;
        }
        let word = word.strip_prefix(BYTE_ORDER_MARK).unwrap_or(word);
        match str::from_utf8(word).map(str::parse) {
            Ok(Ok(number)) => Ok(number),
            _ => Err(refusal(format!("{field}, an integer from 0 to 2^64 - 1"), word)),
        }
    }

    fn expect_end(&mut self) -> io::Result<()> {
        match self.word()? {
            [] => Ok(()),
            word => Err(refusal("the end of the input after T pairs", word)),
        }
    }

    /// The next word, which is empty at the end of the input.
    fn word(&mut self) -> io::Result<&[u8]> {
        loop {
            self.at += self.unread().iter().take_while(|&&byte| byte <= b' ').count();
            if !self.unread().is_empty() || !self.read_more()? {
                break;
            }
        }
        let mut length = 0;
        loop {
            length += self.unread()[length..].iter().take_while(|&&byte| byte > b' ').count();
            if length < self.unread().len() || !self.read_more()? {
                break;
            }
        }
        self.at += length;
        Ok(&self.text[self.at - length..self.at])
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.at..]
    }

    /// Drops what has been read, but for a margin, and appends more. Returns false at the end.
    fn read_more(&mut self) -> io::Result<bool> {
        let Some(stream) = &mut self.stream else { return Ok(false) };
        let buffer = self.text.to_mut();
        let dropped = self.at.saturating_sub(MARGIN);
        buffer.drain(..dropped);
        self.at -= dropped;

        let kept = buffer.len();
        buffer.resize(kept + READ_SIZE, 0);
        let count = stream.read(&mut buffer[kept..])?;
        buffer.truncate(kept + count);
        if count == 0 {
            self.stream = None;
        }
        Ok(count > 0)
    }
}

fn refusal(expected: impl Display, found: &[u8]) -> io::Error {
    if found.is_empty() {
        return io::Error::other(format!("expected {expected}, found the end of the input"));
    }
    let excerpt = String::from_utf8_lossy(&found[..found.len().min(30)]);
    let cut = if found.len() > 30 { "…" } else { "" };
    io::Error::other(format!("expected {expected}, found {excerpt:?}{cut}"))
}

/// The unread part of stdin, if that is a file, where it lies in the system's cache. To spare the
/// copy saves up to a fifth of the time.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn map_stdin() -> Option<&'static [u8]> {
    use std::{arch::asm, fs::File, io::Seek, os::fd::AsFd, slice};
    const MMAP: isize = 9;
    const PROT_READ: usize = 1;
    const MAP_PRIVATE: usize = 2;
    /// Maps every page at once. A prefetch would skip one that is not mapped yet.
    const MAP_POPULATE: usize = 0x8000;
    const FLAGS: usize = MAP_PRIVATE | MAP_POPULATE;

    let mut file = File::from(io::stdin().as_fd().try_clone_to_owned().ok()?);
    let position = file.stream_position().ok()? as usize;
    let size = file.metadata().ok()?.len() as usize;
    // SAFETY: this is `mmap(NULL, size, PROT_READ, FLAGS, 0, 0)`, in assembly because no
    // `extern` block suits both Rust 1.75 and edition 2024. The system picks an address that is
    // not in use, we never unmap it, and an input file does not change.
    let text = unsafe {
        let address: isize;
        asm!(
            "syscall", inlateout("rax") MMAP => address, lateout("rcx") _, lateout("r11") _,
            in("rdi") 0_usize, in("rsi") size, in("rdx") PROT_READ, in("r10") FLAGS,
            in("r8") 0_usize, in("r9") 0_usize,
        );
        if address < 0 {
            return None;
        }
        slice::from_raw_parts(address as *const u8, size)
    };
    text.get(position..)
}

#[cfg(test)]
mod tests;
