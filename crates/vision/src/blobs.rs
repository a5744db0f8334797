//! Finds the connected pieces of ink round a maze and in its openings.

use wallhug_core::{Bitmap, Position};
use wallhug_draw::Color;

use crate::{
    area::{Area, sample},
    ink::Ink,
    raster::{distance, lightness},
};

/// A blob differs from the margin by more than this, which JPEG's ringing does not.
const CONTRAST: u8 = 56;
/// A blob that is this share of the maze's length is a rule, a shadow or a page frame.
const LONG: f32 = 0.9;
/// More blobs than this are a pattern or a page of text.
const MOST: usize = 1000;
/// An arrow's head has at least so many rows of pixels.
const SHORTEST_HEAD: usize = 3;
/// The sides of an arrow's head stray from straight lines by less than this share of its width.
const CROOKED: f32 = 0.3;
/// An arrow fills less than this share of its bounding box, and a disc more.
const FULLEST_ARROW: f32 = 0.7;

pub(crate) struct Blob {
    pub area: Area,
    pixels: Vec<Position>,
}

/// The blobs in a window, leaving out the maze's area but for its passages.
pub(crate) fn find(ink: &Ink, window: Area, maze: Area, passages: &[Area]) -> Vec<Blob> {
    let Some(margin) = margin_color(ink, window, maze) else { return Vec::new() };
    let Ok(mut seen) = Bitmap::new(window.length(0), window.length(1)) else { return Vec::new() };
    let is_ink = |at: Position| distance(ink.raster.get(at.x, at.y), margin) > CONTRAST;
    let is_searched = |at| {
        window.contains(at) && (!maze.contains(at) || passages.iter().any(|it| it.contains(at)))
    };
    let mut take = |at: Position| {
        let bit = Position::new(at.x - window.0[0].0, at.y - window.0[1].0);
        let is_new = !seen.get(bit);
        seen.set(bit);
        is_new
    };
    let mut blobs = Vec::new();
    let areas = strips(window, maze).into_iter().chain(passages.iter().copied());
    for first in areas.flat_map(Area::pixels).filter(|&at| is_ink(at) && is_searched(at)) {
        let (mut pixels, mut next) = (Vec::from_iter(take(first).then_some(first)), 0);
        while let Some(&at) = pixels.get(next) {
            next += 1;
            let round = Area::of_pixel(at).grown(1, window).pixels();
            pixels.extend(round.filter(|&to| is_searched(to) && is_ink(to) && take(to)));
        }
        let area = pixels.iter().copied().map(Area::of_pixel).reduce(Area::joined);
        let is_short = |area: &Area| {
            (0..2).all(|axis| (area.length(axis) as f32) < LONG * maze.length(axis) as f32)
        };
        blobs.extend(area.filter(is_short).map(|area| Blob { area, pixels }));
        if blobs.len() > MOST {
            return Vec::new();
        }
    }
    blobs
}

/// The parts of a window above, below and beside the maze.
fn strips(Area([columns, rows]): Area, Area([(left, right), (top, bottom)]): Area) -> [Area; 4] {
    [
        Area([columns, (rows.0, top)]),
        Area([columns, (bottom, rows.1)]),
        Area([(columns.0, left), (top, bottom)]),
        Area([(right, columns.1), (top, bottom)]),
    ]
}

/// The median colour just outside the maze, which need not be that of its floor.
fn margin_color(ink: &Ink, window: Area, maze: Area) -> Option<Color> {
    let mut colors = Vec::new();
    for strip in strips(maze.grown(1, window), maze) {
        let (columns, rows) = (sample(strip.range(0)), sample(strip.range(1)));
        colors
            .extend(rows.iter().flat_map(|&y| columns.iter().map(move |&x| ink.raster.get(x, y))));
    }
    colors.sort_unstable_by_key(|&color| lightness(color));
    colors.get(colors.len() / 2).copied()
}

impl Blob {
    pub fn mean_color(&self, ink: &Ink) -> [f32; 3] {
        let part =
            |i: usize| self.pixels.iter().map(move |at| f32::from(ink.raster.get(at.x, at.y).0[i]));
        [0, 1, 2].map(|i| part(i).sum::<f32>() / self.pixels.len() as f32)
    }

    /// If this is an arrow along an axis, whether it points toward the axis's higher end. An arrow
    /// narrows evenly to a tip on just one side of its widest place.
    pub fn points_forward(&self, axis: usize) -> Option<bool> {
        let bounds = self.area.length(0) as f32 * self.area.length(1) as f32;
        if self.pixels.len() as f32 > FULLEST_ARROW * bounds {
            return None;
        }
        let mut extents = vec![(u32::MAX, 0); self.area.length(axis) as usize];
        for at in &self.pixels {
            let (along, across) = if axis == 0 { (at.x, at.y) } else { (at.y, at.x) };
            let extent = &mut extents[(along - self.area.0[axis].0) as usize];
            *extent = (extent.0.min(across), extent.1.max(across + 1));
        }
        let widths: Vec<_> = extents.iter().map(|&(low, high)| high.saturating_sub(low)).collect();
        let widest = *widths.iter().max()?;
        let is_head = |from_tip: Vec<u32>| {
            let rows = from_tip.iter().take_while(|&&width| width < widest).count() + 1;
            let is_straight = |(row, &width): (usize, &u32)| {
                (width as f32 / widest as f32 - (row + 1) as f32 / rows as f32).abs() <= CROOKED
            };
            rows >= SHORTEST_HEAD && from_tip[..rows].iter().enumerate().all(is_straight)
        };
        let forward = is_head(widths.iter().copied().rev().collect());
        (forward != is_head(widths)).then_some(forward)
    }
}
