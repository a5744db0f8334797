//! A square maze as rows of tiles.

use std::io::Write;

use wallhug_core::{Legend, Tiles};

use crate::entry::Entry;

pub(super) fn tiles(entry: &Entry) -> Tiles<'_> {
    entry.maze.tiles().expect("the shape was checked").with_route(&entry.route)
}

/// Writes a byte a tile, in pieces large enough to pass by a buffer.
pub(super) fn write(
    tiles: &Tiles,
    legend: Legend,
    row_end: &[u8],
    out: &mut impl Write,
) -> std::io::Result<()> {
    const PIECE: usize = 1 << 16;
    let whole = (tiles.width() as usize + 1) * tiles.height() as usize;
    let mut piece = Vec::with_capacity(whole.min(PIECE) + tiles.width() as usize + 128);
    for y in 0..tiles.height() {
        tiles.draw_row(y, legend, &mut piece);
        piece.extend_from_slice(row_end);
        if piece.len() >= PIECE {
            out.write_all(&piece)?;
            piece.clear();
        }
    }
    out.write_all(&piece)
}
