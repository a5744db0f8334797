use super::{Found, Task, visitor::Visitor};
use crate::{
    grid::Grid,
    maze::flood::Flood,
    observer::{Flow, Observer},
};

/// Visits every place one step from the start, then every place two steps away, and so on.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>) -> Flow<Found> {
    let (mut flood, start) = (Flood::new(task.board), task.start);
    let mut visitor = Visitor::new(task, "visit the oldest place in the queue, at distance {}");
    let end = flood.spread([start], |cell, distance, visits| visitor.visit(cell, distance, visits));
    visitor.finish(end, &flood.visits)
}
