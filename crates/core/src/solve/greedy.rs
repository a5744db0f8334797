use super::{Found, Target, Task};
use crate::{
    grid::Grid,
    observer::{Flow, Observer},
    terrain::{Terrain, best_first::Strategy},
};

/// Visits the place that looks nearest to the goal, whatever it has cost to get there.
pub(super) fn solve<G: Grid>(
    task: Task<G, impl Observer>,
    terrain: &Terrain,
    target: Target,
) -> Flow<Found> {
    let (grid, why) =
        (task.board.grid, "visit the place that looks nearest to the goal, at cost {}");
    let rank = move |cell, _| target.least_weight(grid, terrain.moves, grid.position(cell));
    task.best_first(terrain, Strategy { rank, why })
}
