//! Tells wall from paper and from colour.

use std::ops::Range;

use wallhug_draw::Color;

use crate::{
    area::{Area, sample, spread},
    frame::{self, Border},
    paper::NOISE,
    raster::{Raster, distance},
};

/// The strength from which a pixel counts as wall. A thin line may be shared between two pixels.
pub(crate) const SOLID: f32 = 0.42;
/// The strength below which a pixel is surely floor.
pub(crate) const FAINT: f32 = 0.27;
/// The places along each side of a tile that are looked at, which is plenty for one tile.
pub(crate) const SAMPLES: usize = 12;

/// A wall differs from the paper by more than this.
const LEAST_CONTRAST: u8 = 48;
/// Blur has given way to the outer wall's full colour within so many pixels.
const BLUR_DEPTH: usize = 4;
/// A title or an arrow may lie outside the frame, but no more ink than this share of that inside.
const MOST_SPILL: f32 = 0.5;
/// A page frame is at most so many pixels thick, and one part in so many of the page.
const THICKEST_PAGE_FRAME: (u32, u32) = (32, 8);
/// The strength from which the inside of a tile is filled. Blur reaches the middle of a tile that
/// is less than `SMALL_TILE` pixels high, but in a larger one even grey is something drawn.
const FILLED: f32 = 0.45;
const FILLED_IF_SMALL: f32 = 0.5;
const SMALL_TILE: usize = 6;

/// How far aside from the mixes of paper and wall a pixel may lie, where it is paper and where it
/// is wall. JPEG gives some of a route's colour to the walls beside it.
const TINT_OF_PAPER: f32 = 0.03;
const TINT_OF_WALL: f32 = 0.17;
/// The strength lost for each unit further aside. It is steep, since JPEG also takes half the
/// colour from a thin route.
const TINT_PENALTY: f32 = 3.5;
/// Grey walls have no colour of their own to smear, so past this tint they lose this much more.
const TINT_OF_GREY: f32 = 0.18;
const GREY_TINT_PENALTY: f32 = 8.0;

/// A picture seen as wall on paper, inside the frame that its outer walls make.
#[derive(Clone, Copy)]
pub(crate) struct Ink<'a> {
    pub raster: &'a Raster,
    /// The part of the picture that was searched.
    pub area: Area,
    pub frame: Area,
    pub paper: Color,
    pub wall: Color,
    /// The paper again, ready for arithmetic.
    origin: [f32; 3],
    /// From the paper to the wall, and the reciprocal of its squared length.
    axis: ([f32; 3], f32),
    /// For a two-tone picture, whether a set bit is wall.
    pub set_is_wall: bool,
    /// The ink outside the frame, as a share of that inside.
    pub spill: f32,
    /// Whether wall and paper are both greys. JPEG then smears no colour of its own.
    pub is_grey: bool,
}

impl<'a> Ink<'a> {
    pub fn find(raster: &'a Raster, area: Area, paper: Color, border: Border) -> Option<Self> {
        let rough =
            frame::find(area, border, |x, y| distance(raster.get(x, y), paper) > LEAST_CONTRAST)?;
        // The wall's colour is the strongest one along the frame, a few pixels in.
        let mut strongest = Vec::new();
        for axis in [0, 1] {
            let (range, depth) = (rough.range(axis), BLUR_DEPTH.min(rough.range(axis).len()));
            for across in sample(rough.range(1 - axis)) {
                let color = |along| raster.on_axis(axis, along, across);
                let strength = |color: &Color| {
                    (0..3).map(|i| u32::from(color.0[i].abs_diff(paper.0[i]))).sum::<u32>()
                };
                let near = range.clone().take(depth).map(color).max_by_key(strength);
                let far = range.clone().rev().take(depth).map(color).max_by_key(strength);
                strongest
                    .extend(near.into_iter().chain(far).map(|color| (strength(&color), color.0)));
            }
        }
        strongest.sort_unstable();
        // Openings are weaker than the wall, and noise or a mark may be stronger.
        let (_, wall) = strongest[strongest.len() * 2 / 3];
        let toward = [0, 1, 2].map(|i| f32::from(wall[i]) - f32::from(paper.0[i]));
        let square: f32 = toward.iter().map(|part| part * part).sum();
        let set_is_wall = matches!(raster, Raster::TwoTone(_, [_, one]) if one.0 == wall);
        let ink = Self {
            raster,
            frame: rough,
            area,
            paper,
            wall: Color(wall),
            origin: paper.0.map(f32::from),
            axis: (toward, square.recip()),
            set_is_wall,
            spill: 0.0,
            is_grey: [wall, paper.0]
                .iter()
                .all(|&[r, g, b]| r.abs_diff(g).max(g.abs_diff(b)) < NOISE),
        };
        if square < f32::from(LEAST_CONTRAST).powi(2) {
            return None;
        }
        let is_wall = |x, y| ink.at(0, x, y) >= SOLID;
        let frame = match raster {
            Raster::TwoTone(..) => rough,
            Raster::Full(_) => frame::find(area, border, is_wall)?,
        };
        let (columns, rows, mut counts) = (sample(area.range(0)), sample(area.range(1)), [0, 0]);
        for (x, y) in rows.iter().flat_map(|&y| columns.iter().map(move |&x| (x, y))) {
            let is_inside = frame.contains((x, y).into());
            counts[usize::from(is_inside)] += u32::from(is_wall(x, y));
        }
        let spill = counts[0] as f32 / counts[1].max(1) as f32;
        (spill <= MOST_SPILL).then_some(Self { frame, spill, ..ink })
    }

    pub fn is_light_on_dark(&self) -> bool {
        self.axis.0.iter().sum::<f32>() > 0.0
    }

    /// What lies within the frame, if that is a closed line which nothing inside touches.
    pub fn inside_page_frame(&self) -> Option<Area> {
        let [(left, right), (top, bottom)] = self.frame.0;
        let deepest = (right - left).min(bottom - top) / THICKEST_PAGE_FRAME.1;
        let ring = |depth: u32| {
            wallhug_core::rim([left + depth, top + depth], [right - 1 - depth, bottom - 1 - depth])
                .map(|(x, y)| self.at(0, x, y) >= SOLID)
        };
        let depth = (1..deepest.min(THICKEST_PAGE_FRAME.0))
            .find(|&depth| !ring(depth).any(|is_wall| is_wall))?;
        let is_closed = (0..depth).any(|depth| ring(depth).all(|is_wall| is_wall));
        is_closed.then_some(Area([(left + depth, right - depth), (top + depth, bottom - depth)]))
    }

    /// Whether a rectangle is wall, if all but a share `stray` of it agrees.
    pub fn fill(&self, columns: Range<u32>, rows: Range<u32>, stray: f32) -> Option<bool> {
        let least = if rows.len() < SMALL_TILE { FILLED_IF_SMALL } else { FILLED };
        let row = |y| spread(columns.clone(), SAMPLES).map(move |x| self.at(0, x, y));
        let (solid, all) = spread(rows, SAMPLES)
            .flat_map(row)
            .fold((0.0, 0.0), |(solid, all), one| (solid + f32::from(one >= least), all + 1.0));
        (solid <= stray * all || solid >= (1.0 - stray) * all).then_some(solid > all / 2.0)
    }

    /// How far a pixel is toward the wall's colour, and how far aside, as shares of that distance.
    #[inline]
    pub fn split(&self, color: Color) -> (f32, f32) {
        let (toward, scale) = self.axis;
        let offset = [0, 1, 2].map(|i| f32::from(color.0[i]) - self.origin[i]);
        let along = (0..3).map(|i| offset[i] * toward[i]).sum::<f32>() * scale;
        let square = offset.iter().map(|part| part * part).sum::<f32>() * scale;
        (along, (square - along * along).max(0.0).sqrt())
    }

    /// How much wall is at a pixel, from 0 to 1. A route in another colour is none.
    #[inline]
    pub fn at(&self, axis: usize, along: u32, across: u32) -> f32 {
        if let Raster::TwoTone(bits, _) = self.raster {
            let at = if axis == 0 { (along, across) } else { (across, along) };
            return f32::from(bits.get(at.into()) == self.set_is_wall);
        }
        let (along, aside) = self.split(self.raster.on_axis(axis, along, across));
        let along = along.clamp(0.0, 1.0);
        let excess = |allowed: f32| (aside - allowed).max(0.0);
        let allowed = TINT_OF_PAPER + (TINT_OF_WALL - TINT_OF_PAPER) * along * along;
        let on_grey = if self.is_grey { GREY_TINT_PENALTY * excess(TINT_OF_GREY) } else { 0.0 };
        (along - TINT_PENALTY * excess(allowed) - on_grey).max(0.0)
    }
}
