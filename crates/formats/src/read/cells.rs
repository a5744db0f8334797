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
        for &way in Direction::ALL {
            let beyond = at.step(way);
            let is_inner = maze.contains(beyond);
            if (is_inner && beyond < at) || !maze.contains(at) || is_wall(at, way)? {
                continue;
            }
            match is_inner {
                true => maze.open(at, beyond)?,
                false => maze.add_door(Door { at, side: way as usize })?,
            }
        }
    }
    Ok(maze)
}
