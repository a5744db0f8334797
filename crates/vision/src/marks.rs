//! Black and grey marks on the floor.

use wallhug_core::Position;
use wallhug_draw::ruler::Ruler;

use crate::{
    area::{Area, inner_part, spread},
    grid::Grid,
    ink::Ink,
    paper::NOISE,
    raster::{Raster, distance},
};

/// The samples along each side of a cell: enough to meet a dot a fifth as wide.
const SAMPLES: usize = 6;
/// A marked cell differs from the others by this much more than blur and noise explain: on average
/// over its floor, or at its very middle.
const LEAST_SHADE: u32 = 6;
const LEAST_SPECK: u32 = 32;
/// Blur and noise are measured on this percentage of cells, which leaves out the marked ones.
const USUAL: usize = 70;
/// In corridors of fewer pixels, blur and JPEG shade a few cells far more than the rest. Noise is
/// then measured on all cells but so many, and no mark has a shape.
const NARROW: usize = 8;
const MOST_IF_NARROW: usize = 4;
/// A dot fills this share of its bounding box, as a disc does and no letter.
const SOLID: f32 = 0.63;
/// The walls' blur reaches a pixel into a cell, and one part in so many more.
const RIM: u32 = 20;
/// Lengths and areas that differ by less than this factor look the same.
const SAME: f32 = 1.2;

/// The places whose floor is shaded, though too palely or too little to disturb the walls.
pub(crate) fn faint(ink: &Ink, Grid { maze, rulers, .. }: &Grid) -> Vec<Position> {
    // Two tones have no shades, and in so few pixels any ink has already been seen.
    if is_narrow(rulers) && matches!(ink.raster, Raster::TwoTone(..)) {
        return Vec::new();
    }
    let shade = |x, y| distance(ink.raster.get(x, y), ink.paper);
    let tiles = || maze.cells().map(|at| Area::of_tile(rulers, maze.unit().to_tile(at)));
    let mean = |tile: Area| {
        let [columns, rows] = [0, 1].map(|axis| spread(inner_part(tile.range(axis), 1), SAMPLES));
        let shades = rows.flat_map(|y| columns.clone().map(move |x| u32::from(shade(x, y))));
        let (sum, count) = shades.fold((0, 0), |(sum, count), shade| (sum + shade, count + 1));
        (sum / count.max(1)) as u8
    };
    let middles: Vec<_> = tiles().map(Area::middle).map(|[x, y]| shade(x, y)).collect();
    let usual = middles.len() * USUAL / 100;
    let is_marked: Vec<_> = if is_narrow(rulers) {
        let usual = usual.max(middles.len().saturating_sub(MOST_IF_NARROW + 1));
        outliers(&middles, usual, LEAST_SPECK).collect()
    } else {
        let means: Vec<_> = tiles().map(mean).collect();
        let both = outliers(&means, usual, LEAST_SHADE).zip(outliers(&middles, usual, LEAST_SPECK));
        both.map(|(by_mean, by_middle)| by_mean || by_middle).collect()
    };
    maze.cells().zip(is_marked).filter_map(|(at, is_marked)| is_marked.then_some(at)).collect()
}

fn is_narrow(rulers: &[Ruler; 2]) -> bool {
    rulers.iter().any(|ruler| ruler.span(1).len() < NARROW)
}

/// For each shade, whether it is further from the median than the `usual` nearest are, by `least`.
fn outliers(shades: &[u8], usual: usize, least: u32) -> impl Iterator<Item = bool> {
    let nth = |mut all: Vec<u8>, n: usize| *all.select_nth_unstable(n).1;
    let median = nth(shades.to_vec(), shades.len() / 2);
    let deviations = shades.iter().map(move |shade| shade.abs_diff(median));
    let noise =
        u32::from(median.min(NOISE)) + 2 * u32::from(nth(deviations.clone().collect(), usual));
    deviations.map(move |deviation| u32::from(deviation) > noise + least)
}

/// A solid mark that is as wide as it is high. Unlike a letter, it says nothing but where it is.
pub(crate) struct Dot {
    pixels: usize,
    shade: u8,
}

impl Dot {
    pub fn at(ink: &Ink, grid: &Grid, at: Position) -> Option<Self> {
        let tile = Area::of_tile(&grid.rulers, grid.maze.unit().to_tile(at));
        let shade_at = |at: Position| distance(ink.raster.get(at.x, at.y), ink.paper);
        let [x, y] = tile.middle();
        let shade = Some(shade_at(Position::new(x, y)))
            .filter(|&shade| shade > NOISE && !is_narrow(&grid.rulers))?;
        let rim = 1 + tile.length(0) / RIM;
        let inside = Area(tile.0.map(|(start, end)| (start + rim, end.saturating_sub(rim))));
        let pixels = inside.pixels().filter(|&at| shade_at(at) > shade / 2);
        let bounds = pixels.clone().map(Area::of_pixel).reduce(Area::joined)?;
        let (pixels, [width, height]) =
            (pixels.count(), [0, 1].map(|axis| bounds.length(axis) as f32));
        (is_same(width, height) && pixels as f32 >= SOLID * width * height)
            .then_some(Self { pixels, shade })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        is_same(self.pixels as f32, other.pixels as f32)
            && self.shade.abs_diff(other.shade) <= NOISE
    }
}

fn is_same(a: f32, b: f32) -> bool {
    a.max(b) <= SAME * a.min(b)
}
