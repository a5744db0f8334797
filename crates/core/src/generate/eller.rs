use std::hint::select_unpredictable;

use super::Carver;
use crate::{
    grid::{Square, bits::words_of},
    observer::{Flow, Observer},
};

/// Works a row at a time. Neighbours that are not yet connected may join, and every connected set
/// goes down at least once. The last row joins whatever is still apart.
pub(super) fn carve(mut carver: Carver<Square, impl Observer>) -> Flow {
    let (width, height) = (carver.width, carver.height);
    let mut sets = Sets::new(width);
    for y in 0..height {
        let (row, is_last) = (carver.row_start(y), y + 1 == height);
        for (first, _) in words_of(width) {
            let [join_coins, stop_coins] =
                if is_last { [!0; 2] } else { [carver.rng.word(), carver.rng.word()] };
            let (mut right, mut down) = (0, 0);
            for (bit, x) in (first..width.min(first + 64)).enumerate() {
                let next = sets.next(x);
                let joins = (join_coins >> bit & 1 == 1) & (next != x + 1) & (x + 1 < width);
                let next = select_unpredictable(joins, x + 1, next);
                sets.link(x, next);
                // The last cell of a set has to go down, or the set would be cut off.
                let stops = (stop_coins >> bit & 1 == 1) & (next != x);
                sets.link(x, select_unpredictable(stops, x, next));
                right |= u64::from(joins) << bit;
                down |= u64::from(!stops & !is_last) << bit;
            }
            carver.carve_word(row + first, Square::EAST, right);
            carver.carve_word(row + first, Square::SOUTH, down);
            carver.report_words(
                row + first,
                [
                    (Square::EAST, right, "these neighbours were not yet connected: join them"),
                    (Square::SOUTH, down, "every connected set goes down at least once"),
                ],
            )?;
        }
    }
    Flow::Continue(())
}

/// The row's connected sets, each a ring of its columns in order. Passages cannot cross, so two
/// neighbours are connected exactly when one follows the other in a ring.
struct Sets(Vec<Link>);

#[derive(Clone, Copy)]
struct Link {
    previous: u32,
    next: u32,
}

impl Sets {
    fn new(width: usize) -> Self {
        Self((0..width as u32).map(|x| Link { previous: x, next: x }).collect())
    }

    #[inline(always)]
    fn next(&self, x: usize) -> usize {
        self.0[x].next as usize
    }

    /// Makes `to` follow `x`. That merges two rings, or takes `x` out of its ring if `to` is `x`.
    #[inline(always)]
    fn link(&mut self, x: usize, to: usize) {
        let (after, before) = (self.0[x].next, self.0[to].previous);
        self.0[before as usize].next = after;
        self.0[after as usize].previous = before;
        self.0[x].next = to as u32;
        self.0[to].previous = x as u32;
    }
}
