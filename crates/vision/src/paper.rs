//! Finds the colours that may be the paper, and the areas in which to look for them.

use std::cmp::Reverse;

use wallhug_draw::Color;

use crate::{
    area::{Area, sample},
    raster::{Raster, distance, lightness},
};

/// JPEG's noise moves a flat colour by up to this much.
pub(crate) const NOISE: u8 = 24;
/// Colours are counted in bins of this width, so papers must be two bins apart.
const BIN: u8 = 16;
const BINS: usize = 256 / BIN as usize;
/// A paper covers more than one part in so many.
const RAREST: usize = 50;
/// Blur along the walls covers less than one part in so many.
const COMMONEST_BLUR: usize = 7;
/// Floor, wall, margin and route. Each costs a reading.
const MOST_PAPERS: usize = 4;

/// An area without the rows and columns at its edge that have the colour of its corner.
pub(crate) fn without_margin(raster: &Raster, area: Area) -> Option<Area> {
    let margin = raster.get(area.0[0].0, area.0[1].0);
    let inner = [0, 1].map(|axis| {
        let across = sample(area.range(1 - axis));
        let is_inner = |&along: &u32| {
            across
                .iter()
                .any(|&across| distance(raster.on_axis(axis, along, across), margin) > NOISE)
        };
        Some((area.range(axis).find(is_inner)?, area.range(axis).rfind(is_inner)? + 1))
    });
    Some(Area([inner[0]?, inner[1]?])).filter(|&inner| inner != area)
}

/// The colours that cover much of an area, of which one is the paper; the lighter come first.
pub(crate) fn candidates(raster: &Raster, area: Area) -> Vec<Color> {
    let (columns, rows) = (sample(area.range(0)), sample(area.range(1)));
    let total = columns.len() * rows.len();
    let mut bins = vec![(0, Color([0; 3])); BINS.pow(3)];
    for color in rows.iter().flat_map(|&y| columns.iter().map(move |&x| raster.get(x, y))) {
        let bin =
            &mut bins[color.0.iter().fold(0, |bin, &part| bin * BINS + usize::from(part / BIN))];
        *bin = (bin.0 + 1, color);
    }
    bins.retain(|&(count, _)| count * RAREST > total);
    bins.sort_by_key(|&(count, _)| Reverse(count));
    let mut papers: Vec<Color> = Vec::new();
    for &(count, color) in &bins {
        let is_distinct = |other: &Color| distance(color, *other) > 2 * BIN;
        // Blur makes every shade between wall and paper, and none of them is a paper.
        let others = || bins.iter().map(|&(_, other)| other).filter(is_distinct);
        let is_between = |a, b| {
            distance(a, b).saturating_add(BIN)
                >= distance(a, color).saturating_add(distance(color, b))
                && distance(a, b) > distance(a, color).max(distance(color, b))
        };
        let is_blur =
            count * COMMONEST_BLUR < total && others().any(|a| others().any(|b| is_between(a, b)));
        if !is_blur && papers.len() < MOST_PAPERS && papers.iter().all(is_distinct) {
            papers.push(color);
        }
    }
    papers.sort_by_key(|&color| Reverse(lightness(color)));
    papers
}

/// Whether the light on a picture is as uneven as a camera's. No grid fits such a picture, and in
/// a large one it takes long to find that out.
pub(crate) fn is_shaded(raster: &Raster) -> bool {
    /// Smaller pictures are simply tried.
    const LEAST_PIXELS: u64 = 4_000_000;
    /// The picture is cut into so many parts each way, and each is sampled so often each way.
    const PARTS: u32 = 12;
    const SAMPLES: u32 = 12;
    /// In even light, three parts in four have one of two papers, each within so many levels.
    const SAME_PAPER: u8 = 4;
    let (width, height) = raster.size();
    let at = |length: u32, part: u32, sample: u32| {
        (u64::from(length) * u64::from(part * SAMPLES + sample) / u64::from(PARTS * SAMPLES)) as u32
    };
    let lightest = |part: u32| {
        let sample =
            |it| {
                lightness(raster.get(
                    at(width, part % PARTS, it % SAMPLES),
                    at(height, part / PARTS, it / SAMPLES),
                ))
            };
        (0..SAMPLES * SAMPLES).map(sample).max().unwrap_or(0)
    };
    if u64::from(width) * u64::from(height) < LEAST_PIXELS {
        return false;
    }
    let mut papers: Vec<_> = (0..PARTS * PARTS).map(lightest).collect();
    for _ in 0..2 {
        let like =
            |&level: &u8| papers.iter().filter(|other| other.abs_diff(level) <= SAME_PAPER).count();
        let commonest = papers.iter().copied().max_by_key(like).unwrap_or(0);
        papers.retain(|level| level.abs_diff(commonest) > SAME_PAPER);
    }
    papers.len() as u32 > PARTS * PARTS / 4
}
