//! Backtracking: list the blanks, and try 1 to 9 in each against its row, column and box.

pub type Board = [u8; 81];

/// The first `most` solutions, smallest first; `None` if that takes more than `steps` placements.
pub fn solutions(clues: &Board, most: usize, steps: u64) -> Option<Vec<Board>> {
    let blanks: Vec<_> = (0..81).filter(|&cell| clues[cell] == 0).collect();
    let mut search = Search { board: *clues, found: Vec::new(), most, steps };
    let agrees = |cell: usize| {
        let mut others = *clues;
        others[cell] = 0;
        clues[cell] == 0 || allows(&others, cell, clues[cell])
    };
    if (0..81).all(agrees) {
        search.fill(&blanks)?;
    }
    Some(search.found)
}

struct Search {
    board: Board,
    found: Vec<Board>,
    most: usize,
    steps: u64,
}

impl Search {
    fn fill(&mut self, blanks: &[usize]) -> Option<()> {
        let Some((&cell, rest)) = blanks.split_first() else {
            self.found.push(self.board);
            return Some(());
        };
        for digit in 1..=9 {
            if self.found.len() < self.most && allows(&self.board, cell, digit) {
                self.steps = self.steps.checked_sub(1)?;
                self.board[cell] = digit;
                self.fill(rest)?;
                self.board[cell] = 0;
            }
        }
        Some(())
    }
}

/// Whether `digit` is absent from the row, the column and the box of `cell`.
pub fn allows(board: &Board, cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|i| {
        board[9 * row + i] != digit
            && board[9 * i + column] != digit
            && board[corner + i / 3 * 9 + i % 3] != digit
    })
}
