//! What a search for a shortest route does at each place, whatever order it takes them in.

use std::ops::ControlFlow;

use super::{
    Found, Task,
    trail::{Lead, Trail},
};
use crate::{
    Observer,
    grid::{Cell, Grid},
    observer::Flow,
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
    pub fn visit(&mut self, lead: Lead, distance: u32, trail: &Trail) -> End {
        let Task { board, goals, report, .. } = &mut self.task;
        self.visited += 1;
        lead.report(*board, trail, report, (self.why, distance)).map_break(|()| None)?;
        match goals.contains(lead.cell()) {
            true => ControlFlow::Break(Some((lead.cell(), distance))),
            false => ControlFlow::Continue(()),
        }
    }

    #[inline(always)]
    pub fn finish(self, end: End, trail: &Trail) -> Flow<Found> {
        let route = match end {
            ControlFlow::Break(None) => return Flow::Break(()),
            ControlFlow::Break(Some((goal, distance))) => {
                Some(trail.route_to(self.task.board.grid, goal, distance))
            }
            ControlFlow::Continue(()) => None,
        };
        Flow::Continue(Found::new(route, self.visited))
    }
}
