//! Fitting puzzle pieces: <https://school.programmers.co.kr/learn/courses/30/lessons/84021>
//!
//! The groups of 0 in one grid are holes, and the groups of 1 in another are pieces. A piece may
//! be turned but not flipped, and fills one hole exactly. Fill as many cells as possible.
//!
//! Trying each piece on each hole is quadratic. But a *flood fill* that starts at a shape's first
//! cell lists the cells in an order that depends only on the shape, so equal shapes give equal
//! lists, which a map can count. We count the holes, then turn the whole table four times, and
//! each time lift out the pieces that fit a hole as they lie.
//!
//! Cost: each cell is flooded at most four times, so time and memory are linear in the cells.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

const MAX_N: usize = 1000;

/// Rows of 0 and 1.
type Grid = Vec<Vec<u8>>;

/// How far each cell of a shape lies after its first, in the order that the flood reached them.
///
/// ```text
///   . a b .      in a `Canvas` of width 8, the cells a, b, c and d
///   d c . .      lie at 0, 1, 8 and 7
/// ```
type Shape = Vec<usize>;

fn solution(game_board: Grid, table: Grid) -> usize {
    // How many holes are still empty, by their shape and by their number of cells.
    let mut holes_of_shape: HashMap<Shape, u32> = HashMap::new();
    let mut holes_of_size = vec![0_u32; game_board.len().pow(2) + 1];
    Canvas::new(&game_board, 0).for_each_shape(|_, hole| {
        *holes_of_shape.entry(hole.clone()).or_default() += 1;
        holes_of_size[hole.len()] += 1;
    });

    let mut table = Canvas::new(&table, 1);
    let mut filled = 0;
    for _ in 0..4 {
        // Finding the pieces erases them, so that is done on a copy.
        table.clone().for_each_shape(|start, piece| {
            // A shortcut: a size is cheaper to look up than a shape.
            if holes_of_size[piece.len()] == 0 {
                return;
            }
            let Some(holes) = holes_of_shape.get_mut(piece) else { return };
            if *holes > 0 {
                *holes -= 1;
                holes_of_size[piece.len()] -= 1;
                filled += piece.len();
                table.erase(start, piece);
            }
        });
        table = table.turned();
    }
    filled
}

/// A square grid in one array, row after row. An empty border gives each cell of a shape four
/// neighbours, so a flood needs no test for the edge.
#[derive(Clone)]
struct Canvas {
    width: usize,
    in_shape: Vec<bool>,
}

impl Canvas {
    /// The shapes are the groups of `value`.
    fn new(grid: &Grid, value: u8) -> Self {
        let width = grid.len() + 2;
        let mut in_shape = vec![false; width * width];
        for (row, cells) in grid.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                in_shape[(row + 1) * width + column + 1] = cell == value;
            }
        }
        Self { width, in_shape }
    }

    /// Calls `visit` with each shape's first cell and the shape. A flood erases its shape, so
    /// the next cell that the scan finds is the first of another.
    fn for_each_shape(mut self, mut visit: impl FnMut(usize, &Shape)) {
        let mut shape = Shape::new();
        for start in 0..self.in_shape.len() {
            if self.in_shape[start] {
                self.flood(start, &mut shape);
                visit(start, &shape);
            }
        }
    }

    /// Moves the cells that are connected to `start` from the canvas to `shape`, breadth first.
    /// `shape` is also the queue: the cells from `done` on have yet to look at their neighbours.
    fn flood(&mut self, start: usize, shape: &mut Shape) {
        shape.clear();
        shape.push(0);
        self.in_shape[start] = false;
        let mut done = 0;
        while done < shape.len() {
            let cell = start + shape[done];
            for neighbour in [cell - self.width, cell - 1, cell + 1, cell + self.width] {
                if self.in_shape[neighbour] {
                    // Taken off as it enters the queue, a cell cannot enter twice.
                    self.in_shape[neighbour] = false;
                    shape.push(neighbour - start);
                }
            }
            done += 1;
        }
    }

    fn erase(&mut self, start: usize, shape: &Shape) {
        for offset in shape {
            self.in_shape[start + offset] = false;
        }
    }

    /// A quarter turn clockwise: each column, read upward, becomes a row.
    fn turned(&self) -> Self {
        let mut in_shape = Vec::with_capacity(self.in_shape.len());
        for column in 0..self.width {
            let upward = (0..self.width).rev();
            in_shape.extend(upward.map(|row| self.in_shape[row * self.width + column]));
        }
        Self { width: self.width, in_shape }
    }
}

// The rest is input and output.

/// Reading stops here, so that an endless input cannot fill the memory.
const MAX_BYTES: u64 = 256 << 20;

/// White space, the no-break spaces of web pages, and a byte-order mark.
const SEPARATORS: [char; 9] =
    [' ', '\t', '\n', '\r', '\x0c', '\u{a0}', '\u{2007}', '\u{202f}', '\u{feff}'];

fn main() -> ExitCode {
    if let Err(cause) = run() {
        // Unlike `eprintln!`, this does not panic if stderr is closed.
        let _ = writeln!(io::stderr(), "error: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), String> {
    let text = io::read_to_string(io::stdin().take(MAX_BYTES + 1))
        .map_err(|error| format!("cannot read the input: {error}"))?;
    if text.len() as u64 > MAX_BYTES {
        return Err("the input is larger than 256 MiB".into());
    }
    let (game_board, table) = parse(&text)?;
    if let Err(error) = writeln!(io::stdout(), "{}", solution(game_board, table)) {
        // A reader that has stopped listening, such as `head`, is no error.
        if error.kind() != ErrorKind::BrokenPipe {
            return Err(format!("cannot write: {error}"));
        }
    }
    Ok(())
}

/// Reads two nested arrays, or `n` and then the rows of both grids.
fn parse(text: &str) -> Result<(Grid, Grid), String> {
    // A file may close with Ctrl-Z.
    let text = text.trim_end_matches(SEPARATORS).trim_end_matches('\x1a');
    let mut reader = input::Reader::new(text);
    let game_board;
    let table;
    if reader.peek() == Some(b'[') {
        // The length of the first row is n.
        let first_row = text.split(']').next().unwrap_or(text);
        let n = first_row.split(',').take(MAX_N).count();
        game_board = reader.array("game_board", n)?;
        reader.accept(b',');
        table = reader.array("table", n)?;
    } else {
        let n = reader.size()?;
        game_board = reader.rows("game_board", n)?;
        table = reader.rows("table", n)?;
    }
    reader.finish()?;
    Ok((game_board, table))
}

mod input {
    use super::{Grid, MAX_N, SEPARATORS};

    /// A cursor: `rest` is the part of `text` that is still to be read. Where a method takes a
    /// `name`, it is that of the grid, for error messages. The methods that run for every cell
    /// are inlined, since the calls would cost as much as their work.
    pub struct Reader<'a> {
        text: &'a str,
        rest: &'a str,
    }

    impl<'a> Reader<'a> {
        pub fn new(text: &'a str) -> Self {
            Self { text, rest: text }
        }

        /// Skips separators, and shows the byte after them.
        #[inline(always)]
        pub fn peek(&mut self) -> Option<u8> {
            loop {
                let next = self.rest.bytes().next()?;
                // Most bytes are visible ASCII, and need not be compared with each separator.
                if next.is_ascii_graphic() {
                    return Some(next);
                }
                match self.rest.strip_prefix(SEPARATORS) {
                    Some(rest) => self.rest = rest,
                    None => return Some(next),
                }
            }
        }

        /// Takes a bracket or a comma, if it is next, and says whether it was.
        #[inline(always)]
        pub fn accept(&mut self, mark: u8) -> bool {
            if self.peek() != Some(mark) {
                return false;
            }
            self.rest = &self.rest[1..];
            true
        }

        /// Reads `n`.
        pub fn size(&mut self) -> Result<usize, String> {
            self.rest = self.rest.trim_start_matches(SEPARATORS);
            let word = self.rest.split(SEPARATORS).next().unwrap_or_default();
            let Ok(n @ 1..=MAX_N) = word.parse() else {
                return Err(self.expected(&format!("'[', or n from 1 to {MAX_N}")));
            };
            self.rest = &self.rest[word.len()..];
            Ok(n)
        }

        /// Reads a list of `n` lists of `n` cells.
        pub fn array(&mut self, name: &str, n: usize) -> Result<Grid, String> {
            let mut grid = vec![vec![0; n]; n];
            for (row, cells) in grid.iter_mut().enumerate() {
                self.require(mark_before(row), name, n)?;
                for (column, cell) in cells.iter_mut().enumerate() {
                    self.require(mark_before(column), name, n)?;
                    *cell = self.cell(name)?;
                }
                self.require(b']', name, n)?;
            }
            self.require(b']', name, n)?;
            Ok(grid)
        }

        /// Reads `n` rows of `n` cells. Rows may share a line, but none may span two.
        pub fn rows(&mut self, name: &str, n: usize) -> Result<Grid, String> {
            let mut grid = vec![vec![0; n]; n];
            for cells in &mut grid {
                for (column, cell) in cells.iter_mut().enumerate() {
                    if self.rest.starts_with(['0', '1']) {
                        return Err(self.expected("a space between two cells"));
                    }
                    self.skip_spaces();
                    if column > 0 && self.rest.starts_with('\n') {
                        return Err(self.expected(&format!("{n} cells in each row of {name}")));
                    }
                    *cell = self.cell(name)?;
                }
            }
            Ok(grid)
        }

        /// Checks that nothing is left.
        pub fn finish(mut self) -> Result<(), String> {
            if self.peek().is_some() {
                return Err(self.expected("nothing after table"));
            }
            Ok(())
        }

        /// Takes a bracket or a comma, which must be next.
        #[inline(always)]
        fn require(&mut self, mark: u8, name: &str, n: usize) -> Result<(), String> {
            if !self.accept(mark) {
                return Err(self.expected(&format!("'{}' in {name} (n = {n})", char::from(mark))));
            }
            Ok(())
        }

        #[inline(always)]
        fn cell(&mut self, name: &str) -> Result<u8, String> {
            let Some(digit @ b'0'..=b'1') = self.peek() else {
                return Err(self.expected(&format!("a cell of {name}, 0 or 1")));
            };
            self.rest = &self.rest[1..];
            Ok(digit - b'0')
        }

        /// Skips separators as far as the end of the line or the page.
        fn skip_spaces(&mut self) {
            let is_space = |next| SEPARATORS.contains(&next) && !matches!(next, '\n' | '\x0c');
            self.rest = self.rest.trim_start_matches(is_space);
        }

        /// The message for whatever stands at the cursor in place of `what`.
        fn expected(&self, what: &str) -> String {
            let already_read = &self.text[..self.text.len() - self.rest.len()];
            let line = 1 + already_read.matches('\n').count();
            let found = match self.rest.lines().next().map(str::trim) {
                None => "the end of the input".into(),
                Some("") => "the end of the line".into(),
                Some(rest) => {
                    let excerpt: String = rest.chars().take(20).collect();
                    format!("{excerpt:?}")
                }
            };
            format!("line {line}: expected {what}, found {found}")
        }
    }

    /// A bracket stands before the first item of a list, and a comma before each of the others.
    fn mark_before(index: usize) -> u8 {
        if index == 0 {
            b'['
        } else {
            b','
        }
    }
}

#[cfg(test)]
mod tests;
