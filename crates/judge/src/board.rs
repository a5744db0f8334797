//! What a board program is given.

use std::io::Write;

use wallhug_core::{Legend, Maze, Tiles};

use crate::error::Error;

/// The symbol for floor on a board.
pub(crate) const FLOOR: u8 = b'.';

/// The line `ROWS COLUMNS`, and then the rows in `#`, `.`, `S` and `E`.
pub fn board_text(maze: &Maze) -> Result<Vec<u8>, Error> {
    let tiles: Tiles = maze.tiles().ok_or(Error::NotSquare)?;
    let mut text = Vec::new();
    writeln!(text, "{} {}", tiles.height(), tiles.width()).expect("memory takes every write");
    for y in 0..tiles.height() {
        tiles.draw_row(y, Legend { floor: FLOOR, ..Legend::TEXT }, &mut text);
        text.push(b'\n');
    }
    Ok(text)
}
