use super::{Found, Task, walk::Walk};
use crate::{
    grid::{Grid, bits::Bits},
    observer::{Action, Flow, Observer},
};

/// Marks a passage each time it is taken, and takes none a third time. It tries unmarked passages
/// first, and turns back at once when one leads to a place it knows.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>) -> Flow<Found> {
    let Task { board, start, goals, report, .. } = task;
    let grid = board.grid;
    let mut walk = Walk::new(board, start, report);
    let mut marked = Bits::new(grid.edges());
    let mut turn_back = None;
    while !goals.contains(walk.cell) {
        let cell = walk.cell;
        let unmarked = walk.exits & !grid.sides_through(cell, &marked);
        let (side, marks, why) = if let Some(back) = turn_back.take() {
            (back, 2, "been here before: turn back, and mark the passage again")
        } else if unmarked != 0 {
            let side = unmarked.trailing_zeros() as usize;
            marked.set(grid.edge(cell, side));
            turn_back = walk.visits.has(grid.neighbor(cell, side)).then(|| grid.back(cell, side));
            (side, 1, "take an unmarked passage, and mark it")
        } else if let Some(back) = walk.visits.back(cell) {
            (back, 2, "nothing new here: go back, and mark the passage again")
        } else {
            return walk.finish(false);
        };
        walk.report.mention(Action::Mark(marks), cell, grid.neighbor(cell, side))?;
        walk.step(side, None, why)?;
    }
    walk.finish(true)
}
