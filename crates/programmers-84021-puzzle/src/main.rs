//! Fitting puzzle pieces: <https://school.programmers.co.kr/learn/courses/30/lessons/84021>
//!
//! The groups of 0 in one grid are holes, and the groups of 1 in another are pieces. A piece may
//! be turned but not flipped, and fills one hole exactly. Fill as many cells as possible.
//!
//! Trying each piece on each hole is quadratic. We give every shape a *name* that is the same for
//! its four rotations and for no other shape, and match holes to pieces by counting names. Each
//! rotation is described in a way that ignores its position, and the smallest description is the
//! name: a picture in one integer for the judge's small shapes, and for a shape of any other size
//! the record of a flood fill, which needs no sorting, no bounding box and no recursion.
//!
//! Cost: time and memory linear in the cells.

use std::collections::hash_map::{DefaultHasher, HashMap};
use std::hash::BuildHasherDefault;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const MAX_N: usize = 1000;
/// The most cells in a shape that is named by its picture.
const SMALL: usize = 6;

/// Rows of 0 and 1.
type Grid = Vec<Vec<u8>>;

fn main() -> ExitCode {
    let Err(cause) = run() else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {cause}");
    ExitCode::FAILURE
}

fn run() -> Result<(), String> {
    let (game_board, table) = parse(&input::read()?)?;
    let answer = format!("{}\n", solution(game_board, table));
    match io::stdout().write_all(answer.as_bytes()) {
        Err(e) if e.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write: {e}")),
        _ => Ok(()),
    }
}

/// Reads two nested arrays, or `n` and then the rows of both grids.
fn parse(text: &str) -> Result<(Grid, Grid), String> {
    let mut reader = input::Reader::new(text);
    let grids = if reader.peek() == Some(b'[') {
        let game_board = parse_array(&mut reader, "game_board", None)?;
        reader.accept(b',');
        let table = parse_array(&mut reader, "table", Some(game_board.len()))?;
        (game_board, table)
    } else {
        let n = reader.size(MAX_N)?;
        (parse_rows(&mut reader, "game_board", n)?, parse_rows(&mut reader, "table", n)?)
    };
    reader.finish()?;
    Ok(grids)
}

fn parse_rows(reader: &mut input::Reader, name: &str, n: usize) -> Result<Grid, String> {
    (0..n).map(|_| reader.row(n, None, name)).collect()
}

/// Unless `n` is known, the first row sets it.
fn parse_array(
    reader: &mut input::Reader,
    name: &str,
    mut n: Option<usize>,
) -> Result<Grid, String> {
    let mut grid = Vec::new();
    reader.expect(b'[', || format!("to open {name}"))?;
    loop {
        reader.expect(b'[', || format!("to open a row of {name}"))?;
        let row = reader.row(n.unwrap_or(MAX_N), Some(b','), name)?;
        if n.is_none() && row.len() < MAX_N && reader.peek() != Some(b']') {
            return Err(reader.expected(&format!("',' or ']' in a row of {name}")));
        }
        let n = *n.get_or_insert(row.len());
        if row.len() < n {
            return Err(reader.expected(&format!("',' and {n} cells in each row of {name}")));
        }
        reader.expect(b']', || format!("after {n} cells in a row of {name}"))?;
        grid.push(row);
        if grid.len() == n {
            return reader.expect(b']', || format!("after {n} rows of {name}")).map(|()| grid);
        }
        reader.expect(b',', || format!("and {n} rows in {name}"))?;
    }
}

fn solution(game_board: Grid, table: Grid) -> usize {
    let mut pieces = Tally { small: [(0, 0); 256], large: HashMap::default() };
    Canvas::new(&table, 1).for_each_shape(|shape| *pieces.count_of(shape) += 1);
    let mut filled = 0;
    Canvas::new(&game_board, 0).for_each_shape(|shape| {
        let count = pieces.count_of(shape);
        filled += shape.size * usize::from(*count > 0);
        *count = count.saturating_sub(1);
    });
    filled
}

/// A count for each name.
struct Tally {
    /// An open hash table, with 0 for no name. Only 89 small shapes exist, so it never fills.
    small: [(u64, usize); 256],
    large: HashMap<Vec<u8>, usize, BuildHasherDefault<DefaultHasher>>,
}

impl Tally {
    fn count_of(&mut self, shape: &mut Canvas) -> &mut usize {
        if shape.size > SMALL {
            return self.large.entry(shape.smallest_record()).or_default();
        }
        let name = shape.smallest_picture();
        let mut slot = (name.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize;
        while self.small[slot].0 != name && self.small[slot].0 != 0 {
            slot = (slot + 1) % self.small.len();
        }
        self.small[slot].0 = name;
        &mut self.small[slot].1
    }
}

/// A grid in one array. Empty rows above and below it, and empty cells after each row, keep every
/// step inside: a step left from the first column lands in the padding of the row before.
struct Canvas {
    /// A power of two, which makes a cell's row and column cheap to find.
    width: usize,
    /// 0 outside the shapes. Inside, 1 plus the number of floods that have passed.
    marks: Vec<u8>,
    /// The first `size` are the cells of the current shape.
    queue: Vec<usize>,
    size: usize,
}

impl Canvas {
    fn new(grid: &Grid, value: u8) -> Self {
        let width = (grid.len() + 1).next_power_of_two();
        let mut marks = vec![0; width * (grid.len() + 2)];
        for (line, row) in marks.chunks_exact_mut(width).skip(1).zip(grid) {
            line.iter_mut().zip(row).for_each(|(mark, &cell)| *mark = u8::from(cell == value));
        }
        Self { width, marks, queue: vec![0; 16], size: 0 }
    }

    /// Makes each shape in turn the current one.
    fn for_each_shape(mut self, mut visit: impl FnMut(&mut Self)) {
        let mut start = 0;
        while let Some(skipped) = self.marks[start..].iter().position(|&mark| mark == 1) {
            start += skipped;
            self.flood(start, 0, |_| {});
            visit(&mut self);
        }
    }

    /// Floods breadth first, as if the shape had been turned left `turns` times. For each cell it
    /// passes on the set of directions in which it found new cells.
    fn flood(&mut self, start: usize, turns: usize, mut record: impl FnMut(u8)) {
        let clockwise = [-(self.width as isize), 1, self.width as isize, -1];
        let steps: [isize; 4] = std::array::from_fn(|direction| clockwise[(direction + turns) % 4]);
        let (marks, queue) = (&mut self.marks[..], &mut self.queue);
        let dry = marks[start];
        marks[start] += 1;
        queue[0] = start;
        let (mut done, mut size) = (0, 1);
        while done < size {
            if queue.len() < size + steps.len() {
                queue.resize(2 * size, 0);
            }
            let (cell, mut directions) = (queue[done], 0);
            // Each neighbour is written to the queue and kept only if it is new: no branch to guess.
            for step in steps {
                let next = cell.wrapping_add_signed(step);
                let is_new = u8::from(marks[next] == dry);
                marks[next] += is_new;
                queue[size] = next;
                size += usize::from(is_new);
                directions = 2 * directions + is_new;
            }
            record(directions);
            done += 1;
        }
        self.size = size;
    }

    /// The row and column of `cell` after none, one, two and three left turns.
    fn turned(&self, cell: usize) -> [(isize, isize); 4] {
        let (row, column) =
            ((cell >> self.width.trailing_zeros()) as isize, (cell & (self.width - 1)) as isize);
        [(row, column), (-column, row), (-row, -column), (column, -row)]
    }

    /// A picture has eight bits for a row, and is shifted until its first cell is bit 0.
    fn smallest_picture(&self) -> u64 {
        let mut pictures = [0_u64; 4];
        for &cell in &self.queue[..self.size] {
            for (picture, (row, column)) in pictures.iter_mut().zip(self.turned(cell)) {
                *picture |= 1 << ((8 * row + column) & 63);
            }
        }
        pictures
            .map(|picture| picture.rotate_right(first_cell(picture)))
            .into_iter()
            .fold(u64::MAX, u64::min)
    }

    /// A record starts at the cell that comes first in reading order once the shape is turned.
    fn smallest_record(&mut self) -> Vec<u8> {
        let record = |turns| {
            let cells = self.queue[..self.size].iter().copied();
            let start = cells.min_by_key(|&cell| self.turned(cell)[turns]).unwrap_or_default();
            let mut record = Vec::with_capacity(self.size);
            self.flood(start, turns, |directions| record.push(directions));
            record
        };
        (0..4).map(record).min().unwrap_or_default()
    }
}

/// A picture is drawn on a ring of 64 bits and spans at most 41. Its cells are at most 8 bits
/// apart, so the first is the only one with 8 empty bits before it.
fn first_cell(picture: u64) -> u32 {
    let mut shadow = picture.rotate_left(1);
    for bits in [1, 2, 4] {
        shadow |= shadow.rotate_left(bits);
    }
    (picture & !shadow).trailing_zeros()
}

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

    /// A cursor over words, commas and brackets.
    pub struct Reader<'a> {
        text: &'a str,
        at: usize,
    }

    fn ends_word(byte: u8) -> bool {
        matches!(byte, b',' | b'[' | b']') || byte.is_ascii_whitespace()
    }

    impl<'a> Reader<'a> {
        pub fn new(text: &'a str) -> Self {
            Self { text, at: 0 }
        }

        /// Skips white space, and shows the byte after it.
        pub fn peek(&mut self) -> Option<u8> {
            let bytes = self.text.as_bytes();
            while bytes.get(self.at)?.is_ascii_whitespace() {
                self.at += 1;
            }
            Some(bytes[self.at])
        }

        pub fn accept(&mut self, mark: u8) -> bool {
            let found = self.peek() == Some(mark);
            self.at += usize::from(found);
            found
        }

        pub fn expect(&mut self, mark: u8, why: impl Fn() -> String) -> Result<(), String> {
            if self.accept(mark) {
                return Ok(());
            }
            Err(self.expected(&format!("'{}' {}", char::from(mark), why())))
        }

        /// Reads cells until there are `most`, or until a `separator` is missing.
        pub fn row(
            &mut self,
            most: usize,
            separator: Option<u8>,
            grid: &str,
        ) -> Result<Vec<u8>, String> {
            let mut row = Vec::with_capacity(most);
            self.peek();
            loop {
                // The usual case, a digit and one separator, is taken for a whole run at once.
                let pairs =
                    self.text.as_bytes()[self.at..].chunks_exact(2).take(most - row.len() - 1);
                let is_usual =
                    |pair: &&[u8]| pair[0] | 1 == b'1' && pair[1] == separator.unwrap_or(b' ');
                let run = pairs.clone().take_while(is_usual).count();
                row.extend(pairs.take(run).map(|pair| pair[0] - b'0'));
                self.at += 2 * run;

                if separator.is_none() && self.is_at_line_end() {
                    return Err(self.expected(&format!("{most} cells in each row of {grid}")));
                }
                row.push(self.cell(grid)?);
                if row.len() == most || separator.is_some_and(|mark| !self.accept(mark)) {
                    return Ok(row);
                }
            }
        }

        fn is_at_line_end(&self) -> bool {
            self.text[self.at..].trim_start_matches([' ', '\t', '\r']).starts_with('\n')
        }

        fn cell(&mut self, grid: &str) -> Result<u8, String> {
            match (self.peek(), self.text.as_bytes().get(self.at + 1)) {
                (Some(digit @ b'0'..=b'1'), next) if next.map_or(true, |&next| ends_word(next)) => {
                    self.at += 1;
                    Ok(digit - b'0')
                }
                _ => Err(self.expected(&format!("a cell of {grid}, 0 or 1"))),
            }
        }

        pub fn size(&mut self, most: usize) -> Result<usize, String> {
            self.peek();
            let length = self.text[self.at..].bytes().take_while(|&byte| !ends_word(byte)).count();
            let size =
                self.text[self.at..][..length].parse().ok().filter(|n| (1..=most).contains(n));
            let size = size
                .ok_or_else(|| self.expected(&format!("'[' or n, an integer from 1 to {most}")))?;
            self.at += length;
            Ok(size)
        }

        pub fn finish(mut self) -> Result<(), String> {
            self.peek().map_or(Ok(()), |_| Err(self.expected("the end of the input")))
        }

        #[cold]
        pub fn expected(&self, what: &str) -> String {
            let Some(found) = self.text[self.at..].lines().next() else {
                return format!("expected {what}, found the end of the input");
            };
            let line = 1 + self.text[..self.at].matches('\n').count();
            let found =
                if found.trim().is_empty() { "the end of the line".into() } else { excerpt(found) };
            format!("line {line}: expected {what}, found {found}")
        }
    }
}

#[cfg(test)]
mod tests;
