//! Random trees.

use super::tape::Caller;
use super::Rng;

/// A tree grows from vertex 1, and each further vertex gets one of those before it as its parent.
/// The shape says which. Picking any of them would nearly always give a depth of about log n.
#[derive(Clone, Copy)]
enum Shape {
    /// The vertex just before.
    Path,
    /// One of the last three.
    Deep,
    /// Any.
    Bushy,
    /// The first that has fewer than two children.
    Binary,
    /// One of the first three.
    Shallow,
    /// The first.
    Star,
}

const SHAPES: [Shape; 6] =
    [Shape::Path, Shape::Deep, Shape::Bushy, Shape::Binary, Shape::Shallow, Shape::Star];

impl Rng {
    /// The `n - 1` edges of a tree on the vertices 1 to `n`. Panics if `n` is 0.
    ///
    /// The tree may be anything from a path to a star. The numbers of its vertices, the order of
    /// its edges and the order of each edge's ends are usually shuffled.
    #[track_caller]
    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        assert!(n > 0, "cannot make a tree of 0 vertices");
        let caller = Caller::here();
        // The shape is not a choice on the tape; only the parents are. So the shrinker can change
        // one parent at a time, and is not held to the shape.
        let shape = SHAPES[self.below(SHAPES.len() as u128) as usize];
        let mut edges = Vec::new();
        for child in 2..=n as i128 {
            let random = self.random_parent(shape, child);
            let parent = self.choose_for(caller, 1..=child - 1, random);
            edges.push((parent as usize, child as usize));
        }

        // With this one choice the shrinker can undo all the shuffling, if the failure allows it.
        let three_times_in_four = self.below(4) > 0;
        if self.choose_for(caller.part(1), 0..=1, three_times_in_four.into()) == 1 {
            self.scramble(caller, &mut edges);
        }
        edges
    }

    fn random_parent(&mut self, shape: Shape, child: i128) -> i128 {
        let earlier = (child - 1) as u128;
        match shape {
            Shape::Path => child - 1,
            Shape::Deep => child - 1 - self.below(earlier.min(3)),
            Shape::Bushy => 1 + self.below(earlier),
            Shape::Binary => child / 2,
            Shape::Shallow => 1 + self.below(earlier.min(3)),
            Shape::Star => 1,
        }
    }

    /// Hides the order in which the tree grew, which a solution must not rely on.
    fn scramble(&mut self, caller: Caller, edges: &mut [(usize, usize)]) {
        // Vertex 1 keeps its number, so that a deep tree is deep from the usual root.
        let n = edges.len() + 1;
        let mut new_number: Vec<usize> = (0..=n).collect();
        self.shuffle_for(caller.part(2), &mut new_number[2..]);
        for edge in edges.iter_mut() {
            let (parent, child) = (new_number[edge.0], new_number[edge.1]);
            let coin = self.below(2);
            let is_reversed = self.choose_for(caller.part(3), 0..=1, coin) == 1;
            *edge = if is_reversed { (child, parent) } else { (parent, child) };
        }
        self.shuffle_for(caller.part(4), edges);
    }
}
