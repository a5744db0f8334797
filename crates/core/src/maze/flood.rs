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
    rings: [Stack<u32>; 2],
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
        mut visit: impl FnMut(Cell, u32, &Visits) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // As locals, these stay in registers, where a write to any byte might change a field.
        let (board, mut visits) = (self.board, std::mem::take(&mut self.visits));
        let [mut ring, mut next_ring] = std::mem::take(&mut self.rings);
        for origin in origins {
            ring.push_some::<1>(1, |_| (visits.enter(Node::origin(origin)), origin as u32));
        }
        let mut distance = 0;
        let end = 'search: loop {
            if ring.is_empty() {
                break ControlFlow::Continue(());
            }
            for cell in ring.iter().map(|&cell| cell as Cell) {
                if let end @ ControlFlow::Break(_) = visit(cell, distance, &visits) {
                    break 'search end;
                }
                let exits = visits.exits(board, cell);
                next_ring.push_some::<8>(G::SIDES, |side| {
                    let (next, back) =
                        (board.grid.neighbor(cell, side), board.grid.back(cell, side));
                    (visits.enter_if(exits >> side & 1 == 1, next, back), next as u32)
                });
            }
            ring.clear();
            (ring, next_ring, distance) = (next_ring, ring, distance + 1);
        };
        (self.visits, self.rings) = (visits, [ring, next_ring]);
        end
    }

    /// Calls back with every unvisited cell that the origins reach, and its distance.
    #[inline(always)]
    pub fn cover(
        &mut self,
        origins: impl IntoIterator<Item = Cell>,
        mut visit: impl FnMut(Cell, u32),
    ) {
        let ControlFlow::<!>::Continue(()) = self.spread(origins, |cell, distance, _| {
            visit(cell, distance);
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
