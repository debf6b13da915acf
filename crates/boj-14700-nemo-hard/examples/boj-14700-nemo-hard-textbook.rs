//! Nemo Nemo (Hard) by a broken-profile DP: go cell by cell, and count together all the grids
//! that agree in their last `width + 1` cells, the *profile*.
//!
//! ```text
//!   . 0 1 2      the bits of the profile, for width 4, when the cell ? is next:
//!   3 4 ?        0 is its upper-left neighbour, 1 its upper one, and `width` its left one
//! ```

const MODULUS: u32 = 1_000_000_007;

pub fn count(n: usize, m: usize) -> u32 {
    // Turning the grid keeps the count, and short rows make few profiles.
    let width = n.min(m);
    let neighbours = 0b11 | (1 << width);
    let mut ways = vec![0; 1 << (width + 1)];
    ways[0] = 1;
    for cell in 0..n * m {
        let is_first_in_row = cell % width == 0;
        let mut next = vec![0; ways.len()];
        for (profile, &grids) in ways.iter().enumerate() {
            // The oldest cell leaves at bit 0, and the new one enters at bit `width`.
            let empty = profile >> 1;
            let filled = empty | (1 << width);
            next[empty] = (next[empty] + grids) % MODULUS;
            if is_first_in_row || profile & neighbours != neighbours {
                next[filled] = (next[filled] + grids) % MODULUS;
            }
        }
        ways = next;
    }
    let mut total = 0;
    for grids in ways {
        total = (total + grids) % MODULUS;
    }
    total
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sides: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(sides[0], sides[1]));
}
