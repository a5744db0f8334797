use std::hint::select_unpredictable;

use super::{Found, Task, visitor::report_visit};
use crate::{
    grid::{Grid, stack::Stack},
    maze::search::{Node, Visits},
    observer::{Flow, Observer},
};

/// Always goes on from the place found last.
pub(super) fn solve<G: Grid, O: Observer>(task: Task<G, O>) -> Flow<Found> {
    let Task { board, start, goals, mut report, .. } = task;
    let mut visits = Visits::new(board.grid);
    let mut stack = Stack::default();
    // The top of the stack stays in a register, so that no step waits for memory to hand it over.
    let mut top = Node::origin(start);
    stack.push(Node::default());
    // Only an observer needs to know how deep each node on the stack lies.
    let mut depths = Vec::new();
    let mut visited = 0;
    while let Some(below) = stack.pop() {
        let node = std::mem::replace(&mut top, below);
        let depth = depths.pop().unwrap_or(0);
        let onward = node.onward(visits.exits(board, node.cell()));
        if !visits.enter(node) {
            continue;
        }
        visited += 1;
        report_visit(
            node.cell(),
            board,
            &visits,
            &mut report,
            ("visit the newest place on the stack, at depth {}", depth),
        )?;
        if goals.contains(node.cell()) {
            return Flow::Continue(Found::new(
                Some(visits.route_to(board.grid, node.cell(), visited.min(256) as u32)),
                visited,
            ));
        }
        stack.push_some::<8>(G::SIDES, |side| {
            let (is_onward, covered) = (onward >> side & 1 == 1, top);
            top =
                select_unpredictable(is_onward, Node::through(board.grid, node.cell(), side), top);
            (is_onward, covered)
        });
        if O::LISTENS {
            depths.resize(stack.len(), depth + 1);
        }
    }
    Flow::Continue(Found::new(None, visited))
}
