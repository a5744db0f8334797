use std::hint::select_unpredictable;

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
    // The top of the stack stays in a register, so that no step waits for memory to hand it over.
    let mut top = Lead::origin(start);
    stack.push(Lead::default());
    // Only an observer needs to know how deep each lead on the stack lies.
    let mut depths = Vec::new();
    let mut visited = 0;
    while let Some(below) = stack.pop() {
        let lead = std::mem::replace(&mut top, below);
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
                Some(trail.route_to(board.grid, lead.cell(), visited.min(256) as u32)),
                visited,
            ));
        }
        stack.push_some::<8>(G::SIDES, |side| {
            let (is_onward, next) = lead.offer(board, side);
            let covered = top;
            top = select_unpredictable(is_onward, next, top);
            (is_onward, covered)
        });
        if O::LISTENS {
            depths.resize(stack.len(), depth + 1);
        }
    }
    Flow::Continue(Found::new(None, visited))
}
