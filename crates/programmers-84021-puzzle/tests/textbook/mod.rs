//! Flood fill, normalise, then try every unused piece in four rotations on every hole.

pub type Grid = Vec<Vec<u8>>;
/// Cells as (row, column).
pub type Shape = Vec<(i32, i32)>;

pub fn solution(game_board: &Grid, table: &Grid) -> usize {
    let mut pieces = shapes(table, 1);
    let mut filled = 0;
    for hole in shapes(game_board, 0).into_iter().map(normalised) {
        let fits = |piece: &Shape| (0..4).any(|turns| normalised(turned(piece, turns)) == hole);
        if let Some(index) =
            pieces.iter().position(|piece| piece.len() == hole.len() && fits(piece))
        {
            filled += pieces.swap_remove(index).len();
        }
    }
    filled
}

/// The 4-connected groups of `value`, by flood fill.
pub fn shapes(grid: &Grid, value: u8) -> Vec<Shape> {
    let (mut grid, n) = (grid.clone(), grid.len() as i32);
    let mut shapes = Vec::new();
    for start in 0..n * n {
        let (mut shape, mut pending) = (Vec::new(), vec![(start / n, start % n)]);
        while let Some((y, x)) = pending.pop() {
            if (0..n).contains(&y) && (0..n).contains(&x) && grid[y as usize][x as usize] == value {
                grid[y as usize][x as usize] = 1 - value;
                shape.push((y, x));
                pending.extend([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
            }
        }
        if !shape.is_empty() {
            shapes.push(shape);
        }
    }
    shapes
}

/// Moved to the origin, with its cells sorted.
pub fn normalised(mut shape: Shape) -> Shape {
    let top = shape.iter().map(|cell| cell.0).min().unwrap_or(0);
    let left = shape.iter().map(|cell| cell.1).min().unwrap_or(0);
    shape.iter_mut().for_each(|cell| *cell = (cell.0 - top, cell.1 - left));
    shape.sort();
    shape
}

pub fn turned(shape: &Shape, turns: usize) -> Shape {
    shape.iter().map(|&cell| (0..turns).fold(cell, |(y, x), _| (x, -y))).collect()
}
