//! Reads, validates and generates pairs of grids.

use harness::Rng;

use super::textbook::{normalised, shapes, turned, Grid, Shape};

/// The value of a shape's cells: 0 in the game board, and 1 in the table.
const SHAPE_VALUES: [u8; 2] = [0, 1];

/// Reads the game board and the table, in either form.
pub fn parse(input: &str) -> Result<[Grid; 2], String> {
    let mut numbers = Vec::new();
    for word in input.replace(['[', ']', ','], " ").split_whitespace() {
        numbers.push(word.parse::<usize>().map_err(|error| error.to_string())?);
    }
    let starts_with_n = !input.contains('[') && !numbers.is_empty();
    let n = if starts_with_n {
        numbers.remove(0)
    } else {
        (numbers.len() as f64 / 2.0).sqrt() as usize
    };
    if n == 0 || numbers.len() != 2 * n * n || numbers.iter().any(|&cell| cell > 1) {
        return Err("expected two square grids of 0 and 1".into());
    }
    let cells: Vec<u8> = numbers.iter().map(|&cell| cell as u8).collect();
    let rows: Grid = cells.chunks(n).map(|row| row.to_vec()).collect();
    Ok([rows[..n].to_vec(), rows[n..].to_vec()])
}

fn render(game_board: &Grid, table: &Grid) -> String {
    format!("{game_board:?}\n{table:?}\n").replace(' ', "")
}

pub fn validate(input: &str) -> Result<(), String> {
    for (grid, value) in parse(input)?.into_iter().zip(SHAPE_VALUES) {
        if !(3..=50).contains(&grid.len()) {
            return Err("expected n from 3 to 50".into());
        }
        let shapes = shapes(grid, value);
        if shapes.is_empty() || shapes.iter().any(|shape| shape.len() > 6) {
            return Err("expected at least one shape in each grid, and 1 to 6 cells in each".into());
        }
    }
    Ok(())
}

/// Both grids draw on one small stock of shapes, turned and mirrored, so that many pieces fit or
/// nearly fit.
pub fn generate(rng: &mut Rng, size: usize) -> String {
    let n = (3 + size * size / 190).min(50);
    let most_cells = (2 * n - 2).min(6);
    let mut stock = Vec::new();
    for _ in 0..rng.range(1..=n) {
        stock.push(random_shape(rng, most_cells));
    }
    let [game_board, table] = SHAPE_VALUES.map(|value| {
        let drops = rng.range(1..=n * n);
        random_grid(rng, n, value, &stock, drops)
    });
    render(&game_board, &table)
}

/// Two grids that are crowded with shapes of every kind.
pub fn dense(rng: &mut Rng, n: usize) -> String {
    let mut stock = Vec::new();
    for _ in 0..1000 {
        stock.push(random_shape(rng, 6));
    }
    let [game_board, table] = SHAPE_VALUES.map(|value| random_grid(rng, n, value, &stock, n * n));
    render(&game_board, &table)
}

/// Grows a shape from one cell. Taking the greater of two sizes favours the large shapes.
fn random_shape(rng: &mut Rng, most_cells: usize) -> Shape {
    let cells = rng.range(1..=most_cells).max(rng.range(1..=most_cells));
    let mut shape = vec![(0, 0)];
    while shape.len() < cells {
        let (y, x) = *rng.pick(&shape);
        let next = *rng.pick(&[(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
        if !shape.contains(&next) {
            shape.push(next);
        }
    }
    shape
}

/// Drops shapes from `stock` at random places, and keeps those that fit. Their cells hold `value`.
fn random_grid(rng: &mut Rng, n: usize, value: u8, stock: &[Shape], drops: usize) -> Grid {
    let mut grid = vec![vec![1 - value; n]; n];
    for _ in 0..drops {
        let shape = random_variant(rng, stock);
        place_if_free(rng, &mut grid, value, &shape);
    }
    // A legal grid has at least one shape. If none would fit, one cell of a shape always does.
    if !grid.concat().contains(&value) {
        let mut shape = random_mirror_image(rng, stock);
        shape.truncate(1);
        place_if_free(rng, &mut grid, value, &shape);
    }
    grid
}

/// A shape from `stock`, perhaps mirrored, and turned.
fn random_variant(rng: &mut Rng, stock: &[Shape]) -> Shape {
    let shape = random_mirror_image(rng, stock);
    normalised(turned(&shape, rng.range(0..=3)))
}

/// A shape from `stock`, which is mirrored three times in ten.
fn random_mirror_image(rng: &mut Rng, stock: &[Shape]) -> Shape {
    let direction = if rng.chance(30) { -1 } else { 1 };
    rng.pick(stock).iter().map(|&(y, x)| (y, direction * x)).collect()
}

/// Draws `shape` at a random place, if it lies inside the grid there and touches no other.
fn place_if_free(rng: &mut Rng, grid: &mut Grid, value: u8, shape: &Shape) {
    let n = grid.len();
    let top = rng.range(0..=n - 1);
    let left = rng.range(0..=n - 1);
    let cells: Vec<_> = shape.iter().map(|&(y, x)| (top + y as usize, left + x as usize)).collect();
    for &(y, x) in &cells {
        if y >= n || x >= n {
            return;
        }
        // A step off the top or the left wraps around to a huge index, which is outside too.
        let around =
            [(y, x), (y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
        if around.iter().any(|&(y, x)| y < n && x < n && grid[y][x] == value) {
            return;
        }
    }
    for (y, x) in cells {
        grid[y][x] = value;
    }
}
