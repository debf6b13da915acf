//! Sudoku, step 5: sweep all the rows at once, by bands.
//!
//! A *band* is three boxes side by side, and a *stack* three boxes on top of each other. With a
//! spare bit after each row, a few additions and shifts replace the loop over 27 units. The rules
//! for bands and stacks also deduce more than those for single units did.

/// The cells in reading order, with 0 for a blank.
pub type Board = [u8; 81];

/// A set of cells. Each band has a 32-bit word, in which each row has nine bits and a guard
/// bit. The guard catches the carry when arithmetic runs on all rows at once.
///
/// ```text
///  bit 31                                        bit 0
///      . . g 876543210 g 876543210 g 876543210        columns of rows 2, 1 and 0
/// ```
///
/// Masks are often in octal, where each digit is one box: 0o777 is a whole row, and 0o111 is
/// the first cell of each box in it.
type Cells = u128;

/// Multiplying a row's pattern by this repeats it in each row of a band.
const EACH_ROW: u32 = 1 | (1 << 10) | (1 << 20);
/// Multiplying a band's pattern by this repeats it in each band.
const EACH_BAND: Cells = 1 | (1 << 32) | (1 << 64);
const ALL: Cells = (0o777 * EACH_ROW) as Cells * EACH_BAND;

/// The first cell of each row.
const ROW_STARTS: Cells = EACH_ROW as Cells * EACH_BAND;
/// The first of each three cells where a row meets a box.
const BOX_STARTS: Cells = 0o111 * ROW_STARTS;
/// The first and the last row of each band.
const FIRST_ROWS: Cells = 0o777 * EACH_BAND;
const LAST_ROWS: Cells = FIRST_ROWS << 20;

/// The set that holds only `cell`.
const fn only(cell: usize) -> Cells {
    let (row, column) = (cell / 9, cell % 9);
    1 << (32 * (row / 3) + 10 * (row % 3) + column)
}

pub fn solve(clues: Board) -> Option<Board> {
    let solution = search(Grid::new(&clues))?;
    Some(solution.board())
}

/// Any completion of `grid`. It deduces what it can, and then tries both sides of one guess.
fn search(mut grid: Grid) -> Option<Grid> {
    if !propagate(&mut grid) {
        return None;
    }
    if grid.open == 0 {
        return Some(grid);
    }
    let otherwise = grid.split(cell_to_guess(&grid));
    if let Some(solution) = search(grid) {
        return Some(solution);
    }
    search(otherwise)
}

/// The first of the open cells with the fewest candidates.
fn cell_to_guess(grid: &Grid) -> Cells {
    first_of(grid.with_fewest_candidates())
}

/// What is known of a board. A cell is *open* while it has several candidates, and then *closed*.
#[derive(Clone, Copy)]
struct Grid {
    /// For each digit, counted from 0, its *places*: the cells that can take it.
    places: [Cells; 9],
    /// Every cell with several candidates, and perhaps some that have since lost them.
    open: Cells,
}

impl Grid {
    /// At first a digit's places are its own clues and all the blanks.
    fn new(clues: &Board) -> Self {
        let mut holding: [Cells; 10] = [0; 10];
        for (cell, &clue) in clues.iter().enumerate() {
            holding[usize::from(clue)] |= only(cell);
        }
        let blanks = holding[0];
        Self { places: std::array::from_fn(|digit| holding[digit + 1] | blanks), open: blanks }
    }

    /// The digits of a grid that has no open cell.
    fn board(&self) -> Board {
        std::array::from_fn(|cell| 1 + self.lowest_candidate(only(cell)) as u8)
    }

    fn lowest_candidate(&self, cell: Cells) -> usize {
        self.places.iter().position(|places| places & cell != 0).expect("it has a candidate")
    }

    /// The open cells that have the fewest candidates.
    fn with_fewest_candidates(&self) -> Cells {
        // `more_than[k]` holds the cells with more than k candidates.
        let mut more_than = [0; 9];
        for places in self.places {
            for k in (1..9).rev() {
                more_than[k] |= more_than[k - 1] & places;
            }
            more_than[0] |= places;
        }
        for too_many in more_than {
            if self.open & !too_many != 0 {
                return self.open & !too_many;
            }
        }
        self.open
    }

    /// Puts its lowest candidate in `cell`, and returns the grid in which it has the others.
    fn split(&mut self, cell: Cells) -> Self {
        self.assume(self.lowest_candidate(cell), cell)
    }

    /// Puts `digit` in `cell`, and returns the grid in which it is not there.
    fn assume(&mut self, digit: usize, cell: Cells) -> Self {
        let mut otherwise = *self;
        otherwise.places[digit] &= !cell;
        for places in &mut self.places {
            *places &= !cell;
        }
        self.places[digit] |= cell;
        self.open &= !cell;
        otherwise
    }
}

/// The first of `cells` in reading order. A number and its negative share only their lowest bit.
fn first_of(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// Sweeps until a sweep closes no cell. Returns false at a contradiction.
fn propagate(grid: &mut Grid) -> bool {
    loop {
        let Some(open) = sweep(grid) else { return false };
        if open == grid.open {
            return true;
        }
        grid.open = open;
    }
}

/// Applies each rule once to each digit. Returns the open cells, or `None` at a contradiction.
fn sweep(grid: &mut Grid) -> Option<Cells> {
    // For each digit, the rows in which it still has several places.
    let mut undecided_rows = [0; 9];
    // The cells that are some digit's only place in their row.
    let mut taken = 0;
    for (places, undecided) in grid.places.iter_mut().zip(&mut undecided_rows) {
        // Rule 1: a cell with one candidate takes it from the rest of its row.
        let closed = *places & !grid.open;
        *places = closed | (*places & !whole_rows(closed));
        // Rules 2 and 3: the digit must fit its bands and its stacks.
        *places &= fit_bands(*places);
        *places &= fit_stacks(*places);

        // After rule 1, a closed cell can only follow another closed cell in its row.
        let later_places = without_first_of_each_row(*places);
        let is_twice_in_a_row = later_places & closed != 0;
        if *places == 0 || is_twice_in_a_row {
            return None;
        }
        *undecided = whole_rows(later_places);
        taken |= *places & !*undecided;
    }
    // Rule 4: a digit's only place in a row is lost to the other digits.
    for (places, undecided) in grid.places.iter_mut().zip(undecided_rows) {
        *places &= !(taken & undecided);
    }

    let mut has_candidate = 0;
    let mut open = 0;
    for places in grid.places {
        open |= has_candidate & places;
        has_candidate |= places;
    }
    // A taken cell that is still open is the only place of two digits.
    if has_candidate != ALL || open & taken != 0 {
        return None;
    }
    Some(open)
}

/// Every row that holds one of `cells`. Adding a full row carries into the guard bit unless the
/// row was empty, and subtracting one from the guard bit fills the row.
///
/// ```text
///   cells             0 000010100     0 000000000
///   plus a full row   1 000010011     0 111111111
///   guards            1 000000000     0 000000000
///   result            0 111111111     0 000000000
/// ```
fn whole_rows(cells: Cells) -> Cells {
    let guards = (cells + ALL) & !ALL;
    guards - (guards >> 9)
}

/// `x & (x - 1)` clears the lowest bit of x. Within nine bits, adding a full row is the same as
/// subtracting one, and it borrows nothing from the next row.
fn without_first_of_each_row(cells: Cells) -> Cells {
    cells & (cells + ALL)
}

/// In a band, a digit pairs the three rows with the three boxes. So it can stand where a row
/// meets a box only if the other two rows can still take the other two boxes. Returns the cells
/// that pass this test.
fn fit_bands(places: Cells) -> Cells {
    // The first bit of each three says whether that row has a place in that box.
    let table = (places | (places >> 1) | (places >> 2)) & BOX_STARTS;
    // The product copies that bit to all three cells.
    pairable(table, next_row, next_box) * 0b111
}

/// In a stack, it pairs the three bands with the three columns in the same way.
fn fit_stacks(places: Cells) -> Cells {
    // The first row of each band says whether the band has a place in each column.
    let table = (places | (places >> 10) | (places >> 20)) & FIRST_ROWS;
    // The product copies that row to all three.
    pairable(table, next_band, next_column) * Cells::from(EACH_ROW)
}

/// `table` holds 3×3 tables of bits. This marks each entry for which the other two lines can be
/// paired with the other two columns, one way or the other:
///
/// ```text
///    ? . .      ? . .
///    . x .  or  . . x
///    . . x      . x .
/// ```
///
/// `down` and `right` give every entry the value of its neighbour, wrapping around.
fn pairable(table: Cells, down: impl Fn(Cells) -> Cells, right: impl Fn(Cells) -> Cells) -> Cells {
    let one_right = right(table);
    let two_right = right(one_right);
    down((one_right & down(two_right)) | (two_right & down(one_right)))
}

// Each of these four gives every cell the bit of the next row in its band, the next box in its
// row, the next band, or the next column in its box. The first term moves two of the three
// down, and the second wraps the lowest around to the top.

fn next_row(bits: Cells) -> Cells {
    ((bits >> 10) & ALL & !LAST_ROWS) | ((bits << 20) & LAST_ROWS)
}

fn next_box(bits: Cells) -> Cells {
    ((bits >> 3) & (0o077 * ROW_STARTS)) | ((bits << 6) & (0o700 * ROW_STARTS))
}

fn next_band(bits: Cells) -> Cells {
    ((bits >> 32) | (bits << 64)) & ALL
}

fn next_column(bits: Cells) -> Cells {
    ((bits >> 1) & (0b011 * BOX_STARTS)) | ((bits << 2) & (0b100 * BOX_STARTS))
}

/// Solves every board of the input. The judge gives one, and the benchmark hundreds.
fn main() -> Result<(), &'static str> {
    let text = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    let mut out = String::new();
    for clues in digits.chunks(81) {
        let clues = clues.try_into().expect("a board has 81 digits");
        let solution = solve(clues).ok_or("the board has no solution")?;
        for (cell, digit) in solution.into_iter().enumerate() {
            out.push(char::from(b'0' + digit));
            out.push(if cell % 9 == 8 { '\n' } else { ' ' });
        }
    }
    print!("{out}");
    Ok(())
}
