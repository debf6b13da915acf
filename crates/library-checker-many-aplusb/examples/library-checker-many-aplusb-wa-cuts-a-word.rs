//! Wrong: it splits each 64 KB into words by itself, so a number that lies across two of them
//! becomes two numbers. Every small input passes.

use std::io::{self, Read};

fn main() {
    let mut numbers: Vec<u64> = Vec::new();
    loop {
        let piece = io::read_to_string(io::stdin().take(1 << 16)).unwrap();
        if piece.is_empty() {
            break;
        }
        for word in piece.split_ascii_whitespace() {
            numbers.push(word.parse().unwrap());
        }
    }
    for pair in numbers[1..].chunks_exact(2) {
        println!("{}", pair[0] + pair[1]);
    }
}
