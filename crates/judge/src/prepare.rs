//! Readies a maze for a mouse.

use wallhug_core::{Direction, Ends, Maze, Placement, Position, Unit};

use crate::{error::Error, mouse::Mouse};

/// The maze in cells, with the ends and the facing that mms programs expect.
///
/// `placement` is what the user has asked for, and `seed` is that of its random ends. A generated
/// maze gets the ends of a contest where those leave them open; any other keeps its own.
pub fn prepare(
    mut maze: Maze,
    is_generated: bool,
    placement: &Placement,
    seed: u64,
) -> Result<Maze, Error> {
    if is_generated && placement.ends.is_none() {
        maze.place(&Placement { ends: Some(Ends::Contest), ..placement.clone() }, 0)?;
    }
    // A rule may pick any tile, and a mouse needs its ends in cells.
    let is_by_rule =
        placement.start.is_none() && placement.goals.is_empty() && placement.ends.is_some();
    if is_by_rule && maze.unit() == Unit::Tile {
        maze.place(&Placement { ends: Some(Ends::Contest), ..Placement::default() }, 0)?;
        maze = maze.to_cells().ok_or(Error::NoLattice)?;
        maze.place(placement, seed)?;
    }
    maze.set_facing(placement.facing.unwrap_or(Direction::Up));
    let maze = Maze::clone(Mouse::new(maze)?.maze());
    let corner = Position::new(0, maze.height() - 1);
    if maze.start() != corner && placement.start.is_none() && placement.ends.is_none() {
        return Err(Error::StartElsewhere { corner, start: maze.start() });
    }
    Ok(maze)
}
