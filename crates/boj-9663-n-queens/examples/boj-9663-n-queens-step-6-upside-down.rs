//! N-Queen, step 6: turning a board upside down swaps its halves, which halves the work again.
//!
//! An odd board has a row to spare, so there we look at the queen of the middle column. It is above
//! the middle row as often as below it, and boards that have it in the centre are counted apart.

/// A set of columns, one bit each.
type Columns = u32;

/// The occupied diagonals that cross the cut. Bit x stands for the ↘ diagonal through the corner
/// between columns x - 1 and x, and bit 16 + x for the ↙ diagonal through it. So N is at most 16.
type Edge = u32;

pub fn count(n: usize) -> u64 {
    let all: Columns = (1 << n) - 1;
    let middle_column = if n % 2 == 1 { 1 << (n / 2) } else { 0 };
    let mut ways = 0;
    for above in 0..=all {
        if above.count_ones() as usize != n / 2 {
            continue;
        }
        // If `above` has the middle column, `below` gets one column more than it. If not, the
        // middle column goes to neither, and its queen is in the centre.
        let below = all & !above & !middle_column;
        let copies = symmetric_copies(above, below, n);
        if copies == 0 {
            continue;
        }
        let mut upper = Vec::new();
        list_halves(above, 0, 0, &mut upper);
        if middle_column & !above != 0 {
            upper = with_centre_queen(&upper, middle_column);
        }
        let mut lower = Vec::new();
        list_halves(below, 0, 0, &mut lower);
        // Halves are listed by their bottom edges, but a lower half meets the cut with its top.
        for edge in &mut lower {
            *edge = upside_down(*edge);
        }
        ways += copies * count_fits(&upper, &lower);
    }
    ways
}

/// How many ways to share the columns this one stands for, or 0 if another stands for it. Mirrored
/// and upside-down images have equal counts, and only the one with the smallest `above` is counted.
fn symmetric_copies(above: Columns, below: Columns, n: usize) -> u64 {
    let mirror = |set: Columns| set.reverse_bits() >> (32 - n);
    let mut images = vec![above, mirror(above)];
    // `count` never tries the taller half on top. Such an image is counted here, but cannot win.
    if above.count_ones() == below.count_ones() {
        images.extend([below, mirror(below)]);
    }
    let mut identical = 0;
    for image in images {
        if image < above {
            return 0;
        }
        if image == above {
            identical += 1;
        }
    }
    4 / identical
}

/// Adds a row with this queen below each half that does not attack it.
fn with_centre_queen(halves: &[Edge], queen: Columns) -> Vec<Edge> {
    let mut taller = Vec::new();
    for edge in halves {
        let (falling, rising) = (edge & 0xFFFF, edge >> 17);
        if queen & (falling | rising) == 0 {
            taller.push(edge_above((falling | queen) << 1, (rising | queen) >> 1));
        }
    }
    taller
}

/// Lists the bottom edge of every way to finish a half on the `unused` columns. The other two sets
/// are the columns of its next row that are attacked along a ↘ and along a ↙ diagonal.
fn list_halves(unused: Columns, falling: Columns, rising: Columns, edges: &mut Vec<Edge>) {
    if unused == 0 {
        edges.push(edge_above(falling, rising));
        return;
    }
    let mut free = unused & !(falling | rising);
    while free != 0 {
        let queen = free & free.wrapping_neg(); // the lowest bit
        free ^= queen;
        list_halves(unused ^ queen, (falling | queen) << 1, (rising | queen) >> 1, edges);
    }
}

/// The edge above a row that is attacked in these columns. A ↘ diagonal enters column x by corner
/// x, and a ↙ diagonal by corner x + 1. Corners from 16 on are outside the board, and are dropped.
fn edge_above(falling: Columns, rising: Columns) -> Edge {
    (falling & 0xFFFF) | (rising << 17)
}

/// Turning a half upside down swaps ↘ and ↙.
fn upside_down(edge: Edge) -> Edge {
    edge.rotate_left(16)
}

/// Counts the pairs of an upper and a lower edge that share no diagonal.
fn count_fits(upper: &[Edge], lower: &[Edge]) -> u64 {
    // With a counter as wide as an edge, the compiler tests several edges at once.
    let mut fits: u32 = 0;
    for edge in upper {
        for other in lower {
            if edge & other == 0 {
                fits += 1;
            }
        }
    }
    u64::from(fits)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = text.trim().parse().unwrap();
    println!("{}", count(n));
}
