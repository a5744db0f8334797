//! Searches a tile map as the cells that it shows, which are half as many places.

use super::{Found, Goals, Task, bfs};
use crate::{
    grid::{
        Grid,
        layout::AnyGrid,
        position::{Direction, Position},
    },
    maze::{Maze, Unit, board::Board},
    observer::{Action, Caption, Event, Flow, Observer, Reporter},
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
    let gap =
        |at, distance| Event::step(Action::Visit(distance), at, at, "visit the gap in the border");
    let offset = u32::from(way_in.is_some());
    let mut search = || {
        way_in.map_or(Flow::Continue(()), |_| observer.observe(gap(maze.start, 0)))?;
        let found = bfs::solve(Task {
            board: Board { grid, cells: &cells.cells, passages: &cells.passages },
            start: grid.cell(cells.start),
            facing: 0,
            goals: Goals::new(&goals),
            report: Reporter::new(grid, &mut InTiles { observer, offset }),
        })?;
        let way_out = way_out.filter(|_| found.arrived);
        way_out.map_or(Flow::Continue(()), |_| {
            observer.observe(gap(maze.goals[0], offset + 2 * found.sides.len() as u32 + 1))
        })?;
        let inside = found.sides.iter().flat_map(|&side| [side; 2]);
        let route =
            found.arrived.then(|| way_in.into_iter().chain(inside).chain(way_out).collect());
        let gaps = way_in.into_iter().chain(way_out).count() as u64;
        Flow::Continue(Found::new(route, 2 * found.visited - 1 + gaps))
    };
    Some(search())
}

/// Passes a search of cells on as one of tiles.
struct InTiles<'a, O> {
    observer: &'a mut O,
    /// The distance of the first cell, which is 1 if the start is in a gap.
    offset: u32,
}

impl<O: Observer> Observer for InTiles<'_, O> {
    const LISTENS: bool = O::LISTENS;

    fn observe(&mut self, event: Event) -> Flow {
        let (from, to) = (Unit::Cell.to_tile(event.from), Unit::Cell.to_tile(event.to));
        let visit = |at, distance| {
            Event::step(
                Action::Visit(distance),
                at,
                at,
                Caption::with_length(event.why.text, distance),
            )
        };
        match event.action {
            Action::Queue(cells) => {
                self.observer.observe(Event::part(Action::Queue(self.offset + 2 * cells), from, to))
            }
            Action::Visit(cells) => {
                let distance = self.offset + 2 * cells;
                if from != to {
                    self.observer.observe(visit(from.midpoint(to), distance - 1))?;
                }
                self.observer.observe(visit(to, distance))
            }
            _ => unreachable!("a breadth-first search only queues and visits"),
        }
    }
}
