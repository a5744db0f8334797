//! A square maze as a tile map with wide corridors.

use crate::{
    error::Error,
    grid::position::Position,
    maze::{Maze, Unit, bitmap::Bitmap},
};

impl Maze {
    /// The tile map whose corridors are so many tiles wide, and whose walls are one tile thick. Each
    /// end lies in the middle of its cell.
    pub fn widened(&self, corridor: u32) -> Result<Maze, Error> {
        self.widened_with(corridor, |_| false)
    }

    /// The same, without the posts for which `is_gone` holds. A post has the position of the cell
    /// whose top left corner it is.
    pub(crate) fn widened_with(
        &self,
        corridor: u32,
        is_gone: impl Fn(Position) -> bool,
    ) -> Result<Maze, Error> {
        let cells = if self.unit == Unit::Tile { self.to_cells() } else { None };
        let maze = cells.as_ref().unwrap_or(self);
        let tiles = maze.tiles().filter(|_| maze.unit == Unit::Cell && corridor > 0);
        let tiles = tiles.ok_or(Error::Unsupported(
            "wide corridors need square cells, and a width of at least 1",
        ))?;
        let [width, height] = wide_size([maze.width(), maze.height()], corridor)?;
        let narrow = |n: u32| 2 * (n / (corridor + 1)) + u32::from(!n.is_multiple_of(corridor + 1));
        let is_floor = |at: Position| {
            let tile = Position::new(narrow(at.x), narrow(at.y));
            tiles.is_floor(tile)
                || ((tile.x | tile.y).is_multiple_of(2)
                    && is_gone(Position::new(tile.x / 2, tile.y / 2)))
        };
        let middle = |at: &Position| {
            Position::from([at.x, at.y].map(|n| n * (corridor + 1) + corridor.div_ceil(2)))
        };
        let (start, goals) = (middle(&maze.start), maze.goals.iter().map(middle).collect());
        Ok(Maze {
            start,
            goals,
            facing: maze.facing,
            ..Maze::from_floor(Bitmap::from_fn(width, height, is_floor)?)?
        })
    }
}

/// The size in tiles of so many cells.
pub(crate) fn wide_size(cells: [u32; 2], corridor: u32) -> Result<[u32; 2], Error> {
    let [width, height] = cells.map(|cells| u128::from(cells) * (u128::from(corridor) + 1) + 1);
    match width.saturating_mul(height) {
        tiles if tiles > crate::error::MAX_CELLS.into() => Err(Error::TooLarge(tiles)),
        _ => Ok([width as u32, height as u32]),
    }
}
