use super::{Found, Task, bfs};
use crate::{
    grid::{
        Cell, Grid,
        bits::{Bits, ones},
        position::Position,
    },
    maze::board::Board,
    observer::{Action, Flow, Observer, Reporter},
};

/// The words that a sweep takes at once, which the compiler turns into vector instructions.
const BLOCK: usize = 16;
const WHY: &str = "a dead end cannot be on the route: fill it in";

/// Fills dead ends until none is left. What remains is the route and any loops, and a
/// breadth-first search picks the way through that.
pub(super) fn solve<G: Grid, O: Observer>(task: Task<G, O>) -> Flow<Found> {
    let Task { board, start, facing, goals, mut report } = task;
    let grid = board.grid;
    let mut fillable = board.cells.clone();
    goals.cells.iter().chain([&start]).for_each(|&end| fillable.clear(end));
    let mut filler =
        Filler { grid, fillable: &fillable, passages: board.passages.clone(), filled: 0 };
    // Sweeps fill many cells at a time, and pay until the dead ends are few and long.
    while G::REGULAR && filler.sweep(&mut report)? > fillable.words().len() as u64 / 8 {}
    filler.chase(&mut report)?;

    let board = Board { passages: &filler.passages, ..board };
    let found = bfs::solve(Task { board, start, facing, goals, report })?;
    Flow::Continue(Found { visited: found.visited + filler.filled, ..found })
}

struct Filler<'a, G> {
    grid: G,
    fillable: &'a Bits,
    passages: Bits,
    filled: u64,
}

impl<G: Grid> Filler<'_, G> {
    #[inline(always)]
    fn board(&self) -> Board<'_, G> {
        Board { grid: self.grid, cells: self.fillable, passages: &self.passages }
    }

    /// Fills every cell that is a dead end when the sweep reaches it, and counts them.
    fn sweep<O: Observer>(&mut self, report: &mut Reporter<G, O>) -> Flow<u64> {
        let before = self.filled;
        let (grid, origin) = (self.grid, self.grid.cell(Position::default()));
        // What is left over after the last whole block is chased.
        let last = grid.slots().saturating_sub(origin + 64 * BLOCK);
        for first in (origin..last).step_by(64 * BLOCK) {
            let (mut one, mut two) = ([0; BLOCK], [0; BLOCK]);
            for side in 0..G::SIDES {
                let open: [u64; BLOCK] = self.passages.words_at(grid.edge(first, side));
                for ((one, two), open) in one.iter_mut().zip(&mut two).zip(open) {
                    (*one, *two) = (*one | open, *two | *one & open);
                }
            }
            let fillable: [u64; BLOCK] = self.fillable.words_at(first);
            let dead_ends: [u64; BLOCK] = std::array::from_fn(|i| fillable[i] & one[i] & !two[i]);
            if O::LISTENS {
                for cell in
                    (0..BLOCK).flat_map(|i| ones(dead_ends[i]).map(move |bit| first + 64 * i + bit))
                {
                    let exit = self.board().exits(cell).trailing_zeros() as usize;
                    report.tell(Action::Fill, grid.neighbor(cell, exit), cell, WHY)?;
                }
            }
            for side in 0..G::SIDES {
                self.passages.clear_words(grid.edge(first, side), dead_ends);
            }
            self.filled += dead_ends.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        }
        Flow::Continue(self.filled - before)
    }

    /// Follows each remaining dead end back to its junction.
    fn chase(&mut self, report: &mut Reporter<G, impl Observer>) -> Flow {
        for (first, cells) in self.grid.words(self.fillable) {
            for bit in ones(self.board().degrees(first, cells).dead_ends()) {
                let mut cell: Cell = first + bit;
                while let exits = self.board().exits(cell)
                    && exits.is_power_of_two()
                    && self.fillable.get(cell)
                {
                    let side = exits.trailing_zeros() as usize;
                    self.passages.clear(self.grid.edge(cell, side));
                    self.filled += 1;
                    let next = self.grid.neighbor(cell, side);
                    report.tell(Action::Fill, next, cell, WHY)?;
                    cell = next;
                }
            }
        }
        Flow::Continue(())
    }
}
