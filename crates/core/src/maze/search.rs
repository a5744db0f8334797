//! The parts that every search is assembled from.

use std::hint::select_unpredictable;

use crate::{
    grid::{Cell, Grid, Side, Sides, stack::Stack},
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

    #[inline(always)]
    pub fn parent(self, grid: impl Grid) -> Cell {
        if self.back() == NO_SIDE { self.cell() } else { grid.neighbor(self.cell(), self.back()) }
    }

    /// The open sides, other than the one back.
    #[inline(always)]
    pub fn onward(self, board: Board<impl Grid>) -> Sides {
        board.exits(self.cell()) & !(1 << self.back())
    }

    /// Pushes a node for each way onward. Where there are loops, some will turn out to be visited.
    #[inline(always)]
    pub fn branch<G: Grid>(self, board: Board<G>, nodes: &mut Stack<Self>) {
        nodes.push_some::<8>(G::SIDES, |side| self.offer(board, side));
    }

    /// Whether a side is a way onward, and the lead through it.
    #[inline(always)]
    pub fn offer(self, board: Board<impl Grid>, side: Side) -> (bool, Self) {
        let is_onward = board.is_open(self.cell(), side) & (side != self.back());
        (is_onward, Self::through(board.grid, self.cell(), side))
    }

    /// Pushes a node for each of some sides.
    #[inline(always)]
    pub fn branch_through<G: Grid>(self, grid: G, sides: Sides, nodes: &mut Stack<Self>) {
        nodes.push_some::<8>(G::SIDES, |side| {
            (sides >> side & 1 == 1, Self::through(grid, self.cell(), side))
        });
    }
}

/// Which cells have been visited, and the side that leads back from each: four bits a cell.
#[derive(Clone, Debug)]
pub(crate) struct Visits(Vec<u8>);

impl Visits {
    const VISITED: u8 = 8;

    pub fn new(grid: impl Grid) -> Self {
        Self(vec![0; grid.slots() / 2])
    }

    #[inline(always)]
    fn get(&self, cell: Cell) -> u8 {
        self.0[cell / 2] >> (cell % 2 * 4)
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.get(cell) & Self::VISITED != 0
    }

    /// Visits a node's cell, and says whether this is the first time.
    #[inline(always)]
    pub fn enter(&mut self, node: Node) -> bool {
        let (byte, shift) = (&mut self.0[node.cell() / 2], node.cell() % 2 * 4);
        let is_first = *byte >> shift & Self::VISITED == 0;
        *byte |= select_unpredictable(is_first, Self::VISITED | node.back() as u8, 0) << shift;
        is_first
    }

    #[inline(always)]
    pub fn forget(&mut self, cell: Cell) {
        self.0[cell / 2] &= 0xf0 >> (cell % 2 * 4);
    }

    /// The side by which a visited cell was first entered; none where the search began.
    #[inline(always)]
    pub fn back(&self, cell: Cell) -> Option<Side> {
        Some(Side::from(self.get(cell) % 8)).filter(|&side| side != NO_SIDE)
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
