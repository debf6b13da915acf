//! Fills a cell only when a single digit fits it.

fn fill(board: &mut [u32]) {
    // Each pass that makes progress fills a cell, so 81 passes are enough.
    for _ in 0..81 {
        for cell in 0..81 {
            let fitting: Vec<u32> = (1..=9).filter(|&digit| fits(board, cell, digit)).collect();
            // The mistake: there may come a time when every blank has several.
            if board[cell] == 0 && fitting.len() == 1 {
                board[cell] = fitting[0];
            }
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
    print(&board);
}
