//! A maze's walls and terrain, as a search sees them.

use super::{
    Terrain,
    moves::{Moves, ONE, Weight},
};
use crate::{
    grid::{Cell, Grid, bits::ones},
    maze::board::Board,
};

/// A side of a cell, or for squares, 4 more than the side that a diagonal lies clockwise of.
pub(crate) type Way = usize;

#[derive(Clone, Copy)]
pub(crate) struct Ground<'a, G> {
    pub board: Board<'a, G>,
    pub terrain: &'a Terrain,
}

/// Evaluates an expression with a maze's [`Ground`].
macro_rules! with_ground {
    ($maze:expr, $ground:ident => $body:expr) => {
        $crate::maze::board::with_board!($maze, board => {
            let $ground = $crate::terrain::ground::Ground { board, terrain: $maze.terrain() };
            $body
        })
    };
}
pub(crate) use with_ground;

/// The cell that a way leads to.
#[inline(always)]
pub(crate) fn beyond<G: Grid>(grid: G, cell: Cell, way: Way) -> Cell {
    match way.checked_sub(G::SIDES) {
        None => grid.neighbor(cell, way),
        Some(side) => grid.neighbor(grid.neighbor(cell, side), (side + 1) % G::SIDES),
    }
}

/// The way that leads back from there.
#[inline(always)]
pub(crate) fn back<G: Grid>(grid: G, cell: Cell, way: Way) -> Way {
    if way < G::SIDES { grid.back(cell, way) } else { way ^ 2 }
}

impl<G: Grid> Ground<'_, G> {
    /// The ways that lead out of a cell, a bit each.
    #[inline(always)]
    pub fn exits(self, cell: Cell) -> u64 {
        let (Self { board, terrain }, sides) = (self, self.board.exits(cell));
        if terrain.moves == Moves::Straight {
            return sides as u64;
        }
        let is_water = |cell| terrain.water.as_ref().is_some_and(|water| water.get(cell));
        let is_open = |side: usize| {
            let clockwise = (side + 1) % 4;
            // The top left tile has no slot beyond its corner.
            let to = beyond(board.grid, cell, 4 + side).min(board.grid.slots());
            let is_clear =
                terrain.moves == Moves::King || sides >> side & sides >> clockwise & 1 == 1;
            is_clear && board.cells.get(to) && is_water(to) == is_water(cell)
        };
        (0..4).fold(sides as u64, |ways, side| ways | u64::from(is_open(side)) << (4 + side))
    }

    /// The weight of going a way into a cell.
    #[inline(always)]
    pub fn weight(self, way: Way, to: Cell) -> Weight {
        let length = if way < G::SIDES { ONE } else { self.terrain.moves.diagonal() };
        length * (1 + Weight::from(self.terrain.extra_costs.get(to).copied().unwrap_or(0)))
    }

    #[inline]
    pub fn way(self, from: Cell, to: Cell) -> Option<u8> {
        ones(self.exits(from))
            .find(|&way| beyond(self.board.grid, from, way) == to)
            .map(|way| way as u8)
    }
}
