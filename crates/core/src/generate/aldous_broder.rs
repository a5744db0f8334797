use super::{Carver, RandomSides};
use crate::{
    grid::{Grid, bits::Bits},
    observer::{Action, Flow, Observer},
};

/// Walks at random until every cell is visited, and carves each first entry.
pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>) -> Flow {
    let grid = carver.grid;
    let (mut cell, _) = carver.random_root()?;
    let mut visited = Bits::new(grid.slots());
    visited.set(cell);
    let mut sides = RandomSides::default();
    for _ in 1..carver.cell_count {
        // Nearly every step is onto a visited cell, and costs one test.
        loop {
            let side = sides.roll::<G>(&mut carver.rng);
            let next = grid.neighbor(cell, side);
            if visited.get(next) {
                carver.report.tell(
                    Action::Roam,
                    cell,
                    next,
                    "walk at random: this cell is already in the maze",
                )?;
                cell = next;
            } else if carver.cells.get(next) {
                cell = carver.carve(cell, side, "the walk enters a new cell: carve the way in")?;
                visited.set(cell);
                break;
            }
        }
    }
    Flow::Continue(())
}
