use super::Carver;
use crate::{
    grid::{Grid, bits::Bits},
    observer::{Flow, Observer},
};

/// Walks into random unvisited neighbours until stuck, then hunts in reading order for the first
/// unvisited cell that touches the maze.
pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>) -> Flow {
    let grid = carver.grid;
    let (mut cell, mut unvisited) = carver.random_root()?;
    let mut touched = Bits::new(grid.slots());
    // No prey lies before this cell, so that no hunt scans finished ground again.
    let mut hunt_from = usize::MAX;
    loop {
        let free = grid.sides_toward(cell, &unvisited);
        if free != 0 {
            for side in 0..G::SIDES {
                let neighbor = grid.neighbor(cell, side);
                touched.set(neighbor);
                hunt_from = hunt_from.min(std::hint::select_unpredictable(
                    free >> side & 1 == 1,
                    neighbor,
                    usize::MAX,
                ));
            }
            let side = carver.rng.pick(free);
            cell = carver.carve(cell, side, "walk into a random unvisited neighbour")?;
        } else {
            let words =
                unvisited.words().iter().zip(touched.words()).enumerate().skip(hunt_from / 64);
            let mut prey = words.map(|(index, (unvisited, touched))| (index, unvisited & touched));
            let Some((index, word)) = prey.find(|&(_, word)| word != 0) else {
                return Flow::Continue(());
            };
            cell = index * 64 + word.trailing_zeros() as usize;
            hunt_from = cell;
            let side = carver
                .rng
                .pick(grid.sides_toward(cell, carver.cells) & !grid.sides_toward(cell, &unvisited));
            let why = "stuck: go on from the first unvisited cell that touches the maze";
            carver.carve(grid.neighbor(cell, side), grid.back(cell, side), why)?;
        }
        unvisited.clear(cell);
    }
}
