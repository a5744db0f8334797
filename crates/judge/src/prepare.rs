//! Readies a maze for a program.

use wallhug_core::{Direction, Ends, Maze, Placement, Position, Unit, named_enum};

use crate::{error::Error, mouse::Mouse};

named_enum! {
    /// How a program is given its maze.
    #[derive(Default)]
    pub enum Protocol {
        /// It drives a mouse, by the commands of the mms simulator.
        #[default]
        Mms = "mms",
        /// It reads the whole board, and prints an answer.
        Board = "board",
    }
}

impl Protocol {
    /// The maze in the unit, and with the ends and the facing, that programs of this kind expect.
    ///
    /// `placement` is what the user has asked for, and `seed` is that of its random ends. For a
    /// mouse, a generated maze gets the ends of a contest where those leave them open.
    pub fn prepare(
        self,
        mut maze: Maze,
        is_generated: bool,
        placement: &Placement,
        seed: u64,
    ) -> Result<Maze, Error> {
        match self {
            _ if maze.has_terrain() => Err(Error::HasTerrain),
            Self::Mms => for_mouse(maze, is_generated, placement, seed),
            Self::Board => {
                // A board does not say which way the walker faces.
                maze.set_facing(placement.facing.unwrap_or(Direction::Up));
                as_board(maze)
            }
        }
    }
}

/// The maze in tiles, with the walls that a solver meets.
pub(crate) fn as_board(maze: Maze) -> Result<Maze, Error> {
    match maze.unit() {
        Unit::Tile => Ok(maze),
        Unit::Cell => Ok(maze.tiles().ok_or(Error::NotSquare)?.without_doors().to_maze()?),
    }
}

fn for_mouse(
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
