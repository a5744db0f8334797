use super::Found;
use crate::{
    grid::position::Position,
    maze::{Maze, Unit},
    observer::{Action, Event, Flow, Observer},
    terrain::{jump::JumpSearch, lines::Lines},
};

/// A* that jumps along straight lines, and visits only the places where a route may have to turn.
pub(super) fn solve<O: Observer>(maze: &Maze, observer: &mut O) -> Flow<Found> {
    if maze.unit == Unit::Tile {
        return on_tiles(maze, observer);
    }
    // Drawn as tiles, a maze of cells has all its turns in cells, and each move is two.
    let tiles = maze.tiles().and_then(|tiles| tiles.without_doors().to_maze().ok());
    let tiles = tiles.expect("the shape and the size were checked");
    let mut on_cells = |mut event: Event| {
        let at = Position::new(event.to.x / 2, event.to.y / 2);
        if let Action::Rank(cost, _) | Action::Visit(cost) = &mut event.action {
            (*cost, event.why.figure) = (*cost / 2, event.why.figure / 2);
        }
        observer.observe(Event { from: at, to: at, ..event })
    };
    let found =
        if O::LISTENS { on_tiles(&tiles, &mut on_cells) } else { on_tiles(&tiles, &mut ()) }?;
    Flow::Continue(Found { sides: found.sides.into_iter().step_by(2).collect(), ..found })
}

fn on_tiles(maze: &Maze, observer: &mut impl Observer) -> Flow<Found> {
    let floor = Lines::floor(maze, maze.is_water(maze.start));
    let mut search = JumpSearch::new(floor, [maze.width(), maze.height()], maze.moves());
    let route = search.route(maze.start, &maze.goals, observer)?;
    Flow::Continue(Found::new(route, search.visited))
}
