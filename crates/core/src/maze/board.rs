//! A maze's walls on its own kind of grid, as the algorithms see them.

use crate::grid::{Cell, Grid, Side, Sides, bits::Bits};

#[derive(Clone, Copy)]
pub(crate) struct Board<'a, G> {
    pub grid: G,
    pub cells: &'a Bits,
    pub passages: &'a Bits,
}

/// Evaluates an expression with a maze's [`Board`].
macro_rules! with_board {
    ($maze:expr, $board:ident => $body:expr) => {
        $crate::grid::layout::with_woven_grid!($maze.layout, $maze.tunnels.as_ref(), grid => {
            let $board = $crate::maze::board::Board { grid, cells: &$maze.cells, passages: &$maze.passages };
            $body
        })
    };
}
pub(crate) use with_board;

/// Which of 64 consecutive cells have at least one, two and three passages.
pub(crate) struct Degrees {
    pub one: u64,
    pub two: u64,
    pub three: u64,
}

impl Degrees {
    #[inline(always)]
    pub fn dead_ends(&self) -> u64 {
        self.one & !self.two
    }
}

impl<G: Grid> Board<'_, G> {
    #[inline(always)]
    pub fn exits(self, cell: Cell) -> Sides {
        self.grid.sides_through(cell, self.passages)
    }

    #[inline(always)]
    pub fn is_open(self, cell: Cell, side: Side) -> bool {
        self.passages.get(self.grid.edge(cell, side))
    }

    #[inline(always)]
    pub fn degrees(self, first: Cell, cells: u64) -> Degrees {
        let (mut one, mut two, mut three) = (0, 0, 0);
        for side in 0..G::SIDES {
            let open = self.grid.edge_word(self.passages, first, cells, side);
            three |= two & open;
            two |= one & open;
            one |= open;
        }
        Degrees { one, two, three }
    }
}
