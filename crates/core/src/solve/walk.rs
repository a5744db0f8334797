use super::Found;
use crate::{
    grid::{Cell, Grid, Side, Sides, position::Hand},
    maze::{
        board::Board,
        search::{Node, Visits},
    },
    observer::{Action, Caption, Flow, Observer, Reporter},
};

/// Where a walker is, and every move that it has made.
pub(super) struct Walk<'a, G, O> {
    board: Board<'a, G>,
    pub cell: Cell,
    /// The open sides of that cell.
    pub exits: Sides,
    pub report: Reporter<'a, G, O>,
    pub visits: Visits,
    visited: u64,
    sides: Vec<u8>,
}

impl<'a, G: Grid, O: Observer> Walk<'a, G, O> {
    #[inline(always)]
    pub fn new(board: Board<'a, G>, start: Cell, report: Reporter<'a, G, O>) -> Self {
        let (mut visits, exits) = (Visits::new(board.grid), board.exits(start));
        visits.enter(Node::origin(start));
        Self {
            board,
            cell: start,
            exits,
            report,
            visits,
            visited: 1,
            sides: Vec::with_capacity(256),
        }
    }

    /// Steps through a side, and gives the side that leads back.
    #[inline(always)]
    pub fn step(&mut self, side: Side, hand: Option<Hand>, why: impl Into<Caption>) -> Flow<Side> {
        self.step_to(self.board.grid.neighbor(self.cell, side), side, hand, why)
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
        let back = self.board.grid.back(from, side);
        self.exits = self.visits.exits(self.board, next);
        self.visited += u64::from(self.visits.enter_if(true, next, back));
        self.sides.push(side as u8);
        self.report.tell(Action::Move(hand), from, next, why)?;
        Flow::Continue(back)
    }

    #[inline(always)]
    pub fn finish(self, arrived: bool) -> Flow<Found> {
        Flow::Continue(Found { arrived, sides: self.sides, visited: self.visited })
    }
}
