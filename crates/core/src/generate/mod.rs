//! The generators: a file each, all working through a [`Carver`].

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod braid;
mod check;
mod contest;
mod division;
mod eller;
pub(crate) mod field;
mod generator;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod mask;
mod mislead;
mod prim;
mod recipe;
mod rooms;
pub(crate) mod sets;
mod sidewinder;
pub(crate) mod size;
mod weave;
mod wilson;

pub use {
    generator::{Generator, Merit},
    recipe::{Difficulty, Recipe},
};

use crate::{
    grid::{
        Cell, Grid, Side,
        bits::{Bits, ones},
    },
    maze::board::Board,
    named_enum,
    observer::{Action, Caption, Flow, Observer, Reporter},
    rng::Rng,
};

named_enum! {
    /// A way to make a perfect maze: one with exactly one route between any two cells.
    #[derive(Default)]
    pub enum Algorithm {
        /// Each cell opens right or down.
        BinaryTree = "binary-tree",
        /// Runs along a row, each with one passage up.
        Sidewinder = "sidewinder",
        /// Row by row, keeping track of which cells are joined.
        Eller = "eller",
        /// A depth-first walk: long corridors and few dead ends.
        #[default]
        Backtracker = "backtracker",
        /// Walks until stuck, then scans for a place to go on.
        HuntAndKill = "hunt-and-kill",
        /// Grows from a random cell of the frontier: many short dead ends.
        Prim = "prim",
        /// Opens walls in random order, unless that would make a loop.
        Kruskal = "kruskal",
        /// Loop-erased random walks: every maze is equally likely.
        Wilson = "wilson",
        /// One random walk: every maze is equally likely.
        AldousBroder = "aldous-broder",
        /// Cuts each chamber in two with a wall that has one door.
        Division = "division",
        /// Grows from the newest cell or from a random one.
        GrowingTree = "growing-tree",
    }
}

impl Algorithm {
    /// Whether it needs a whole rectangle of squares, and so takes no other shape and no mask.
    pub fn needs_rows(self) -> bool {
        matches!(self, Self::BinaryTree | Self::Sidewinder | Self::Eller | Self::Division)
    }
}

/// What a generator works with: cells to join, walls to open, randomness and an observer.
struct Carver<'a, G, O> {
    grid: G,
    width: usize,
    height: usize,
    cells: &'a Bits,
    cell_count: u64,
    passages: &'a mut Bits,
    rng: Rng,
    report: Reporter<'a, G, O>,
}

impl<G: Grid, O: Observer> Carver<'_, G, O> {
    /// Opens one side of a cell, and gives the cell beyond.
    #[inline(always)]
    fn carve(&mut self, cell: Cell, side: Side, why: impl Into<Caption>) -> Flow<Cell> {
        let neighbor = self.grid.neighbor(cell, side);
        self.passages.set(self.grid.edge(cell, side));
        self.report.tell(Action::Carve, cell, neighbor, why)?;
        Flow::Continue(neighbor)
    }

    /// Builds the wall on one side of a cell.
    fn close(&mut self, (cell, side): (Cell, Side), why: &'static str) -> Flow {
        self.passages.clear(self.grid.edge(cell, side));
        self.report.tell(Action::Wall, cell, self.grid.neighbor(cell, side), why)
    }

    fn board(&self) -> Board<'_, G> {
        Board { grid: self.grid, cells: self.cells, passages: self.passages }
    }

    /// Opens one side of the cells `first + i`, for each bit `i` of `word`.
    #[inline(always)]
    fn carve_word(&mut self, first: Cell, side: Side, word: u64) {
        self.passages.set_word(self.grid.edge(first, side), word);
    }

    /// Reports words that were carved on two sides, a cell at a time.
    #[inline(always)]
    fn report_words(&mut self, first: Cell, words: [(Side, u64, &'static str); 2]) -> Flow {
        if O::LISTENS {
            for bit in ones(words[0].1 | words[1].1) {
                for (side, _, why) in words.into_iter().filter(|(_, word, _)| word >> bit & 1 == 1)
                {
                    self.report.tell(
                        Action::Carve,
                        first + bit,
                        self.grid.neighbor(first + bit, side),
                        why,
                    )?;
                }
            }
        }
        Flow::Continue(())
    }

    fn row_start(&self, y: usize) -> Cell {
        self.grid.cell((0, y as u32).into())
    }

    /// Picks the cell to grow from, and gives it with the set of all the others.
    fn random_root(&mut self) -> Flow<(Cell, Bits)> {
        let rank = self.rng.below(self.cell_count);
        let root = self.root(rank, "start at a random cell")?;
        let mut others = self.cells.clone();
        others.clear(root);
        Flow::Continue((root, others))
    }

    fn root(&mut self, rank: u64, why: &'static str) -> Flow<Cell> {
        let root = self.cells.nth_one(rank).expect("the rank is below the number of cells");
        self.report.tell(Action::Carve, root, root, why)?;
        Flow::Continue(root)
    }
}

/// The sides that a random walk tries, each exactly as likely as the others.
#[derive(Default)]
struct RandomSides {
    bits: u64,
    left: u32,
}

impl RandomSides {
    #[inline(always)]
    fn roll<G: Grid>(&mut self, rng: &mut Rng) -> Side {
        if G::SIDES != 4 {
            return rng.below(G::SIDES as u64) as Side;
        }
        if self.left == 0 {
            (self.bits, self.left) = (rng.word(), 32);
        }
        let side = self.bits % 4;
        (self.bits, self.left) = (self.bits / 4, self.left - 1);
        side as Side
    }
}
