use std::hint::select_unpredictable;

use super::Carver;
use crate::{
    grid::Grid,
    observer::{Flow, Observer},
};

/// About how many walls are shuffled at once: few enough to stay in the cache.
const BUCKET: usize = 1 << 16;
/// Walls are fetched this many at a time, so that their cache misses overlap.
const BATCH: usize = 128;

/// Opens the walls in random order, except those between cells that are already connected.
pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>) -> Flow {
    let (grid, planes) = (carver.grid, G::PLANES.len());
    // Dealing the walls into random buckets, and shuffling each, is a fair shuffle of them all.
    let most_walls = carver.cell_count as usize * planes;
    let room = most_walls.min(BUCKET + BUCKET / 32);
    let mut buckets: Vec<_> =
        (0..most_walls.div_ceil(BUCKET)).map(|_| Vec::with_capacity(room)).collect();
    for cell in carver.cells.ones() {
        for (plane, &side) in G::PLANES.iter().enumerate() {
            let is_own = grid.edge(cell, side) == plane * grid.slots() + cell;
            if is_own && carver.cells.get(grid.neighbor(cell, side)) {
                let bucket =
                    if buckets.len() == 1 { 0 } else { carver.rng.below(buckets.len() as u64) };
                buckets[bucket as usize].push((cell * planes + plane) as u32);
            }
        }
    }

    let decode = |&wall: &u32| (wall as usize / planes, G::PLANES[wall as usize % planes]);
    let mut sets = Sets(vec![-1; grid.slots()]);
    for mut walls in buckets {
        for last in (1..walls.len()).rev() {
            walls.swap(last, carver.rng.below(last as u64 + 1) as usize);
        }
        for batch in walls.chunks(BATCH) {
            // Climbing in lockstep needs no branches, and settles most walls that are to stay.
            let mut ends = [[0; 2]; BATCH];
            for (ends, (cell, side)) in ends.iter_mut().zip(batch.iter().map(decode)) {
                *ends = [cell, grid.neighbor(cell, side)].map(|cell| sets.parent(cell));
            }
            ends[..batch.len()]
                .as_flattened_mut()
                .iter_mut()
                .for_each(|end| *end = sets.shortcut(*end));
            for ([a, b], (cell, side)) in ends.into_iter().zip(batch.iter().map(decode)) {
                if a != b && sets.join(a, b) {
                    carver.carve(
                        cell,
                        side,
                        "a random wall between two separate parts: open it",
                    )?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// Union-find: each cell's parent, or for a root its set's size, negated.
struct Sets(Vec<i32>);

impl Sets {
    #[inline(always)]
    fn parent(&self, cell: usize) -> usize {
        let parent = self.0[cell];
        select_unpredictable(parent < 0, cell, parent as usize)
    }

    /// Climbs two steps, and makes that one step for next time.
    #[inline(always)]
    fn shortcut(&mut self, cell: usize) -> usize {
        let above = self.parent(self.parent(cell));
        self.0[cell] = select_unpredictable(above == cell, self.0[cell], above as i32);
        above
    }

    #[inline(always)]
    fn root(&mut self, mut cell: usize) -> usize {
        while self.0[cell] >= 0 {
            cell = self.shortcut(cell);
        }
        cell
    }

    /// Merges the sets of two cells, and says whether they were apart.
    #[inline(always)]
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (large, small) = select_unpredictable(self.0[a] <= self.0[b], (a, b), (b, a));
            self.0[large] += self.0[small];
            self.0[small] = large as i32;
        }
        a != b
    }
}
