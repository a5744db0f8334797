use super::Found;
use crate::{
    grid::{Cell, Grid, Side, bits::Bits, position::Hand},
    observer::{Action, Caption, Flow, Observer, Reporter},
};

/// Where a walker is, and every move that it has made.
pub(super) struct Walk<'a, G, O> {
    grid: G,
    pub cell: Cell,
    pub report: Reporter<'a, G, O>,
    sides: Vec<u8>,
    visited: Bits,
}

impl<'a, G: Grid, O: Observer> Walk<'a, G, O> {
    #[inline(always)]
    pub fn new(grid: G, start: Cell, report: Reporter<'a, G, O>) -> Self {
        let mut visited = Bits::new(grid.slots());
        visited.set(start);
        Self { grid, cell: start, report, sides: Vec::with_capacity(256), visited }
    }

    /// Steps through a side, and gives the side that leads back.
    #[inline(always)]
    pub fn step(&mut self, side: Side, hand: Option<Hand>, why: impl Into<Caption>) -> Flow<Side> {
        self.step_to(self.grid.neighbor(self.cell, side), side, hand, why)
    }

    /// The same, for a walker that already knows the cell on that side.
    #[inline(always)]
    pub fn step_to(
        &mut self,
        next: Cell,
        side: Side,
        hand: Option<Hand>,
        why: impl Into<Caption>,
    ) -> Flow<Side> {
        let from = std::mem::replace(&mut self.cell, next);
        self.sides.push(side as u8);
        self.visited.set(self.cell);
        self.report.tell(Action::Move(hand), from, self.cell, why)?;
        Flow::Continue(self.grid.back(from, side))
    }

    #[inline(always)]
    pub fn finish(self, arrived: bool) -> Flow<Found> {
        Flow::Continue(Found { arrived, sides: self.sides, visited: self.visited.count() })
    }
}
