use super::Carver;
use crate::{
    grid::{Grid, Side},
    observer::{Action, Flow, Observer},
};

/// Walks into random unvisited neighbours, and backs up when there is none.
pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>) -> Flow {
    let grid = carver.grid;
    let (mut cell, mut unvisited) = carver.random_root()?;
    let mut way_back = WayBack::new(G::SIDES);
    let mut left = carver.cell_count - 1;
    while left > 0 {
        let free = grid.sides_toward(cell, &unvisited);
        // Cleared only now, so that the look round need not wait for it.
        unvisited.clear(cell);
        if free != 0 {
            let side = carver.rng.pick(free);
            way_back.push(grid.back(cell, side));
            cell = carver.carve(cell, side, "carve into a random unvisited neighbour")?;
            left -= 1;
        } else {
            let Some(side) = way_back.pop() else { break };
            let previous = grid.neighbor(cell, side);
            carver.report.tell(Action::Roam, cell, previous, "no unvisited neighbour: back up")?;
            cell = previous;
        }
    }
    Flow::Continue(())
}

/// A stack of sides, two or three bits each: it can grow to a third of the maze.
struct WayBack {
    bits: u32,
    /// The newest sides, under a leading one that marks how many there are.
    top: u64,
    full: Vec<u64>,
}

impl WayBack {
    #[inline(always)]
    fn new(sides: usize) -> Self {
        Self { bits: sides.next_power_of_two().ilog2(), top: 1, full: Vec::new() }
    }

    #[inline(always)]
    fn push(&mut self, side: Side) {
        if self.top >> (64 - self.bits) != 0 {
            self.full.push(std::mem::replace(&mut self.top, 1));
        }
        self.top = self.top << self.bits | side as u64;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Side> {
        if self.top == 1 {
            self.top = self.full.pop()?;
        }
        let side = self.top % (1 << self.bits);
        self.top >>= self.bits;
        Some(side as Side)
    }
}
