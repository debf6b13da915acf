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

/// The queens of the first few columns, and what they leave of the next one.
#[derive(Clone, Copy, Default)]
struct Board {
    /// Four bits for the row of each queen, the latest lowest.
    digits: u64,
    straight: Rows,
    falling: Rows,
    rising: Rows,
    untried: Rows,
}

impl Board {
    /// Takes the lowest untried row, and returns the board with a queen there.
    fn try_next_row(&mut self) -> Self {
        let queen = self.untried & self.untried.wrapping_neg();
        let digits = (self.digits << 4) | u64::from(self.untried.trailing_zeros());
        self.untried ^= queen;
        let straight = self.straight | queen;
        let (falling, rising) = ((self.falling | queen) << 1, (self.rising | queen) >> 1);
        Self {
            digits,
            straight,
            falling,
            rising,
            untried: ALL_ROWS & !(straight | falling | rising),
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
    let upper_half = Board { untried: ALL_ROWS >> (N / 2), ..Board::default() };
    let mut found = Vec::new();
    place(0, &mut [upper_half], &mut found);
    let upside_down = found.iter().rev().map(|digits| 0x99_9999_9999 - digits);
    let lines: Vec<_> = found.iter().copied().chain(upside_down).map(line).collect();
    out.write_all(&lines.concat())?;
    Ok(lines.len())
}

/// Completes each of `boards`, which have a free row in `column`, in ascending order.
fn place(column: usize, boards: &mut [Board], found: &mut Vec<u64>) {
    if column == N - 1 {
        return found.extend(boards.iter_mut().map(|board| board.try_next_row().digits));
    }
    let mut done = 0;
    while done < boards.len() {
        let mut batch = [Board::default(); BATCH];
        let mut kept = 0;
        while done < boards.len() && kept < BATCH {
            batch[kept] = boards[done].try_next_row();
            // A dead end is not skipped but overwritten.
            kept += usize::from(batch[kept].untried != 0);
            done += usize::from(boards[done].untried == 0);
        }
        place(column + 1, &mut batch[..kept], found);
    }
}

fn line(digits: u64) -> [u8; N + 1] {
    let mut line = [b'\n'; N + 1];
    for (column, digit) in line[..N].iter_mut().rev().enumerate() {
        *digit = b'0' + (digits >> (4 * column)) as u8 % 16;
    }
    line
}

#[cfg(test)]
mod tests;
