//! Ten queens as it is usually taught: one a column, each compared with the earlier ones.

pub fn placements() -> String {
    let mut out = String::new();
    extend(&mut Vec::new(), &mut out);
    out
}

fn extend(rows: &mut Vec<u8>, out: &mut String) {
    if rows.len() == 10 {
        out.extend(rows.iter().map(|row| char::from(b'0' + row)));
        out.push('\n');
        return;
    }
    for row in 0..10 {
        let mut earlier = rows.iter().rev().zip(1..);
        if earlier.all(|(&other, distance)| other != row && other.abs_diff(row) != distance) {
            rows.push(row);
            extend(rows, out);
            rows.pop();
        }
    }
}
