//! Ten queens: École 42's piscine, C 05, exercise 08.
//!
//! Print every placement of ten queens, in ascending order, as the row of the queen in each
//! column. The exercise asks for recursion, and for a function that returns the count.
//!
//! Comparing each queen with every earlier one repeats work; three bit sets give the free rows of
//! a column at once. What remains is the CPU guessing wrong at every dead end, so each call
//! extends a whole batch of boards, in a loop without such branches. Turning a placement upside
//! down maps digit d to 9 - d and reverses the order, so only half of them are searched.
//!
//! Cost: 17,769 partial boards, and one write.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const N: usize = 10;

/// The most boards that one call extends: enough for a long loop, few enough for little memory.
const BATCH: usize = 64;

/// A set of rows, one bit each.
type Rows = u16;

const ALL_ROWS: Rows = (1 << N) - 1;

/// The row of the queen in each column so far, as one hexadecimal digit each. The line
/// `0257948136` is the number 0x02_5794_8136.
type Digits = u64;

/// The queens of the first few columns, and the rows that they attack in the next one.
///
/// ```text
///   row 0   .  r  .      Q attacks s straight, f by a falling diagonal and r by a rising one.
///   row 1   Q  s  s      So with each column, `falling` shifts to the next higher bit, and
///   row 2   .  f  .      `rising` to the next lower one.
///   row 3   .  .  f
/// ```
#[derive(Clone, Copy, Default)]
struct Board {
    digits: Digits,
    straight: Rows,
    falling: Rows,
    rising: Rows,
    /// The rows of the next column that are not attacked, and have not been tried yet.
    untried: Rows,
}

impl Board {
    /// Takes the lowest untried row, and returns the board with a queen there.
    fn try_next_row(&mut self) -> Self {
        let row = self.untried.trailing_zeros();
        // A number and its negative have only their lowest set bit in common.
        let queen = self.untried & self.untried.wrapping_neg();
        self.untried ^= queen;

        let digits = (self.digits << 4) | Digits::from(row);
        let straight = self.straight | queen;
        let falling = (self.falling | queen) << 1;
        let rising = (self.rising | queen) >> 1;
        let untried = ALL_ROWS & !(straight | falling | rising);
        Self { digits, straight, falling, rising, untried }
    }
}

/// Prints the placements and returns how many there are.
fn ft_ten_queens_puzzle(out: &mut impl Write) -> io::Result<usize> {
    // Search only the placements whose first queen is in rows 0 to 4.
    let start = Board { untried: ALL_ROWS >> (N / 2), ..Board::default() };
    let mut found = Vec::new();
    place(0, &mut [start], &mut found);

    // The others are those upside down, in reverse order. No digit is above 9, so one subtraction
    // turns every digit d into 9 - d without a borrow.
    for index in (0..found.len()).rev() {
        found.push(0x99_9999_9999 - found[index]);
    }

    let mut text = Vec::with_capacity(found.len() * (N + 1));
    for &digits in &found {
        text.extend_from_slice(&line(digits));
    }
    out.write_all(&text)?;
    Ok(found.len())
}

/// Completes each of `boards` in every way, in ascending order. Each has queens in the columns
/// before `column`, and at least one untried row in that one.
fn place(column: usize, boards: &mut [Board], found: &mut Vec<Digits>) {
    if column == N - 1 {
        // Nine rows are taken, so each board has exactly one left.
        for board in boards {
            found.push(board.try_next_row().digits);
        }
        return;
    }
    let mut done = 0;
    while done < boards.len() {
        let mut batch = [Board::default(); BATCH];
        let mut kept = 0;
        while done < boards.len() && kept < BATCH {
            batch[kept] = boards[done].try_next_row();
            // These two lines add 0 or 1 where an `if` would make the CPU guess. If the new board
            // is a dead end, `kept` stays and the next one overwrites it. If the old board has
            // more rows to try, `done` stays and it is extended again.
            kept += usize::from(batch[kept].untried != 0);
            done += usize::from(boards[done].untried == 0);
        }
        place(column + 1, &mut batch[..kept], found);
    }
}

/// One line of the output, with its line end.
fn line(mut digits: Digits) -> [u8; N + 1] {
    let mut line = [b'\n'; N + 1];
    for column in (0..N).rev() {
        line[column] = b'0' + (digits % 16) as u8;
        digits /= 16;
    }
    line
}

fn main() -> ExitCode {
    if let Err(error) = ft_ten_queens_puzzle(&mut io::stdout()) {
        // A reader that has stopped listening, such as `head`, is no error.
        if error.kind() != ErrorKind::BrokenPipe {
            let _ = writeln!(io::stderr(), "error: cannot write: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests;
