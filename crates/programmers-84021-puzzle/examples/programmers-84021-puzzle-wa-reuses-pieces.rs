//! Never marks a piece as used.

use std::collections::BTreeSet;

type Shape = Vec<(i32, i32)>;

fn solution(board: &str, table: &str) -> usize {
    let pieces: BTreeSet<Shape> = shapes(table, '1').into_iter().map(name).collect();
    let mut filled = 0;
    for hole in shapes(board, '0') {
        let hole = name(hole);
        // The mistake: the piece stays in the set.
        if pieces.contains(&hole) {
            filled += hole.len();
        }
    }
    filled
}

/// The smallest of a shape's four rotations, each sorted and moved to start at (0, 0).
fn name(mut shape: Shape) -> Shape {
    let mut rotations = Vec::new();
    for _ in 0..4 {
        shape = shape.iter().map(|&(y, x)| (x, -y)).collect();
        shape.sort();
        let (first_y, first_x) = shape[0];
        rotations.push(shape.iter().map(|&(y, x)| (y - first_y, x - first_x)).collect());
    }
    rotations.into_iter().min().unwrap()
}

/// The connected groups of `value` in a square grid, which is given as text.
fn shapes(grid: &str, value: char) -> Vec<Shape> {
    let digits: Vec<char> = grid.chars().filter(char::is_ascii_digit).collect();
    let n = (digits.len() as f64).sqrt() as i32;
    let mut unvisited = BTreeSet::new();
    for cell in 0..n * n {
        if digits[cell as usize] == value {
            unvisited.insert((cell / n, cell % n));
        }
    }
    let mut shapes = Vec::new();
    while let Some(first) = unvisited.pop_first() {
        let mut shape = Vec::new();
        let mut pending = vec![first];
        while let Some((y, x)) = pending.pop() {
            shape.push((y, x));
            for neighbour in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)] {
                if unvisited.remove(&neighbour) {
                    pending.push(neighbour);
                }
            }
        }
        shapes.push(shape);
    }
    shapes
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (board, table) = text.split_once("]]").unwrap();
    println!("{}", solution(board, table));
}
