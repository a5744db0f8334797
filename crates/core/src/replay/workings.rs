//! What a teacher writes on the board: a search's frontier and costs, and flood fill's numbers.

use super::scene::{Mark, Scene};
use crate::{
    grid::{
        Grid,
        layout::{Layout, with_grid, with_woven_grid},
        position::Position,
        spot::Spot,
    },
    maze::{Maze, board::Board, flood::Flood},
    named_enum,
    solve::{Solver, Target},
    terrain::moves::Moves,
};

named_enum! {
    /// How a search keeps the places that wait to be visited.
    pub enum Order {
        /// The oldest comes first.
        Queue = "queue",
        /// The newest comes first.
        Stack = "stack",
        /// The most promising comes first.
        Priority = "open list",
    }
}

/// What a search knows of a place, in the [scene's steps](Scene::steps_a_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The distance from the start.
    pub g: u32,
    /// For a search that looks toward the goal, the least that can be left to go.
    pub h: Option<u32>,
}

impl Cost {
    /// For A*, the least length of a route through the place.
    pub fn f(self) -> Option<u32> {
        Some(self.g.saturating_add(self.h?))
    }
}

/// The places that wait to be visited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frontier {
    /// How they are kept.
    pub order: Order,
    /// How many there are.
    pub len: usize,
    /// The first few, in the order in which they would be visited.
    pub next: Vec<(Position, Cost)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Search {
    order: Order,
    target: Option<Target>,
    moves: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Waiting {
    pub distance: u32,
    /// Rises with the time at which it joined.
    pub turn: u32,
    /// The least comes first, where the search has said.
    pub rank: Option<u64>,
}

impl Search {
    pub fn of(maze: &Maze, solver: Solver) -> Option<Self> {
        let order = match solver {
            Solver::Bfs | Solver::DeadEndFill => Order::Queue,
            Solver::Dfs => Order::Stack,
            Solver::AStar | Solver::Dijkstra | Solver::Greedy | Solver::Jps => Order::Priority,
            Solver::RightHand
            | Solver::LeftHand
            | Solver::Pledge
            | Solver::Tremaux
            | Solver::FloodFill => return None,
        };
        Some(Self {
            order,
            target: (order == Order::Priority && solver != Solver::Dijkstra)
                .then(|| Target::around(&maze.goals)),
            moves: maze.moves(),
        })
    }

    /// Whether a place that is found again takes its new turn.
    pub fn prefers(self, new: Waiting, old: Waiting) -> bool {
        match self.order {
            Order::Queue => false,
            Order::Stack => true,
            Order::Priority => new.distance <= old.distance,
        }
    }
}

impl Scene {
    /// What a search knows of a spot that it has visited, or that waits in its frontier.
    pub fn cost(&self, spot: Spot) -> Option<Cost> {
        let search = self.search?;
        match spot {
            Spot::Cell(at) => {
                let visited = self.distances[self.index(spot)? as usize].checked_sub(1);
                let g = visited.or_else(|| Some(self.waiting.get(&at)?.distance))?;
                let estimate = |target: Target| with_woven_grid!(self.layout, self.tunnels.as_ref(), grid => search.moves.shown(target.least_weight(grid, search.moves, at)));
                Some(Cost {
                    g,
                    h: search.target.map(|target| self.steps_a_move() * estimate(target)),
                })
            }
            Spot::Edge(at, side) if matches!(self.mark(spot), Mark::Visited | Mark::Route) => {
                let cells = [at, self.layout.neighbor(at, side.into())?];
                let [a, b] = cells.map(|at| self.cost(Spot::Cell(at)));
                let (a, b) = (a?, b?);
                Some(Cost { g: a.g.midpoint(b.g), h: a.h.zip(b.h).map(|(a, b)| a.midpoint(b)) })
            }
            Spot::Edge(..) | Spot::Corner(..) => None,
        }
    }

    /// A search's frontier, with at most so many of its next places.
    pub fn frontier(&self, most: usize) -> Option<Frontier> {
        let order = self.search?.order;
        let rank = |(&at, waiting): (&Position, &Waiting)| {
            let cost = self.cost(Spot::Cell(at))?;
            let turn = if order == Order::Queue { waiting.turn } else { !waiting.turn };
            Some(((waiting.rank.or(cost.f().map(u64::from)), turn), at, cost))
        };
        let mut ranked: Vec<_> = self.waiting.iter().filter_map(rank).collect();
        if ranked.len() > most {
            ranked.select_nth_unstable_by_key(most, |&(rank, ..)| rank);
            ranked.truncate(most);
        }
        ranked.sort_unstable_by_key(|&(rank, ..)| rank);
        let next = ranked.into_iter().map(|(_, at, cost)| (at, cost)).collect();
        Some(Frontier { order, len: self.waiting.len(), next })
    }

    /// Each cell's distance to a goal past the walls that the walker has noted. It takes time in
    /// proportion to the maze.
    pub fn flood_numbers(&self, maze: &Maze) -> FloodNumbers {
        let layout = self.layout;
        let (cells, is_noted) = (layout.all_cells(), |spot| self.mark(spot) == Mark::Noted);
        let mut passages =
            with_woven_grid!(layout, self.tunnels.as_ref(), grid => grid.edges_among(&cells));
        for at in layout.positions() {
            let sides = (0..layout.sides()).filter(|&side| layout.neighbor(at, side).is_some());
            for side in sides
                .filter(|&side| is_noted(Spot::Cell(at)) || is_noted(Spot::Edge(at, side as u8)))
            {
                passages.clear(layout.edge_number(at, side));
            }
        }
        let mut numbers = vec![None; with_grid!(layout, grid => grid.slots())];
        with_woven_grid!(layout, self.tunnels.as_ref(), grid => {
            let goals = maze.goals.iter().map(|&goal| grid.cell(goal));
            let mut flood = Flood::new(Board { grid, cells: &cells, passages: &passages });
            flood.cover(goals, |cell, moves| numbers[cell] = Some(moves * self.steps_a_move()));
        });
        FloodNumbers { layout, numbers }
    }
}

/// The numbers that a flood-fill mouse goes down, in the [scene's steps](Scene::steps_a_move).
#[derive(Clone, Debug)]
pub struct FloodNumbers {
    layout: Layout,
    numbers: Vec<Option<u32>>,
}

impl FloodNumbers {
    /// `None` for a cell that the known walls shut off from every goal.
    pub fn get(&self, at: Position) -> Option<u32> {
        self.numbers[self.layout.contains(at).then(|| self.layout.cell(at))?]
    }
}
