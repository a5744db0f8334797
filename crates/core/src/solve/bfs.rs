use std::ops::ControlFlow;

use super::{
    Found, Task,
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

/// Visits every place one step from the start, then every place two steps away, and so on.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>) -> Flow<Found> {
    let (mut flood, start) = (Flood::new(task.board), task.start);
    let mut visitor = Visitor::new(task, "visit the oldest place in the queue, at distance {}");
    let end = flood.spread([start], |lead, distance, trail| visitor.visit(lead, distance, trail));
    visitor.finish(end, &flood.trail)
}

/// Breadth-first search. A cell is visited once, however many times the flood is started.
pub(crate) struct Flood<'a, G> {
    board: Board<'a, G>,
    pub trail: Trail,
    rings: [Pile<Lead>; 2],
}

impl<'a, G: Grid> Flood<'a, G> {
    pub fn new(board: Board<'a, G>) -> Self {
        Self { board, trail: Trail::new(board.grid), rings: Default::default() }
    }

    /// Calls back with each cell and its distance, nearest first.
    #[inline(always)]
    fn spread<B>(
        &mut self,
        origins: impl IntoIterator<Item = Cell>,
        mut visit: impl FnMut(Lead, u32, &Trail) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let board = self.board;
        let [mut ring, mut next_ring] = std::mem::take(&mut self.rings);
        origins.into_iter().for_each(|origin| ring.push(Lead::origin(origin)));
        let mut distance = 0;
        while !ring.is_empty() {
            // Where there are loops, whether a lead is new is a coin toss, best made without a branch.
            let is_sieved = ring.len() >= 32;
            if is_sieved {
                ring.retain(|lead| self.trail.enter(lead));
            }
            for &lead in ring.iter() {
                if is_sieved || self.trail.enter(lead) {
                    visit(lead, distance, &self.trail)?;
                    lead.branch(board, &mut next_ring);
                }
            }
            ring.clear();
            (ring, next_ring, distance) = (next_ring, ring, distance + 1);
        }
        self.rings = [ring, next_ring];
        ControlFlow::Continue(())
    }

    /// Calls back with every unvisited cell that the origins reach, and its distance.
    #[inline(always)]
    pub fn cover(
        &mut self,
        origins: impl IntoIterator<Item = Cell>,
        mut visit: impl FnMut(Cell, u32),
    ) {
        let ControlFlow::<std::convert::Infallible>::Continue(()) =
            self.spread(origins, |lead, distance, _| {
                visit(lead.cell(), distance);
                ControlFlow::Continue(())
            });
    }

    /// Keeps the flood out of a cell.
    pub fn block(&mut self, cell: Cell) {
        self.trail.enter(Lead::origin(cell));
    }

    /// The last place that a flood from `from` reaches, and its distance.
    pub fn farthest(&mut self, from: Position) -> (Position, u64) {
        let mut last = (self.board.grid.cell(from), 0);
        self.cover([last.0], |cell, distance| last = (cell, distance));
        (self.board.grid.position(last.0), last.1.into())
    }
}
