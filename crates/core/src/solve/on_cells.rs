//! Searches a tile map as the cells that it shows, which are half as many places.

use super::{Found, Goals, Task, bfs};
use crate::{
    Event, Maze, Observer, Position, Unit,
    board::Board,
    grid::Grid,
    layout::AnyGrid,
    observer::{Flow, Reporter, on_tiles},
};

/// Breadth-first search, in tiles; `None` unless the map has a lattice with its ends on the cells.
pub(super) fn bfs(maze: &Maze, observer: &mut impl Observer) -> Option<Flow<Found>> {
    let is_cell = |at: &Position| at.x % 2 == 1 && at.y % 2 == 1;
    if maze.unit != Unit::Tile || !maze.goals.iter().chain([&maze.start]).all(is_cell) {
        return None;
    }
    let cells = maze.to_cells()?;
    let AnyGrid::Square(grid) = cells.layout.grid else { return None };
    let (goals, mut observer): (Vec<_>, _) =
        (cells.goals.iter().map(|&goal| grid.cell(goal)).collect(), InTiles(observer));
    let found = bfs::solve(Task {
        board: Board { grid, cells: &cells.cells, passages: &cells.passages },
        start: grid.cell(cells.start),
        facing: 0,
        goals: Goals::new(&goals),
        report: Reporter::new(grid, &mut observer),
    });
    Some(found.map_continue(|Found { arrived, sides, visited }| Found {
        arrived,
        sides: sides.iter().flat_map(|&side| [side; 2]).collect(),
        visited: 2 * visited - 1,
    }))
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
