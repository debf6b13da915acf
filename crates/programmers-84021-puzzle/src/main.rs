//! Fitting puzzle pieces: <https://school.programmers.co.kr/learn/courses/30/lessons/84021>
//!
//! The groups of 0 in one grid are holes, and the groups of 1 in another are pieces. A piece may
//! be turned but not flipped, and fills one hole exactly. Fill as many cells as possible.
//!
//! Trying each piece on each hole is quadratic. We give every shape a *name* that is the same for
//! its four rotations and for no other shape, and match holes to pieces by counting names. The
//! name records a flood fill: for each cell reached, in which directions it found new cells.
//! Filling from each side of the shape, with the compass turned to match, gives four records,
//! and the smallest is the name. That needs no sorting, no bounding box and no recursion.
//!
//! Cost: time and memory linear in the cells, for shapes of any size.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const MAX_N: usize = 1000;

/// Rows of 0 and 1.
type Grid = Vec<Vec<u8>>;

fn main() -> ExitCode {
    let outcome =
        input::read().and_then(|text| parse(&text)).and_then(
            |(game_board, table)| match io::stdout()
                .write_all(format!("{}\n", solution(game_board, table)).as_bytes())
            {
                Err(e) if e.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write: {e}")),
                _ => Ok(()),
            },
        );
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {cause}");
    ExitCode::FAILURE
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
    let mut grid = vec![vec![0; n]; n];
    for cell in grid.iter_mut().flatten() {
        *cell = reader.cell(name)?;
    }
    Ok(grid)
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
        let mut row = Vec::with_capacity(n.unwrap_or(0));
        row.push(reader.cell(name)?);
        while row.len() < n.unwrap_or(MAX_N) && reader.accept(b',') {
            row.push(reader.cell(name)?);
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
    let mut pieces = HashMap::<Vec<u8>, usize>::new();
    for_each_shape(&table, 1, |name| match pieces.get_mut(name) {
        Some(count) => *count += 1,
        None => drop(pieces.insert(name.to_vec(), 1)),
    });
    let mut filled = 0;
    for_each_shape(&game_board, 0, |name| {
        if let Some(count @ 1..) = pieces.get_mut(name) {
            *count -= 1;
            filled += name.len();
        }
    });
    filled
}

/// Passes on the name of each group of `value` in `grid`. A name has one byte for each cell.
fn for_each_shape(grid: &Grid, value: u8, mut visit: impl FnMut(&[u8])) {
    let mut canvas = Canvas::new(grid, value);
    let (mut name, mut record) = (Vec::new(), Vec::new());
    for first in 0..canvas.marks.len() {
        if canvas.marks[first] != Canvas::UNSEEN {
            continue;
        }
        canvas.flood(first, 0, &mut name);
        for (turns, start) in (1..).zip(canvas.other_starts()) {
            canvas.flood(start, turns, &mut record);
            if record < name {
                std::mem::swap(&mut record, &mut name);
            }
        }
        visit(&name);
    }
}

/// A grid in one array, with an empty border so that every step stays inside.
struct Canvas {
    width: usize,
    /// 0 outside the shapes. Inside, `UNSEEN` plus the number of floods that have passed.
    marks: Vec<u8>,
    /// The cells of the latest flood.
    queue: Vec<usize>,
}

impl Canvas {
    const UNSEEN: u8 = 1;

    fn new(grid: &Grid, value: u8) -> Self {
        let width = grid.len() + 2;
        let mut marks = vec![0; width * width];
        for (line, row) in marks.chunks_exact_mut(width).skip(1).zip(grid) {
            line[1..].iter_mut().zip(row).for_each(|(mark, &cell)| *mark = u8::from(cell == value));
        }
        Self { width, marks, queue: Vec::new() }
    }

    /// Records a breadth-first flood as if the shape had been turned left `turns` times.
    fn flood(&mut self, start: usize, turns: usize, record: &mut Vec<u8>) {
        let clockwise = [-(self.width as isize), 1, self.width as isize, -1];
        let steps: [isize; 4] = std::array::from_fn(|step| clockwise[(step + turns) % 4]);
        let dry = self.marks[start];
        self.marks[start] += 1;
        self.queue.clear();
        self.queue.push(start);
        record.clear();
        while let Some(&cell) = self.queue.get(record.len()) {
            let mut found = 0;
            for (direction, step) in steps.into_iter().enumerate() {
                let next = cell.wrapping_add_signed(step);
                if self.marks[next] == dry {
                    self.marks[next] += 1;
                    self.queue.push(next);
                    found |= 1 << direction;
                }
            }
            record.push(found);
        }
    }

    /// The cell that comes first in reading order after one, two and three left turns.
    fn other_starts(&self) -> [usize; 3] {
        let width = self.width as u32;
        let mut firsts = [(i64::MAX, 0); 3];
        for &cell in &self.queue {
            let (mut row, mut column) =
                (i64::from(cell as u32 / width), i64::from(cell as u32 % width));
            for first in &mut firsts {
                (row, column) = (-column, row);
                let place = row * i64::from(width) + column;
                *first = if place < first.0 { (place, cell) } else { *first };
            }
        }
        firsts.map(|(_, cell)| cell)
    }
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

        #[inline]
        pub fn cell(&mut self, grid: &str) -> Result<u8, String> {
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
            format!("line {line}: expected {what}, found {}", excerpt(found))
        }
    }
}

#[cfg(test)]
mod tests;
