use std::ops::ControlFlow;

use super::{
    Found, Goals, Task,
    trail::{Lead, Trail},
    visitor::Visitor,
};
use crate::{
    Observer, Position,
    board::Board,
    grid::{Cell, Grid},
    observer::Flow,
    pile::Pile,
};

/// Visits the place with the least distance so far plus estimate of what is left.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>) -> Flow<Found> {
    let Task { board, start, goals, .. } = task;
    let (mut search, target) = (AStar::new(board.grid), Target::around(board.grid, goals));
    let why = "visit the place that promises the shortest route, at distance {}";
    let mut visitor = Visitor::new(task, why);
    let estimate = |_, at| target.estimate::<G>(at);
    let end = search
        .run(board, start, estimate, |lead, distance, trail| visitor.visit(lead, distance, trail));
    visitor.finish(end, &search.trail)
}

/// The box round the goals. The distance to it never overestimates, however many goals there are.
#[derive(Clone, Copy)]
struct Target {
    low: Position,
    high: Position,
}

impl Target {
    fn around(grid: impl Grid, goals: Goals) -> Self {
        let first = grid.position(goals.first);
        goals.cells.iter().map(|&goal| grid.position(goal)).fold(
            Self { low: first, high: first },
            |Self { low, high }, at| Self {
                low: Position::new(low.x.min(at.x), low.y),
                high: Position::new(high.x.max(at.x), at.y),
            },
        )
    }

    #[inline(always)]
    fn estimate<G: Grid>(self, at: Position) -> u32 {
        let gap = |n: u32, low: u32, high: u32| n.max(low) - n.min(high);
        G::least_moves(gap(at.x, self.low.x, self.high.x), gap(at.y, self.low.y, self.high.y))
    }
}

/// A* without a heap. A step changes the estimate by at most one, so it raises a lead's promised
/// length by 0, 1 or 2, and three stacks hold the whole frontier.
#[derive(Clone, Debug)]
pub(crate) struct AStar {
    trail: Trail,
    by_rise: [Pile<Lead>; 3],
    visits: Vec<(u32, u32)>,
}

impl AStar {
    pub fn new(grid: impl Grid) -> Self {
        Self { trail: Trail::new(grid), by_rise: Default::default(), visits: Vec::new() }
    }

    /// Calls back with each cell and its distance from the start. Ties go to the newest lead, which
    /// heads straight across an open room.
    #[inline(always)]
    fn run<G: Grid, B>(
        &mut self,
        board: Board<G>,
        start: Cell,
        estimate: impl Fn(Cell, Position) -> u32,
        mut visit: impl FnMut(Lead, u32, &Trail) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let grid = board.grid;
        let by_rise = &mut self.by_rise;
        by_rise.iter_mut().for_each(Pile::clear);
        by_rise[0].push(Lead::origin(start));
        let mut promised = estimate(start, grid.position(start));
        while by_rise.iter().any(|leads| !leads.is_empty()) {
            while let Some(lead) = by_rise[0].pop() {
                if !self.trail.enter(lead) {
                    continue;
                }
                let (cell, at) = (lead.cell(), grid.position(lead.cell()));
                let left = estimate(cell, at);
                visit(lead, promised - left, &self.trail)?;
                let (onward, mut nearer, mut farther) = (lead.onward(board), 0, 0);
                for side in 0..G::SIDES {
                    let then = estimate(grid.neighbor(cell, side), grid.beside(cell, at, side));
                    nearer |= usize::from(then < left) << side;
                    farther |= usize::from(then > left) << side;
                }
                lead.branch_through(grid, onward & nearer, &mut by_rise[0]);
                lead.branch_through(grid, onward & farther, &mut by_rise[2]);
                if onward & !(nearer | farther) != 0 {
                    lead.branch_through(grid, onward & !(nearer | farther), &mut by_rise[1]);
                }
            }
            by_rise.rotate_left(1);
            promised += 1;
        }
        ControlFlow::Continue(())
    }

    /// One of many searches: the sides of a shortest route to a cell that passes `is_end`. It
    /// clears only what the search before it touched.
    #[inline(always)]
    pub fn route<G: Grid>(
        &mut self,
        board: Board<G>,
        start: Cell,
        estimate: impl Fn(Cell, Position) -> u32,
        is_end: impl Fn(Cell) -> bool,
    ) -> Option<Vec<u8>> {
        let mut visits = std::mem::take(&mut self.visits);
        visits.drain(..).for_each(|(cell, _)| self.trail.forget(cell as Cell));
        let end = self.run(board, start, estimate, |lead, distance, _| {
            visits.push((lead.cell() as u32, distance));
            if is_end(lead.cell()) {
                ControlFlow::Break((lead.cell(), distance))
            } else {
                ControlFlow::Continue(())
            }
        });
        self.visits = visits;
        end.break_value().map(|(end, distance)| self.trail.route_to(board.grid, end, distance))
    }

    /// The cells that the last [`AStar::route`] visited, with their distances from its start.
    pub fn visits(&self) -> &[(u32, u32)] {
        &self.visits
    }
}
