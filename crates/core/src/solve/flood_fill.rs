use std::collections::VecDeque;

use super::{Found, Task, astar::AStar, walk::Walk};
use crate::{
    grid::{
        Cell, Grid, Side,
        bits::{Bits, ones},
        layout::Layout,
    },
    maze::{board::Board, flood::Flood},
    observer::{Action, Caption, Flow, Observer},
};

/// The micromouse method: it takes every wall that it has not seen to be open, and always steps
/// along a shortest way to a goal on that map.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>, layout: &Layout) -> Flow<Found> {
    let Task { board, start, goals, report, .. } = task;
    let grid = board.grid;
    let mut map = Map::new(grid, layout, goals.cells);
    let mut walk = Walk::new(board, start, report);
    while !goals.contains(walk.cell) {
        let (cell, exits) = (walk.cell, walk.exits);
        map.arrive(cell);
        for side in ones((grid.sides_through(cell, &map.passages) & !exits) as u64) {
            let beyond = grid.neighbor(cell, side);
            map.passages.clear(grid.edge(cell, side));
            if !board.cells.get(beyond) {
                // A wall tile is wall from every side.
                map.seal(beyond);
                walk.report.mention(Action::Note(true), beyond, beyond)?;
            }
            walk.report.mention(Action::Note(true), cell, beyond)?;
        }
        let (side, why) = match map.plan.pop_back() {
            Some((_, side)) if exits >> side & 1 == 1 => {
                (side.into(), "follow the plan: the goal is at least {} away")
            }
            _ => match map.replan(cell) {
                Some(side) => {
                    (side, "plan the shortest way past the known walls: at least {} to go")
                }
                None => return walk.finish(false),
            },
        };
        if grid.sides_through(cell, &map.passages).is_power_of_two() {
            // No shortest way enters a known dead end, so the searches may as well skip it.
            map.seal(cell);
        }
        walk.step(side, None, Caption::with_length(why, map.plan_length()))?;
    }
    walk.finish(true)
}

/// What the mouse believes. Flooding all of it after each new wall would take quadratic time, so
/// A* mends the plan only where it is blocked, and each search sharpens the distances for the next.
struct Map<G> {
    grid: G,
    cells: Bits,
    passages: Bits,
    /// Never more than the distance to a goal on this map, and exact along the plan.
    distances: Vec<u32>,
    /// The moves to come, last first. They go only as far as unexplored ground, from where the way
    /// is plain; planning all of it each time would take as long as the maze is.
    plan: VecDeque<(u32, u8)>,
    /// Where they end, if there is a plan.
    plan_end: Option<Cell>,
    /// Nothing is known of any cell that was nearer to a goal than this on the empty map.
    explored: u32,
    search: AStar,
}

impl<G: Grid> Map<G> {
    fn new(grid: G, layout: &Layout, goals: &[Cell]) -> Self {
        let cells = layout.all_cells();
        let passages = grid.edges_among(&cells);
        let mut distances = vec![0; grid.slots()];
        let mut flood = Flood::new(Board { grid, cells: &cells, passages: &passages });
        flood.cover(goals.iter().copied(), |cell, distance| distances[cell] = distance);
        Self {
            grid,
            cells,
            passages,
            distances,
            plan: VecDeque::new(),
            plan_end: None,
            explored: u32::MAX,
            search: AStar::new(grid),
        }
    }

    /// Notes that a cell's walls have been seen, and lengthens the plan to stay ahead of them.
    fn arrive(&mut self, cell: Cell) {
        self.explored = self.explored.min(self.distances[cell].saturating_sub(1));
        while let Some(end) =
            self.plan_end.filter(|&end| self.distances[end] >= self.explored.max(1))
        {
            // Of equal ways it takes the last, as the search does.
            let is_nearer = |&side: &Side| {
                let next = self.grid.neighbor(end, side);
                self.cells.get(next) && self.distances[next] < self.distances[end]
            };
            let side = (0..G::SIDES).rfind(is_nearer).expect("the empty map has a way");
            self.plan.push_front((end as u32, side as u8));
            self.plan_end = Some(self.grid.neighbor(end, side));
        }
    }

    /// The steps from the plan's first cell to a goal.
    fn plan_length(&self) -> u32 {
        self.plan.len() as u32 + self.plan_end.map_or(0, |end| self.distances[end])
    }

    fn seal(&mut self, cell: Cell) {
        (0..G::SIDES).for_each(|side| self.passages.clear(self.grid.edge(cell, side)));
    }

    /// Finds a shortest way from a cell to the rest of the old plan, or to unexplored ground, and
    /// takes its first move.
    fn replan(&mut self, from: Cell) -> Option<Side> {
        let Self { grid, distances, plan, plan_end, explored, .. } = self;
        let (beyond_plan, clear) = (plan_end.map_or(0, |end| distances[end]), (*explored).max(1));
        let is_planned = |cell: Cell| {
            let place = distances[cell]
                .checked_sub(beyond_plan + 1)
                .and_then(|place| plan.get(place as usize));
            distances[cell] < clear || place.is_some_and(|&(planned, _)| planned as Cell == cell)
        };
        let board = Board { grid: *grid, cells: &self.cells, passages: &self.passages };
        let detour = self.search.route(board, from, |cell, _| distances[cell], is_planned)?;
        let end = self.search.visits().last()?.0 as Cell;
        let total = distances[end] + detour.len() as u32;
        if distances[end] < clear {
            plan.clear();
            *plan_end = Some(end);
        } else {
            plan.truncate((distances[end] - beyond_plan) as usize);
        }
        self.search
            .visits()
            .iter()
            .for_each(|&(cell, distance)| distances[cell as Cell] = total - distance);

        let mut cell = end;
        for &side in detour.iter().rev() {
            cell = self.search.before(*grid, cell);
            plan.push_back((cell as u32, side));
        }
        plan.pop_back().map(|(_, side)| side.into())
    }
}
