//! Sudoku, the smallest completion: <https://www.acmicpc.net/problem/2239>
//!
//! Of all the ways to complete a 9×9 board, print the one that is smallest as an 81-digit number.
//!
//! Guessing the lowest digit in the first open cell finds the smallest completion first, but it
//! can spend minutes below one hopeless guess. So that search has a budget. When it runs out, we
//! settle the first open cell for good, by asking a search that may guess in any order whether
//! the cell's lowest digit can be completed at all. Then we try again from there.
//!
//! Words: a *unit* is a row, column or box. A *band* is three boxes side by side, a *stack* three
//! boxes on top of each other. A digit is a *candidate* of each cell that can take it; a cell is
//! *open* while it has several.
//!
//! Cost: exponential in principle; a few thousand guesses on the worst boards known.

use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

use grid::Grid;
use search::{explore, InOrder, Outcome, Weighted};

/// Guesses for each attempt in reading order.
const IN_ORDER_BUDGET: u32 = 60;

/// The cells in reading order, with 0 for a blank.
type Board = [u8; 81];

/// The smallest completion, if there is any. It is the same for any `budget`; only the time
/// differs.
fn solve(clues: &Board, budget: u32) -> Option<Board> {
    let mut grid = Grid::new(clues);
    let mut any_order = Weighted::new();
    // The latest completion that the search in any order has found. It is always one of `grid`.
    let mut last_found = None;
    loop {
        match explore(&mut grid, &mut InOrder, budget) {
            Outcome::Solved => return Some(grid.board()),
            Outcome::Impossible => return None,
            Outcome::OutOfGuesses => {}
        }
        let mut witness = match last_found {
            Some(completion) => completion,
            None => any_order.complete(grid)?,
        };

        // Put the lowest candidate in the first open cell. If the witness has it there too, that
        // proves it right. Otherwise we need a new witness, and without one the candidate is wrong.
        let otherwise = grid.split(grid.first_open());
        if !grid.allows(&witness) {
            match any_order.complete(grid) {
                Some(completion) => witness = completion,
                None => grid = otherwise,
            }
        }
        last_found = Some(witness);
    }
}

/// What is known of a board, as sets of cells.
mod grid {
    use super::Board;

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
    pub type Cells = u128;

    /// Multiplying a row's pattern by this repeats it in each row of a band.
    pub const EACH_ROW: u32 = 1 | (1 << 10) | (1 << 20);
    /// Multiplying a band's pattern by this repeats it in each band.
    pub const EACH_BAND: Cells = 1 | (1 << 32) | (1 << 64);
    pub const ALL: Cells = (0o777 * EACH_ROW) as Cells * EACH_BAND;

    /// The bit of a cell, given its number in reading order.
    pub const fn bit_of(cell: usize) -> usize {
        let (row, column) = (cell / 9, cell % 9);
        32 * (row / 3) + 10 * (row % 3) + column
    }

    /// A cell's row, column and box. Rows are units 0 to 8, columns 9 to 17, and boxes 18 to 26.
    pub const fn units_of(cell: usize) -> [usize; 3] {
        let (row, column) = (cell / 9, cell % 9);
        [row, 9 + column, 18 + row / 3 * 3 + column / 3]
    }

    /// The cells of each unit.
    pub const UNITS: [Cells; 27] = {
        let mut units = [0; 27];
        let mut cell = 0;
        while cell < 81 {
            let [row, column, square] = units_of(cell);
            units[row] |= 1 << bit_of(cell);
            units[column] |= 1 << bit_of(cell);
            units[square] |= 1 << bit_of(cell);
            cell += 1;
        }
        units
    };

    #[derive(Clone, Copy)]
    pub struct Grid {
        /// For each digit, counted from 0, its *places*: the cells that can take it.
        pub places: [Cells; 9],
        /// Every cell with several candidates, and perhaps some that have since lost them.
        pub open: Cells,
    }

    impl Grid {
        /// At first a digit's places are its own clues and all the blanks.
        pub fn new(clues: &Board) -> Self {
            let mut holding: [Cells; 10] = [0; 10];
            for (cell, &clue) in clues.iter().enumerate() {
                holding[usize::from(clue)] |= 1 << bit_of(cell);
            }
            let blanks = holding[0];
            Self { places: std::array::from_fn(|digit| holding[digit + 1] | blanks), open: blanks }
        }

        /// The digits of a solved grid, in which each digit has one place in each row.
        pub fn board(&self) -> Board {
            let mut board = [0; 81];
            for (digit, places) in (1..).zip(self.places) {
                for row in 0..9 {
                    let column = (places >> bit_of(9 * row)).trailing_zeros();
                    board[9 * row + column as usize] = digit;
                }
            }
            board
        }

        /// Whether `solution` is one of this grid's completions.
        pub fn allows(&self, solution: &Self) -> bool {
            (0..9).all(|digit| solution.places[digit] & !self.places[digit] == 0)
        }

        /// The first open cell in reading order, which is the lowest bit.
        pub fn first_open(&self) -> Cells {
            self.open & self.open.wrapping_neg()
        }

        /// Puts its lowest candidate in `cell`, and returns the grid in which it has the others.
        pub fn split(&mut self, cell: Cells) -> Self {
            let lowest = self.places.iter().position(|places| places & cell != 0);
            self.assume(lowest.expect("an open cell has a candidate"), cell)
        }

        /// Puts `digit` in `cell`, and returns the grid in which it is not there.
        pub fn assume(&mut self, digit: usize, cell: Cells) -> Self {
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
}

/// Deductions that never remove a solution.
mod rules {
    use super::grid::{Cells, Grid, ALL, EACH_BAND, EACH_ROW};

    /// The first cell of each row.
    const ROW_STARTS: Cells = EACH_ROW as Cells * EACH_BAND;
    /// The first of each three cells where a row meets a box.
    const BOX_STARTS: Cells = 0o111 * ROW_STARTS;
    /// The first and the last row of each band.
    const FIRST_ROWS: Cells = 0o777 * EACH_BAND;
    const LAST_ROWS: Cells = FIRST_ROWS << 20;

    /// Sweeps until a sweep closes no cell. Returns false at a contradiction.
    pub fn propagate(grid: &mut Grid) -> bool {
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
            // Rules 2 and 3.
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
    fn pairable(
        table: Cells,
        down: impl Fn(Cells) -> Cells,
        right: impl Fn(Cells) -> Cells,
    ) -> Cells {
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
}

/// Depth-first search, and two ways to choose its guesses.
mod search {
    use super::grid::{Grid, UNITS};
    use super::rules::propagate;

    /// Guesses before the first restart. The budget grows without end, so the search is complete.
    const FIRST_RESTART: u32 = 50;

    pub enum Outcome {
        Solved,
        Impossible,
        OutOfGuesses,
    }

    /// A constraint wants exactly one of its *options*. A cell wants one of its candidates, and its
    /// constraint has the number of its bit, which is below 96. A digit wants one of its places in
    /// each unit, and that constraint has the number 96 + 27 * digit + unit.
    type Constraint = usize;

    const CELL_CONSTRAINTS: usize = 96;
    const CONSTRAINTS: usize = CELL_CONSTRAINTS + 9 * 27;

    pub trait Strategy {
        /// Takes one option of a constraint in `grid`. Returns the grid that refuses it instead.
        fn guess(&self, grid: &mut Grid) -> (Grid, Constraint);

        /// Is told whether taking or refusing an option led straight to a contradiction.
        fn learn(&mut self, _constraint: Constraint, _failed: bool) {}
    }

    /// Searches with at most `budget` guesses. If it finds a solution, it leaves that in `grid`. If
    /// it runs out of guesses, it leaves there all that it has proved.
    pub fn explore(grid: &mut Grid, strategy: &mut impl Strategy, mut budget: u32) -> Outcome {
        // The other side of each guess on the way to `grid`.
        let mut untried = Vec::new();
        // The latest grid that depends on no guess.
        let mut proved = *grid;
        let mut latest_guess = None;
        loop {
            let failed = !propagate(grid);
            if let Some(constraint) = latest_guess {
                strategy.learn(constraint, failed);
            }
            if failed {
                let Some((other, constraint)) = untried.pop() else { return Outcome::Impossible };
                *grid = other;
                latest_guess = Some(constraint);
                continue;
            }
            if grid.open == 0 {
                return Outcome::Solved;
            }
            if untried.is_empty() {
                proved = *grid;
            }
            if budget == 0 {
                *grid = proved;
                return Outcome::OutOfGuesses;
            }
            budget -= 1;
            let (other, constraint) = strategy.guess(grid);
            untried.push((other, constraint));
            latest_guess = Some(constraint);
        }
    }

    /// Tries the lowest digit in the first open cell, so its first solution is the smallest.
    pub struct InOrder;

    impl Strategy for InOrder {
        fn guess(&self, grid: &mut Grid) -> (Grid, Constraint) {
            let cell = grid.first_open();
            (grid.split(cell), cell.trailing_zeros() as usize)
        }
    }

    /// Weighs each constraint by its recent failures, and guesses in the one with the most weight
    /// for each option (after dom/wdeg, by Boussemart, Hemery, Lecoutre and Sais).
    pub struct Weighted {
        weights: [f32; CONSTRAINTS],
    }

    impl Weighted {
        pub fn new() -> Self {
            Self { weights: [1.0; CONSTRAINTS] }
        }

        /// Any solution of `grid`. Each restart keeps the weights, and so begins where the last
        /// attempt had the most trouble.
        pub fn complete(&mut self, mut grid: Grid) -> Option<Grid> {
            let mut budget = FIRST_RESTART;
            loop {
                match explore(&mut grid, self, budget) {
                    Outcome::Solved => return Some(grid),
                    Outcome::Impossible => return None,
                    Outcome::OutOfGuesses => budget = budget.saturating_add(budget / 4),
                }
            }
        }
    }

    impl Strategy for Weighted {
        fn guess(&self, grid: &mut Grid) -> (Grid, Constraint) {
            let constraint = most_urgent(&count_options(grid), &self.weights);
            if constraint < CELL_CONSTRAINTS {
                return (grid.split(1 << constraint), constraint);
            }
            let digit = (constraint - CELL_CONSTRAINTS) / 27;
            let unit = (constraint - CELL_CONSTRAINTS) % 27;
            let first_place = 1 << (grid.places[digit] & UNITS[unit]).trailing_zeros();
            (grid.assume(digit, first_place), constraint)
        }

        /// A weight rises when a guess fails at once. It must also fade fast, or the search keeps
        /// returning to constraints whose failures had their cause elsewhere.
        fn learn(&mut self, constraint: Constraint, failed: bool) {
            let gain = if failed { 1.0 } else { 0.001 };
            self.weights[constraint] = 0.7 * self.weights[constraint] + gain;
        }
    }

    /// The undecided constraint that has the most weight for each option.
    fn most_urgent(options: &[u32; CONSTRAINTS], weights: &[f32; CONSTRAINTS]) -> Constraint {
        // The compiler can vectorise the maximum of integers, but not the search for its place. So
        // each constraint becomes one integer. Positive floats are ordered as their bits are, and
        // we give up the nine least important of those to hold the constraint's number.
        const NUMBER: u32 = 0x1FF;
        let mut best = 0;
        for constraint in 0..CONSTRAINTS {
            let count = options[constraint];
            let urgency = if count < 2 { 0.0 } else { weights[constraint] / count as f32 };
            best = best.max((urgency.to_bits() & !NUMBER) | constraint as u32);
        }
        (best & NUMBER) as usize
    }

    /// How many options each constraint has left.
    fn count_options(grid: &Grid) -> [u32; CONSTRAINTS] {
        let mut options = [0; CONSTRAINTS];
        let (cell_options, unit_options) = options.split_at_mut(CELL_CONSTRAINTS);
        for (digit, counts_of_digit) in unit_options.chunks_exact_mut(27).enumerate() {
            let places = grid.places[digit];
            // The digit is one option of each of its places.
            for (band, counts_of_band) in cell_options.chunks_exact_mut(32).enumerate() {
                let word = (places >> (32 * band)) as u32;
                for (bit, count) in counts_of_band.iter_mut().enumerate() {
                    *count += u32::from(word & (1 << bit) != 0);
                }
            }
            // Its places in a unit are its options there.
            for (count, unit) in counts_of_digit.iter_mut().zip(&UNITS) {
                *count = (places & unit).count_ones();
            }
        }
        options
    }
}

// The rest is input and output.

/// Reading stops here, so that an endless input cannot fill the memory.
const MAX_BYTES: u64 = 256 << 20;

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
    let clues = parse(&text)?;
    let Some(solution) = solve(&clues, IN_ORDER_BUDGET) else {
        return Err(why_impossible(&clues));
    };
    if let Err(error) = io::stdout().write_all(&render(&solution)) {
        // A reader that has stopped listening, such as `head`, is no error.
        if error.kind() != ErrorKind::BrokenPipe {
            return Err(format!("cannot write: {error}"));
        }
    }
    Ok(())
}

/// Reads nine rows of nine cells. White space and blank lines do not count.
fn parse(text: &str) -> Result<Board, String> {
    // A file may open with a byte-order mark, and close with Ctrl-Z.
    let is_separator = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = text.trim_end().strip_suffix('\x1a').unwrap_or(text);
    let mut clues = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let row = line.replace(is_separator, "").replace('.', "0");
        if row.is_empty() {
            continue;
        }
        if row.len() != 9 || !row.bytes().all(|byte| byte.is_ascii_digit()) {
            let excerpt: String = line.chars().take(20).collect();
            return Err(format!("line {number}: expected 9 digits or dots, found {excerpt:?}"));
        }
        clues.extend(row.bytes().map(|byte| byte - b'0'));
    }
    let rows = clues.len() / 9;
    Board::try_from(clues).map_err(|_| format!("expected 9 rows, found {rows}"))
}

fn render(board: &Board) -> Vec<u8> {
    let mut text = Vec::new();
    for row in board.chunks(9) {
        text.extend(row.iter().map(|digit| b'0' + digit));
        text.push(b'\n');
    }
    text
}

/// The message for a board that cannot be completed. It names two clues that clash, if any do.
fn why_impossible(clues: &Board) -> String {
    let mut seen = [[false; 10]; 27];
    for (cell, &digit) in clues.iter().enumerate() {
        if digit == 0 {
            continue;
        }
        for unit in grid::units_of(cell) {
            if seen[unit][usize::from(digit)] {
                let kind = ["row", "column", "box"][unit / 9];
                return format!("the board has digit {digit} twice in {kind} {}", unit % 9 + 1);
            }
            seen[unit][usize::from(digit)] = true;
        }
    }
    "the board has no solution".into()
}

#[cfg(test)]
mod tests;
