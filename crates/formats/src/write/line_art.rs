//! Cells three characters wide, between posts.

use std::{borrow::Cow, io::Write};

use wallhug_core::{Legend, Maze, Unit};

use super::rows::tiles;
use crate::{
    entry::Entry,
    error::{Error, Result},
    format::Format,
};

/// A post, by its arms: 1 up, 2 right, 4 down, 8 left.
const POSTS: [&str; 16] =
    ["·", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"];

pub(super) fn write(entry: &Entry, format: Format, out: &mut impl Write) -> Result<()> {
    let entry = in_cells(entry).ok_or_else(|| {
        Error::Unwritable(format!(
            "{format} draws thin walls between cells, and this tile map has no lattice of cells \
             with its ends on it; use text, json, png, svg, pdf, tmj, dot or npz"
        ))
    })?;
    let (tiles, is_ascii) = (tiles(&entry), format == Format::Ascii);
    let [across, upright, solid] =
        if is_ascii { ["---", "|", "###"] } else { ["───", "│", "███"] };
    let Legend { wall, route, start, goal, .. } = Legend::TEXT;
    let mut rows: [Vec<u8>; 3] = Default::default();
    tiles.draw_row(0, Legend::TEXT, &mut rows[2]);
    let mut line = String::new();
    for y in 0..tiles.height() {
        rows.rotate_left(1);
        rows[2].clear();
        if y + 1 < tiles.height() {
            tiles.draw_row(y + 1, Legend::TEXT, &mut rows[2]);
        }
        let [above, row, below] = &rows;
        let arm = |row: &[u8], x: usize| usize::from(row.get(x) == Some(&wall));
        line.clear();
        line.extend(row.iter().enumerate().map(|(x, &tile)| match (x % 2, y % 2) {
            (0, 0) if is_ascii => "+",
            (0, 0) => {
                let left = arm(row, x.wrapping_sub(1));
                POSTS[arm(above, x) | arm(row, x + 1) << 1 | arm(below, x) << 2 | left << 3]
            }
            (0, _) => [" ", upright][usize::from(tile == wall)],
            (_, 0) => ["   ", across][usize::from(tile == wall)],
            _ if tile == wall => solid,
            _ if tile == route => " . ",
            _ if tile == start => " S ",
            _ if tile == goal => " G ",
            _ => "   ",
        }));
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}

fn in_cells(entry: &Entry) -> Option<Cow<'_, Entry>> {
    if entry.maze.unit() == Unit::Cell {
        return Some(Cow::Borrowed(entry));
    }
    let maze: Maze = entry.maze.to_cells()?;
    let route = entry.route.as_ref().and_then(|route| {
        let cells = route.positions().filter(|at| at.x % 2 == 1 && at.y % 2 == 1);
        maze.path_through(cells.skip(1).map(|at| (at.x / 2, at.y / 2).into())).ok()
    });
    Some(Cow::Owned(Entry { maze, route, origin: None }))
}
