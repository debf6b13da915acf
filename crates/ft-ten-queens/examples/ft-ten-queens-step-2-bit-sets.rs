//! Ten queens, step 2: keep the attacked rows as sets of bits, so that none of them is ever tried.

const N: usize = 10;

/// A set of rows, one bit each.
type Rows = u16;

const ALL_ROWS: Rows = (1 << N) - 1;

/// Writes a line to `out` for each placement, and returns how many there are.
pub fn ft_ten_queens_puzzle(out: &mut String) -> usize {
    extend(&mut Vec::new(), 0, 0, 0, out)
}

/// Finishes a board in every way. `queens` holds the row of the queen in each column so far. The
/// sets are the rows of the next column that they attack straight, and along the two diagonals.
fn extend(
    queens: &mut Vec<u8>,
    straight: Rows,
    falling: Rows,
    rising: Rows,
    out: &mut String,
) -> usize {
    if queens.len() == N {
        for &row in queens.iter() {
            out.push(char::from(b'0' + row));
        }
        out.push('\n');
        return 1;
    }
    let mut placements = 0;
    let mut untried = ALL_ROWS & !(straight | falling | rising);
    while untried != 0 {
        let queen = untried & untried.wrapping_neg(); // the lowest bit
        untried ^= queen;
        queens.push(queen.trailing_zeros() as u8); // choose
        let (falling, rising) = ((falling | queen) << 1, (rising | queen) >> 1);
        placements += extend(queens, straight | queen, falling, rising, out); // explore
        queens.pop(); // undo
    }
    placements
}

fn main() {
    let mut out = String::new();
    ft_ten_queens_puzzle(&mut out);
    print!("{out}");
}
