//! The puzzle, step 2: give each shape a name that turning does not change, and count the pieces
//! of each name. A hole then needs one look-up, and no trials.

use std::collections::HashMap;

/// Rows of 0 and 1.
pub type Grid = Vec<Vec<u8>>;
/// Cells, as (row, column).
pub type Shape = Vec<(i32, i32)>;

pub fn solution(game_board: Grid, table: Grid) -> usize {
    let mut pieces_named: HashMap<Shape, u32> = HashMap::new();
    for piece in shapes(table, 1) {
        *pieces_named.entry(name(&piece)).or_default() += 1;
    }
    let mut filled = 0;
    for hole in shapes(game_board, 0) {
        let pieces = pieces_named.entry(name(&hole)).or_default();
        if *pieces > 0 {
            *pieces -= 1;
            filled += hole.len();
        }
    }
    filled
}

/// The smallest of a shape's four rotations. Two shapes have one name exactly when they fit.
fn name(shape: &Shape) -> Shape {
    (0..4).map(|turns| normalised(turned(shape, turns))).min().unwrap()
}

/// The connected groups of `value`.
pub fn shapes(mut grid: Grid, value: u8) -> Vec<Shape> {
    let n = grid.len();
    let mut shapes = Vec::new();
    for row in 0..n {
        for column in 0..n {
            if grid[row][column] == value {
                shapes.push(flood(&mut grid, value, (row as i32, column as i32)));
            }
        }
    }
    shapes
}

/// Lists the cells that are connected to `start`, and erases them so that none is listed twice.
fn flood(grid: &mut Grid, value: u8, start: (i32, i32)) -> Shape {
    let n = grid.len() as i32;
    let mut shape = Vec::new();
    let mut pending = vec![start];
    while let Some((row, column)) = pending.pop() {
        let is_inside = (0..n).contains(&row) && (0..n).contains(&column);
        if is_inside && grid[row as usize][column as usize] == value {
            grid[row as usize][column as usize] = 1 - value;
            shape.push((row, column));
            pending.extend([(row - 1, column), (row + 1, column)]);
            pending.extend([(row, column - 1), (row, column + 1)]);
        }
    }
    shape
}

/// Moves a shape to the origin and sorts its cells, so that equal shapes become equal lists.
pub fn normalised(shape: Shape) -> Shape {
    let top = shape.iter().map(|&(row, _)| row).min().unwrap();
    let left = shape.iter().map(|&(_, column)| column).min().unwrap();
    let mut moved: Shape = shape.iter().map(|&(row, column)| (row - top, column - left)).collect();
    moved.sort();
    moved
}

/// The shape after some quarter turns clockwise.
pub fn turned(shape: &Shape, turns: usize) -> Shape {
    let mut turned = shape.clone();
    for _ in 0..turns {
        for (row, column) in &mut turned {
            (*row, *column) = (*column, -*row);
        }
    }
    turned
}

/// Reads the two nested arrays, or `n` and then the rows of both grids.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let plain = text.replace(['[', ']', ','], " ");
    let mut words = plain.split_whitespace();
    if !text.contains('[') {
        words.next(); // This is n, which also follows from the number of cells.
    }
    let cells: Vec<u8> = words.map(|word| word.parse().unwrap()).collect();
    let n = (cells.len() as f64 / 2.0).sqrt() as usize;
    let rows: Grid = cells.chunks(n).map(|row| row.to_vec()).collect();
    println!("{}", solution(rows[..n].to_vec(), rows[n..].to_vec()));
}
