//! Figures that describe a maze, its pieces of wall, and why a wall follower fails.

pub(crate) mod contest;
pub(crate) mod explain;
pub(crate) mod pieces;

use crate::{
    grid::{Grid, bits::ones, position::Hand},
    maze::{
        Maze,
        board::{Board, with_board},
        flood::Flood,
        path::Path,
    },
    solve::Solver,
};

/// A maze's figures, in its own unit. A length that does not exist is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// Cells, or floor tiles.
    pub cells: u64,
    /// Openings between two of them.
    pub passages: u64,
    /// Places with exactly one passage.
    pub dead_ends: u64,
    /// Places with three or more.
    pub junctions: u64,
    /// How many passages could be closed without cutting anything off.
    pub loops: u64,
    /// Separate connected pieces.
    pub components: u64,
    /// The length of the shortest route.
    pub steps: Option<u64>,
    /// The places on that route, before the goal, that offer more than one way on.
    pub decisions: Option<u64>,
    /// `steps`, plus twice `decisions`, plus the whole square root of each wrong turn's depth.
    /// It is computed, and has not been tested on people.
    pub difficulty: Option<u64>,
    /// The moves that the right-hand rule needs.
    pub right_hand: Option<u64>,
    /// The moves that the left-hand rule needs.
    pub left_hand: Option<u64>,
}

impl Analysis {
    /// Whether there is exactly one route between any two places.
    pub fn is_perfect(&self) -> bool {
        self.components == 1 && self.loops == 0
    }
}

impl Maze {
    /// Counts and measures this maze, by straight moves and without costs.
    pub fn analyze(&self) -> Analysis {
        if self.exact_solver() != Solver::Bfs {
            return self.clone().leveled().analyze();
        }
        with_board!(self, board => self.analyze_on(board))
    }

    fn analyze_on<G: Grid>(&self, board: Board<G>) -> Analysis {
        let (mut dead_ends, mut junctions) = (0, 0);
        for (first, cells) in board.grid.words(board.cells) {
            let degrees = board.degrees(first, cells);
            dead_ends += u64::from(degrees.dead_ends().count_ones());
            junctions += u64::from(degrees.three.count_ones());
        }
        let (cells, passages) = (self.cell_count(), self.passages.count());
        let route = self.shortest_route().map(|route| RouteFigures::measure(board, &route));
        let mut components = 1;
        if route.as_ref().is_none_or(|route| route.reached < cells) {
            components = 0;
            board.pieces(|_, _| components += 1);
        }
        let hand =
            |hand: Hand| route.as_ref().and_then(|_| self.solve(hand.solver()).ok()?.steps());
        Analysis {
            cells,
            passages,
            dead_ends,
            junctions,
            loops: passages + components - cells,
            components,
            steps: route.as_ref().map(|route| route.steps),
            decisions: route.as_ref().map(|route| route.decisions),
            difficulty: route.as_ref().map(RouteFigures::difficulty),
            right_hand: hand(Hand::Right),
            left_hand: hand(Hand::Left),
        }
    }

    pub(crate) fn difficulty(&self) -> Option<u64> {
        if self.exact_solver() != Solver::Bfs {
            return self.analyze().difficulty;
        }
        let route = self.shortest_route()?;
        Some(with_board!(self, board => RouteFigures::measure(board, &route)).difficulty())
    }
}

struct RouteFigures {
    steps: u64,
    decisions: u64,
    wrong_turns: u64,
    /// The size of the piece of the maze that the route is in.
    reached: u64,
}

impl RouteFigures {
    fn measure<G: Grid>(board: Board<G>, route: &Path) -> Self {
        let (grid, steps) = (board.grid, route.steps());
        let mut figures = Self { steps, decisions: 0, wrong_turns: 0, reached: steps + 1 };
        let mut flood = Flood::new(board);
        route.positions().for_each(|at| flood.block(grid.cell(at)));
        for (step, cell) in (0..).zip(route.positions().map(|at| grid.cell(at))) {
            let exits = board.exits(cell);
            let ways_on = exits.count_ones() - u32::from(step > 0);
            figures.decisions += u64::from(step < steps && ways_on > 1);
            for side in ones(exits as u64) {
                let mut depth = 0;
                flood.cover([grid.neighbor(cell, side)], |_, distance| {
                    depth = distance + 1;
                    figures.reached += 1;
                });
                figures.wrong_turns += u64::from(step < steps) * u64::from(depth.isqrt());
            }
        }
        figures
    }

    fn difficulty(&self) -> u64 {
        self.steps + 2 * self.decisions + self.wrong_turns
    }
}
