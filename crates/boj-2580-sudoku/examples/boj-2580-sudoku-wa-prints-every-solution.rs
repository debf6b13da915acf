//! Goes on searching after it has printed a solution.

fn fill(board: &mut [u32]) {
    let Some(cell) = board.iter().position(|&digit| digit == 0) else {
        print(board);
        // The mistake: nothing tells the callers to stop.
        return;
    };
    for digit in 1..=9 {
        if fits(board, cell, digit) {
            board[cell] = digit;
            fill(board);
            board[cell] = 0;
        }
    }
}

/// Whether `digit` is absent from the row, the column and the box of `cell`.
fn fits(board: &[u32], cell: usize, digit: u32) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|i| {
        board[9 * row + i] != digit
            && board[9 * i + column] != digit
            && board[corner + i / 3 * 9 + i % 3] != digit
    })
}

fn print(board: &[u32]) {
    for row in board.chunks(9) {
        let digits: Vec<String> = row.iter().map(u32::to_string).collect();
        println!("{}", digits.join(" "));
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    fill(&mut board);
}
