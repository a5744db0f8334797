//! The search behind Dijkstra's algorithm, A* and the greedy search, which differ only in how they
//! rank a place.

use std::ops::ControlFlow;

use super::{
    ground::{Ground, Way, back, beyond},
    moves::Weight,
    queue::Queue,
};
use crate::{
    grid::{Cell, Grid, bits::ones},
    observer::{Action, Caption, Flow, Observer, Reporter},
};

/// What is known of a cell, in one word: its weight from the start, whether it has been visited,
/// and one more than the way back. It is 0 for a cell that has not been reached.
type State = u64;
const WAY: State = 0b1111;
const ORIGIN: State = WAY;
const VISITED: State = 1 << 4;
const WEIGHT_SHIFT: u32 = 5;

/// The memory of a search, which the next one reuses.
#[derive(Clone, Debug)]
pub(crate) struct BestFirst {
    states: Vec<State>,
    /// The span of cells that have been reached.
    span: [Cell; 2],
    queue: Queue,
    pub visited: u64,
}

/// How a search picks the next place, and what it says of that.
pub(crate) struct Strategy<R> {
    /// From a cell and its weight so far. The least comes first.
    pub rank: R,
    pub why: &'static str,
}

impl BestFirst {
    pub fn new(grid: impl Grid) -> Self {
        Self { states: vec![0; grid.slots()], span: [0, 0], queue: Queue::default(), visited: 0 }
    }

    /// Visits places in the order of their rank, and gives the first that is an end.
    #[inline(always)]
    pub fn run<G: Grid, O: Observer>(
        &mut self,
        ground: Ground<G>,
        origins: &[Cell],
        Strategy { rank, why }: Strategy<impl Fn(Cell, Weight) -> Weight>,
        is_end: impl Fn(Cell) -> bool,
        report: &mut Reporter<G, O>,
    ) -> Flow<Option<Cell>> {
        let (grid, moves) = (ground.board.grid, ground.terrain.moves);
        self.states[self.span[0]..=self.span[1]].fill(0);
        (self.span, self.visited) = ([origins[0]; 2], 0);
        self.queue.restart(rank(origins[0], 0));
        for &origin in origins {
            self.reach(origin, ORIGIN, rank(origin, 0));
        }
        while let Some(cell) = self.queue.pop().map(|cell| cell as Cell) {
            let state = self.states[cell];
            if state & VISITED != 0 {
                continue;
            }
            (self.states[cell], self.visited) = (state | VISITED, self.visited + 1);
            let (weight, has_arrived) = (state >> WEIGHT_SHIFT, is_end(cell));
            let exits = if has_arrived { 0 } else { ground.exits(cell) };
            // Whether a side is better is a coin toss, so all are tested before anything branches.
            let mut ways = exits;
            for side in 0..G::SIDES {
                ways &= !(u64::from(self.better(ground, cell, weight, side).is_none()) << side);
            }
            for way in ones(ways) {
                let Some(total) = self.better(ground, cell, weight, way) else { continue };
                let next = beyond(grid, cell, way);
                let rank = rank(next, total);
                self.reach(
                    next,
                    total << WEIGHT_SHIFT | (back(grid, cell, way) as State + 1),
                    rank,
                );
                report.mention(Action::Rank(moves.shown(total), rank), cell, next)?;
            }
            if O::LISTENS {
                let (from, shown) = (self.before(grid, cell).unwrap_or(cell), moves.shown(weight));
                report.tell(Action::Visit(shown), from, cell, Caption::with_length(why, shown))?;
            }
            if has_arrived {
                return ControlFlow::Continue(Some(cell));
            }
        }
        ControlFlow::Continue(None)
    }

    /// The weight of the cell beyond a way, if this is the best route to it so far.
    #[inline(always)]
    fn better(
        &self,
        ground: Ground<impl Grid>,
        cell: Cell,
        weight: Weight,
        way: Way,
    ) -> Option<Weight> {
        let next = beyond(ground.board.grid, cell, way);
        let (known, total) = (self.states[next], weight + ground.weight(way, next));
        // Taking 1 from the state of a cell that has not been reached gives the greatest weight.
        ((total < known.wrapping_sub(1) >> WEIGHT_SHIFT) & (known & VISITED == 0)).then_some(total)
    }

    #[inline(always)]
    fn reach(&mut self, cell: Cell, state: State, rank: Weight) {
        (self.states[cell], self.span) = (state, [self.span[0].min(cell), self.span[1].max(cell)]);
        self.queue.push(rank, cell as u32);
    }

    /// The weight of the best route to a cell that was reached.
    pub fn weight(&self, cell: Cell) -> Option<Weight> {
        (self.states[cell] != 0).then(|| self.states[cell] >> WEIGHT_SHIFT)
    }

    fn way_back(&self, cell: Cell) -> Option<usize> {
        Some(self.states[cell] & WAY)
            .filter(|&way| way != ORIGIN)?
            .checked_sub(1)
            .map(|way| way as usize)
    }

    /// The cell before this one on that route.
    pub fn before(&self, grid: impl Grid, cell: Cell) -> Option<Cell> {
        Some(beyond(grid, cell, self.way_back(cell)?))
    }

    /// The ways of that route.
    pub fn route_to(&self, grid: impl Grid, mut cell: Cell) -> Vec<u8> {
        let mut ways = Vec::new();
        while let Some(way) = self.way_back(cell) {
            ways.push(back(grid, cell, way) as u8);
            cell = beyond(grid, cell, way);
        }
        ways.reverse();
        ways
    }
}
