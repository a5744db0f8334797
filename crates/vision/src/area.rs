//! Rectangles of pixels, and the places at which to sample them.

use std::ops::Range;

use wallhug_core::Position;
use wallhug_draw::ruler::Ruler;

use crate::raster::Raster;

/// A rectangle of pixels: its columns, then its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area(pub [(u32, u32); 2]);

impl Area {
    pub fn whole(raster: &Raster) -> Self {
        let (width, height) = raster.size();
        Self([(0, width), (0, height)])
    }

    pub fn of_pixel(at: Position) -> Self {
        Self([(at.x, at.x + 1), (at.y, at.y + 1)])
    }

    pub fn of_tile([columns, rows]: &[Ruler; 2], tile: Position) -> Self {
        Self([columns.span(tile.x), rows.span(tile.y)].map(|span| (span.start, span.end)))
    }

    pub fn range(self, axis: usize) -> Range<u32> {
        self.0[axis].0..self.0[axis].1
    }

    pub fn length(self, axis: usize) -> u32 {
        self.0[axis].1.saturating_sub(self.0[axis].0)
    }

    pub fn middle(self) -> [u32; 2] {
        self.0.map(|(start, end)| start.midpoint(end))
    }

    pub fn contains(self, at: Position) -> bool {
        self.range(0).contains(&at.x) && self.range(1).contains(&at.y)
    }

    pub fn pixels(self) -> impl Iterator<Item = Position> + Clone {
        self.range(1).flat_map(move |y| self.range(0).map(move |x| Position::new(x, y)))
    }

    /// The smallest rectangle round both.
    pub fn joined(self, other: Self) -> Self {
        Self([0, 1].map(|i| (self.0[i].0.min(other.0[i].0), self.0[i].1.max(other.0[i].1))))
    }

    /// Wider on every side, as far as `limit` allows.
    pub fn grown(self, by: u32, limit: Self) -> Self {
        Self([0, 1].map(|axis| {
            let ((start, end), (least, most)) = (self.0[axis], limit.0[axis]);
            (start.saturating_sub(by).max(least), end.saturating_add(by).min(most))
        }))
    }

    /// The pixels between two rectangles along an axis; negative where they overlap.
    pub fn gap(self, other: Self, axis: usize) -> i64 {
        let (ours, theirs) = (self.0[axis], other.0[axis]);
        i64::from(ours.0.max(theirs.0)) - i64::from(ours.1.min(theirs.1))
    }
}

/// All of a short range, or places spread over a long one so that no period lines up with them.
pub(crate) fn sample(range: Range<u32>) -> Vec<u32> {
    const MOST: u32 = 160;
    const GOLDEN: f64 = 0.618_033_988_749_895;
    if range.len() <= MOST as usize {
        return range.collect();
    }
    let place =
        |i: u32| range.start + ((f64::from(i) * GOLDEN).fract() * range.len() as f64) as u32;
    let mut places: Vec<_> = (0..MOST).map(place).collect();
    places.sort_unstable();
    places
}

/// At most so many evenly spaced places in a range.
pub(crate) fn spread(range: Range<u32>, most: usize) -> impl Iterator<Item = u32> + Clone {
    let step = range.len() / most + 1;
    range.step_by(step)
}

/// The middle three fifths of a tile, out of the reach of blur, and at least `by` from its ends.
pub(crate) fn inner_part(span: Range<u32>, by: u32) -> Range<u32> {
    let by = by.max(span.len() as u32 / 5).min((span.len() as u32).saturating_sub(1) / 2);
    span.start + by..span.end - by
}
