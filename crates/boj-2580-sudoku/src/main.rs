//! Sudoku: <https://www.acmicpc.net/problem/2580>
//!
//! Fill the blanks of a 9×9 board so that every row, column and box holds each digit once.
//!
//! Backtracking tries one digit in one cell at a time, and learns of a mistake only far below it.
//! We keep, for each digit, the set of cells that can still take it, and shrink all nine sets with
//! a few rules of pure bit arithmetic (`mod rules`). When the rules stall we guess (`mod search`).
//! The rare board that outlasts a budget of guesses goes to a search that restarts and guesses
//! where it failed before, so that a nearly empty board cannot trap it.
//!
//! Words: a *unit* is a row, column or box, and a cell's *peers* share a unit with it. A *band*
//! is three boxes side by side, a *stack* three boxes on top of each other. A digit is a
//! *candidate* of each cell that can take it; a cell is *open* while it has several.
//!
//! Cost: exponential in principle; on average 45 to 70 guesses on the hardest published sets.

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// The cells in reading order, with 0 for a blank.
type Board = [u8; 81];

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// One word of 81 characters.
    Word,
    /// The judge's nine lines of nine digits.
    Rows,
}

struct Puzzle {
    clues: Board,
    layout: Layout,
    first_line: usize,
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let answered = input::read().map_err(Box::from).and_then(|text| answer(&text, &mut out));
    let Err(cause) = out.flush().map_err(Box::from).and(answered) else { return ExitCode::SUCCESS };
    if cause.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {cause}");
    ExitCode::FAILURE
}

/// Answers the boards of `text`, up to the first bad one.
fn answer(text: &str, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut lines = (1..).zip(text.lines());
    let (mut solve, mut previous) = (solver(), None);
    while let Some(Puzzle { clues, layout, first_line }) = parse(&mut lines)? {
        let solution = solve(&clues).ok_or_else(|| {
            let cause = clash(&clues).unwrap_or_else(|| "no solution".into());
            format!("the board at line {first_line}: {cause}")
        })?;
        if previous == Some(Layout::Rows) && layout == Layout::Rows {
            out.write_all(b"\n")?;
        }
        print(&solution, layout, out)?;
        previous = Some(layout);
    }
    match previous {
        Some(_) => Ok(()),
        None => Err("expected a board, found the end of the input".into()),
    }
}

fn print(board: &Board, layout: Layout, out: &mut impl Write) -> io::Result<()> {
    let digits = board.map(|digit| b'0' + digit);
    match layout {
        Layout::Word => out.write_all(&digits).and_then(|()| out.write_all(b"\n")),
        Layout::Rows => digits.iter().enumerate().try_for_each(|(cell, &digit)| {
            out.write_all(&[digit, if cell % 9 == 8 { b'\n' } else { b' ' }])
        }),
    }
}

/// Reads the next board from numbered lines.
fn parse<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Option<Puzzle>, String> {
    let mut clues = [0; 81];
    let (mut filled, mut first_line) = (0, 0);
    for (number, line) in lines {
        let line = line.trim();
        if filled == 0 {
            first_line = number;
            if let Some(clues) = parse_word(line) {
                return Ok(Some(Puzzle { clues, layout: Layout::Word, first_line }));
            }
            // A word as long as a board is a mistyped board, not a title.
            let may_be_title = line.len() != 81 || line.contains(' ');
            if line.starts_with('#') || (may_be_title && line.starts_with(char::is_alphabetic)) {
                continue;
            }
        }
        filled +=
            parse_line(line, &mut clues[filled..]).map_err(|e| format!("line {number}: {e}"))?;
        if filled == 81 {
            return Ok(Some(Puzzle { clues, layout: Layout::Rows, first_line }));
        }
    }
    match filled / 9 {
        0 => Ok(None),
        rows => Err(format!(
            "the board at line {first_line} is unfinished: expected 9 rows, found {rows}"
        )),
    }
}

/// Has no branch for each character, so the compiler handles sixteen at once.
fn parse_word(line: &str) -> Option<Board> {
    let mut clues: Board = line.as_bytes().try_into().ok()?;
    clues
        .iter_mut()
        .for_each(|cell| *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') });
    (clues.iter().fold(0, |largest, &cell| cell.max(largest)) <= 9).then_some(clues)
}

/// Puts the cells of one line (none, a row or a whole board) into `cells`, and counts them.
fn parse_line(line: &str, cells: &mut [u8]) -> Result<usize, String> {
    let is_separator = |c: char| c.is_ascii_whitespace() || ",|[]\"'".contains(c);
    if line.chars().all(|c| c == '-' || c == '+' || is_separator(c)) {
        return Ok(0);
    }
    let mut count = 0;
    for (at, c) in line.char_indices() {
        let digit = match c {
            '0'..='9' => c as u8 - b'0',
            '.' => 0,
            _ if is_separator(c) => continue,
            _ => {
                return Err(format!(
                    "expected a digit or '.', found {}",
                    input::excerpt(&line[at..])
                ))
            }
        };
        if let Some(cell) = cells.get_mut(count) {
            *cell = digit;
        }
        count += 1;
    }
    if count == 9 || (count == 81 && cells.len() == 81) {
        return Ok(count);
    }
    Err(format!("expected a row of 9 cells, found {count} in {}", input::excerpt(line)))
}

/// Names two clues that clash, if there are any.
fn clash(clues: &Board) -> Option<String> {
    let mut seen = [[false; 10]; 27];
    for (cell, &digit) in clues.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        for unit in grid::units_of(cell) {
            if std::mem::replace(&mut seen[unit][usize::from(digit)], true) {
                let kind = ["row", "column", "box"][unit / 9];
                return Some(format!("digit {digit} appears twice in {kind} {}", unit % 9 + 1));
            }
        }
    }
    None
}

/// Completes one board after another. It keeps its memory between them, but no knowledge.
type Solver = Box<dyn FnMut(&Board) -> Option<Board>>;

fn solver() -> Solver {
    #[cfg(target_arch = "x86_64")]
    if let Some(solver) = avx2::solver() {
        return solver;
    }
    portable_solver()
}

fn portable_solver() -> Solver {
    let mut untried = Vec::new();
    Box::new(move |clues| search::solve::<grid::Grid>(clues, &mut untried))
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
    pub type Cells = u128;

    /// Multiplying by these repeats a row's pattern in each row of a band, or a band's in each band.
    pub const EACH_ROW: u32 = 1 | 1 << 10 | 1 << 20;
    pub const EACH_BAND: Cells = 1 | 1 << 32 | 1 << 64;
    pub const ALL: Cells = (0o777 * EACH_ROW) as Cells * EACH_BAND;

    pub const fn bit_of(cell: usize) -> usize {
        cell / 27 * 32 + cell % 27 / 9 * 10 + cell % 9
    }

    /// Rows are units 0 to 8, columns 9 to 17, and boxes 18 to 26.
    pub const fn units_of(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }

    pub const UNITS: [Cells; 27] = {
        let mut units = [0; 27];
        let mut index = 0;
        while index < 3 * 81 {
            units[units_of(index / 3)[index % 3]] |= 1 << bit_of(index / 3);
            index += 1;
        }
        units
    };

    /// By a cell's bit: the cell and its peers.
    pub static PEERS: [Cells; 96] = {
        let mut peers = [0; 96];
        let mut cell = 0;
        while cell < 81 {
            let [row, column, square] = units_of(cell);
            peers[bit_of(cell)] = UNITS[row] | UNITS[column] | UNITS[square];
            cell += 1;
        }
        peers
    };

    #[derive(Clone, Copy)]
    pub struct Grid {
        /// For each digit, counted from 0, the cells that can take it.
        pub places: [Cells; 9],
        /// Every cell with several candidates, and perhaps some that have since lost them.
        pub open: Cells,
    }

    impl Grid {
        #[inline(always)]
        pub fn new(clues: &Board) -> Self {
            let mut given = [[0_u32; 3]; 16];
            for cell in 0..27 {
                for band in 0..3 {
                    given[usize::from(clues[27 * band + cell] & 15)][band] |= 1 << bit_of(cell);
                }
            }
            let cells =
                |[a, b, c]: [u32; 3]| Cells::from(a) | Cells::from(b) << 32 | Cells::from(c) << 64;
            let open = cells(given[0]);
            Self { places: std::array::from_fn(|digit| cells(given[digit + 1]) | open), open }
        }

        /// The digits of a grid that has no open cell.
        #[inline(always)]
        pub fn board(&self) -> Board {
            let mut board = [0; 81];
            for (digit, places) in (1..).zip(self.places) {
                for row in 0..9 {
                    let column = ((places >> bit_of(9 * row)) as u32 | 1 << 8).trailing_zeros();
                    board[9 * row + column as usize] = digit;
                }
            }
            board
        }

        /// Puts `digit` in `cell`, and returns the grid in which it is not there.
        pub fn assume(&mut self, digit: usize, cell: Cells) -> Self {
            let mut otherwise = *self;
            otherwise.places[digit] &= !cell;
            self.places.iter_mut().for_each(|places| *places &= !cell);
            self.places[digit] |= cell;
            self.open &= !cell;
            otherwise
        }
    }
}

/// Deductions that never remove a solution.
mod rules {
    use super::grid::{Cells, Grid, ALL, EACH_BAND, EACH_ROW};

    /// The first cell of each row, and of each row of each box.
    const ROW_STARTS: Cells = EACH_ROW as Cells * EACH_BAND;
    const BOX_STARTS: Cells = 0o111 * ROW_STARTS;
    const LAST_ROWS: Cells = (0o777 << 20) * EACH_BAND;

    /// A `Grid`, or a faster form of one, with the steps of a search that touch all nine digits.
    pub trait State: Copy + From<Grid> + Into<Grid> {
        /// Sweeps until a sweep closes no cell. Returns false at a contradiction.
        fn propagate(&mut self) -> bool;

        fn open(&self) -> Cells;

        /// Marks cells that are known to have one candidate left, which saves a sweep.
        fn close(&mut self, cells: Cells);

        /// The cells with exactly two candidates.
        fn pairs(&self) -> Cells;

        /// Leaves `cell` only its lowest candidate, and returns the state where it has the others.
        fn split(&mut self, cell: Cells) -> Self;
    }

    impl State for Grid {
        fn propagate(&mut self) -> bool {
            loop {
                let Some(open) = sweep(self) else { return false };
                if std::mem::replace(&mut self.open, open) == open {
                    return true;
                }
            }
        }

        fn open(&self) -> Cells {
            self.open
        }

        fn close(&mut self, cells: Cells) {
            self.open &= !cells;
        }

        fn pairs(&self) -> Cells {
            let [_, several, many] = more_than(&self.places);
            several & !many
        }

        fn split(&mut self, cell: Cells) -> Self {
            let digit = self.places.iter().take_while(|&places| places & cell == 0).count();
            self.assume(digit, cell)
        }
    }

    /// Element k holds the cells with more than k candidates.
    pub fn more_than<const N: usize>(places: &[Cells; 9]) -> [Cells; N] {
        let mut more = [0; N];
        for places in places {
            for count in (1..N).rev() {
                more[count] |= more[count - 1] & places;
            }
            more[0] |= places;
        }
        more
    }

    /// Applies each rule once to each digit. Returns the open cells, or `None` at a contradiction.
    fn sweep(grid: &mut Grid) -> Option<Cells> {
        let mut undecided = [0; 9];
        let mut taken = 0;
        for (places, undecided) in grid.places.iter_mut().zip(&mut undecided) {
            // A cell with one candidate takes it from the rest of its row.
            let closed = *places & !grid.open;
            *places = closed | (*places & !whole_rows(closed));
            *places &= fit_bands(*places);
            *places &= fit_stacks(*places);
            // Within nine bits, adding a full row subtracts one: this clears each row's first place.
            let later = *places & (*places + ALL);
            if *places == 0 || later & closed != 0 {
                return None;
            }
            *undecided = whole_rows(later);
            taken |= *places & !*undecided;
        }
        // A digit's only place in a row is lost to the other digits.
        for (places, undecided) in grid.places.iter_mut().zip(undecided) {
            *places &= !(taken & undecided);
        }
        let [alive, open] = more_than(&grid.places);
        (alive == ALL && open & taken == 0).then_some(open)
    }

    /// Every row that holds one of `cells`: adding a full row carries into its guard bit.
    fn whole_rows(cells: Cells) -> Cells {
        let guards = (cells + ALL) & !ALL;
        guards - (guards >> 9)
    }

    /// In a band, a digit pairs the three rows with the three boxes. So it can stand where a row
    /// meets a box only if the other two rows can still take the other two boxes.
    fn fit_bands(places: Cells) -> Cells {
        let next_row = |x: Cells| (x >> 10 & !LAST_ROWS & ALL) | (x << 20 & LAST_ROWS);
        let next_box =
            |x: Cells| ((x >> 3) & (0o077 * ROW_STARTS)) | ((x << 6) & (0o700 * ROW_STARTS));
        let meets = (places | places >> 1 | places >> 2) & BOX_STARTS;
        completes(meets, next_row, next_box) * 0b111
    }

    /// In a stack, it pairs the three bands with the three columns in the same way.
    fn fit_stacks(places: Cells) -> Cells {
        let next_band = |x: Cells| (x >> 32 | x << 64) & ALL;
        let next_column =
            |x: Cells| ((x >> 1) & (0b011 * BOX_STARTS)) | ((x << 2) & (0b100 * BOX_STARTS));
        let meets = (places | places >> 10 | places >> 20) & (0o777 * EACH_BAND);
        completes(meets, next_band, next_column) * Cells::from(EACH_ROW)
    }

    /// Marks each entry of 3×3 tables for which the other two lines can be paired, one way or the
    /// other. `down` and `right` fetch every entry's neighbour, wrapping around.
    ///
    /// ```text
    ///    ? . .      ? . .
    ///    . x .  or  . . x
    ///    . . x      . x .
    /// ```
    fn completes(
        table: Cells,
        down: impl Fn(Cells) -> Cells,
        right: impl Fn(Cells) -> Cells,
    ) -> Cells {
        let (one, two) = (right(table), right(right(table)));
        down((one & down(two)) | (two & down(one)))
    }
}

/// Depth-first search, and two ways to choose its guesses.
mod search {
    use super::grid::{Cells, Grid, ALL, PEERS, UNITS};
    use super::rules::{more_than, State};
    use super::Board;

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

    #[inline(always)]
    pub fn solve<S: State>(clues: &Board, untried: &mut Untried<S>) -> Option<Board> {
        let mut state = S::from(Grid::new(clues));
        let mut outcome = explore(&mut state, untried, &mut Crowded, QUICK_BUDGET);
        if outcome == Outcome::OutOfGuesses {
            let (mut conflicts, mut budget) = (Conflicts([1.0; CONSTRAINTS]), FIRST_RESTART);
            while outcome == Outcome::OutOfGuesses {
                outcome = explore(&mut state, untried, &mut conflicts, budget);
                budget = budget.saturating_add(budget / 4);
            }
        }
        (outcome == Outcome::Solved).then(|| state.into().board())
    }

    /// A constraint wants exactly one of its options. The first 96, by bit, want a digit for a
    /// cell; the others want a cell for a digit in a unit.
    type Constraint = usize;

    const CONSTRAINTS: usize = 96 + 9 * 27;

    /// The other side of each guess on the way to the current state.
    pub type Untried<S> = Vec<(S, Constraint)>;

    trait Strategy {
        /// Takes one option of a constraint in `state`. Returns the state that refuses it instead.
        fn guess<S: State>(&self, state: &mut S) -> (S, Constraint);

        /// Hears whether taking or refusing an option led straight to a contradiction.
        fn learn(&mut self, _constraint: Constraint, _failed: bool) {}
    }

    /// Leaves in `state` a solution or, when out of guesses, all that it has proved.
    #[inline(always)]
    fn explore<S: State>(
        state: &mut S,
        untried: &mut Untried<S>,
        strategy: &mut impl Strategy,
        mut budget: u32,
    ) -> Outcome {
        let (mut proved, mut latest) = (*state, None);
        untried.clear();
        loop {
            let failed = !state.propagate();
            if let Some(constraint) = latest {
                strategy.learn(constraint, failed);
            }
            if failed {
                let Some((other, constraint)) = untried.pop() else { return Outcome::Impossible };
                (*state, latest) = (other, Some(constraint));
                continue;
            }
            if state.open() == 0 {
                return Outcome::Solved;
            }
            if untried.is_empty() {
                proved = *state;
            }
            if budget == 0 {
                *state = proved;
                return Outcome::OutOfGuesses;
            }
            budget -= 1;
            let (other, constraint) = strategy.guess(state);
            untried.push((other, constraint));
            latest = Some(constraint);
        }
    }

    /// Guesses in the cell with two candidates that has the most open peers.
    struct Crowded;

    impl Strategy for Crowded {
        #[inline(always)]
        fn guess<S: State>(&self, state: &mut S) -> (S, Constraint) {
            let (open, pairs) = (state.open(), state.pairs());
            let mut rest = if pairs != 0 { pairs } else { triples_or_open((*state).into()) };
            // The score is in the high bits and the cell in the low ones, so `max` finds both.
            let mut best = 0;
            while rest != 0 {
                let bit = rest.trailing_zeros();
                best = best.max(((PEERS[bit as usize] & open).count_ones() << 7) | (bit ^ 127));
                rest &= rest - 1;
            }
            let bit = !best as usize & 127;
            let mut other = state.split(1 << bit);
            other.close(pairs & (1 << bit));
            (other, bit)
        }
    }

    /// The next best cells when there is no pair.
    #[inline(always)]
    fn triples_or_open(grid: Grid) -> Cells {
        let [.., more_than_three] = more_than::<4>(&grid.places);
        grid.open & if more_than_three == grid.open { ALL } else { !more_than_three }
    }

    /// Weighs each constraint by its recent failures, and guesses in the one with the most weight
    /// for each option (after dom/wdeg, by Boussemart, Hemery, Lecoutre and Sais). Weights must
    /// fade fast, or the search keeps returning to constraints that failed for another's fault.
    struct Conflicts([f32; CONSTRAINTS]);

    impl Strategy for Conflicts {
        #[inline(always)]
        fn guess<S: State>(&self, state: &mut S) -> (S, Constraint) {
            let mut grid: Grid = (*state).into();
            // Positive floats are ordered as their bits are, of which the low nine hold the index.
            let mut best = 0;
            for (index, (&options, weight)) in (0..).zip(count_options(&grid).iter().zip(&self.0)) {
                let urgency = if options < 2 { 0.0 } else { weight / options as f32 };
                best = best.max((urgency.to_bits() & !511) | index);
            }
            let constraint = best as usize & 511;
            let Some(index) = constraint.checked_sub(96) else {
                return (state.split(1 << constraint), constraint);
            };
            let (digit, unit) = (index / 27, UNITS[index % 27]);
            let other = grid.assume(digit, 1 << (grid.places[digit] & unit).trailing_zeros());
            *state = grid.into();
            (other.into(), constraint)
        }

        fn learn(&mut self, constraint: Constraint, failed: bool) {
            self.0[constraint] = 0.7 * self.0[constraint] + if failed { 1.0 } else { 0.001 };
        }
    }

    #[inline(always)]
    fn count_options(grid: &Grid) -> [u32; CONSTRAINTS] {
        let mut options = [0; CONSTRAINTS];
        let (of_cells, of_units) = options.split_at_mut(96);
        for (places, of_units) in grid.places.iter().zip(of_units.chunks_exact_mut(27)) {
            for (band, of_cells) in of_cells.chunks_exact_mut(32).enumerate() {
                let word = (places >> (32 * band)) as u32;
                for (bit, count) in of_cells.iter_mut().enumerate() {
                    *count += u32::from(word & (1 << bit) != 0);
                }
            }
            for (unit, count) in UNITS.iter().zip(of_units) {
                *count = (places & unit).count_ones();
            }
        }
        options
    }
}

/// The rules with 256-bit vectors: the same steps as `mod rules`, with the same results.
///
/// A vector holds the places of two digits, so five hold the grid. The tables of `fit_bands` and
/// `fit_stacks` need only a third of the bits, so those of three vectors are worked on as one.
///
/// ```text
///  32-bit lane    0       1       2      3     4       5       6      7
///              band 0  band 1  band 2    0   band 0  band 1  band 2   0
///              └──── digit 2i ──────┘        └─── digit 2i + 1 ───┘
/// ```
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::grid::{Cells, Grid, ALL, EACH_BAND, EACH_ROW};
    use super::rules::State;
    use super::{search, Board, Solver};
    use std::arch::x86_64::*;
    use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

    const EACH_BOX: u32 = 0o111 * EACH_ROW;

    pub fn solver() -> Option<Solver> {
        /// The whole search is inlined here, and so compiled with these instructions.
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn solve(clues: &Board, untried: &mut search::Untried<Packed>) -> Option<Board> {
            search::solve(clues, untried)
        }
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        if !found || cfg!(feature = "portable") {
            return None;
        }
        let mut untried = Vec::new();
        // SAFETY: the CPU has just been found to have these features.
        Some(Box::new(move |clues| unsafe { solve(clues, &mut untried) }))
    }

    #[derive(Clone, Copy)]
    struct Packed {
        /// The tenth digit has no places.
        places: [Vector; 5],
        /// The same in both halves.
        open: Vector,
    }

    impl From<Grid> for Packed {
        #[inline(always)]
        fn from(Grid { places, open }: Grid) -> Self {
            let two_digits =
                |i: usize| Vector::new([places[2 * i], *places.get(2 * i + 1).unwrap_or(&0)]);
            Self { places: std::array::from_fn(two_digits), open: Vector::new([open; 2]) }
        }
    }

    impl From<Packed> for Grid {
        #[inline(always)]
        fn from(packed: Packed) -> Self {
            let places = std::array::from_fn(|digit| packed.places[digit / 2].halves()[digit % 2]);
            Self { places, open: packed.open() }
        }
    }

    impl State for Packed {
        #[inline(always)]
        fn propagate(&mut self) -> bool {
            loop {
                let Some(open) = sweep(&mut self.places, self.open) else { return false };
                if (std::mem::replace(&mut self.open, open) ^ open).is_zero() {
                    return true;
                }
            }
        }

        #[inline(always)]
        fn open(&self) -> Cells {
            self.open.halves()[0]
        }

        #[inline(always)]
        fn close(&mut self, cells: Cells) {
            self.open = self.open & !Vector::new([cells; 2]);
        }

        #[inline(always)]
        fn pairs(&self) -> Cells {
            let (mut one, mut two, mut three) = (splat(0), splat(0), splat(0));
            for places in self.places {
                (one, two, three) = (one | places, two | (one & places), three | (two & places));
            }
            let three = three | (two & one.swap());
            (self.open & !(three | three.swap())).halves()[0]
        }

        #[inline(always)]
        fn split(&mut self, cell: Cells) -> Self {
            let (mut otherwise, cell) = (*self, Vector::new([cell; 2]));
            let mut seen = splat(0);
            for (places, others) in self.places.iter_mut().zip(&mut otherwise.places) {
                let here = *places & cell;
                // All but the lowest candidate: one in an earlier vector or in the low half came first.
                let later = here & (seen | (here.swap() & Vector::new([0, ALL])));
                *others = *places ^ here ^ later;
                *places = *places ^ later;
                seen = seen | here | here.swap();
            }
            self.open = self.open & !cell;
            otherwise
        }
    }

    #[inline(always)]
    fn sweep(places: &mut [Vector; 5], open: Vector) -> Option<Vector> {
        for places in places.iter_mut() {
            let closed = *places & !open;
            *places = closed | (*places & !whole_rows(closed));
        }
        let (first, rest) = places.split_at_mut(3);
        fit_bands(first);
        fit_bands(rest);
        let tables = [fit_stacks(first), fit_stacks(rest)];
        // Each digit must have kept a place in each band. `absent` marks the tables of no digit.
        let absent =
            Vector::new([0o1000 << 20, 0o1000 << 20 | 0o1000 << 10].map(|x| x * EACH_BAND));
        let homeless =
            (guards(tables[0]) & (guards(tables[1]) | absent)) ^ guards(Vector::new([ALL; 2]));

        let mut undecided = [splat(0); 5];
        let (mut taken, mut any_later) = (splat(0), splat(0));
        for (&places, undecided) in places.iter().zip(&mut undecided) {
            let later = places & (places + splat(0o777 * EACH_ROW));
            *undecided = whole_rows(later);
            taken = taken | (places & !*undecided);
            any_later = any_later | later;
        }
        taken = taken | taken.swap();
        let (mut one, mut two) = (splat(0), splat(0));
        for (places, undecided) in places.iter_mut().zip(undecided) {
            *places = *places & !(taken & undecided);
            (one, two) = (one | *places, two | (one & *places));
        }
        let (alive, still_open) = (one | one.swap(), two | two.swap() | (one & one.swap()));
        let faults =
            homeless | (any_later & !open) | (alive ^ Vector::new([ALL; 2])) | (still_open & taken);
        faults.is_zero().then_some(still_open)
    }

    #[inline(always)]
    fn whole_rows(cells: Vector) -> Vector {
        guards(cells) - (guards(cells) >> 9)
    }

    /// The guard bit of every row that holds one of `cells`.
    #[inline(always)]
    fn guards(cells: Vector) -> Vector {
        (cells + splat(0o777 * EACH_ROW)) & splat(EACH_ROW << 9)
    }

    /// Vector i keeps its table in bit 2 - i of each three cells where a row meets a box.
    #[inline(always)]
    fn fit_bands(group: &mut [Vector]) {
        let mut table = splat(0);
        for (i, &places) in (0..).zip(group.iter()) {
            let carried = (places & splat(0b011 * EACH_BOX)) + splat(0b011 * EACH_BOX);
            table = table | ((carried | places) & splat(0b100 * EACH_BOX)) >> i;
        }
        let one = table.rotate(3, 0o077 * EACH_ROW, 6, 0o700 * EACH_ROW);
        let two = table.rotate(6, 0o007 * EACH_ROW, 3, 0o770 * EACH_ROW);
        let fits = ((one & two.next_row()) | (two & one.next_row())).next_row();
        for (i, places) in (0..).zip(group) {
            let fits = fits >> (2 - i) & splat(EACH_BOX);
            *places = *places & ((fits << 3) - fits);
        }
    }

    /// Vector i keeps its table in row i of each band. Returns what is left of the tables.
    #[inline(always)]
    fn fit_stacks(group: &mut [Vector]) -> Vector {
        let mut table = splat(0);
        for (i, &places) in (0..).zip(group.iter()) {
            table = table | ((places | places >> 10 | places >> 20) & splat(0o777)) << (10 * i);
        }
        let one = table.rotate(1, 0b011 * EACH_BOX, 2, 0b100 * EACH_BOX);
        let two = table.rotate(2, EACH_BOX, 1, 0b110 * EACH_BOX);
        let fits = ((one & two.next_band()) | (two & one.next_band())).next_band();
        for (i, places) in (0..).zip(group) {
            let fits = fits >> (10 * i) & splat(0o777);
            *places = *places & (fits | fits << 10 | fits << 20);
        }
        table & fits
    }

    /// Eight 32-bit lanes. Only `solver` leads to code that makes one.
    #[derive(Clone, Copy)]
    struct Vector(__m256i);

    #[inline(always)]
    fn splat(word: u32) -> Vector {
        Vector::new([Cells::from(word) * (1 | 1 << 32 | 1 << 64 | 1 << 96); 2])
    }

    // SAFETY, for every block below: a `Vector` exists only once AVX2 has been detected, and these
    // intrinsics touch no memory.
    impl Vector {
        #[inline(always)]
        fn new([low, high]: [Cells; 2]) -> Self {
            Self(unsafe {
                _mm256_setr_epi64x(low as i64, (low >> 64) as i64, high as i64, (high >> 64) as i64)
            })
        }

        #[inline(always)]
        fn halves(self) -> [Cells; 2] {
            let join =
                |low: i64, high: i64| Cells::from(low as u64) | Cells::from(high as u64) << 64;
            unsafe {
                [
                    join(_mm256_extract_epi64::<0>(self.0), _mm256_extract_epi64::<1>(self.0)),
                    join(_mm256_extract_epi64::<2>(self.0), _mm256_extract_epi64::<3>(self.0)),
                ]
            }
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
        }

        /// Exchanges the two digits.
        #[inline(always)]
        fn swap(self) -> Self {
            Self(unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) })
        }

        #[inline(always)]
        fn next_band(self) -> Self {
            Self(unsafe { _mm256_shuffle_epi32::<0b11_00_10_01>(self.0) })
        }

        #[inline(always)]
        fn next_row(self) -> Self {
            self.rotate(10, u32::MAX, 20, 0o777 << 20)
        }

        /// Moves some bits `down` into the mask `low`, and wraps the others `up` into `high`.
        #[inline(always)]
        fn rotate(self, down: u32, low: u32, up: u32, high: u32) -> Self {
            (self >> down & splat(low)) | (self << up & splat(high))
        }
    }

    macro_rules! operators {
        ($($trait:ident<$right:ty>::$method:ident = |$a:ident, $b:ident| $result:expr;)*) => {$(
            impl $trait<$right> for Vector {
                type Output = Self;

                #[inline(always)]
                fn $method(self, $b: $right) -> Self {
                    let $a = self;
                    Self(unsafe { $result })
                }
            }
        )*};
    }

    operators! {
        BitAnd<Vector>::bitand = |a, b| _mm256_and_si256(a.0, b.0);
        BitOr<Vector>::bitor = |a, b| _mm256_or_si256(a.0, b.0);
        BitXor<Vector>::bitxor = |a, b| _mm256_xor_si256(a.0, b.0);
        Add<Vector>::add = |a, b| _mm256_add_epi32(a.0, b.0);
        Sub<Vector>::sub = |a, b| _mm256_sub_epi32(a.0, b.0);
        Shl<u32>::shl = |a, bits| _mm256_sllv_epi32(a.0, splat(bits).0);
        Shr<u32>::shr = |a, bits| _mm256_srlv_epi32(a.0, splat(bits).0);
    }

    impl Not for Vector {
        type Output = Self;

        #[inline(always)]
        fn not(self) -> Self {
            self ^ splat(u32::MAX)
        }
    }
}

mod input {
    use std::io::{self, Read};

    const MAX_BYTES: usize = 256 << 20;

    /// All of stdin, without the marks that editors and web pages leave in it.
    pub fn read() -> Result<String, String> {
        let mut bytes = Vec::with_capacity(1 << 16);
        let mut stdin = io::stdin().take(MAX_BYTES as u64 + 1);
        stdin.read_to_end(&mut bytes).map_err(|e| format!("cannot read the input: {e}"))?;
        if bytes.len() > MAX_BYTES {
            return Err("the input is larger than 256 MiB".into());
        }
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 1..=127, ..] | [1..=127, 0, ..] = *bytes {
            return Err("the input is UTF-16; save it as UTF-8".into());
        }
        if bytes.starts_with("\u{feff}".as_bytes()) {
            bytes.drain(..3);
        }
        let last = bytes.iter().rposition(|byte| !byte.is_ascii_whitespace());
        if let Some(ctrl_z) = last.filter(|&last| bytes[last] == 0x1A) {
            bytes.truncate(ctrl_z);
        }
        let no_break_spaces = ['\u{feff}', '\u{a0}', '\u{2007}', '\u{202f}'];
        Ok(match String::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => text,
            Ok(text) => text.replace(no_break_spaces, " "),
            Err(e) => String::from_utf8_lossy(e.as_bytes()).replace(no_break_spaces, " "),
        })
    }

    /// The start of `text`, quoted and safe to print.
    pub fn excerpt(text: &str) -> String {
        let shown: String = text.chars().take(20).collect();
        format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
    }
}

#[cfg(test)]
mod tests;
