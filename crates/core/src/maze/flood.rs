//! Breadth-first search over a maze's cells, which placing ends, analysis and the solver share.

use std::ops::ControlFlow;

use crate::{
    grid::{Cell, Grid, bits::Bits, position::Position, stack::Stack},
    maze::{
        board::Board,
        search::{Node, Visits},
    },
};

/// Breadth-first search. A cell is visited once, however many times the flood is started.
pub(crate) struct Flood<'a, G> {
    board: Board<'a, G>,
    pub visits: Visits,
    rings: [Stack<Node>; 2],
}

impl<'a, G: Grid> Flood<'a, G> {
    pub fn new(board: Board<'a, G>) -> Self {
        Self { board, visits: Visits::new(board.grid), rings: Default::default() }
    }

    /// Calls back with each cell and its distance, nearest first.
    #[inline(always)]
    pub fn spread<B>(
        &mut self,
        origins: impl IntoIterator<Item = Cell>,
        mut visit: impl FnMut(Node, u32, &Visits) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let board = self.board;
        let [mut ring, mut next_ring] = std::mem::take(&mut self.rings);
        origins.into_iter().for_each(|origin| ring.push(Node::origin(origin)));
        let mut distance = 0;
        while !ring.is_empty() {
            // Where there are loops, whether a node is new is a coin toss, best made without a branch.
            let is_sieved = ring.len() >= 32;
            if is_sieved {
                ring.retain(|node| self.visits.enter(node));
            }
            for &node in ring.iter() {
                if is_sieved || self.visits.enter(node) {
                    visit(node, distance, &self.visits)?;
                    node.branch(board, &mut next_ring);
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
            self.spread(origins, |node, distance, _| {
                visit(node.cell(), distance);
                ControlFlow::Continue(())
            });
    }

    /// Keeps the flood out of a cell.
    pub fn block(&mut self, cell: Cell) {
        self.visits.enter(Node::origin(cell));
    }

    /// The last place that a flood from `from` reaches, and its distance.
    pub fn farthest(&mut self, from: Position) -> (Position, u64) {
        let mut last = (self.board.grid.cell(from), 0);
        self.cover([last.0], |cell, distance| last = (cell, distance));
        (self.board.grid.position(last.0), last.1.into())
    }
}

impl<G: Grid> Board<'_, G> {
    /// Calls back with the first cell and the size of each connected piece.
    pub fn pieces(self, mut found: impl FnMut(Cell, u64)) {
        let mut flood = Flood::new(self);
        for cell in self.cells.ones() {
            if !flood.visits.has(cell) {
                let mut size = 0;
                flood.cover([cell], |_, _| size += 1);
                found(cell, size);
            }
        }
    }

    /// The cells of the largest connected piece, and how many pieces there are.
    pub fn largest_piece(self) -> (Bits, u64) {
        let (mut largest, mut count) = ((0, 0), 0);
        self.pieces(|cell, size| {
            count += 1;
            if size > largest.1 {
                largest = (cell, size);
            }
        });
        if count <= 1 {
            return (self.cells.clone(), count);
        }
        let mut piece = Bits::new(self.grid.slots());
        Flood::new(self).cover([largest.0], |cell, _| piece.set(cell));
        (piece, count)
    }
}
