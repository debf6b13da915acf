//! Which choices make up one item of a list, one row of a grid or one vertex of a matrix.
//!
//! When a length is lowered, the generator's loops lose their last items, and those may be just the
//! ones that the failure needs. Comparing the two runs shows which loops those are and how many
//! items they lose. We can then take as many items out of the script at some other place.

use std::collections::BTreeMap;
use std::ops::Range;

use super::drafts::Draft;
use crate::rng::tape::{Caller, Choice};

/// The most ways to shorten one loop that are tried.
const MOST_CUTS: usize = 200;

/// The choices that one place in the generator's source asked for.
pub struct Calls {
    pub caller: Caller,
    pub indices: Vec<usize>,
}

/// The callers are in the order of their first choices.
pub fn group_by_caller(choices: &[Choice]) -> Vec<Calls> {
    let mut groups: Vec<Calls> = Vec::new();
    let mut group_of = BTreeMap::new();
    for (at, choice) in choices.iter().enumerate() {
        let group = *group_of.entry(choice.caller).or_insert(groups.len());
        if group == groups.len() {
            groups.push(Calls { caller: choice.caller, indices: Vec::new() });
        }
        groups[group].indices.push(at);
    }
    groups
}

/// A loop of the generator that got shorter.
pub struct Loop {
    /// All the choices that it made before.
    members: Vec<Member>,
    items_before: usize,
    items_after: usize,
}

struct Member {
    /// The index of the choice.
    at: usize,
    /// The number of the item, which is the pass through the loop, that made it.
    item: usize,
}

/// The loops that make fewer choices in `short` than in `long`.
///
/// We cannot see the generator's loops, only who asked for each choice. A caller that asks less
/// often than before is taken as the head of a loop, and each of its choices starts an item. The
/// callers that first appear between the head's first and last choice are the rest of the loop.
///
/// ```text
///   caller   n  u v w  u v w  u v w  k
///   item        0 0 0  1 1 1  2 2 2
/// ```
pub fn shortened_loops(long: &Draft, short: &Draft) -> Vec<Loop> {
    let mut count_after = BTreeMap::new();
    for calls in group_by_caller(&short.choices) {
        count_after.insert(calls.caller, calls.indices.len());
    }
    let all_calls = group_by_caller(&long.choices);
    let mut loops = Vec::new();
    let mut end_of_previous_loop = 0;
    for head in &all_calls {
        let starts = &head.indices;
        let (first, last) = (starts[0], starts[starts.len() - 1]);
        let items_after = count_after.get(&head.caller).copied().unwrap_or(0);
        if items_after >= starts.len() || first <= end_of_previous_loop {
            continue;
        }
        let mut members = Vec::new();
        for calls in &all_calls {
            if (first..=last).contains(&calls.indices[0]) {
                for &at in &calls.indices {
                    let item = starts.partition_point(|&start| start <= at) - 1;
                    members.push(Member { at, item });
                }
            }
        }
        loops.push(Loop { members, items_before: starts.len(), items_after });
        end_of_previous_loop = last;
    }
    loops
}

/// A guess at what the items of a loop stand for.
#[derive(Clone, Copy)]
pub enum Shape {
    List,
    /// The cells of a grid, which has a line of the input for each row.
    Grid {
        lines_before: usize,
        lines_after: usize,
    },
    /// The pairs of a graph's vertices, as from `for u in 0..n { for v in u + 1..n { … } }`.
    PairsWithLater,
    /// The same, as from `for u in 0..n { for v in 0..u { … } }`.
    PairsWithEarlier,
}

/// A loop's items in rows and columns, and the ways to remove the required number of items.
pub struct Table<'a> {
    members: &'a [Member],
    /// The row and the column of each item.
    positions: Vec<(usize, usize)>,
    cuts: Vec<Cut>,
}

/// A cut removes every item that is in one of these rows or in one of these columns.
struct Cut {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Loop {
    /// The indices of all its choices.
    pub fn indices(&self) -> impl Iterator<Item = usize> + '_ {
        self.members.iter().map(|member| member.at)
    }

    /// Returns `None` if the numbers of items do not fit `shape`.
    pub fn table(&self, shape: Shape) -> Option<Table<'_>> {
        match shape {
            // A list is a grid with one row.
            Shape::List => self.as_grid(1, 1),
            Shape::Grid { lines_before, lines_after } => {
                // Some lines are headers. Most often there is one, with the grid's dimensions.
                for other_lines in [1, 0, 2, 3] {
                    let rows_before = lines_before.saturating_sub(other_lines);
                    let rows_after = lines_after.saturating_sub(other_lines);
                    if let Some(table) = self.as_grid(rows_before, rows_after) {
                        return Some(table);
                    }
                }
                None
            }
            Shape::PairsWithLater => self.as_pairs(|u, n| u + 1..n),
            Shape::PairsWithEarlier => self.as_pairs(|u, _| 0..u),
        }
    }

    /// Each cut takes a block of rows and a block of columns, either of which may be empty.
    fn as_grid(&self, rows_before: usize, rows_after: usize) -> Option<Table<'_>> {
        if rows_after == 0 || rows_after > rows_before {
            return None;
        }
        let width_before = self.items_before / rows_before;
        let width_after = self.items_after / rows_after;
        let has_whole_rows =
            self.items_before % rows_before == 0 && self.items_after % rows_after == 0;
        if !has_whole_rows || width_after > width_before {
            return None;
        }

        let mut positions = Vec::new();
        for item in 0..self.items_before {
            positions.push((item / width_before, item % width_before));
        }
        let mut cuts = Vec::new();
        for rows in blocks(rows_before, rows_after) {
            for columns in blocks(width_before, width_after) {
                cuts.push(Cut { rows: rows.clone(), columns });
            }
        }
        cuts.truncate(MOST_CUTS);
        Some(Table { members: &self.members, positions, cuts })
    }

    /// Each cut takes a block of vertices, with every pair that one of them is in. `partners(u, n)`
    /// is the range of the generator's inner loop.
    fn as_pairs(&self, partners: fn(usize, usize) -> Range<usize>) -> Option<Table<'_>> {
        let n = vertices_with_pairs(self.items_before)?;
        let n_after = vertices_with_pairs(self.items_after)?;
        let mut positions = Vec::new();
        for u in 0..n {
            for v in partners(u, n) {
                positions.push((u, v));
            }
        }
        let mut cuts = Vec::new();
        for vertices in blocks(n, n_after) {
            cuts.push(Cut { rows: vertices.clone(), columns: vertices });
        }
        Some(Table { members: &self.members, positions, cuts })
    }
}

/// The number of vertices that have exactly so many pairs, if there is one.
fn vertices_with_pairs(pairs: usize) -> Option<usize> {
    let mut n = 1;
    while n * (n - 1) / 2 < pairs {
        n += 1;
    }
    if n * (n - 1) / 2 != pairs {
        return None;
    }
    Some(n)
}

/// The ranges whose removal leaves `after` of `before` items: the first, the last, and
/// then those in between. From 10 to 7, they are 0..3, 7..10, 3..6 and 6..9.
fn blocks(before: usize, after: usize) -> Vec<Range<usize>> {
    let length = before - after;
    let mut starts = vec![0];
    if length > 0 && after > 0 {
        starts.push(after);
        starts.extend((length..after).step_by(length).take(MOST_CUTS - 1));
    }
    starts.into_iter().map(|start| start..start + length).collect()
}

impl Table<'_> {
    pub fn count_cuts(&self) -> usize {
        self.cuts.len()
    }

    /// The indices of the choices that the cut with this number removes. Several tables are cut
    /// together, so one that has run out of cuts repeats its last.
    pub fn removed_by(&self, cut: usize) -> Vec<usize> {
        let Cut { rows, columns } = &self.cuts[cut.min(self.cuts.len() - 1)];
        let mut removed = Vec::new();
        for member in self.members {
            let (row, column) = self.positions[member.item];
            if rows.contains(&row) || columns.contains(&column) {
                removed.push(member.at);
            }
        }
        removed
    }
}
