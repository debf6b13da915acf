//! Prints the count after the placements. The exercise only returns it.

fn main() {
    println!("{}", place(""));
}

fn place(rows: &str) -> usize {
    if rows.len() == 10 {
        println!("{rows}");
        return 1;
    }
    let is_safe = |row: &u8| {
        rows.bytes().rev().zip(1..).all(|(other, gap)| ![0, gap].contains(&other.abs_diff(*row)))
    };
    (b'0'..=b'9').filter(is_safe).map(|row| place(&format!("{rows}{}", char::from(row)))).sum()
}
