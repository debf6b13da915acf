use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Rng;

#[test]
fn matches_the_published_splitmix64_sequence() {
    let mut rng = Rng::new(1234567);
    assert_eq!([rng.next_u64(), rng.next_u64()], [6457827717110365317, 3203168211198807973]);
}

#[test]
fn a_range_reaches_both_ends_and_no_further() {
    let mut rng = Rng::new(1);
    let seen: BTreeSet<_> = (0..100).map(|_| rng.range(3..=5)).collect();
    assert_eq!(seen, [3, 4, 5].into());
    let seen: BTreeSet<_> = (0..100).map(|_| rng.signed(-1..=1)).collect();
    assert_eq!(seen, [-1, 0, 1].into());
    assert_eq!(BTreeSet::from_iter(rng.word(100, "aé#").chars()), ['a', 'é', '#'].into());
    assert!((0..100).any(|_| rng.signed(i64::MIN..=i64::MAX) < i64::MIN / 2));
}

/// These values were printed by the released commit 29e960c. Users keep seeds, so they must stay.
#[test]
fn a_seed_gives_the_inputs_that_it_always_has() {
    let mut rng = Rng::new(2580);
    assert_eq!(rng.range(1..=1000), 76);
    assert_eq!(rng.signed(-1_000_000..=1_000_000), 799268);
    assert_eq!(rng.row(4, -9..=9), "-5 -6 2 8");
    for expected in [true, true, false, true] {
        assert_eq!(rng.chance(50), expected);
    }
    assert_eq!(*rng.pick(&["a", "b", "c", "d"]), "c");
    assert_eq!(rng.word(8, "abc"), "baaaccab");
    let mut items = [1, 2, 3, 4, 5, 6];
    rng.shuffle(&mut items);
    assert_eq!(items, [5, 1, 6, 2, 4, 3]);
    assert_eq!(rng.next_u64(), 17975789965206321526);
}

#[test]
fn a_range_without_its_end_gives_the_same_numbers_as_one_that_ends_earlier() {
    let mut with_end = Rng::new(1);
    let mut without_end = Rng::new(1);
    for _ in 0..100 {
        assert_eq!(with_end.range(3..=5), without_end.range(3..6));
        assert_eq!(with_end.signed(-2..=-1), without_end.signed(-2..0));
        assert_eq!(with_end.row(3, i64::MIN..=0), without_end.row(3, i64::MIN..1));
    }
}

/// Users' generators were written when the parameters were plain `RangeInclusive`s. In each call
/// here, the type of some number is known only from that parameter.
#[test]
fn the_type_of_a_range_is_still_inferred_from_the_call() {
    let mut rng = Rng::new(1);
    assert_eq!(rng.signed(-3_000_000_000..=-3_000_000_000), -3_000_000_000);
    assert_eq!(rng.signed(1 << 40..=1 << 40), 1 << 40);
    assert_eq!(rng.range("7".parse().unwrap()..="7".parse().unwrap()), 7);
    assert_eq!(rng.range(7_u8.into()..=7_u8.into()), 7);
    assert_eq!(rng.row(2, 7_i32 as _..=[3, 4].iter().sum()), "7 7");
    let n = 3;
    assert_eq!(rng.range(n..=n), 3);
    assert_eq!(n.pow(2), 9);
    let as_function: fn(&mut Rng, RangeInclusive<usize>) -> usize = Rng::range;
    assert_eq!(as_function(&mut rng, 7..=7), 7);
}

#[test]
#[should_panic(expected = "cannot draw a number from 0..0, because that range is empty")]
fn an_empty_range_is_named_as_it_was_written() {
    Rng::new(1).range(0..0);
}

#[test]
#[should_panic(expected = "cannot draw a number from 1..=0, because that range is empty")]
fn an_empty_range_with_its_end_is_refused_too() {
    let n = 0;
    Rng::new(1).row(1, 1..=n);
}

#[test]
#[should_panic(expected = "cannot pick from an empty list or alphabet")]
fn an_empty_alphabet_is_refused() {
    Rng::new(1).word(1, "");
}

#[test]
fn a_row_of_no_numbers_needs_none_in_its_range() {
    assert_eq!(Rng::new(1).row(0, 1..1), "");
}

#[test]
fn a_length_rises_tenfold_in_equal_steps_of_the_size() {
    let mut rng = Rng::new(1);
    for (size, cap) in [(0, 1), (20, 10), (40, 100), (60, 1000), (80, 10_000)] {
        let seen: BTreeSet<_> = (0..300).map(|_| rng.length(size, 1..=100_000)).collect();
        let (shortest, longest) = (seen.first().unwrap(), seen.last().unwrap());
        assert!((1..=1 + cap / 20).contains(shortest), "size {size}: {shortest}");
        assert!((cap - cap / 20..=cap).contains(longest), "size {size}: {longest}");
    }
}

#[test]
fn a_length_goes_from_exactly_the_least_to_exactly_the_greatest() {
    let mut rng = Rng::new(1);
    for (least, greatest) in [(0, 0), (0, 1), (3, 50), (2, 200_000), (0, usize::MAX)] {
        assert_eq!(rng.length(0, least..=greatest), least);
        for size in 1..100 {
            assert!((least..=greatest).contains(&rng.length(size, least..=greatest)));
        }
        for size in [100, 101, usize::MAX] {
            assert_eq!(rng.length(size, least..=greatest), greatest);
        }
    }
    assert_eq!(rng.length(100, 1..10), 9);
}

#[test]
fn every_permutation_comes_up_and_nothing_else() {
    let mut rng = Rng::new(1);
    let seen: BTreeSet<_> = (0..100).map(|_| rng.permutation(3)).collect();
    assert_eq!(
        Vec::from_iter(seen),
        [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
    );
    assert_eq!(rng.permutation(0), []);
}

/// The greatest distance from vertex 1. Panics unless `edges` are a tree on the vertices 1 to `n`.
fn depth_of_tree(n: usize, edges: &[(usize, usize)]) -> usize {
    assert_eq!(edges.len(), n - 1);
    let mut reached = BTreeSet::from([1]);
    let mut depth = 0;
    while reached.len() < n {
        let mut next = reached.clone();
        for &(u, v) in edges {
            if reached.contains(&u) || reached.contains(&v) {
                next.extend([u, v]);
            }
        }
        assert!(next.len() > reached.len(), "{edges:?} is not connected");
        reached = next;
        depth += 1;
    }
    assert!(reached.into_iter().eq(1..=n), "{edges:?}");
    depth
}

#[test]
fn trees_range_from_stars_to_paths() {
    let mut rng = Rng::new(1);
    let depths: BTreeSet<_> = (0..60).map(|_| depth_of_tree(40, &rng.tree(40))).collect();
    for wanted in [1..=1, 2..=3, 4..=10, 15..=30, 39..=39] {
        assert!(depths.iter().any(|depth| wanted.contains(depth)), "{wanted:?} in {depths:?}");
    }
    assert_eq!(rng.tree(1), []);
}

/// By Cayley's formula there are 16 trees on four vertices. The edges of each have 6 orders, and
/// each edge has 2 directions.
#[test]
fn a_small_tree_comes_up_in_every_way_to_write_it() {
    let mut rng = Rng::new(1);
    let seen: BTreeSet<_> = (0..20_000).map(|_| rng.tree(4)).collect();
    assert_eq!(seen.len(), 16 * 6 * 8);
    for edges in seen {
        assert!(depth_of_tree(4, &edges) <= 3);
    }
}

#[test]
#[should_panic(expected = "cannot make a tree of 0 vertices")]
fn a_tree_needs_a_vertex() {
    Rng::new(1).tree(0);
}
