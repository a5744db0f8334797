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
    let mut walk = Walk::new(grid, start, report);
    while !goals.contains(walk.cell) {
        let cell = walk.cell;
        let exits = board.exits(cell);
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
        let (side, why) = match map.plan.pop() {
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
        walk.step(side, None, Caption::with_length(why, map.plan.len() as u32))?;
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
    /// The moves to come, last first, so that a cell's move is found at its distance less one.
    plan: Vec<(u32, u8)>,
    search: AStar,
}

impl<G: Grid> Map<G> {
    fn new(grid: G, layout: &Layout, goals: &[Cell]) -> Self {
        let cells = layout.all_cells();
        let passages = grid.edges_among(&cells);
        let mut distances = vec![0; grid.slots()];
        let mut flood = Flood::new(Board { grid, cells: &cells, passages: &passages });
        flood.cover(goals.iter().copied(), |cell, distance| distances[cell] = distance);
        Self { grid, cells, passages, distances, plan: Vec::new(), search: AStar::new(grid) }
    }

    fn seal(&mut self, cell: Cell) {
        (0..G::SIDES).for_each(|side| self.passages.clear(self.grid.edge(cell, side)));
    }

    /// Finds a shortest way from a cell to the rest of the old plan, or to a goal, and takes its first move.
    fn replan(&mut self, from: Cell) -> Option<Side> {
        let Self { grid, distances, plan, .. } = self;
        let is_planned = |cell: Cell| match distances[cell].checked_sub(1) {
            Some(index) => {
                plan.get(index as usize).is_some_and(|&(planned, _)| planned as Cell == cell)
            }
            None => true,
        };
        let board = Board { grid: *grid, cells: &self.cells, passages: &self.passages };
        let detour = self.search.route(board, from, |cell, _| distances[cell], is_planned)?;
        let kept = distances[self.search.visits().last()?.0 as Cell];
        let total = kept + detour.len() as u32;
        self.search
            .visits()
            .iter()
            .for_each(|&(cell, distance)| distances[cell as Cell] = total - distance);

        plan.truncate(kept as usize);
        detour.into_iter().fold(from, |cell, side| {
            plan.push((cell as u32, side));
            grid.neighbor(cell, side.into())
        });
        plan[kept as usize..].reverse();
        plan.pop().map(|(_, side)| side.into())
    }
}
