//! Searches a tile map as the cells that it shows, which are half as many places.

use super::{Found, Goals, Task, bfs};
use crate::{
    grid::{
        Grid,
        layout::AnyGrid,
        position::{Direction, Position},
    },
    maze::{Maze, Unit, board::Board},
    observer::{Action, Event, Flow, Observer, Reporter, on_tiles},
};

/// Breadth-first search, in tiles; `None` unless the map has a lattice of cells. A goal in a gap of
/// the border is a step farther than its cell, so it must be the only one.
pub(super) fn bfs(maze: &Maze, observer: &mut impl Observer) -> Option<Flow<Found>> {
    let is_cell = |at: &Position| at.x % 2 == 1 && at.y % 2 == 1;
    let is_fair =
        maze.goals.iter().all(is_cell) || (maze.goals.len() == 1 && maze.goals[0] != maze.start);
    let cells = (maze.unit == Unit::Tile && is_fair).then(|| maze.to_cells())??;
    let AnyGrid::Square(grid) = cells.layout.grid else { return None };
    let goals: Vec<_> = cells.goals.iter().map(|&goal| grid.cell(goal)).collect();
    let (first, last) = (Unit::Cell.to_tile(cells.start), Unit::Cell.to_tile(cells.goals[0]));
    let side = |from, to| (from != to).then(|| Direction::between(from, to) as u8);
    let (way_in, way_out) = (side(maze.start, first), side(last, maze.goals[0]));
    let gap = |at| Event {
        action: Action::Visit,
        from: at,
        to: at,
        why: "visit the gap in the border".into(),
    };
    let mut search = || {
        way_in.map_or(Flow::Continue(()), |_| observer.observe(gap(maze.start)))?;
        let found = bfs::solve(Task {
            board: Board { grid, cells: &cells.cells, passages: &cells.passages },
            start: grid.cell(cells.start),
            facing: 0,
            goals: Goals::new(&goals),
            report: Reporter::new(grid, &mut InTiles(observer)),
        })?;
        let way_out = way_out.filter(|_| found.arrived);
        way_out.map_or(Flow::Continue(()), |_| observer.observe(gap(maze.goals[0])))?;
        let inside = found.sides.iter().flat_map(|&side| [side; 2]);
        let route =
            found.arrived.then(|| way_in.into_iter().chain(inside).chain(way_out).collect());
        let gaps = way_in.into_iter().chain(way_out).count() as u64;
        Flow::Continue(Found::new(route, 2 * found.visited - 1 + gaps))
    };
    Some(search())
}

struct InTiles<'a, O>(&'a mut O);

impl<O: Observer> Observer for InTiles<'_, O> {
    const LISTENS: bool = O::LISTENS;

    fn observe(&mut self, event: Event) -> Flow {
        let mut flow = Flow::Continue(());
        on_tiles(event, Unit::Cell, |event| {
            if flow.is_continue() {
                flow = self.0.observe(event);
            }
        });
        flow
    }
}
