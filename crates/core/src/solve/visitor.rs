//! What a search for a shortest route does at each place, whatever order it takes them in.

use std::ops::ControlFlow;

use super::{Found, Task};
use crate::{
    grid::{Cell, Grid, bits::ones},
    maze::{board::Board, search::Visits},
    observer::{Action, Caption, Flow, Observer, Reporter},
};

/// A search stops at a goal, with its distance, or else because the observer says so.
type End = ControlFlow<Option<(Cell, u32)>>;

pub(super) struct Visitor<'a, G, O> {
    task: Task<'a, G, O>,
    why: &'static str,
    visited: u64,
}

impl<'a, G: Grid, O: Observer> Visitor<'a, G, O> {
    pub fn new(task: Task<'a, G, O>, why: &'static str) -> Self {
        Self { task, why, visited: 0 }
    }

    #[inline(always)]
    pub fn visit(&mut self, cell: Cell, distance: u32, visits: &Visits) -> End {
        let Task { board, goals, report, .. } = &mut self.task;
        self.visited += 1;
        report_visit(cell, *board, visits, report, (self.why, distance)).map_break(|()| None)?;
        match goals.contains(cell) {
            true => ControlFlow::Break(Some((cell, distance))),
            false => ControlFlow::Continue(()),
        }
    }

    #[inline(always)]
    pub fn finish(self, end: End, visits: &Visits) -> Flow<Found> {
        let route = match end {
            ControlFlow::Break(None) => return Flow::Break(()),
            ControlFlow::Break(Some((goal, distance))) => {
                Some(visits.route_to(self.task.board.grid, goal, distance))
            }
            ControlFlow::Continue(()) => None,
        };
        Flow::Continue(Found::new(route, self.visited))
    }
}

/// Reports a visit, and the neighbours that it adds to the frontier.
#[inline(always)]
pub(super) fn report_visit<G: Grid, O: Observer>(
    cell: Cell,
    board: Board<G>,
    visits: &Visits,
    report: &mut Reporter<G, O>,
    (why, distance): (&'static str, u32),
) -> Flow {
    if O::LISTENS {
        let beyond = |side| board.grid.neighbor(cell, side);
        for next in ones(board.exits(cell) as u64).map(beyond).filter(|&next| !visits.has(next)) {
            report.mention(Action::Queue(distance + 1), cell, next)?;
        }
        let from = visits.back(cell).map_or(cell, beyond);
        report.tell(Action::Visit(distance), from, cell, Caption::with_length(why, distance))?;
    }
    Flow::Continue(())
}
