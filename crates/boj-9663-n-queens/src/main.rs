//! N-Queen: <https://www.acmicpc.net/problem/9663>
//!
//! Count the ways to place N queens on an N×N board so that none attacks another.
//!
//! Backtracking solves the bottom of the board again for every way to fill the top. We cut the
//! board across the middle instead. Two pieces fit if they share no column and no diagonal that
//! crosses the cut, so for each set of columns we list the upper halves that use it, list the
//! lower halves that use the rest, and count the pairs that fit. A half is made in the same way,
//! from two strips of at most four rows. Joining pieces is the idea of Evgeny Kluev's counter.
//!
//! Cost: at N = 14, 0.4 million halves in place of 27 million partial boards. Valid for N ≤ 16.

use std::io::{self, ErrorKind, Read, Write};
use std::ops::Range;
use std::process::ExitCode;

const MAX_N: u32 = 16;

/// A set of columns, one bit each.
type Columns = u16;

/// The occupied diagonals that cross a horizontal cut. Bit x stands for the ↘ diagonal through
/// the corner between columns x - 1 and x, and bit 16 + x for the ↙ diagonal through it.
///
/// ```text
///     . . Q . .
///     . / . \ .      ↘ crosses at x = 4, ↙ at x = 1
///    +-+-+-+-+-+
///    0 1 2 3 4 5
/// ```
type Edge = u32;

/// No diagonal through x = 0 has cells on both sides of the cut, so bits 0 and 16 stay clear.
const CROSSING: Edge = 0xFFFE_FFFE;

fn solve(n: u32) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return count_boards(n, avx2);
    }
    count_boards(n, Portable)
}

/// Tries each way to share the columns between the two halves, and counts the halves that fit.
///
/// An odd board has a middle row to spare. The queen of its middle column is in one of three
/// places:
///
/// - Above the middle row. Then that row is part of the lower half, which is one row taller.
/// - Below it. These boards are the first kind upside down, so `symmetric_copies` counts them.
/// - In the centre. Then the halves are equally tall, and the centre's row lies between them.
fn count_boards(n: u32, mut loops: impl InnerLoops) -> u64 {
    let strips = Strips::new(n);
    let all_columns = Columns::MAX >> (Columns::BITS - n);
    let middle_column = if n % 2 == 1 { 1 << (n / 2) } else { 0 };
    let mut upper = Vec::new();
    let mut lower = Vec::new();
    let mut total = 0;
    for above in sets_of_size(n / 2, n) {
        // If `above` has the middle column, `below` gets one column more than it. If not, the
        // middle column goes to neither, and its queen is in the centre.
        let below = all_columns & !above & !middle_column;
        let copies = symmetric_copies(above, below, n);
        if copies == 0 {
            continue;
        }
        strips.list_halves(above, &loops, &mut upper);
        strips.list_halves(below, &loops, &mut lower);

        let has_centre_queen = middle_column & !above != 0;
        if has_centre_queen {
            // Add the centre's row to each upper half that does not attack it.
            let centre = below_queen(n / 2);
            upper.retain(|edge| edge & upside_down(centre) == 0);
            for edge in &mut upper {
                *edge = descend(*edge, 1) | centre;
            }
        }
        // Halves are listed by their bottom edges, but a lower half meets the cut with its top.
        for edge in &mut lower {
            *edge = upside_down(*edge);
        }
        total += copies * loops.count_fits(&upper, &lower);
    }
    total
}

/// How many ways to share the columns this one stands for, or 0 if another stands for it.
///
/// Mirroring a board mirrors the columns of its halves, and turning it upside down swaps them.
/// That gives four images with equal counts, and only the one with the smallest `above` is counted.
fn symmetric_copies(above: Columns, below: Columns, n: u32) -> u64 {
    let mirror = |set: Columns| set.reverse_bits() >> (Columns::BITS - n);
    let images = [above, mirror(above), below, mirror(below)];
    // `count_boards` never puts the taller half on top, so then only the mirror image competes.
    let is_equally_tall = above.count_ones() == below.count_ones();
    let competitors = if is_equally_tall { &images[..] } else { &images[..2] };

    let mut identical = 0;
    for &image in competitors {
        if image < above {
            return 0;
        }
        if image == above {
            identical += 1;
        }
    }
    // The images that do not compete are never tried, so they are counted here too.
    4 / identical
}

/// Every set of `size` among `n` bits, in ascending order.
fn sets_of_size(size: u32, n: u32) -> impl Iterator<Item = Columns> {
    let smallest = (1 << size) - 1;
    std::iter::successors(Some(smallest), |&set| next_of_same_size(set))
        .take_while(move |&set| set < 1 << n)
        .map(|set| set as Columns)
}

/// The next larger number with as many bits set (Gosper's hack). The top bit of the lowest run of
/// ones moves up one place, and the rest of that run drops to the bottom.
///
/// ```text
///   set                  1 0 0 1 1 1 0 0
///   carried              1 0 1 0 0 0 0 0      the set plus its lowest bit
///   changed              0 0 1 1 1 1 0 0      the run, and one bit more
///   rest_of_run          0 0 0 0 0 0 1 1
/// ```
fn next_of_same_size(set: u32) -> Option<u32> {
    if set == 0 {
        return None;
    }
    let lowest_bit = set & set.wrapping_neg();
    let carried = set + lowest_bit;
    let changed = set ^ carried;
    let rest_of_run = changed >> (set.trailing_zeros() + 2);
    Some(carried | rest_of_run)
}

/// The bottom edge of a row with a queen in `column`: ↘ leaves by the corner to its right, and ↙
/// by the corner to its left.
fn below_queen(column: u32) -> Edge {
    edge_of(1 << (column + 1), 1 << column)
}

/// The same diagonals, seen at a cut `rows` further down.
fn descend(edge: Edge, rows: u32) -> Edge {
    let down_right = edge & 0xFFFF;
    let down_left = edge >> 16;
    edge_of(down_right << rows, down_left >> rows)
}

/// Packs the corners of the ↘ and the ↙ diagonals, and drops those that have left the board.
fn edge_of(down_right: u32, down_left: u32) -> Edge {
    ((down_right & 0xFFFF) | (down_left << 16)) & CROSSING
}

/// Turning a piece upside down swaps ↘ and ↙.
fn upside_down(edge: Edge) -> Edge {
    edge.rotate_left(16)
}

/// The indices of the strips that use one set of columns.
type Group = Range<usize>;

/// One way to share the columns of a half between its two strips.
#[derive(Clone)]
struct Split {
    upper: Group,
    lower: Group,
}

/// Every strip of a few rows whose queens leave each other alone, grouped by its columns. All that
/// we keep of strip i is its two edges, `tops[i]` and `bottoms[i]`.
struct Strips {
    tops: Vec<Edge>,
    bottoms: Vec<Edge>,
    groups: Vec<Group>,
    /// For each set of columns, the index of its group.
    group_of: Vec<u16>,
}

impl Strips {
    /// Starts from the strip of no rows, and adds one row at a time below the shorter strips.
    fn new(n: u32) -> Self {
        let mut strips =
            Self { tops: vec![0], bottoms: vec![0], groups: Vec::new(), group_of: vec![0; 1 << n] };
        strips.groups.push(0..1);
        for rows in 1..=n.div_ceil(4) {
            for columns in sets_of_size(rows, n) {
                strips.add_group(columns);
            }
        }
        // This padding lets a vector of eight edges be loaded from the last strip on.
        strips.tops.extend([0; 8]);
        strips.bottoms.extend([0; 8]);
        strips
    }

    /// Lists the strips on `columns`. The queen of the last row is in one of them, and above it is
    /// a strip on all the others.
    fn add_group(&mut self, columns: Columns) {
        let start = self.tops.len();
        let rows_above = columns.count_ones() - 1;
        for column_bit in each_bit(columns) {
            let queen = below_queen(column_bit.trailing_zeros());
            let queen_at_top = upside_down(descend(queen, rows_above));
            for above in self.group(columns ^ column_bit) {
                if self.bottoms[above] & upside_down(queen) == 0 {
                    self.tops.push(self.tops[above] | queen_at_top);
                    self.bottoms.push(descend(self.bottoms[above], 1) | queen);
                }
            }
        }
        self.group_of[usize::from(columns)] = self.groups.len() as u16;
        self.groups.push(start..self.tops.len());
    }

    fn group(&self, columns: Columns) -> Group {
        let index = self.group_of[usize::from(columns)];
        self.groups[usize::from(index)].clone()
    }

    /// Fills `halves` with the bottom edge of every half on `columns`.
    fn list_halves(&self, columns: Columns, loops: &impl InnerLoops, halves: &mut Vec<Edge>) {
        // Bit k of an index into `subsets` says whether it has the k-th of the columns. Each column
        // doubles the list: a copy of every subset so far gains that column.
        let mut subsets = [0; 1 << (MAX_N / 2)];
        for (k, column_bit) in each_bit(columns).enumerate() {
            let (so_far, copies) = subsets.split_at_mut(1 << k);
            for (copy, subset) in copies.iter_mut().zip(so_far) {
                *copy = *subset | column_bit;
            }
        }

        let rows = columns.count_ones();
        let lower_rows = rows / 2;
        let mut splits = Vec::with_capacity(subsets.len());
        for index in sets_of_size(lower_rows, rows) {
            let lower = subsets[usize::from(index)];
            splits.push(Split { upper: self.group(columns ^ lower), lower: self.group(lower) });
        }
        halves.clear();
        loops.join(self, &splits, lower_rows, halves);
    }
}

/// Each column of the set, as a set of its own.
fn each_bit(mut columns: Columns) -> impl Iterator<Item = Columns> {
    std::iter::from_fn(move || {
        if columns == 0 {
            return None;
        }
        let lowest = columns & columns.wrapping_neg();
        columns ^= lowest;
        Some(lowest)
    })
}

/// The two loops where nearly all the time goes. There is a portable version, and one for AVX2.
trait InnerLoops {
    /// For each split, puts every lower strip (`rows` tall) under every upper strip that it fits,
    /// and appends the bottom edge of the result to `out`.
    fn join(&self, strips: &Strips, splits: &[Split], rows: u32, out: &mut Vec<Edge>);

    /// Counts the pairs of an upper and a lower edge that share no diagonal.
    fn count_fits(&mut self, upper: &[Edge], lower: &[Edge]) -> u64;
}

struct Portable;

impl InnerLoops for Portable {
    fn join(&self, strips: &Strips, splits: &[Split], rows: u32, out: &mut Vec<Edge>) {
        for split in splits {
            let tops = &strips.tops[split.lower.clone()];
            let bottoms = &strips.bottoms[split.lower.clone()];
            for &edge in &strips.bottoms[split.upper.clone()] {
                for (&top, &bottom) in tops.iter().zip(bottoms) {
                    if edge & top == 0 {
                        out.push(descend(edge, rows) | bottom);
                    }
                }
            }
        }
    }

    fn count_fits(&mut self, upper: &[Edge], lower: &[Edge]) -> u64 {
        let mut total = 0;
        for edge in upper {
            // With a counter as wide as an edge, the compiler tests several edges at once.
            let mut fits: u32 = 0;
            for other in lower {
                if edge & other == 0 {
                    fits += 1;
                }
            }
            total += u64::from(fits);
        }
        total
    }
}

/// The inner loops with 256-bit vectors.
///
/// `join` tries eight strips at once. `count_fits` tries 256: it turns a block of edges on its
/// side, so that one vector says which of them leave a diagonal free, and tabulates the AND of
/// those vectors for every subset of five diagonals (the method of Four Russians).
///
/// ```text
///  an edge, from bit 31 down:   fffff eeeee ddddd 0 ccccc bbbbb aaaaa 0
///  the block's edges that fit:  table[0][a] & table[1][b] & … & table[5][f]
/// ```
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{Edge, InnerLoops, Split, Strips, CROSSING};
    use std::arch::x86_64::*;
    use std::mem::transmute;

    /// A vector holds this many whole edges.
    const LANES: usize = 8;
    /// Or else it holds one bit from each of this many edges, which make up a block.
    const BLOCK: usize = 256;
    /// The lowest bit of each chunk of five diagonals.
    const CHUNKS: [usize; 6] = [1, 6, 11, 17, 22, 27];

    /// For each set of lanes, the permutation that packs them to the front of a vector. For
    /// example, the entry for 0b0010_0110 starts with 1, 2, 5.
    static PACK: [[u8; LANES]; 256] = {
        let mut table = [[0; LANES]; 256];
        let mut set = 0;
        while set < 256 {
            let mut packed = 0;
            let mut lane = 0;
            while lane < LANES {
                if set & (1 << lane) != 0 {
                    table[set][packed] = lane as u8;
                    packed += 1;
                }
                lane += 1;
            }
            set += 1;
        }
        table
    };

    /// For each chunk, and each subset of its five diagonals: the edges of one block that use none
    /// of those diagonals.
    type Table = [[__m256i; 32]; CHUNKS.len()];

    /// Only `detect` makes one, so to hold one proves that the CPU has AVX2 and POPCNT.
    pub struct Avx2 {
        /// Working space for three blocks, whose tables fit the first-level cache.
        tables: [Table; 3],
    }

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let found = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
            if !found || cfg!(feature = "portable") {
                return None;
            }
            // SAFETY: all zeros is a valid vector.
            Some(Self { tables: unsafe { std::mem::zeroed() } })
        }
    }

    impl InnerLoops for Avx2 {
        fn join(&self, strips: &Strips, splits: &[Split], rows: u32, out: &mut Vec<Edge>) {
            // SAFETY: `self` proves the CPU features.
            unsafe { join(strips, splits, rows, out) }
        }

        fn count_fits(&mut self, upper: &[Edge], lower: &[Edge]) -> u64 {
            // The longer list goes into the tables, and each edge of the shorter is looked up.
            let (few, many) =
                if upper.len() < lower.len() { (upper, lower) } else { (lower, upper) };
            let mut total = 0;
            for blocks in many.chunks(3 * BLOCK) {
                // SAFETY: `self` proves the CPU features.
                unsafe {
                    for (table, block) in self.tables.iter_mut().zip(blocks.chunks(BLOCK)) {
                        tabulate(block, table);
                    }
                    total += match blocks.len().div_ceil(BLOCK) {
                        1 => look_up::<1>(&self.tables, few),
                        2 => look_up::<2>(&self.tables, few),
                        _ => look_up::<3>(&self.tables, few),
                    };
                }
            }
            total
        }
    }

    /// Tries one lower strip under eight upper strips at a time. There is no branch for those that
    /// fit: they are packed to the front, all eight lanes are stored, and `len` grows by the number
    /// that fit.
    ///
    /// ```text
    ///   upper strips   a b c d e f g h
    ///   fit            0 1 1 0 0 1 0 0
    ///   stored         b c f ? ? ? ? ?      the next store starts after f
    /// ```
    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn join(strips: &Strips, splits: &[Split], rows: u32, out: &mut Vec<Edge>) {
        for Split { upper, lower } in splits.iter().cloned() {
            out.reserve(upper.len() * lower.len() + LANES);
            let target = out.as_mut_ptr();
            let mut len = out.len();
            let tops = &strips.tops[lower.clone()];
            let bottoms = &strips.bottoms[lower];
            // SAFETY: each load reads a slice of its own size. `len` grows by at most one for each
            // pair of strips, so the reserve covers every store, and all below `len` is written.
            unsafe {
                for start in upper.clone().step_by(LANES) {
                    // The last vector may reach past the end of the group.
                    let lanes_in_group = (1 << LANES.min(upper.end - start)) - 1;
                    let eight = &strips.bottoms[start..][..LANES];
                    let edges = _mm256_loadu_si256(eight.as_ptr().cast());
                    let descended = descend(edges, rows);
                    for (&top, &bottom) in tops.iter().zip(bottoms) {
                        let shared = _mm256_and_si256(edges, _mm256_set1_epi32(top as i32));
                        let fit = zero_lanes(shared) & lanes_in_group;
                        let order = _mm_loadl_epi64(PACK[fit].as_ptr().cast());
                        let order = _mm256_cvtepu8_epi32(order);
                        let packed = _mm256_permutevar8x32_epi32(descended, order);
                        let joined = _mm256_or_si256(packed, _mm256_set1_epi32(bottom as i32));
                        _mm256_storeu_si256(target.add(len).cast(), joined);
                        len += fit.count_ones() as usize;
                    }
                }
                out.set_len(len);
            }
        }
    }

    /// The portable `descend`, for eight edges.
    #[inline(always)]
    unsafe fn descend(edges: __m256i, rows: u32) -> __m256i {
        // SAFETY: the caller has AVX2, and the intrinsics touch no memory.
        unsafe {
            let rows = _mm_cvtsi32_si128(rows as i32);
            let down_right = _mm256_sll_epi16(edges, rows);
            let down_left = _mm256_srl_epi16(edges, rows);
            // Take the low 16 bits of each edge from the first, and the high 16 from the second.
            let both = _mm256_blend_epi16::<0b1010_1010>(down_right, down_left);
            _mm256_and_si256(both, _mm256_set1_epi32(CROSSING as i32))
        }
    }

    /// One bit for each of the eight lanes, which is set if the lane is zero.
    #[inline(always)]
    unsafe fn zero_lanes(vector: __m256i) -> usize {
        // SAFETY: the caller has AVX2, and the intrinsics touch no memory.
        unsafe {
            let is_zero = _mm256_cmpeq_epi32(vector, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(is_zero)) as usize
        }
    }

    /// Fills `table` for the edges of `block`.
    #[target_feature(enable = "avx2")]
    unsafe fn tabulate(block: &[Edge], table: &mut Table) {
        // SAFETY: this function has AVX2, and the intrinsics touch no memory.
        unsafe {
            let users_of = transpose(block);
            let real_edges = _mm256_xor_si256(users_of[0], _mm256_set1_epi8(-1));
            for (entries, lowest) in table.iter_mut().zip(CHUNKS) {
                // Every edge fits the empty subset. Adding a diagonal removes the edges on it.
                entries[0] = real_edges;
                for bit in 0..5 {
                    for subset in 0..1 << bit {
                        entries[subset + (1 << bit)] =
                            _mm256_andnot_si256(users_of[lowest + bit], entries[subset]);
                    }
                }
            }
        }
    }

    /// Counts the fits between `edges` and the blocks of the first `N` tables.
    #[target_feature(enable = "avx2")]
    unsafe fn look_up<const N: usize>(tables: &[Table; 3], edges: &[Edge]) -> u64 {
        // SAFETY: this function has AVX2, the intrinsics touch no memory, and any bits are valid
        // integers.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut totals = zero;
            for &edge in edges {
                let mut byte_counts = zero;
                for table in &tables[..N] {
                    let mut fit = _mm256_set1_epi8(-1);
                    for (entries, lowest) in table.iter().zip(CHUNKS) {
                        let diagonals = (edge >> lowest) as usize & 0b11111;
                        fit = _mm256_and_si256(fit, entries[diagonals]);
                    }
                    byte_counts = _mm256_add_epi8(byte_counts, count_ones_by_byte(fit));
                }
                // The "sum of absolute differences" from zero adds up each eight bytes.
                totals = _mm256_add_epi64(totals, _mm256_sad_epu8(byte_counts, zero));
            }
            transmute::<__m256i, [u64; 4]>(totals).iter().sum()
        }
    }

    /// For each of the 32 bits, the set of edges that have it. A short block is filled with edges
    /// of all ones, so the set for bit 0, which no real edge has, marks the filling.
    ///
    /// `movemask` collects the top bit of each of 32 bytes. So we take 32 edges at a time, and
    /// first bring the same byte of all of them into one vector. The edges end up in another order,
    /// which does no harm, since it is the same for every bit and they are only counted.
    ///
    /// ```text
    ///   the bytes of edges p, q, r, s   p0 p1 p2 p3 | q0 q1 q2 q3 | r0 r1 r2 r3 | s0 s1 s2 s3
    ///   after the shuffle               p0 q0 r0 s0 | p1 q1 r1 s1 | p2 q2 r2 s2 | p3 q3 r3 s3
    ///   after the unpacking             the first quarters of four vectors make one, and so on
    /// ```
    #[inline(always)]
    unsafe fn transpose(block: &[Edge]) -> [__m256i; 32] {
        let mut filled = [Edge::MAX; BLOCK];
        filled[..block.len()].copy_from_slice(block);
        let mut users_of = [[0; 8]; 32];
        // SAFETY: the caller has AVX2, and the casts are between arrays of integers of one size.
        unsafe {
            let by_byte = _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
            let by_byte = _mm256_broadcastsi128_si256(by_byte);
            let mut groups_of_32 = transmute::<[Edge; BLOCK], [[__m256i; 4]; 8]>(filled);
            for (group, edges) in groups_of_32.iter_mut().enumerate() {
                for vector in edges.iter_mut() {
                    *vector = _mm256_shuffle_epi8(*vector, by_byte);
                }
                let [a, b, c, d] = *edges;
                let low_of_ab = _mm256_unpacklo_epi32(a, b);
                let low_of_cd = _mm256_unpacklo_epi32(c, d);
                let high_of_ab = _mm256_unpackhi_epi32(a, b);
                let high_of_cd = _mm256_unpackhi_epi32(c, d);
                let same_byte_of_32_edges = [
                    _mm256_unpacklo_epi64(low_of_ab, low_of_cd),
                    _mm256_unpackhi_epi64(low_of_ab, low_of_cd),
                    _mm256_unpacklo_epi64(high_of_ab, high_of_cd),
                    _mm256_unpackhi_epi64(high_of_ab, high_of_cd),
                ];
                for (byte, mut bytes) in same_byte_of_32_edges.into_iter().enumerate() {
                    for bit in (0..8).rev() {
                        users_of[8 * byte + bit][group] = _mm256_movemask_epi8(bytes);
                        // Doubling each byte brings its next bit to the top.
                        bytes = _mm256_add_epi8(bytes, bytes);
                    }
                }
            }
            transmute::<[[i32; 8]; 32], [__m256i; 32]>(users_of)
        }
    }

    /// Replaces each byte by the number of its ones. A shuffle serves as a table of 16 entries, in
    /// which each half of the byte is looked up.
    #[inline(always)]
    unsafe fn count_ones_by_byte(bits: __m256i) -> __m256i {
        // SAFETY: the caller has AVX2, and the intrinsics touch no memory.
        unsafe {
            let ones_in = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let ones_in = _mm256_broadcastsi128_si256(ones_in);
            let four_bits = _mm256_set1_epi8(0b1111);
            let low = _mm256_and_si256(bits, four_bits);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bits), four_bits);
            _mm256_add_epi8(_mm256_shuffle_epi8(ones_in, low), _mm256_shuffle_epi8(ones_in, high))
        }
    }
}

// The rest is input and output.

/// Reading stops here, so that an endless input cannot fill the memory.
const MAX_BYTES: u64 = 256 << 20;

/// White space, the no-break spaces of web pages, and a byte-order mark.
const SEPARATORS: [char; 9] =
    [' ', '\t', '\n', '\r', '\x0c', '\u{a0}', '\u{2007}', '\u{202f}', '\u{feff}'];

fn main() -> ExitCode {
    if let Err(cause) = run() {
        // Unlike `eprintln!`, this does not panic if stderr is closed.
        let _ = writeln!(io::stderr(), "error: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), String> {
    let text = io::read_to_string(io::stdin().take(MAX_BYTES + 1))
        .map_err(|error| format!("cannot read the input: {error}"))?;
    if text.len() as u64 > MAX_BYTES {
        return Err("the input is larger than 256 MiB".into());
    }
    let n = parse(&text)?;
    if let Err(error) = writeln!(io::stdout(), "{}", solve(n)) {
        // A reader that has stopped listening, such as `head`, is no error.
        if error.kind() != ErrorKind::BrokenPipe {
            return Err(format!("cannot write: {error}"));
        }
    }
    Ok(())
}

/// Reads N.
fn parse(text: &str) -> Result<u32, String> {
    // A file may close with Ctrl-Z.
    let text = text.trim_end_matches(SEPARATORS).trim_end_matches('\x1a');
    let mut words = text.split(SEPARATORS).filter(|word| !word.is_empty());
    let word = words.next();
    let Ok(n @ 1..=MAX_N) = word.unwrap_or("").parse() else {
        return Err(expected(&format!("N from 1 to {MAX_N}"), word));
    };
    if let Some(extra) = words.next() {
        return Err(expected("nothing after N", Some(extra)));
    }
    Ok(n)
}

/// The message for a word that is wrong or missing.
fn expected(what: &str, found: Option<&str>) -> String {
    let Some(word) = found else {
        return format!("expected {what}, found the end of the input");
    };
    let excerpt: String = word.chars().take(20).collect();
    format!("expected {what}, found {excerpt:?}")
}

#[cfg(test)]
mod tests;
