//! Where tiles lie among pixels, and how a route runs through them.

use std::ops::Range;

use wallhug_core::{Bitmap, Position, Unit};

use crate::style::Scale;

/// Along one axis, the first pixel of each tile, and then the end of the last.
#[derive(Clone, Debug)]
pub struct Ruler(pub Vec<u32>);

impl Ruler {
    /// The tiles of a picture of ours.
    pub fn even(tiles: u32, unit: Unit, scale: Scale) -> Self {
        let edge = |tile: u32| match unit {
            Unit::Cell => tile / 2 * scale.cell + tile % 2 * scale.wall,
            Unit::Tile => tile * scale.cell,
        };
        Self((0..=tiles).map(|tile| scale.margin + edge(tile)).collect())
    }

    /// The pixels that [`Ruler::even`] needs for so many cells or tiles, margins included.
    pub fn length(count: u32, unit: Unit, scale: Scale) -> u64 {
        let last_wall = if unit == Unit::Cell { scale.wall } else { 0 };
        u64::from(count) * u64::from(scale.cell)
            + u64::from(last_wall)
            + 2 * u64::from(scale.margin)
    }

    /// How many tiles there are.
    pub fn tiles(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    /// The pixels of a tile.
    #[inline]
    pub fn span(&self, tile: u32) -> Range<u32> {
        self.0[tile as usize]..self.0[tile as usize + 1]
    }

    /// The tile that holds a pixel, unless it lies in the margin.
    pub fn tile_at(&self, pixel: u32) -> Option<u32> {
        let after = self.0.partition_point(|&edge| edge <= pixel);
        (1..self.0.len()).contains(&after).then(|| after as u32 - 1)
    }

    /// The middle of a tile, at most `width` pixels of it.
    #[inline]
    pub fn middle(&self, tile: u32, width: u32) -> Range<u32> {
        let span = self.span(tile);
        let spare = (span.len() as u32).saturating_sub(width) / 2;
        span.start + spare..span.end - spare
    }
}

/// Calls back with the runs of pixels that a route's line covers in row `y` of a picture.
pub fn route_spans(
    [columns, rows]: &[Ruler; 2],
    route: &Bitmap,
    y: u32,
    mut cover: impl FnMut(Range<usize>),
) {
    let Some(row) = rows.tile_at(y) else { return };
    let width = line_width(columns.span(1.min(columns.tiles() - 1)).len() as u32);
    let band = rows.middle(row, width);
    for column in route.ones_in_row(row) {
        let is_on = |dx, dy| {
            route.get(Position::new(column.wrapping_add_signed(dx), row.wrapping_add_signed(dy)))
        };
        let (whole, mut part) = (columns.span(column), columns.middle(column, width));
        if band.contains(&y) {
            part.start = if is_on(-1, 0) { whole.start } else { part.start };
            part.end = if is_on(1, 0) { whole.end } else { part.end };
        } else if !is_on(0, if y < band.start { -1 } else { 1 }) {
            continue;
        }
        cover(part.start as usize..part.end as usize);
    }
}

fn line_width(corridor: u32) -> u32 {
    corridor.div_ceil(4)
}
