//! Makes the map of a sheet, once its walls are known.

use wallhug_core::{Bitmap, Maze};

use super::{
    marks::Ends,
    sheet::{Sheet, Symbol},
};
use crate::error::Result;

/// The map with these symbols as wall, and with the ends that are marked.
pub(super) fn with_ends(sheet: &Sheet, walls: &[Symbol], ends: &Ends) -> Result<Maze> {
    let mut maze = build(sheet, walls, true)?;
    if let Some(start) = ends.start {
        maze.set_start(sheet.first(start.symbol))?;
    }
    if let Some(goal) = ends.goals.first() {
        maze.set_goals(sheet.places(goal.symbol))?;
    }
    Ok(maze)
}

/// The map with these symbols as wall. `pads_floor` says what fills a short row.
pub(super) fn build(sheet: &Sheet, walls: &[Symbol], pads_floor: bool) -> Result<Maze> {
    let (mut floor, mut padded) = (Bitmap::new(sheet.width(), sheet.height())?, Vec::new());
    let padding = walls.first().filter(|_| !pads_floor).copied().unwrap_or(b' ');
    for (y, row) in (0..).zip(&sheet.symbols) {
        let mut symbols = &**row;
        if symbols.len() < floor.width() as usize {
            symbols.clone_into(&mut padded);
            padded.resize(floor.width() as usize, padding);
            symbols = &padded;
        }
        match *walls {
            [wall] => floor.set_row(y, symbols, |symbol| symbol != wall),
            _ => floor.set_row(y, symbols, |symbol| !walls.contains(&symbol)),
        }
    }
    Ok(Maze::from_floor(floor)?)
}
