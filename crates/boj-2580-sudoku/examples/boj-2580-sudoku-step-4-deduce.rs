//! Sudoku, step 4: deduce before guessing, which is called constraint propagation.
//!
//! A mask for each unit shows a cell with one candidate, but not a digit with one place. So the
//! masks are turned around: each digit has the set of cells that can take it. Two rules shrink
//! these sets until they stall. A guess works on a copy, so there is nothing to undo.

/// The cells in reading order, with 0 for a blank.
pub type Board = [u8; 81];

/// A set of cells, one bit each.
type Cells = u128;

const ALL: Cells = (1 << 81) - 1;

/// The set that holds only `cell`.
const fn only(cell: usize) -> Cells {
    1 << cell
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
    // For each digit, the open cells that are its only place in some unit.
    let mut only_places = [0; 9];
    // Those cells, for all digits together.
    let mut taken = 0;
    for (places, alone) in grid.places.iter_mut().zip(&mut only_places) {
        for unit in &UNITS {
            let in_unit = *places & unit;
            let closed = in_unit & !grid.open;
            let is_twice_in_unit = closed != first_of(closed);
            if in_unit == 0 || is_twice_in_unit {
                return None;
            }
            if closed != 0 {
                // Rule 1: a closed cell takes its digit from the rest of the unit.
                *places &= closed | !unit;
            } else if in_unit == first_of(in_unit) {
                *alone |= in_unit;
            }
        }
        taken |= *alone;
    }
    // Rule 2: a digit's only place in a unit is lost to the other digits.
    for (places, alone) in grid.places.iter_mut().zip(only_places) {
        *places &= alone | !taken;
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

/// The cells of each *unit*: a row, column or box.
static UNITS: [Cells; 27] = {
    let mut units = [0; 27];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, square] = units_of(cell);
        units[row] |= only(cell);
        units[column] |= only(cell);
        units[square] |= only(cell);
        cell += 1;
    }
    units
};

/// A cell's row, column and box. Rows are units 0 to 8, columns 9 to 17, and boxes 18 to 26.
const fn units_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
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
