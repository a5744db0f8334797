//! Builds a square maze of cells from a test for each wall.

use wallhug_core::{Direction, Door, Layout, Maze, Position};

use crate::error::Result;

/// `is_wall` is asked once about each side of a present cell. An open side with no cell beyond it
/// becomes a door.
pub(super) fn from_walls(
    layout: Layout,
    is_present: impl FnMut(Position) -> bool,
    mut is_wall: impl FnMut(Position, Direction) -> Result<bool>,
) -> Result<Maze> {
    let mut maze = Maze::walled_within(layout, is_present)?;
    for at in layout.positions() {
        if !maze.contains(at) {
            continue;
        }
        for way in [Direction::Up, Direction::Left] {
            if !maze.contains(at.step(way)) && !is_wall(at, way)? {
                maze.add_door(Door { at, side: way as usize })?;
            }
        }
        for way in [Direction::Right, Direction::Down] {
            match (is_wall(at, way)?, maze.contains(at.step(way))) {
                (true, _) => {}
                (false, true) => maze.open(at, at.step(way))?,
                (false, false) => maze.add_door(Door { at, side: way as usize })?,
            }
        }
    }
    Ok(maze)
}
