use super::{
    Found, Task,
    trail::{Lead, Trail},
};
use crate::{Observer, grid::Grid, observer::Flow, pile::Pile};

/// Always goes on from the place found last.
pub(super) fn solve<G: Grid, O: Observer>(task: Task<G, O>) -> Flow<Found> {
    let Task { board, start, goals, mut report, .. } = task;
    let mut trail = Trail::new(board.grid);
    let mut stack = Pile::default();
    stack.push(Lead::origin(start));
    // Only an observer needs to know how deep each lead on the stack lies.
    let mut depths = Vec::new();
    let mut visited = 0;
    while let Some(lead) = stack.pop() {
        let depth = depths.pop().unwrap_or(0);
        if !trail.enter(lead) {
            continue;
        }
        visited += 1;
        lead.report(
            board,
            &trail,
            &mut report,
            ("visit the newest place on the stack, at depth {}", depth),
        )?;
        if goals.contains(lead.cell()) {
            return Flow::Continue(Found::new(
                Some(trail.route_to(board.grid, lead.cell(), 0)),
                visited,
            ));
        }
        lead.branch(board, &mut stack);
        if O::LISTENS {
            depths.resize(stack.len(), depth + 1);
        }
    }
    Flow::Continue(Found::new(None, visited))
}
