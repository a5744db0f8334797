//! The pieces of a maze that a search has failed to leave.

use crate::{
    grid::{Cell, Grid, bits::ones},
    terrain::ground::{Ground, beyond},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Pieces {
    /// For each cell the number of its piece, or 0 if that has none yet. Empty until one has.
    numbers: Vec<u32>,
    count: u32,
}

impl Pieces {
    #[inline]
    pub fn are_apart(&self, a: Cell, b: Cell) -> bool {
        self.numbers.get(a) != self.numbers.get(b)
    }

    /// Gives the piece that a cell is in a number.
    pub fn add<G: Grid>(&mut self, ground: Ground<G>, first: Cell) {
        self.numbers.resize(ground.board.grid.slots(), 0);
        self.count += 1;
        self.numbers[first] = self.count;
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            for next in ones(ground.exits(cell)).map(|way| beyond(ground.board.grid, cell, way)) {
                if std::mem::replace(&mut self.numbers[next], self.count) != self.count {
                    stack.push(next);
                }
            }
        }
    }
}
