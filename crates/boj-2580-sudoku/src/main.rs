//! Sudoku: <https://www.acmicpc.net/problem/2580>
//!
//! Fill the blanks of a 9×9 board so that every row, column and box holds each digit once.
//!
//! Backtracking tries one digit in one cell at a time, and learns of a mistake only far below it.
//! We keep, for each digit, the set of cells that can still take it, and shrink all nine sets with
//! a few rules of pure bit arithmetic (`mod rules`), two sets to a vector: constraint propagation.
//! When the rules stall we guess (`mod search`). The rare board that outlasts a budget of guesses
//! goes to a search that restarts and guesses where it failed before, so nothing traps it for long.
//!
//! Words: a *unit* is a row, column or box, and a cell's *peers* share a unit with it. A *band*
//! is three boxes side by side, a *stack* three boxes on top of each other. A digit is a
//! *candidate* of each cell that can take it; a cell is *open* while it has several.
//!
//! Cost: exponential in principle; on average 45 to 70 guesses on the hardest published sets.
//!
//! Nearly every function of the solver is `#[inline(always)]`. Only code that is inlined into
//! `avx2::solve` is compiled with AVX2; in any other function, each vector operation is a call.

use std::error::Error;
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

/// The cells in reading order, with 0 for a blank.
type Board = [u8; 81];

/// Completes one board after another. It reuses its memory, but no answer depends on earlier
/// boards.
type Solver = Box<dyn FnMut(&Board) -> Option<Board>>;

/// `search::solve`, on the best vectors that this CPU has.
fn solver() -> Solver {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = avx2::Avx2::detect() {
        let mut untried = Vec::new();
        return Box::new(move |clues| cpu.solve(clues, &mut untried));
    }
    portable_solver()
}

fn portable_solver() -> Solver {
    let mut untried = Vec::new();
    Box::new(move |clues| search::solve(portable::Portable::default(), clues, &mut untried))
}

/// Sets of cells, as bits.
mod cells {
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
    pub const FULL_ROWS: u32 = 0o777 * EACH_ROW;
    pub const ALL: Cells = FULL_ROWS as Cells * EACH_BAND;

    /// The bit of a cell, given its number in reading order.
    const fn bit_of(cell: usize) -> usize {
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

    /// For each cell's bit: the cell and its peers.
    pub static PEERS: [Cells; 128] = {
        let mut peers = [0; 128];
        let mut cell = 0;
        while cell < 81 {
            let [row, column, square] = units_of(cell);
            peers[bit_of(cell)] = UNITS[row] | UNITS[column] | UNITS[square];
            cell += 1;
        }
        peers
    };
}

/// What the solver needs of a vector. `mod portable` and `mod avx2` each provide one kind.
mod vector {
    use super::{cells::Cells, Board};
    use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr};

    /// Two sets of cells, its *halves*, in eight 32-bit lanes.
    ///
    /// ```text
    ///  lane     0       1       2      3     4       5       6      7
    ///        band 0  band 1  band 2    0   band 0  band 1  band 2   0
    ///        └───── low half ─────┘        └───── high half ────┘
    /// ```
    ///
    /// The operators work lane by lane, and a plain number stands for itself in every lane. No sum
    /// may leave its lane, and no product its 16 bits.
    ///
    /// A new vector is always made from an existing one. That way an AVX2 vector can exist only
    /// after the CPU has been checked.
    pub trait Vector:
        Copy
        + Not<Output = Self>
        + BitAnd<Output = Self>
        + BitOr<Output = Self>
        + BitXor<Output = Self>
        + BitAnd<u32, Output = Self>
        + Add<u32, Output = Self>
        + Mul<u16, Output = Self>
        + Shl<u32, Output = Self>
        + Shr<u32, Output = Self>
    {
        /// A new vector with these halves. The contents of `self` do not matter.
        fn with_halves(self, halves: [Cells; 2]) -> Self;

        /// A new vector with `word` in every lane. The contents of `self` do not matter.
        #[inline(always)]
        fn splat(self, word: u32) -> Self {
            const EACH_LANE: Cells = 1 | (1 << 32) | (1 << 64) | (1 << 96);
            self.with_halves([Cells::from(word) * EACH_LANE; 2])
        }

        fn halves(self) -> [Cells; 2];

        fn is_zero(self) -> bool;

        /// Exchanges the halves.
        fn swap(self) -> Self;

        /// Gives each band's lane the contents of the next band's, wrapping around.
        fn next_band(self) -> Self;

        /// The cells of `board` that hold `value`. Each band's are in the low 27 bits of its lane,
        /// with no guard bits between the rows. The bits above those may be anything.
        fn find(self, board: &Board, value: u8) -> Cells;
    }
}

/// What is known of a board.
mod grid {
    use super::{cells::*, vector::Vector, Board};

    /// For each digit, counted from 0, its *places*: the cells that can take it.
    #[derive(Clone, Copy)]
    pub struct Grid<V> {
        /// Vector i has digit 2i in its low half and digit 2i + 1 in its high half. The last half
        /// belongs to no digit, and is empty.
        pub places: [V; 5],
        /// In both halves: every cell with several candidates, and perhaps some that have since
        /// lost them.
        pub open: V,
    }

    impl<V: Vector> Grid<V> {
        /// At first a digit's places are its own clues and all the blanks.
        #[inline(always)]
        pub fn new(zero: V, clues: &Board) -> Self {
            let blanks = Self::cells_holding(zero, clues, [0, 0]);
            let mut places = [blanks; 5];
            places[4] = blanks & zero.with_halves([ALL, 0]);
            for (i, places) in (0..).zip(&mut places) {
                *places = *places | Self::cells_holding(zero, clues, [2 * i + 1, 2 * i + 2]);
            }
            Self { places, open: blanks }
        }

        /// The cells that hold each of two values, one in each half.
        #[inline(always)]
        fn cells_holding(zero: V, clues: &Board, [low, high]: [u8; 2]) -> V {
            let packed = zero.with_halves([zero.find(clues, low), zero.find(clues, high)]);
            // Move the rows apart, to make room for the guard bits.
            (packed & 0o777) | ((packed << 1) & (0o777 << 10)) | ((packed << 2) & (0o777 << 20))
        }

        /// The digits of a grid that has no open cell.
        #[inline(always)]
        pub fn board(&self) -> Board {
            // Write each digit in binary. These are the cells whose digit has an 8, a 4, a 2 and a
            // 1. From them all the cells of a band are worked out at once, without a branch.
            let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = std::array::from_fn(|i| self.places_of(i));
            let planes = [d8 | d9, d4 | d5 | d6 | d7, d2 | d3 | d6 | d7, d1 | d3 | d5 | d7 | d9];
            let mut board = [0; 81];
            for band in 0..3 {
                let [eights, fours, twos, ones] = planes.map(|plane| (plane >> (32 * band)) as u32);
                let mut digit_at_bit = [0; 32];
                for (bit, digit) in digit_at_bit.iter_mut().enumerate() {
                    let has = |word: u32| u8::from(word & (1 << bit) != 0);
                    *digit = 8 * has(eights) + 4 * has(fours) + 2 * has(twos) + has(ones);
                }
                for row in 0..3 {
                    let start = 27 * band + 9 * row;
                    board[start..start + 9].copy_from_slice(&digit_at_bit[10 * row..10 * row + 9]);
                }
            }
            board
        }

        #[inline(always)]
        pub fn places_of(&self, digit: usize) -> Cells {
            self.places[digit / 2].halves()[digit % 2]
        }

        /// The open cells with at most `MOST` candidates, where `MOST` is 2 or 3.
        #[inline(always)]
        pub fn open_with<const MOST: usize>(&self) -> Cells {
            // `more_than[k]` holds the cells with more than k candidates. Each half counts only
            // its own digits.
            let mut more_than = [self.open.splat(0); 4];
            for places in self.places {
                for k in (1..=MOST).rev() {
                    more_than[k] = more_than[k] | (more_than[k - 1] & places);
                }
                more_than[0] = more_than[0] | places;
            }
            // The candidates are shared between the halves. Three are 3 + 0 or 2 + 1, and four are
            // 4 + 0, 3 + 1 or 2 + 2. The last swap adds the same sums the other way round.
            let mut too_many = more_than[MOST] | (more_than[MOST - 1] & more_than[0].swap());
            if MOST == 3 {
                too_many = too_many | (more_than[1] & more_than[1].swap());
            }
            too_many = too_many | too_many.swap();
            (self.open & !too_many).halves()[0]
        }

        /// Leaves `cell` only its lowest candidate, and returns the grid where it has the others.
        #[inline(always)]
        pub fn split(&mut self, cell: Cells) -> Self {
            let mut otherwise = *self;
            let cell = self.open.with_halves([cell, cell]);
            let high_half = self.open.with_halves([0, ALL]);
            let mut in_earlier_vectors = self.open.splat(0);
            for (places, other_places) in self.places.iter_mut().zip(&mut otherwise.places) {
                // The cells that have a lower candidate than this digit. It is in an earlier vector
                // or, for the high half, in the low half of this one.
                let has_lower = in_earlier_vectors | (places.swap() & high_half);
                in_earlier_vectors = in_earlier_vectors | *places | places.swap();
                *other_places = *places & !(cell & !has_lower);
                *places = *places & !(cell & has_lower);
            }
            self.open = self.open & !cell;
            otherwise
        }

        /// Puts `digit` in `cell`, and returns the grid in which it is not there.
        #[inline(always)]
        pub fn assume(&mut self, digit: usize, cell: Cells) -> Self {
            let in_both_halves = self.open.with_halves([cell, cell]);
            let halves = if digit % 2 == 0 { [cell, 0] } else { [0, cell] };
            let candidate = self.open.with_halves(halves);

            let mut otherwise = *self;
            otherwise.places[digit / 2] = otherwise.places[digit / 2] & !candidate;

            for places in &mut self.places {
                *places = *places & !in_both_halves;
            }
            self.places[digit / 2] = self.places[digit / 2] | candidate;
            self.open = self.open & !in_both_halves;
            otherwise
        }
    }
}

/// Deductions that never remove a solution. The solution of problem 2239 has the same four rules
/// on plain integers, one digit at a time, and is the easier one to read first.
mod rules {
    use super::{cells::*, grid::Grid, vector::Vector};

    /// The first of each three cells where a row meets a box.
    const EACH_BOX: u32 = 0o111 * EACH_ROW;
    /// The guard bit of a band's first row, and those of all three.
    const GUARD: u32 = 1 << 9;
    const GUARDS: u32 = GUARD * EACH_ROW;

    /// Sweeps until a sweep closes no cell or leaves none open. Returns false at a contradiction.
    #[inline(always)]
    pub fn propagate<V: Vector>(grid: &mut Grid<V>) -> bool {
        loop {
            let Some(open) = sweep(&mut grid.places, grid.open) else { return false };
            let newly_closed = grid.open ^ open;
            grid.open = open;
            if open.is_zero() {
                return fills_every_unit(grid.places);
            }
            if newly_closed.is_zero() {
                return true;
            }
        }
    }

    /// Applies each rule once to each digit. Returns the open cells, or `None` at a contradiction.
    #[inline(always)]
    fn sweep<V: Vector>(places: &mut [V; 5], open: V) -> Option<V> {
        // Rule 1: a cell with one candidate takes it from the rest of its row.
        for places in places.iter_mut() {
            let closed = *places & !open;
            *places = closed | (*places & rows_without(closed));
        }
        // Rules 2 and 3.
        fit_bands(places);
        let stack_tables = fit_stacks(places);

        // Rule 4: a digit's only place in a row is lost to the other digits. We say that the digit
        // is `alone` there, and that it claims the cell.
        let mut candidates = Tally::new(open);
        let mut claims = Tally::new(open);
        let mut alone = *places;
        for (&places, alone) in places.iter().zip(&mut alone) {
            *alone = places & rows_without(without_first_of_each_row(places));
            candidates.add(places);
            claims.add(*alone);
        }
        let taken = claims.at_least_once();
        for (places, alone) in places.iter_mut().zip(alone) {
            *places = alone | (*places & !taken);
        }

        // Every cell needs a candidate. If it was closed, that digit must be alone in its row, or
        // else the row holds it twice. And no cell can be claimed by two digits.
        let sound_cells = candidates.at_least_once() & (open | taken);
        let unsound_cells = sound_cells ^ open.with_halves([ALL, ALL]);
        let contradictions = bands_without_a_place(stack_tables) | unsound_cells | claims.repeats();
        if !contradictions.is_zero() {
            return None;
        }
        let repeats = candidates.repeats();
        Some((repeats | repeats.swap()) & !taken)
    }

    /// Counts, up to two, how many digits have each cell. Each half counts its own digits.
    struct Tally<V> {
        once: V,
        twice: V,
    }

    impl<V: Vector> Tally<V> {
        #[inline(always)]
        fn new(any: V) -> Self {
            Self { once: any.splat(0), twice: any.splat(0) }
        }

        #[inline(always)]
        fn add(&mut self, cells: V) {
            self.twice = self.twice | (self.once & cells);
            self.once = self.once | cells;
        }

        /// In both halves: the cells that any of the nine digits has.
        #[inline(always)]
        fn at_least_once(&self) -> V {
            self.once | self.once.swap()
        }

        /// In at least one half: the cells that two of the nine digits have.
        #[inline(always)]
        fn repeats(&self) -> V {
            self.twice | (self.once & self.once.swap())
        }
    }

    /// In a band, a digit pairs the three rows with the three boxes. So it can stand where a row
    /// meets a box only if the other two rows can still take the other two boxes, in either order.
    /// We make a 3×3 table that says whether each row has a place in each box, and test this:
    ///
    /// ```text
    ///    ? . .      ? . .
    ///    . x .  or  . . x
    ///    . . x      . x .
    /// ```
    ///
    /// An entry needs only one of the three bits where its row meets its box. So the tables of
    /// three vectors are interleaved in one, and two vectors do the work of five:
    ///
    /// ```text
    ///    a row of `tables[0]`    0 1 2   0 1 2   0 1 2      the vector that each bit belongs to
    ///    a row of `tables[1]`    3 4 .   3 4 .   3 4 .
    /// ```
    #[inline(always)]
    fn fit_bands<V: Vector>(places: &mut [V; 5]) {
        let mut tables = [places[0].splat(0); 2];
        for (i, &places) in places.iter().enumerate() {
            // Adding 0b011 to the two low bits carries into the top bit if either of them is set.
            let carried = (places & (0b011 * EACH_BOX)) + 0b011 * EACH_BOX;
            let has_place = (carried | places) & (0b100 * EACH_BOX);
            let slot = i as u32 % 3;
            tables[i / 3] = tables[i / 3] | (has_place >> slot);
        }
        for table in &mut tables {
            let one_right = next_box(*table);
            let two_right = box_after_next(*table);
            let pairs = (one_right & next_row(two_right)) | (two_right & next_row(one_right));
            *table = next_row(pairs);
        }
        for (i, places) in places.iter_mut().enumerate() {
            let slot = i as u32 % 3;
            let fits = (tables[i / 3] >> (2 - slot)) & EACH_BOX;
            // The product copies each entry to its three cells.
            *places = *places & (fits * 0b111);
        }
    }

    /// In a stack, a digit pairs the three bands with the three columns in the same way. Here the
    /// table says whether each band has a place in each column, which takes one row of each band.
    /// So vectors 0, 1 and 2 use the three rows of `tables[0]`, and 3 and 4 two of `tables[1]`.
    ///
    /// Returns the tables, with only the entries that passed.
    #[inline(always)]
    fn fit_stacks<V: Vector>(places: &mut [V; 5]) -> [V; 2] {
        let mut tables = [places[0].splat(0); 2];
        for (i, &places) in places.iter().enumerate() {
            let row = i as u32 % 3;
            tables[i / 3] = tables[i / 3] | (columns_with(places) << (10 * row));
        }
        for table in &mut tables {
            let one_right = next_column(*table);
            let two_right = column_after_next(*table);
            let pairs = (one_right & two_right.next_band()) | (two_right & one_right.next_band());
            *table = *table & pairs.next_band();
        }
        for (i, places) in places.iter_mut().enumerate() {
            let row = i as u32 % 3;
            let fits = (tables[i / 3] >> (10 * row)) & 0o777;
            *places = *places & (fits | (fits << 10) | (fits << 20));
        }
        tables
    }

    /// Is not zero if some digit has no place left in some band, which shows as an empty row in the
    /// tables of `fit_stacks`.
    #[inline(always)]
    fn bands_without_a_place<V: Vector>([first, second]: [V; 2]) -> V {
        // Some rows of the second table belong to no digit and are always empty: the last row, and
        // the middle row of the high half.
        let last_rows = Cells::from(GUARD << 20) * EACH_BAND;
        let middle_rows = Cells::from(GUARD << 10) * EACH_BAND;
        let unused = first.with_halves([last_rows, last_rows | middle_rows]);
        let every_row = guards_of(first.with_halves([ALL, ALL]));
        (guards_of(first) & (guards_of(second) | unused)) ^ every_row
    }

    /// Whether each digit has a place in each row, column and box. This is the last check of a
    /// grid with no open cell, and is cheaper than one more sweep.
    #[inline(always)]
    fn fills_every_unit<V: Vector>([a, b, c, d, ninth]: [V; 5]) -> bool {
        // Each unit has its own bit in a band's lane. A row has its guard bit, the columns have the
        // first row, and the boxes have three bits of the second.
        const EVERY_UNIT: u32 = GUARDS | 0o777 | (0o111 << 10);
        let mut filled = a.splat(u32::MAX);
        // The ninth digit also stands in for the empty half beside it.
        for places in [a, b, c, d, ninth | ninth.swap()] {
            let in_band = columns_with(places);
            let boxes = (in_band | (in_band >> 1) | (in_band >> 2)) & 0o111;
            let columns = in_band | in_band.next_band() | in_band.next_band().next_band();
            filled = filled & (guards_of(places) | columns | (boxes << 10));
        }
        let wanted = a.with_halves([Cells::from(EVERY_UNIT) * EACH_BAND; 2]);
        (filled ^ wanted).is_zero()
    }

    /// The guard bit of every row that holds one of `cells`. Adding a full row carries into the
    /// guard bit unless the row was empty.
    ///
    /// ```text
    ///   cells             0 000010100     0 000000000
    ///   plus a full row   1 000010011     0 111111111
    /// ```
    #[inline(always)]
    fn guards_of<V: Vector>(cells: V) -> V {
        (cells + FULL_ROWS) & GUARDS
    }

    /// Every row that holds none of `cells`. We start from full rows, and add one to those that do
    /// hold a cell, which clears them. It also sets their guard bits, so use the result as a mask.
    #[inline(always)]
    fn rows_without<V: Vector>(cells: V) -> V {
        (guards_of(cells) >> 9) + FULL_ROWS
    }

    /// `x & (x - 1)` clears the lowest bit of x. Within nine bits, adding a full row is the same as
    /// subtracting one, and it borrows nothing from the next row.
    #[inline(always)]
    fn without_first_of_each_row<V: Vector>(cells: V) -> V {
        cells & (cells + FULL_ROWS)
    }

    /// In the first row of each band: the columns in which the band holds one of `cells`.
    #[inline(always)]
    fn columns_with<V: Vector>(cells: V) -> V {
        (cells | (cells >> 10) | (cells >> 20)) & 0o777
    }

    // Each of these five gives every entry of a table the value of a neighbour, among the three
    // rows of a band, the three boxes of a row or the three columns of a box. The first term moves
    // entries down, and the second wraps the lowest ones around to the top.

    #[inline(always)]
    fn next_row<V: Vector>(table: V) -> V {
        (table >> 10) | ((table << 20) & (0o777 << 20))
    }

    #[inline(always)]
    fn next_box<V: Vector>(table: V) -> V {
        ((table >> 3) & (0o077 * EACH_ROW)) | ((table << 6) & (0o700 * EACH_ROW))
    }

    #[inline(always)]
    fn box_after_next<V: Vector>(table: V) -> V {
        ((table >> 6) & (0o007 * EACH_ROW)) | ((table << 3) & (0o770 * EACH_ROW))
    }

    #[inline(always)]
    fn next_column<V: Vector>(table: V) -> V {
        ((table >> 1) & (0b011 * EACH_BOX)) | ((table << 2) & (0b100 * EACH_BOX))
    }

    #[inline(always)]
    fn column_after_next<V: Vector>(table: V) -> V {
        ((table >> 2) & EACH_BOX) | ((table << 1) & (0b110 * EACH_BOX))
    }
}

/// Depth-first search, and two ways to choose its guesses.
mod search {
    use super::{cells::*, grid::Grid, rules::propagate, vector::Vector, Board};

    /// Guesses for the quick search. No board of the benchmarked public sets needs more.
    const QUICK_BUDGET: u32 = 600;
    /// Guesses before the first restart. The budget grows without end, so the search is complete.
    const FIRST_RESTART: u32 = 30;

    #[derive(PartialEq)]
    enum Outcome {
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

    /// For each constraint, how often guesses in it have failed lately.
    type Weights = [f32; CONSTRAINTS];

    /// The other side of each guess on the way to the current grid.
    pub type Untried<V> = Vec<(Grid<V>, Constraint)>;

    /// Any completion of `clues`. `zero` only chooses the kind of vector, and `untried` is working
    /// space.
    #[inline(always)]
    pub fn solve<V: Vector>(zero: V, clues: &Board, untried: &mut Untried<V>) -> Option<Board> {
        let mut grid = Grid::new(zero, clues);
        let mut outcome = explore(&mut grid, untried, None, QUICK_BUDGET);
        if outcome == Outcome::OutOfGuesses {
            // Each restart keeps the weights, and so begins where the last had the most trouble.
            let mut weights = [1.0; CONSTRAINTS];
            let mut budget = FIRST_RESTART;
            while outcome == Outcome::OutOfGuesses {
                outcome = explore(&mut grid, untried, Some(&mut weights), budget);
                budget = budget.saturating_add(budget / 4);
            }
        }
        if outcome == Outcome::Impossible {
            return None;
        }
        Some(grid.board())
    }

    /// Searches with at most `budget` guesses. If it finds a solution, it leaves that in `grid`. If
    /// it runs out of guesses, it leaves there all that it has proved. The quick search has no
    /// `weights`.
    #[inline(always)]
    fn explore<V: Vector>(
        grid: &mut Grid<V>,
        untried: &mut Untried<V>,
        mut weights: Option<&mut Weights>,
        mut budget: u32,
    ) -> Outcome {
        untried.clear();
        // The latest grid that depends on no guess.
        let mut proved = *grid;
        let mut latest_guess: Option<Constraint> = None;
        loop {
            let failed = !propagate(grid);
            // A weight rises when a guess fails at once. It must also fade fast, or the search
            // keeps returning to constraints whose failures had their cause elsewhere.
            if let (Some(weights), Some(constraint)) = (&mut weights, latest_guess) {
                let gain = if failed { 1.0 } else { 0.001 };
                weights[constraint] = 0.7 * weights[constraint] + gain;
            }
            if failed {
                let Some((other, constraint)) = untried.pop() else { return Outcome::Impossible };
                *grid = other;
                latest_guess = Some(constraint);
                continue;
            }
            if grid.open.is_zero() {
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
            let (other, constraint) = match &weights {
                None => guess_crowded(grid),
                Some(weights) => guess_weighted(grid, weights),
            };
            untried.push((other, constraint));
            latest_guess = Some(constraint);
        }
    }

    /// Guesses in the cell with two candidates that has the most open peers. If no cell has two, it
    /// looks among those with three, and then among all. Returns the other side of the guess.
    #[inline(always)]
    fn guess_crowded<V: Vector>(grid: &mut Grid<V>) -> (Grid<V>, Constraint) {
        let open = grid.open.halves()[0];
        let with_two = grid.open_with::<2>();
        let mut choices = with_two;
        if choices == 0 {
            choices = grid.open_with::<3>();
        }
        if choices == 0 {
            choices = open;
        }

        let mut best_bit = 0;
        let mut most_peers = 0;
        // A loop over the bits of a `u64` is faster than one over a `u128`.
        for start in [0, 64] {
            let mut rest = (choices >> start) as u64;
            while rest != 0 {
                let bit = start + rest.trailing_zeros() as usize;
                let peers = (PEERS[bit] & open).count_ones();
                if peers > most_peers {
                    most_peers = peers;
                    best_bit = bit;
                }
                rest &= rest - 1;
            }
        }

        let cell = 1 << best_bit;
        let mut other = grid.split(cell);
        // If the cell had two candidates, it is closed on the other side too. That saves a sweep.
        let closed = cell & with_two;
        other.open = other.open & !other.open.with_halves([closed, closed]);
        (other, best_bit)
    }

    /// Takes the first option of the most urgent constraint (after dom/wdeg, by Boussemart, Hemery,
    /// Lecoutre and Sais). Returns the other side of the guess.
    #[inline(always)]
    fn guess_weighted<V: Vector>(grid: &mut Grid<V>, weights: &Weights) -> (Grid<V>, Constraint) {
        let constraint = most_urgent(&count_options(grid), weights);
        if constraint < CELL_CONSTRAINTS {
            return (grid.split(1 << constraint), constraint);
        }
        let digit = (constraint - CELL_CONSTRAINTS) / 27;
        let unit = (constraint - CELL_CONSTRAINTS) % 27;
        let first_place = 1 << (grid.places_of(digit) & UNITS[unit]).trailing_zeros();
        (grid.assume(digit, first_place), constraint)
    }

    /// The undecided constraint that has the most weight for each option.
    #[inline(always)]
    fn most_urgent(options: &[u32; CONSTRAINTS], weights: &Weights) -> Constraint {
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
    #[inline(always)]
    fn count_options<V: Vector>(grid: &Grid<V>) -> [u32; CONSTRAINTS] {
        let mut options = [0; CONSTRAINTS];
        let (cell_options, unit_options) = options.split_at_mut(CELL_CONSTRAINTS);
        for (digit, counts_of_digit) in unit_options.chunks_exact_mut(27).enumerate() {
            let places = grid.places_of(digit);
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

/// A vector for any CPU.
mod portable {
    use super::{cells::Cells, vector::Vector, Board};
    use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr};

    /// Four words of two lanes each. The first two are the low half.
    #[derive(Clone, Copy, Default)]
    pub struct Portable(u64, u64, u64, u64);

    impl Portable {
        #[inline(always)]
        fn map(self, op: impl Fn(u64) -> u64) -> Self {
            Self(op(self.0), op(self.1), op(self.2), op(self.3))
        }

        #[inline(always)]
        fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
            Self(op(self.0, other.0), op(self.1, other.1), op(self.2, other.2), op(self.3, other.3))
        }
    }

    impl Vector for Portable {
        fn with_halves(self, [low, high]: [Cells; 2]) -> Self {
            Self(low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64)
        }

        fn halves(self) -> [Cells; 2] {
            let low = Cells::from(self.0) | (Cells::from(self.1) << 64);
            let high = Cells::from(self.2) | (Cells::from(self.3) << 64);
            [low, high]
        }

        fn is_zero(self) -> bool {
            (self.0 | self.1 | self.2 | self.3) == 0
        }

        fn swap(self) -> Self {
            Self(self.2, self.3, self.0, self.1)
        }

        /// In each half, the lanes [0, 1] [2, empty] become [1, 2] [0, empty].
        fn next_band(self) -> Self {
            const LOW_LANE: u64 = 0xFFFF_FFFF;
            let Self(a, b, c, d) = self;
            Self((a >> 32) | (b << 32), a & LOW_LANE, (c >> 32) | (d << 32), c & LOW_LANE)
        }

        fn find(self, board: &Board, value: u8) -> Cells {
            // Going backwards, each cell pushes the later ones up by a bit.
            let mut cells = 0;
            for band in board.chunks_exact(27).rev() {
                let mut word: u32 = 0;
                for &cell in band.iter().rev() {
                    word = (word << 1) | u32::from(cell == value);
                }
                cells = (cells << 32) | Cells::from(word);
            }
            cells
        }
    }

    impl Not for Portable {
        type Output = Self;
        #[inline(always)]
        fn not(self) -> Self {
            self ^ self.splat(u32::MAX)
        }
    }

    impl BitAnd for Portable {
        type Output = Self;
        #[inline(always)]
        fn bitand(self, other: Self) -> Self {
            self.zip(other, u64::bitand)
        }
    }

    impl BitOr for Portable {
        type Output = Self;
        #[inline(always)]
        fn bitor(self, other: Self) -> Self {
            self.zip(other, u64::bitor)
        }
    }

    impl BitXor for Portable {
        type Output = Self;
        #[inline(always)]
        fn bitxor(self, other: Self) -> Self {
            self.zip(other, u64::bitxor)
        }
    }

    impl BitAnd<u32> for Portable {
        type Output = Self;
        #[inline(always)]
        fn bitand(self, mask: u32) -> Self {
            self & self.splat(mask)
        }
    }

    impl Add<u32> for Portable {
        type Output = Self;
        #[inline(always)]
        fn add(self, number: u32) -> Self {
            self.zip(self.splat(number), u64::add)
        }
    }

    impl Mul<u16> for Portable {
        type Output = Self;
        #[inline(always)]
        fn mul(self, factor: u16) -> Self {
            self.map(|word| word * u64::from(factor))
        }
    }

    impl Shl<u32> for Portable {
        type Output = Self;
        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            // The mask drops the bits that crossed from one lane of a word into the other.
            self.map(|word| word << bits) & (u32::MAX << bits)
        }
    }

    impl Shr<u32> for Portable {
        type Output = Self;
        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            self.map(|word| word >> bits) & (u32::MAX >> bits)
        }
    }
}

/// A vector in one AVX2 register, with one instruction for each operation. All the `unsafe` code
/// is here.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::search::{self, Untried};
    use super::{cells::Cells, vector::Vector, Board};
    use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr};
    use std::{arch::x86_64::*, mem::transmute};

    /// Only `detect` makes one, so to hold one proves that the CPU has AVX2, BMI1 and POPCNT.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let found = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("popcnt");
            if !found || cfg!(feature = "portable") {
                return None;
            }
            Some(Self(()))
        }

        pub fn solve(self, clues: &Board, untried: &mut Untried<Wide>) -> Option<Board> {
            // SAFETY: `self` proves the CPU features.
            unsafe { solve(self, clues, untried) }
        }
    }

    /// The whole search is inlined here, and so compiled with these instructions.
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    unsafe fn solve(proof: Avx2, clues: &Board, untried: &mut Untried<Wide>) -> Option<Board> {
        // SAFETY: all zeros is a valid register.
        let zero = Wide { bits: unsafe { std::mem::zeroed() }, proof };
        search::solve(zero, clues, untried)
    }

    /// A register, and the proof that there are instructions for it.
    #[derive(Clone, Copy)]
    pub struct Wide {
        bits: __m256i,
        proof: Avx2,
    }

    impl Wide {
        #[inline(always)]
        fn with(self, bits: __m256i) -> Self {
            Self { bits, proof: self.proof }
        }
    }

    // SAFETY, for every block below: `self.proof` shows that the CPU has the instruction. None
    // touches memory, and any 32 bytes are valid as a register or as integers.

    impl Vector for Wide {
        #[inline(always)]
        fn with_halves(self, halves: [Cells; 2]) -> Self {
            self.with(unsafe { transmute::<[Cells; 2], __m256i>(halves) })
        }

        #[inline(always)]
        fn halves(self) -> [Cells; 2] {
            unsafe { transmute(self.bits) }
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            unsafe { _mm256_testz_si256(self.bits, self.bits) != 0 }
        }

        #[inline(always)]
        fn swap(self) -> Self {
            self.with(unsafe { _mm256_permute2x128_si256::<1>(self.bits, self.bits) })
        }

        #[inline(always)]
        fn next_band(self) -> Self {
            // Read from the right, the constant takes the lanes 1, 2, 0 and 3 of each half.
            self.with(unsafe { _mm256_shuffle_epi32::<0b11_00_10_01>(self.bits) })
        }

        #[inline(always)]
        fn find(self, board: &Board, value: u8) -> Cells {
            let mut cells = 0;
            for band in 0..3 {
                // We compare 32 cells at once. The last band's would pass the end of the board, so
                // they start five cells early, and the shift drops those five.
                let early = if band == 2 { 5 } else { 0 };
                let start = 27 * band - early;
                let bytes: [u8; 32] = board[start..start + 32].try_into().expect("32 bytes");
                let matches = unsafe {
                    let bytes = transmute::<[u8; 32], __m256i>(bytes);
                    let is_equal = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(value as i8));
                    _mm256_movemask_epi8(is_equal) as u32
                };
                cells |= Cells::from(matches >> early) << (32 * band);
            }
            cells
        }
    }

    impl Not for Wide {
        type Output = Self;
        #[inline(always)]
        fn not(self) -> Self {
            self ^ self.splat(u32::MAX)
        }
    }

    impl BitAnd for Wide {
        type Output = Self;
        #[inline(always)]
        fn bitand(self, other: Self) -> Self {
            self.with(unsafe { _mm256_and_si256(self.bits, other.bits) })
        }
    }

    impl BitOr for Wide {
        type Output = Self;
        #[inline(always)]
        fn bitor(self, other: Self) -> Self {
            self.with(unsafe { _mm256_or_si256(self.bits, other.bits) })
        }
    }

    impl BitXor for Wide {
        type Output = Self;
        #[inline(always)]
        fn bitxor(self, other: Self) -> Self {
            self.with(unsafe { _mm256_xor_si256(self.bits, other.bits) })
        }
    }

    impl BitAnd<u32> for Wide {
        type Output = Self;
        #[inline(always)]
        fn bitand(self, mask: u32) -> Self {
            self & self.splat(mask)
        }
    }

    impl Add<u32> for Wide {
        type Output = Self;
        #[inline(always)]
        fn add(self, number: u32) -> Self {
            self.with(unsafe { _mm256_add_epi32(self.bits, self.splat(number).bits) })
        }
    }

    impl Mul<u16> for Wide {
        type Output = Self;
        #[inline(always)]
        fn mul(self, factor: u16) -> Self {
            self.with(unsafe { _mm256_mullo_epi16(self.bits, _mm256_set1_epi16(factor as i16)) })
        }
    }

    impl Shl<u32> for Wide {
        type Output = Self;
        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            self.with(unsafe { _mm256_sllv_epi32(self.bits, self.splat(bits).bits) })
        }
    }

    impl Shr<u32> for Wide {
        type Output = Self;
        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            self.with(unsafe { _mm256_srlv_epi32(self.bits, self.splat(bits).bits) })
        }
    }
}

// The rest is input and output.

/// Reading stops here, so that an endless input cannot fill the memory.
const MAX_BYTES: u64 = 256 << 20;

/// How a board is answered.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// One word of 81 characters.
    Word,
    /// The judge's nine lines of nine digits.
    Rows,
}

fn main() -> ExitCode {
    let Err(cause) = run() else { return ExitCode::SUCCESS };
    // A reader that has stopped listening, such as `head`, is no error.
    if let Some(error) = cause.downcast_ref::<io::Error>() {
        if error.kind() == ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
    }
    // Unlike `eprintln!`, this does not panic if stderr is closed.
    let _ = writeln!(io::stderr(), "error: {cause}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let result = answer(io::stdin(), &mut out);
    // The boards before a bad one are still answered.
    out.flush()?;
    result
}

/// Answers the boards of `input`, up to the first bad one.
fn answer(input: impl Read, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut input = BufReader::with_capacity(1 << 16, input.take(MAX_BYTES + 1));
    let mut solve = solver();
    let mut line = 0;
    let mut previous_layout = None;
    loop {
        let next = parse::next_board(&mut input, &mut line);
        // This comes first, because an input that was cut off may also look unfinished.
        if input.get_ref().limit() == 0 {
            return Err("the input is over 256 MiB".into());
        }
        let (clues, layout) = match next {
            Ok(Some(found)) => found,
            Ok(None) => break,
            Err(cause) => return Err(format!("line {line}: {cause}").into()),
        };
        let Some(solution) = solve(&clues) else {
            return Err(format!("line {line}: {}", why_impossible(&clues)).into());
        };
        if layout == Layout::Rows && previous_layout == Some(Layout::Rows) {
            out.write_all(b"\n")?;
        }
        print(&solution, layout, out)?;
        previous_layout = Some(layout);
    }
    if previous_layout.is_none() {
        return Err("the input holds no board".into());
    }
    Ok(())
}

fn print(board: &Board, layout: Layout, out: &mut impl Write) -> io::Result<()> {
    let digits = board.map(|digit| b'0' + digit);
    match layout {
        Layout::Word => {
            out.write_all(&digits)?;
            out.write_all(b"\n")?;
        }
        Layout::Rows => {
            for row in digits.chunks(9) {
                let mut line = *b"_ _ _ _ _ _ _ _ _\n";
                for (column, &digit) in row.iter().enumerate() {
                    line[2 * column] = digit;
                }
                out.write_all(&line)?;
            }
        }
    }
    Ok(())
}

/// The message for a board that cannot be completed. It names two clues that clash, if any do.
fn why_impossible(clues: &Board) -> String {
    let mut seen = [[false; 10]; 27];
    for (cell, &digit) in clues.iter().enumerate() {
        if digit == 0 {
            continue;
        }
        for unit in cells::units_of(cell) {
            if seen[unit][usize::from(digit)] {
                let kind = ["row", "column", "box"][unit / 9];
                return format!("the board has digit {digit} twice in {kind} {}", unit % 9 + 1);
            }
            seen[unit][usize::from(digit)] = true;
        }
    }
    "the board that ends here has no solution".into()
}

/// Finds the boards in a file as people save it. The editorial lists the rules.
mod parse {
    use super::{Board, Layout, MAX_BYTES};
    use std::{error::Error, io::BufRead};

    /// What may stand between cells, besides white space.
    const SEPARATORS: [char; 11] = [',', ';', '|', '!', '[', ']', '"', '\'', '│', '┃', '║'];

    type Row = [u8; 9];

    /// A board and the layout for its answer, or `None` if there was none to find.
    type Found = Result<Option<(Board, Layout)>, Box<dyn Error>>;

    /// Reads up to the end of the next board, and adds the lines that it reads to `line_number`.
    #[inline(always)]
    pub fn next_board(input: &mut impl BufRead, line_number: &mut usize) -> Found {
        let mut board = PartialBoard::default();
        let mut bytes = Vec::new();
        while board.rows().len() < 9 {
            let rows_read = board.rows().len();
            let ahead = input.fill_buf()?;
            if ahead.is_empty() {
                if rows_read == 0 {
                    return Ok(None);
                }
                return Err(format!("the board ends after {rows_read} of 9 rows").into());
            }
            *line_number += 1;
            if rows_read == 0 {
                if let Some((clues, length)) = bare_word(ahead) {
                    input.consume(length);
                    return Ok(Some((clues, Layout::Word)));
                }
            }

            bytes.clear();
            if input.read_until(b'\n', &mut bytes)? as u64 > MAX_BYTES {
                return Err("the line is too long".into());
            }
            if let Some(whole_board) = board.read_line(&String::from_utf8_lossy(&bytes))? {
                return Ok(Some(whole_board));
            }
        }
        let Ok(clues) = Board::try_from(board.rows().concat()) else {
            return Err("the empty rows make more than 9 rows".into());
        };
        Ok(Some((clues, Layout::Rows)))
    }

    /// A short cut for a collection's usual line: 81 digits or dots, and a line end. Returns the
    /// board and the length of the line. The compiler turns both loops into vector instructions.
    fn bare_word(bytes: &[u8]) -> Option<(Board, usize)> {
        let length = match bytes.get(81..)? {
            [b'\n', ..] => 82,
            [b'\r', b'\n', ..] => 83,
            _ => return None,
        };
        let mut clues = Board::try_from(&bytes[..81]).ok()?;
        // Any byte but a digit or a dot comes out greater than 9.
        for cell in &mut clues {
            *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
        }
        let mut largest = 0;
        for &cell in &clues {
            largest = cell.max(largest);
        }
        if largest > 9 {
            return None;
        }
        Some((clues, length))
    }

    /// The rows of a board that have been read so far.
    ///
    /// A line such as `,,,,,,,,` may be a row of nine blanks, or only a spacer. It is a row if some
    /// other row of the board has gaps, as `5,,,1,,,,,` has. That row may come later, so we keep
    /// both readings.
    #[derive(Default)]
    struct PartialBoard {
        /// The rows that spell out all nine cells.
        full_rows: Vec<Row>,
        /// Those, and the rows that have empty fields.
        all_rows: Vec<Row>,
        has_gaps: bool,
    }

    impl PartialBoard {
        fn rows(&self) -> &[Row] {
            if self.has_gaps {
                &self.all_rows
            } else {
                &self.full_rows
            }
        }

        /// Adds a row, skips the line, or returns the whole board that the line holds.
        fn read_line(&mut self, text: &str) -> Found {
            // A file may close with Ctrl-Z.
            let text = text.trim_end().strip_suffix('\x1a').unwrap_or(text);
            let line = text.trim_matches(is_space);
            if let Some(row) = exactly::<9>(line) {
                self.full_rows.push(row);
                self.all_rows.push(row);
                return Ok(None);
            }
            // This takes the untrimmed text, since a tab at either end marks an empty field.
            if let Some(row) = nine_fields(text) {
                self.all_rows.push(row);
                self.has_gaps |= line.contains(is_cell);
                return Ok(None);
            }

            let is_between_boards = self.rows().is_empty();
            // An empty board of 81 underscores looks like a ruled line.
            if is_ruled(line) && !(is_between_boards && exactly::<81>(line).is_some()) {
                return Ok(None);
            }
            if !is_between_boards {
                return Err(expected(9, line));
            }
            // Lines of empty fields above a heading are no part of the board below it.
            self.all_rows.clear();
            board_or_heading(line)
        }
    }

    /// Reads a line between boards that is no row. It holds a whole board, perhaps among other
    /// fields, or else it is a comment or a heading.
    fn board_or_heading(line: &str) -> Found {
        if line.starts_with('#') {
            return Ok(None);
        }
        if let Some(clues) = exactly::<81>(line) {
            return Ok(Some((clues, layout_for(line))));
        }
        let field = field_near_board(line);
        if field.is_none() && is_heading(line) {
            return Ok(None);
        }
        if line.contains('\r') {
            return Err("lines must end in LF or CRLF".into());
        }
        let Some(field) = field else { return Err(expected(9, line)) };
        let Some(clues) = exactly::<81>(field) else { return Err(expected(81, field)) };
        Ok(Some((clues, layout_for(field))))
    }

    /// A board is answered as a word if nothing stood between its cells.
    fn layout_for(cells: &str) -> Layout {
        if cells.len() == 81 {
            Layout::Word
        } else {
            Layout::Rows
        }
    }

    /// The first part of `line` that is a board or nearly one. We try its words, then its longer
    /// parts, in which cells may be spaced, and then the whole line.
    fn field_near_board(line: &str) -> Option<&str> {
        let words = line.split(|c| is_separator(c) || ":=#/()".contains(c));
        let parts = line.split([':', '=', '#']);
        words.chain(parts).chain([line]).find(|field| is_near_board(field))
    }

    /// Whether `text` was probably meant as a board, so that it must not be skipped as a heading.
    fn is_near_board(text: &str) -> bool {
        if text.len() <= 60 {
            return false;
        }
        // One word of about the right length may have any symbol for a blank, but is not prose.
        let digits = text.matches(char::is_numeric).count();
        let is_one_long_word = (75..90).contains(&text.len()) && !text.contains(is_separator);
        if is_one_long_word && prose_start(text).is_none() {
            return digits + text.matches(['.', '_']).count() >= 5;
        }
        digits >= 5 && has_long_run_of_cells(text)
    }

    /// Whether `text` goes on after a run of 60 cells. A stray character does not end a run, but
    /// costs it four cells.
    fn has_long_run_of_cells(text: &str) -> bool {
        let mut run: usize = 0;
        for c in text.chars() {
            if is_separator(c) || c.is_control() {
                continue;
            }
            if run >= 60 {
                return true;
            }
            run = if is_cell(c) { run + 1 } else { run.saturating_sub(4) };
        }
        false
    }

    /// Whether `line` is text, and not a mistyped row.
    fn is_heading(line: &str) -> bool {
        if line.starts_with(|c: char| c.is_alphabetic() || c == '%' || c == '/') {
            return true;
        }
        if let Some(start) = prose_start(line) {
            let cells_before = line.chars().take(start).filter(|&c| is_cell(c)).count();
            return cells_before < 9;
        }
        // The letters of another encoding have become replacement characters.
        line.contains(char::REPLACEMENT_CHARACTER) && line.matches(is_cell).count() != 9
    }

    /// How many characters come before the first two different letters side by side. Words have
    /// such letters, and blanks that are written as `x` do not.
    fn prose_start(text: &str) -> Option<usize> {
        let mut neighbours = text.chars().zip(text.chars().skip(1));
        neighbours.position(|(a, b)| a.is_alphabetic() && b.is_alphabetic() && a != b)
    }

    /// Whether `line` is blank or part of a frame. Dots may be a frame's corners, but then there
    /// are at least as many strokes as dots.
    fn is_ruled(line: &str) -> bool {
        if line.contains(char::is_alphanumeric) {
            return false;
        }
        let strokes = line.matches(|c| c != '.' && !is_separator(c)).count();
        strokes >= line.matches('.').count()
    }

    /// The cells of `text`, if it holds `N` of them and nothing else but separators.
    fn exactly<const N: usize>(text: &str) -> Option<[u8; N]> {
        let mut cells = [0; N];
        let mut count = 0;
        for c in text.chars() {
            if is_cell(c) && count < N {
                cells[count] = c.to_digit(10).unwrap_or(0) as u8;
                count += 1;
            } else if !is_separator(c) {
                return None;
            }
        }
        if count < N {
            return None;
        }
        Some(cells)
    }

    /// A spreadsheet's row, where an empty field is a blank.
    fn nine_fields(line: &str) -> Option<Row> {
        let occurs_eight_times = |mark: &u8| line.bytes().filter(|byte| byte == mark).count() == 8;
        let delimiter = b",;\t".iter().copied().find(occurs_eight_times)?;
        // `[1,2,3,4,5,6,7,8],` is a list that is too short, and not a row that ends in a blank.
        if line.contains(']') {
            return None;
        }
        let mut row = [0; 9];
        for (cell, field) in row.iter_mut().zip(line.split(char::from(delimiter))) {
            let is_empty = field.chars().all(is_separator);
            if !is_empty {
                *cell = exactly::<1>(field)?[0];
            }
        }
        Some(row)
    }

    fn is_cell(c: char) -> bool {
        matches!(c, '0'..='9' | '.' | '_')
    }

    fn is_separator(c: char) -> bool {
        // Most characters are cells, and the first test spares them the others.
        !is_cell(c) && (is_space(c) || SEPARATORS.contains(&c))
    }

    /// White space, or a byte-order mark.
    fn is_space(c: char) -> bool {
        c.is_whitespace() || c == '\u{feff}'
    }

    /// Says why `text` is not `count` cells.
    fn expected(count: usize, text: &str) -> Box<dyn Error> {
        if let Some(stray) = text.find(|c| !is_cell(c) && !is_separator(c)) {
            let excerpt: String = text[stray..].chars().take(20).collect();
            return format!("expected a digit or a blank, found {excerpt:?}").into();
        }
        let found = text.matches(is_cell).count();
        format!("expected {count} cells, found {found}").into()
    }
}

#[cfg(test)]
mod tests;
