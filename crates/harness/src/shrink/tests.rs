//! Planted bugs, each with generators of several styles. The smallest input of each is known by
//! reasoning, and must be reached from every seed.

use std::panic::{catch_unwind, AssertUnwindSafe};

use super::*;
use crate::Generator;

const SEEDS: u64 = 5;
const BILLION: i64 = 1_000_000_000;

/// A planted bug: whether a solution that has it fails on an input.
type Bug = fn(&str) -> bool;

/// Stress-tests until the bug shows, and shrinks that input. Returns the result and the runs.
fn find_and_shrink(generator: Generator, bug: Bug, seed: u64) -> (String, usize) {
    let mut rng = Rng::new(seed);
    for run in 0..3000 {
        let size = (run / 3).min(100);
        let state = rng.state;
        if bug(&generator(&mut rng, size)) {
            return shrink(generator, bug, state, size);
        }
    }
    panic!("the bug never shows");
}

/// Shrinks the failing input that comes from `seed` and `size`. Returns the result and the runs.
fn shrink(generator: Generator, mut bug: Bug, seed: u64, size: usize) -> (String, usize) {
    let generate = |mut rng, size| {
        let input = catch_unwind(AssertUnwindSafe(|| generator(&mut rng, size))).ok()?;
        Some((input, rng))
    };
    let input = generator(&mut Rng::new(seed), size);
    let mut search = Search::new(&input, &mut bug);
    by_choices(&mut search, &generate, seed, size, 100);
    (search.best, search.runs)
}

#[track_caller]
fn assert_shrinks(generators: &[Generator], bug: Bug, is_smallest: fn(&str) -> bool) {
    for (style, generator) in generators.iter().enumerate() {
        for seed in 0..SEEDS {
            let (input, runs) = find_and_shrink(*generator, bug, seed);
            assert!(bug(&input) && is_smallest(&input), "style {style}, seed {seed}:\n{input}");
            assert!(runs < 400, "style {style}, seed {seed}: {runs} runs");
        }
    }
}

fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

// Lists: a length, and then so many numbers.

fn list(n: usize, mut item: impl FnMut() -> i64) -> String {
    let items: Vec<String> = (0..n).map(|_| item().to_string()).collect();
    format!("{n}\n{}\n", items.join(" "))
}

fn items(input: &str) -> Vec<i64> {
    numbers(input)[1..].to_vec()
}

fn length_below_the_size(rng: &mut Rng, size: usize) -> String {
    let n = rng.range(1..=1 + size);
    list(n, || rng.signed(-2 * BILLION..=2 * BILLION))
}

fn numbers_that_grow_with_the_size(rng: &mut Rng, size: usize) -> String {
    let largest = 20_000_000 * (size as i64 + 1);
    list(1 + size / 2, || rng.signed(0..=largest))
}

fn length_that_ignores_the_size(rng: &mut Rng, _size: usize) -> String {
    let n = rng.range(1..=300);
    list(n, || rng.range(0..=1_200_000_000) as i64)
}

fn numbers_with_an_offset(rng: &mut Rng, size: usize) -> String {
    list(1 + size, || rng.range(0..=4_000_000_000) as i64 - 2 * BILLION)
}

fn length_by_chance(rng: &mut Rng, _size: usize) -> String {
    let mut items = vec![rng.signed(0..=2 * BILLION)];
    while rng.chance(95) {
        items.push(rng.signed(0..=2 * BILLION));
    }
    list(items.len(), || items.remove(0))
}

fn remainders_of_raw_bits(rng: &mut Rng, _size: usize) -> String {
    let n = rng.next_u64() as usize % 40 + 1;
    list(n, || (rng.next_u64() % 2_000_000_000) as i64)
}

const LISTS: [Generator; 6] = [
    length_below_the_size,
    numbers_that_grow_with_the_size,
    length_that_ignores_the_size,
    numbers_with_an_offset,
    length_by_chance,
    remainders_of_raw_bits,
];

#[test]
fn an_overflow_takes_two_numbers() {
    let generators = [
        length_below_the_size,
        length_that_ignores_the_size,
        numbers_with_an_offset,
        length_by_chance,
        remainders_of_raw_bits,
    ];
    let overflows = |input: &str| i32::try_from(items(input).iter().sum::<i64>()).is_err();
    let just_overflows = |input: &str| match items(input)[..] {
        [a, b] => a + b == i64::from(i32::MAX) + 1 || a + b == i64::from(i32::MIN) - 1,
        _ => false,
    };
    assert_shrinks(&generators, overflows, just_overflows);
}

#[test]
fn an_overflow_of_differences_takes_one_large_number_and_three_small() {
    let generator: Generator =
        |rng, size| format!("{}\n{}\n", size + 1, rng.row(size + 1, 1..=BILLION));
    // The solution adds up how far each number is below the largest before it.
    let overflows = |input: &str| {
        let mut largest = 0;
        let mut total = 0;
        for item in items(input) {
            largest = item.max(largest);
            total += largest - item;
        }
        total >= 1 << 31
    };
    // 3 * (715827884 - 1) is the first such multiple to reach 2^31.
    assert_shrinks(&[generator], overflows, |input| input == "4\n715827884 1 1 1\n");
}

fn has_peak(input: &str) -> bool {
    items(input).windows(3).any(|three| three[0] < three[1] && three[1] > three[2])
}

#[test]
fn a_pattern_of_three_neighbours_takes_three_small_numbers() {
    assert_shrinks(&LISTS, has_peak, |input| input == "3\n0 1 0\n");
    let falls_twice = |input: &str| {
        items(input).windows(3).any(|three| three[0] > three[1] && three[1] > three[2])
    };
    assert_shrinks(&LISTS, falls_twice, |input| input == "3\n2 1 0\n" || input == "3\n1 0 -1\n");
}

fn list_of_up_to_a_million(rng: &mut Rng, size: usize) -> String {
    let n = rng.length(size, 1..=1_000_000);
    format!("{n}\n{}\n", rng.row(n, 0..=BILLION))
}

#[test]
fn a_length_with_a_large_limit_shrinks_like_any_other() {
    assert_shrinks(&[list_of_up_to_a_million], has_peak, |input| input == "3\n0 1 0\n");
}

#[test]
fn the_largest_input_shrinks_to_a_tiny_one() {
    let generator: Generator = |rng, size| {
        let n = rng.length(size, 1..=200_000);
        list(n, || rng.signed(0..=9))
    };
    // The first numbers are enough to tell, and reading them all would slow the test down.
    let starts_with_a_peak = |input: &str| has_peak(&input[..input.len().min(100)]);
    assert_eq!(shrink(generator, starts_with_a_peak, 1, 100).0, "3\n0 1 0\n");
}

#[test]
fn a_failure_that_needs_a_long_list_gets_its_exact_length() {
    let overruns_an_array = |input: &str| numbers(input.lines().next().unwrap())[0] > 1024;
    let (input, _) = find_and_shrink(list_of_up_to_a_million, overruns_an_array, 1);
    assert_eq!(input, list(1025, || 0));
}

#[test]
fn an_exact_sum_is_merged_into_two_numbers() {
    let generator: Generator =
        |rng, size| list(rng.range(1..=1 + size / 8), || rng.signed(0..=600));
    let fails = |input: &str| (1000..1010).contains(&items(input).iter().sum::<i64>());
    assert_shrinks(&[generator], fails, |input| input.starts_with("2\n"));
}

/// Whether three neighbours are in the order middle, high, low.
fn has_pattern_231(input: &str) -> bool {
    items(input).windows(3).any(|three| three[2] < three[0] && three[0] < three[1])
}

#[test]
fn a_shuffle_keeps_only_its_pattern() {
    let generator: Generator = |rng, _| {
        let mut order: Vec<_> = (1..=rng.signed(1..=50)).collect();
        rng.shuffle(&mut order);
        list(order.len(), || order.remove(0))
    };
    assert_shrinks(&[generator], has_pattern_231, |input| input == "3\n2 3 1\n");
}

#[test]
fn a_permutation_keeps_only_the_numbers_that_matter() {
    let generator: Generator = |rng, size| {
        let n = rng.length(size, 1..=200_000);
        let mut numbers = rng.permutation(n).into_iter();
        list(n, || numbers.next().unwrap() as i64)
    };
    assert_shrinks(&[generator], has_pattern_231, |input| input == "3\n2 3 1\n");
    let falls_four_times =
        |input: &str| items(input).windows(5).any(|five| (0..4).all(|i| five[i] > five[i + 1]));
    assert_shrinks(&[generator], falls_four_times, |input| input == "5\n5 4 3 2 1\n");
}

#[test]
fn a_huge_number_that_bounds_another_is_no_length() {
    let generator: Generator = |rng, _| {
        let n = rng.signed(1..=BILLION * BILLION);
        format!("{n} {}", rng.signed(1..=n))
    };
    let overflows = |input: &str| numbers(input)[0].checked_mul(100).is_none();
    assert_shrinks(&[generator], overflows, |input| numbers(input) == [i64::MAX / 100 + 1, 1]);
}

#[test]
fn two_lists_lose_the_same_items_and_what_follows_stays() {
    let generator: Generator = |rng, size| {
        let n = rng.range(1..=1 + size);
        let first = list(n, || rng.signed(0..=30));
        let second = list(n, || rng.signed(0..=30));
        format!("{first}{second}{}\n", rng.range(0..=9))
    };
    let fails = |input: &str| {
        let lines: Vec<_> = input.lines().map(numbers).collect();
        let (first, second) = (&lines[1], &lines[3]);
        lines[4] == [7] && first.iter().zip(second).any(|(a, b)| a == b && *a > 20)
    };
    assert_shrinks(&[generator], fails, |input| input == "1\n21\n1\n21\n7\n");
}

#[test]
fn other_seeds_find_a_short_failure_of_a_hidden_generator() {
    let generate = |seed, size| Some(length_below_the_size(&mut Rng::new(seed), size));
    let mut has_two_negatives = |input: &str| input.matches('-').count() >= 2;
    let long = list(50, || -1);
    let mut search = Search::new(&long, &mut has_two_negatives);
    search.by_seeds(80, generate);
    assert!(search.best.starts_with("2\n"), "{}", search.best);
}

// Graphs: the numbers of vertices and of edges, and then the edges.

fn graph(n: usize, edges: Vec<(usize, usize)>) -> String {
    let mut text = format!("{n} {}\n", edges.len());
    for (u, v) in edges {
        text += &format!("{u} {v}\n");
    }
    text
}

fn edges(input: &str) -> Vec<(usize, usize)> {
    numbers(input)[2..].chunks(2).map(|edge| (edge[0] as usize, edge[1] as usize)).collect()
}

/// Edges from parent to child, where each vertex picks its parent among those before it.
fn parents_and_children(rng: &mut Rng, n: usize) -> Vec<(usize, usize)> {
    (2..=n).map(|child| (rng.range(1..=child - 1), child)).collect()
}

fn tree_as_large_as_the_size(rng: &mut Rng, size: usize) -> String {
    graph(size + 1, parents_and_children(rng, size + 1))
}

fn tree_that_ignores_the_size(rng: &mut Rng, _size: usize) -> String {
    let n = rng.range(1..=60);
    graph(n, parents_and_children(rng, n))
}

fn tree_with_shuffled_names(rng: &mut Rng, _size: usize) -> String {
    let n = rng.range(1..=60);
    let mut names: Vec<_> = (1..=n).collect();
    rng.shuffle(&mut names);
    let mut edges = Vec::new();
    for (parent, child) in parents_and_children(rng, n) {
        edges.push((names[parent - 1], names[child - 1]));
    }
    graph(n, edges)
}

/// The most children of any vertex that has a parent.
fn most_children_below_the_root(input: &str) -> usize {
    let edges = edges(input);
    let mut most = 0;
    for &(_, vertex) in &edges {
        let children = edges.iter().filter(|&&(parent, _)| parent == vertex).count();
        most = most.max(children);
    }
    most
}

#[test]
fn a_tree_keeps_only_the_vertices_that_matter() {
    let trees = [tree_as_large_as_the_size, tree_that_ignores_the_size, tree_with_shuffled_names];
    let has_grandchild = |input: &str| most_children_below_the_root(input) >= 1;
    assert_shrinks(&trees, has_grandchild, |input| input.starts_with("3 2\n"));
    let forks_below_the_root = |input: &str| most_children_below_the_root(input) >= 2;
    assert_shrinks(&trees, forks_below_the_root, |input| input.starts_with("4 3\n"));
}

/// The height of the tallest perfect binary tree that is part of this tree. Each edge must go from
/// a parent to a child with a greater number, in the order of the children.
fn tallest_binary_tree(input: &str) -> usize {
    let edges = edges(input);
    let mut heights_of_children = vec![Vec::new(); edges.len() + 2];
    let mut tallest = 0;
    for vertex in (1..=edges.len() + 1).rev() {
        let children = &mut heights_of_children[vertex];
        children.sort();
        let height = match children[..] {
            [.., second_tallest, _] => second_tallest + 1,
            _ => 0,
        };
        tallest = tallest.max(height);
        if vertex > 1 {
            let (parent, _) = edges[vertex - 2];
            heights_of_children[parent].push(height);
        }
    }
    tallest
}

/// This shape is too rare to be drawn again in a small tree, so it has to be kept. That needs
/// `contracted`: when a spare vertex goes, the parents after it must be numbered anew.
#[test]
fn a_binary_tree_stays_whole_while_the_vertices_around_it_go() {
    let fails = |input: &str| tallest_binary_tree(input) >= 3;
    assert_shrinks(&[tree_that_ignores_the_size], fails, |input| input.starts_with("15 14\n"));
}

/// How many edges lie between vertex 1 and the vertex that is farthest from it.
fn depth(input: &str) -> usize {
    let edges = edges(input);
    let mut depth_of = vec![None; edges.len() + 2];
    depth_of[1] = Some(0);
    let mut pending = vec![(1, 0)];
    while let Some((vertex, depth)) = pending.pop() {
        for &(u, v) in &edges {
            for (from, to) in [(u, v), (v, u)] {
                if from == vertex && depth_of[to].is_none() {
                    depth_of[to] = Some(depth + 1);
                    pending.push((to, depth + 1));
                }
            }
        }
    }
    depth_of.into_iter().flatten().max().unwrap()
}

fn tree_of_any_shape(rng: &mut Rng, size: usize) -> String {
    let n = rng.length(size, 1..=200_000);
    graph(n, rng.tree(n))
}

#[test]
fn a_tree_that_is_too_deep_becomes_a_path_in_order() {
    let path = |input: &str| input == "7 6\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n";
    assert_shrinks(&[tree_of_any_shape], |input| depth(input) >= 6, path);
}

#[test]
fn a_tree_that_is_too_wide_becomes_a_star() {
    let has_five_neighbours = |input: &str| {
        let ends = &numbers(input)[2..];
        ends.iter().any(|vertex| ends.iter().filter(|&end| end == vertex).count() >= 5)
    };
    let star = |input: &str| input == "6 5\n1 2\n1 3\n1 4\n1 5\n1 6\n";
    assert_shrinks(&[tree_of_any_shape], has_five_neighbours, star);
}

#[test]
fn a_tree_keeps_the_shuffling_that_the_failure_needs() {
    // The solution takes the second end of each edge for the child, and so finds two parents.
    let has_two_parents = |input: &str| {
        let children: HashSet<_> = edges(input).iter().map(|&(_, child)| child).collect();
        children.len() < edges(input).len()
    };
    assert_shrinks(&[tree_of_any_shape], has_two_parents, |input| input.starts_with("3 2\n"));
}

fn any_edges(rng: &mut Rng, n: usize, count: usize) -> Vec<(usize, usize)> {
    (0..count).map(|_| (rng.range(1..=n), rng.range(1..=n))).collect()
}

fn graph_with_two_lengths(rng: &mut Rng, size: usize) -> String {
    let n = rng.range(1..=1 + size / 4);
    let m = rng.range(0..=size);
    graph(n, any_edges(rng, n, m))
}

fn graph_with_one_length(rng: &mut Rng, size: usize) -> String {
    let n = 2 + size / 3;
    graph(n, any_edges(rng, n, n))
}

fn graph_that_rejects_repeats(rng: &mut Rng, _size: usize) -> String {
    let n = rng.range(2..=20);
    let m = rng.range(0..=n * (n - 1) / 2);
    let mut edges = Vec::new();
    while edges.len() < m {
        let (u, v) = (rng.range(1..=n), rng.range(1..=n));
        if u < v && !edges.contains(&(u, v)) {
            edges.push((u, v));
        }
    }
    graph(n, edges)
}

fn graph_with_a_chance_for_each_pair(rng: &mut Rng, _size: usize) -> String {
    let n = rng.range(1..=20);
    let mut edges = Vec::new();
    for u in 1..=n {
        for v in u + 1..=n {
            if rng.chance(20) {
                edges.push((u, v));
            }
        }
    }
    graph(n, edges)
}

#[test]
fn a_graph_keeps_no_spare_edge_or_vertex() {
    let generators = [
        graph_with_two_lengths,
        graph_with_one_length,
        graph_that_rejects_repeats,
        graph_with_a_chance_for_each_pair,
    ];
    let has_triangle = |input: &str| {
        let n = numbers(input)[0] as usize;
        let edges = edges(input);
        let is_edge = |u, v| u != v && (edges.contains(&(u, v)) || edges.contains(&(v, u)));
        let have_common_neighbour = |u, v| (1..=n).any(|w| is_edge(u, w) && is_edge(v, w));
        edges.iter().any(|&(u, v)| u != v && have_common_neighbour(u, v))
    };
    assert_shrinks(&generators, has_triangle, |input| input.starts_with("3 3\n"));
}

// Grids and strings. A grid is its height and its width, and then a word for each row.

fn grid(height: usize, width: usize, mut row: impl FnMut(usize) -> String) -> String {
    let mut text = format!("{height} {width}\n");
    for _ in 0..height {
        text += &row(width);
        text += "\n";
    }
    text
}

/// Whether `word` can be read down and to the right, from some cell of the grid.
fn has_on_a_diagonal(input: &str, word: &str) -> bool {
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    for block in rows.windows(word.len()) {
        for left in 0..block[0].len() {
            if word.bytes().enumerate().all(|(i, letter)| block[i].get(left + i) == Some(&letter)) {
                return true;
            }
        }
    }
    false
}

fn grid_below_the_size(rng: &mut Rng, size: usize) -> String {
    let (height, width) = (rng.range(1..=1 + size), rng.range(1..=1 + size));
    grid(height, width, |width| rng.word(width, ".....#"))
}

fn grid_that_ignores_the_size(rng: &mut Rng, _size: usize) -> String {
    let (height, width) = (rng.range(1..=30), rng.range(1..=30));
    grid(height, width, |width| rng.word(width, ".........#"))
}

fn sparse_square(rng: &mut Rng, size: usize) -> String {
    grid(1 + size, 1 + size, |width| rng.word(width, "...................#"))
}

fn square_with_two_choices_for_some_cells(rng: &mut Rng, size: usize) -> String {
    let mut cell = || if rng.chance(90) { '.' } else { *rng.pick(&['#', 'o']) };
    grid(1 + size / 2, 1 + size / 2, |width| (0..width).map(|_| cell()).collect())
}

#[test]
fn a_grid_shrinks_to_four_cells() {
    let generators = [
        grid_below_the_size,
        grid_that_ignores_the_size,
        sparse_square,
        square_with_two_choices_for_some_cells,
    ];
    let fails = |input: &str| has_on_a_diagonal(input, "##");
    assert_shrinks(&generators, fails, |input| input == "2 2\n#.\n.#\n");
}

/// The word is too rare to be drawn again in a small grid, so it has to be kept. That needs
/// `Shape::Grid`: any cut but whole rows and columns moves its letters off their diagonal.
#[test]
fn a_rare_word_stays_on_its_diagonal_while_the_grid_is_cut() {
    let generator: Generator = |rng, _| {
        let (height, width) = (rng.range(1..=12), rng.range(1..=12));
        grid(height, width, |width| rng.word(width, ".abcdefghi"))
    };
    let fails = |input: &str| has_on_a_diagonal(input, "big");
    assert_shrinks(&[generator], fails, |input| input == "3 3\nb..\n.i.\n..g\n");
}

#[test]
fn a_string_keeps_only_the_letters_that_matter() {
    let generators: [Generator; 3] = [
        |rng, size| rng.word(1 + size, "abcdefgh"),
        |rng, _| {
            let length = rng.range(1..=500);
            rng.word(length, "abcdefghijklmnopqrstuvwxyz")
        },
        |rng, size| (0..=size).map(|_| char::from(b'a' + (rng.next_u64() % 8) as u8)).collect(),
    ];
    let has_dip = |input: &str| {
        input.as_bytes().windows(3).any(|three| three[0] == three[2] && three[0] > three[1])
    };
    assert_shrinks(&generators, has_dip, |input| input == "bab");
}

// Generators that are programs, of which only the seed and the size can be changed.

#[test]
fn a_search_by_seeds_skips_no_size() {
    for smallest_failing in [0, 6, 37, 99] {
        let mut bug = |input: &str| input.len() >= smallest_failing;
        let mut search = Search::new(&"x".repeat(100), &mut bug);
        search.by_seeds(100, |_, size| Some("x".repeat(size)));
        assert_eq!((search.best.len(), search.is_cut_short), (smallest_failing, false));
    }
}

#[test]
fn a_search_by_seeds_says_when_it_ran_out_of_time() {
    let mut bug = |_: &str| true;
    let mut search = Search::new("long input", &mut bug);
    search.started -= 2 * TIME_LIMIT;
    search.by_seeds(9, |_, _| Some("x".into()));
    assert!(search.is_cut_short && search.best == "long input");
}
