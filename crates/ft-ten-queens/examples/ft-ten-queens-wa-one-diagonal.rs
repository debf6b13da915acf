//! Leaves the absolute value out of the diagonal test, and so sees only one of the two diagonals.

fn main() {
    let mut out = String::new();
    place(&[], &mut out);
    print!("{out}");
}

fn place(rows: &[i32], out: &mut String) {
    if rows.len() == 10 {
        out.extend(rows.iter().map(i32::to_string).chain(["\n".into()]));
    }
    for row in 0..10 {
        if rows.iter().rev().zip(1..).all(|(&other, gap)| row != other && row - other != gap) {
            place(&[rows, &[row]].concat(), out);
        }
    }
}
