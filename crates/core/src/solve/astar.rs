use std::ops::ControlFlow;

use super::{Found, Task, visitor::Visitor};
use crate::{
    grid::{Cell, Grid, position::Position, stack::Stack},
    maze::{
        board::Board,
        search::{Node, Visits},
    },
    observer::{Flow, Observer},
    terrain::{
        best_first::Strategy,
        moves::{Moves, ONE, Weight},
    },
};

/// Visits the place with the least distance so far plus estimate of what is left.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>, target: Target) -> Flow<Found> {
    let Task { board, start, .. } = task;
    let mut search = AStar::new(board.grid);
    let why = "visit the place that promises the shortest route, at distance {}";
    let mut visitor = Visitor::new(task, why);
    let estimate = |_, at| target.estimate_on(board.grid, at);
    let end = search.run(board, start, estimate, |cell, distance, visits| {
        visitor.visit(cell, distance, visits)
    });
    visitor.finish(end, &search.visits)
}

/// The same on terrain, where a step can raise the promise by any amount.
pub(crate) fn strategy(
    grid: impl Grid,
    moves: Moves,
    target: Target,
) -> Strategy<impl Fn(Cell, Weight) -> Weight> {
    let rank = move |cell, so_far| so_far + target.least_weight(grid, moves, grid.position(cell));
    Strategy { rank, why: "visit the place that promises the cheapest route, at cost {}" }
}

/// The box round the goals. The distance to it never overestimates, however many goals there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    low: Position,
    high: Position,
}

impl Target {
    /// `goals` are in reading order.
    pub fn around(goals: &[Position]) -> Self {
        goals.iter().fold(Self { low: goals[0], high: goals[0] }, |Self { low, high }, at| Self {
            low: Position::new(low.x.min(at.x), low.y),
            high: Position::new(high.x.max(at.x), at.y),
        })
    }

    /// The columns and the rows between a place and the box.
    #[inline(always)]
    pub fn gaps(self, at: Position) -> [u32; 2] {
        let gap = |n: u32, low: u32, high: u32| n.max(low) - n.min(high);
        [gap(at.x, self.low.x, self.high.x), gap(at.y, self.low.y, self.high.y)]
    }

    #[inline(always)]
    pub fn estimate_on<G: Grid>(self, _: G, at: Position) -> u32 {
        let [columns, rows] = self.gaps(at);
        G::least_moves(columns, rows)
    }

    #[inline(always)]
    pub fn least_weight(self, grid: impl Grid, moves: Moves, at: Position) -> Weight {
        let [columns, rows] = self.gaps(at);
        match moves {
            Moves::Straight => ONE * Weight::from(self.estimate_on(grid, at)),
            Moves::Octile | Moves::King => moves.across(columns, rows),
        }
    }
}

/// A* without a heap. A step changes the estimate by at most one, so it raises a node's promised
/// length by 0, 1 or 2, and three stacks hold the whole frontier.
#[derive(Clone, Debug)]
pub(crate) struct AStar {
    visits: Visits,
    by_rise: [Stack<Node>; 3],
    /// Each cell of the last route search, with its distance.
    log: Vec<(u32, u32)>,
}

impl AStar {
    pub fn new(grid: impl Grid) -> Self {
        Self { visits: Visits::new(grid), by_rise: Default::default(), log: Vec::new() }
    }

    /// Calls back with each cell and its distance from the start. Ties go to the newest node, which
    /// heads straight across an open room.
    #[inline(always)]
    fn run<G: Grid, B>(
        &mut self,
        board: Board<G>,
        start: Cell,
        estimate: impl Fn(Cell, Position) -> u32,
        mut visit: impl FnMut(Cell, u32, &Visits) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let grid = board.grid;
        let by_rise = &mut self.by_rise;
        by_rise.iter_mut().for_each(Stack::clear);
        by_rise[0].push(Node::origin(start));
        let mut promised = estimate(start, grid.position(start));
        while by_rise.iter().any(|nodes| !nodes.is_empty()) {
            while let Some(node) = by_rise[0].pop() {
                if !self.visits.enter(node) {
                    continue;
                }
                let (cell, at) = (node.cell(), grid.position(node.cell()));
                let left = estimate(cell, at);
                visit(cell, promised - left, &self.visits)?;
                let (onward, mut nearer, mut farther) = (node.onward(board.exits(cell)), 0, 0);
                for side in 0..G::SIDES {
                    let then = estimate(grid.neighbor(cell, side), grid.beside(cell, at, side));
                    nearer |= usize::from(then < left) << side;
                    farther |= usize::from(then > left) << side;
                }
                node.branch_through(grid, onward & nearer, &mut by_rise[0]);
                node.branch_through(grid, onward & farther, &mut by_rise[2]);
                if onward & !(nearer | farther) != 0 {
                    node.branch_through(grid, onward & !(nearer | farther), &mut by_rise[1]);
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
        let mut log = std::mem::take(&mut self.log);
        log.drain(..).for_each(|(cell, _)| self.visits.forget(cell as Cell));
        let end = self.run(board, start, estimate, |cell, distance, _| {
            log.push((cell as u32, distance));
            if is_end(cell) {
                ControlFlow::Break((cell, distance))
            } else {
                ControlFlow::Continue(())
            }
        });
        self.log = log;
        end.break_value().map(|(end, distance)| self.visits.route_to(board.grid, end, distance))
    }

    /// The cell before one on the last route.
    pub fn before(&self, grid: impl Grid, cell: Cell) -> Cell {
        self.visits.back(cell).map_or(cell, |side| grid.neighbor(cell, side))
    }

    /// The cells that the last [`AStar::route`] visited, with their distances from its start.
    pub fn visits(&self) -> &[(u32, u32)] {
        &self.log
    }
}
