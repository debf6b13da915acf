//! Ten queens: École 42's piscine, C 05, exercise 08.
//!
//! Print every placement of ten queens, in ascending order, as the row of the queen in each
//! column. The exercise asks for recursion, and for a function that returns the count.
//!
//! Comparing each queen with every earlier one repeats work; three bit sets give the free rows of
//! a column at once. Turning a placement upside down maps digit d to 9 - d and reverses the order
//! of the lines, so only those that start with 0 to 4 are searched.
//!
//! Cost: 17,770 partial boards, and one write.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const N: usize = 10;

/// A set of rows, one bit each.
type Rows = u32;

const ALL_ROWS: Rows = (1 << N) - 1;

/// One placement as it is printed: a digit for each column, and a newline.
type Line = [u8; N + 1];

/// The rows of a column that the queens to its left attack.
#[derive(Clone, Copy, Default)]
struct Attacks {
    straight: Rows,
    falling: Rows,
    rising: Rows,
}

impl Attacks {
    fn free(self) -> Rows {
        ALL_ROWS & !(self.straight | self.falling | self.rising)
    }

    /// The attacks on the next column, with a queen in this one.
    fn after(self, queen: Rows) -> Self {
        Self {
            straight: self.straight | queen,
            falling: (self.falling | queen) << 1,
            rising: (self.rising | queen) >> 1,
        }
    }
}

fn main() -> ExitCode {
    match ft_ten_queens_puzzle(&mut io::stdout()) {
        Err(e) if e.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: cannot write: {e}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Prints the placements and returns how many there are.
fn ft_ten_queens_puzzle(out: &mut impl Write) -> io::Result<usize> {
    let mut lines = Vec::new();
    let upper_half = ALL_ROWS >> (N / 2);
    place(0, upper_half, Attacks::default(), &mut [b'\n'; N + 1], &mut lines);
    for index in (0..lines.len()).rev() {
        lines.push(upside_down(lines[index]));
    }
    out.write_all(&lines.concat())?;
    Ok(lines.len())
}

/// Tries each of `rows` in `column`, lowest first, which keeps the lines in order.
fn place(column: usize, mut rows: Rows, attacks: Attacks, line: &mut Line, lines: &mut Vec<Line>) {
    while rows != 0 {
        let queen = rows & rows.wrapping_neg();
        rows ^= queen;
        line[column] = b'0' + queen.trailing_zeros() as u8;
        let next = attacks.after(queen);
        if next.free() != 0 {
            place(column + 1, next.free(), next, line, lines);
        } else if column == N - 1 {
            lines.push(*line);
        }
    }
}

fn upside_down(mut line: Line) -> Line {
    line[..N].iter_mut().for_each(|digit| *digit = b'0' + b'9' - *digit);
    line
}

#[cfg(test)]
mod tests;
