use super::{Carver, sets::Sets};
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
    let mut sets = Sets::new(grid.slots());
    for mut walls in buckets {
        carver.rng.shuffle(&mut walls);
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
