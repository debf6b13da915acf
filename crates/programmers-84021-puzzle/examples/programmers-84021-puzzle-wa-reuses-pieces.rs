//! Never marks a piece as used.

use std::collections::BTreeSet;

type Shape = Vec<(i32, i32)>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (board, table) = text.split_once("]]").unwrap();
    let pieces: BTreeSet<_> = shapes(table, '1').into_iter().map(form).collect();
    let filled = shapes(board, '0').into_iter().map(form).filter(|hole| pieces.contains(hole));
    println!("{}", filled.flatten().count());
}

/// The groups of `value` among the digits of one line.
fn shapes(line: &str, value: char) -> Vec<Shape> {
    let digits: Vec<_> = line.chars().filter(char::is_ascii_digit).collect();
    let n = (digits.len() as f64).sqrt() as i32;
    let mut left: BTreeSet<_> =
        (0..n * n).filter(|&i| digits[i as usize] == value).map(|i| (i / n, i % n)).collect();
    let next_shape = || {
        let (mut shape, mut done) = (vec![left.pop_first()?], 0);
        while let Some(&(y, x)) = shape.get(done) {
            shape.extend(
                [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
                    .iter()
                    .filter_map(|cell| left.take(cell)),
            );
            done += 1;
        }
        Some(shape)
    };
    std::iter::from_fn(next_shape).collect()
}

/// The smallest form of `shape` among its four rotations.
fn form(mut shape: Shape) -> Shape {
    let turn = |_| {
        shape = shape.iter().map(|&(y, x)| (x, -y)).collect();
        shape.sort();
        shape.iter().map(|&(y, x)| (y - shape[0].0, x - shape[0].1)).collect()
    };
    (0..4).map(turn).min().unwrap()
}
