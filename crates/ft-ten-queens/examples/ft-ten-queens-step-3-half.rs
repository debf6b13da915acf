//! Ten queens, step 3: search only the placements whose first queen is in rows 0 to 4. The others
//! are those upside down, with 9 - d for each digit d, and in reverse order.

const N: usize = 10;

/// A set of rows, one bit each.
type Rows = u16;

const ALL_ROWS: Rows = (1 << N) - 1;

/// Writes a line to `out` for each placement, and returns how many there are.
pub fn ft_ten_queens_puzzle(out: &mut String) -> usize {
    let mut first_half = String::new();
    let mut placements = 0;
    for row in 0..N as u8 / 2 {
        let queen = 1 << row;
        placements += extend(&mut vec![row], queen, queen << 1, queen >> 1, &mut first_half);
    }
    out.push_str(&first_half);
    for line in first_half.lines().rev() {
        for digit in line.bytes() {
            let row = digit - b'0';
            out.push(char::from(b'9' - row));
        }
        out.push('\n');
    }
    2 * placements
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
