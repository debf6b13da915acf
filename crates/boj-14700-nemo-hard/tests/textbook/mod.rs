//! A broken-profile DP over the shorter side: the state is the last `width + 1` cells.

pub fn count(n: usize, m: usize) -> u32 {
    let add = |a: u32, b: u32| (a + b) % 1_000_000_007;
    let width = n.min(m);
    // Bit 0 is the upper-left neighbour, bit 1 the upper one, and bit `width` the left one.
    let neighbours = 0b11 | 1 << width;
    let mut ways = vec![0; 2 << width];
    ways[0] = 1;
    for cell in 0..n * m {
        let is_first_in_row = cell % width == 0;
        let mut next = vec![0; ways.len()];
        for (profile, &count) in ways.iter().enumerate() {
            let (empty, filled) = (profile >> 1, profile >> 1 | 1 << width);
            next[empty] = add(next[empty], count);
            if is_first_in_row || profile & neighbours != neighbours {
                next[filled] = add(next[filled], count);
            }
        }
        ways = next;
    }
    ways.into_iter().fold(0, add)
}
