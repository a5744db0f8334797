//! The parts that every search is assembled from.

use std::hint::select_unpredictable;

use crate::{
    grid::{Cell, Grid, Side, Sides, bits::expand, position::Position, stack::Stack},
    maze::board::Board,
};

/// The way back from where a search began.
const NO_SIDE: Side = 7;

/// A cell that is waiting to be visited, with the side that leads back from it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node(u64);

impl Node {
    pub fn origin(cell: Cell) -> Self {
        Self::new(cell, NO_SIDE)
    }

    #[inline(always)]
    pub fn through(grid: impl Grid, cell: Cell, side: Side) -> Self {
        Self::new(grid.neighbor(cell, side), grid.back(cell, side))
    }

    #[inline(always)]
    fn new(cell: Cell, back: Side) -> Self {
        Self((cell as u64) << 3 | back as u64)
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        (self.0 >> 3) as Cell
    }

    #[inline(always)]
    fn back(self) -> Side {
        (self.0 % 8) as Side
    }

    /// The sides of a set, other than the one back.
    #[inline(always)]
    pub fn onward(self, exits: Sides) -> Sides {
        exits & !(1 << self.back())
    }

    /// Pushes a node for each of some sides.
    #[inline(always)]
    pub fn branch_through<G: Grid>(self, grid: G, sides: Sides, nodes: &mut Stack<Self>) {
        nodes.push_some::<8>(G::SIDES, |side| {
            (sides >> side & 1 == 1, Self::through(grid, self.cell(), side))
        });
    }
}

/// A byte for each cell: whether it has been visited, the side that leads back, and its exits.
#[derive(Clone, Debug, Default)]
pub(crate) struct Visits(Vec<u8>);

impl Visits {
    const EXITS: u8 = 0b1111;
    const BACK_SHIFT: u32 = 4;
    const VISITED: u8 = 1 << 7;

    pub fn new(grid: impl Grid) -> Self {
        Self(vec![0; grid.slots()])
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell] & Self::VISITED != 0
    }

    /// Visits a node's cell, and says whether this is the first time.
    #[inline(always)]
    pub fn enter(&mut self, node: Node) -> bool {
        self.enter_if(true, node.cell(), node.back())
    }

    /// The same, if there is a way in. It does not branch.
    #[inline(always)]
    pub fn enter_if(&mut self, is_open: bool, cell: Cell, back: Side) -> bool {
        let byte = &mut self.0[cell];
        let is_first = is_open & (*byte & Self::VISITED == 0);
        let mark = Self::VISITED | (back as u8) << Self::BACK_SHIFT;
        *byte |= select_unpredictable(is_first, mark, 0);
        is_first
    }

    #[inline(always)]
    pub fn forget(&mut self, cell: Cell) {
        self.0[cell] = 0;
    }

    /// The side by which a visited cell was first entered; none where the search began.
    #[inline(always)]
    pub fn back(&self, cell: Cell) -> Option<Side> {
        Some(Side::from(self.0[cell] >> Self::BACK_SHIFT) % 8).filter(|&side| side != NO_SIDE)
    }

    /// [`Board::exits`] in one load in place of four, for a board that does not change.
    #[inline(always)]
    pub fn exits<G: Grid>(&mut self, board: Board<G>, cell: Cell) -> Sides {
        if G::SIDES > 4 || !G::REGULAR {
            return board.exits(cell);
        }
        if self.0[cell] & Self::EXITS == 0 {
            Self::copy_exits(&mut self.0, board, cell);
        }
        (self.0[cell] & Self::EXITS).into()
    }

    #[cold]
    fn copy_exits<G: Grid>(bytes: &mut [u8], board: Board<G>, cell: Cell) {
        /// A page of memory: long enough to be read in order, and a short search pays for few.
        const RUN: usize = 4096;
        if board.exits(cell) == 0 {
            return;
        }
        let begin = cell - (cell - board.grid.cell(Position::default())) % RUN;
        let end = (begin + RUN).min(bytes.len());
        for (first, bytes) in (begin..).step_by(64).zip(bytes[begin..end].as_chunks_mut::<64>().0) {
            for side in 0..G::SIDES {
                let open = board.passages.word_at(board.grid.edge(first, side));
                bytes
                    .iter_mut()
                    .zip(expand(open, [0, 1 << side]))
                    .for_each(|(byte, bit)| *byte |= bit);
            }
        }
    }

    /// The sides that lead from where the search began to a visited cell.
    pub fn route_to(&self, grid: impl Grid, mut cell: Cell, expected_steps: u32) -> Vec<u8> {
        let mut sides = Vec::with_capacity(expected_steps as usize);
        while let Some(back) = self.back(cell) {
            sides.push(grid.back(cell, back) as u8);
            cell = grid.neighbor(cell, back);
        }
        sides.reverse();
        sides
    }
}
