use super::{Found, Task};
use crate::{
    grid::Grid,
    observer::{Flow, Observer},
    terrain::{Terrain, best_first::Strategy},
};

/// Visits the place that is cheapest to reach, so it spreads quickly over easy ground and slowly uphill.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>, terrain: &Terrain) -> Flow<Found> {
    let why = "visit the place that is cheapest to reach, at cost {}";
    task.best_first(terrain, Strategy { rank: |_, so_far| so_far, why })
}
