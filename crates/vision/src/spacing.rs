//! Finds the evenly spaced walls along one axis of a picture.

use std::collections::BTreeMap;

use wallhug_draw::ruler::Ruler;

use crate::{
    area::sample,
    ink::{FAINT, Ink, SOLID},
};

/// The share of edges that may lie astray in a sharp picture.
const FEW: f64 = 0.07;
/// The share where smooth enlarging has rounded every corner.
const MANY: f64 = 0.25;
/// The share where marks have edges too, and the most cells a side for which those matter.
const WITH_MARKS: (f64, u32) = (0.7, 16);
/// A corridor must be so many pixels wide to hold a mark that is clear of its walls.
const MARKED_CORRIDOR: f64 = 6.0;
/// A line of so many pixels has edges enough, so of longer lines fewer are scanned.
const LONG_LINE: usize = 1500;
/// Runs longer than this are counted together, as none is a wall or a corridor.
const LONGEST_RUN: u32 = 4096;
/// A fit is tested on about so many edges.
const TESTED: usize = 300;
/// Blocks make walls and corridors differ by a whole factor of at most this, give or take this.
const BLOCKS: (f64, f64) = (3.3, 0.35);
/// Blur may spoil the estimate of the number of blocks by this share.
const MISCOUNT: f64 = 0.15;
/// A fine enough spacing would fit anything. So a pitch is at least this part of the usual wall and
/// corridor, which may span four cells, and this many times a wall.
const FINEST: (f64, f64) = (4.5, 1.25);
/// The pixels by which a fit may move the walls from where the outer wall puts them.
const MOST_SHIFT: f64 = 1.5;
/// An edge may miss its place by this share of the pitch. In a small cell it may miss by the pixels
/// that rounding and blur account for, while those are less than a larger share.
const TOLERANCE: f64 = 0.1;
const SMALL_TOLERANCE: (f64, f64) = (1.25, 0.27);
/// An outer wall that is this much thicker than the others has a pixel more, and not just blur.
const THICKER: f64 = 0.75;
/// A length is common if it is at least one part in so many as frequent as the commonest.
const COMMON: u32 = 3;

/// Where wall meets floor along an axis, counted over a sample of lines across the picture.
pub(crate) struct Edges {
    start: u32,
    end: u32,
    /// For each pixel at which a wall begins or ends: whether it begins, and on how many lines.
    edges: Vec<(u32, bool, u32)>,
    /// The commonest thickness of a wall, and width of a corridor.
    pub wall: f64,
    pub corridor: f64,
    /// Whether walls and corridors are one to three tiles thick.
    pub is_blocky: bool,
    /// The inner sides of the two outer walls.
    inner: (f64, f64),
}

/// Corridors that repeat at a pitch, with a wall before each and after the last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spacing {
    pub cells: u32,
    pub pitch: f64,
    pub wall: f64,
    first: f64,
}

impl Edges {
    pub fn measure(ink: &Ink, axis: usize) -> Option<Self> {
        let range = ink.frame.range(axis);
        let mut counts = vec![[0; 2]; range.len()];
        let mut runs = [BTreeMap::new(), BTreeMap::new()];
        let (mut firsts, mut lasts) = (BTreeMap::new(), BTreeMap::new());
        let lines = sample(ink.frame.range(1 - axis));
        for &across in lines.iter().step_by(1 + range.len() / LONG_LINE) {
            let (mut begun, mut was_wall) =
                (range.start, ink.at(axis, range.start, across) >= SOLID);
            for along in range.start + 1..range.end {
                // Two thresholds keep a line along a blurred wall from flickering.
                if (ink.at(axis, along, across) >= if was_wall { FAINT } else { SOLID }) != was_wall
                {
                    // Blur may have taken the outermost pixel of the outer wall.
                    if was_wall && begun <= range.start + 1 {
                        *firsts.entry(along).or_insert(0) += 1;
                    } else {
                        *runs[usize::from(was_wall)]
                            .entry((along - begun).min(LONGEST_RUN))
                            .or_insert(0) += 1;
                    }
                    if was_wall && along + 1 == range.end {
                        break;
                    }
                    (begun, was_wall) = (along, !was_wall);
                    counts[(along - range.start) as usize][usize::from(was_wall)] += 1;
                }
            }
            if was_wall && begun > range.start {
                *lasts.entry(begun).or_insert(0) += 1;
            }
        }
        let flipped = lasts.iter().map(|(&at, &count)| (range.end - at, count)).collect();
        let inner = (usual(&firsts)?, f64::from(range.end) - usual(&flipped)?);
        let outer_wall = inner.0 - f64::from(range.start);
        let inner_wall = usual(&runs[1]);
        // In a maze with few walls, most runs of ink lie along a wall and not across one.
        let wall = inner_wall.filter(|&wall| wall < 2.0 * outer_wall + 2.0).unwrap_or(outer_wall);
        let corridor = usual(&runs[0])?;
        let times = inner_wall.unwrap_or(wall) / corridor;
        let times = times.max(times.recip());
        let is_blocky = inner_wall.is_none_or(|inner| inner == wall)
            && times < BLOCKS.0
            && (times - times.round()).abs() < BLOCKS.1;
        let is_inner = |at: u32| f64::from(at) > inner.0 + 1.0 && f64::from(at) < inner.1 - 1.0;
        let edges = range
            .clone()
            .zip(counts)
            .flat_map(|(at, [ends, begins])| [(at, false, ends), (at, true, begins)]);
        let edges = edges.filter(|&(at, _, count)| count > 0 && is_inner(at)).collect();
        Some(Self { start: range.start, end: range.end, edges, wall, corridor, is_blocky, inner })
    }

    pub fn spacing(&self, cells: u32) -> Spacing {
        let pitch = (self.inner.1 - self.inner.0 + self.wall) / f64::from(cells);
        Spacing { cells, pitch, wall: self.wall, first: self.inner.0 }
    }

    /// The fewest cells whose walls explain nearly every edge.
    pub fn fit_cells(&self) -> Option<Spacing> {
        let spacings = (1..).map(|cells| self.spacing(cells));
        let finest = ((self.wall + self.corridor) / FINEST.0).max(FINEST.1 * self.wall + 0.5);
        let spacings = spacings.take_while(|spacing| spacing.pitch >= finest);
        [FEW, MANY]
            .into_iter()
            .find_map(|astray| spacings.clone().find_map(|it| self.adjusted(it, astray)))
    }

    /// Every spacing of a few cells that explains some of the edges, the coarsest first.
    pub fn rough_fits(&self) -> Vec<Spacing> {
        let all = (2..=WITH_MARKS.1).map(|cells| self.spacing(cells));
        let wide = all.take_while(|spacing| spacing.pitch >= self.wall + MARKED_CORRIDOR);
        wide.filter_map(|spacing| self.adjusted(spacing, WITH_MARKS.0)).collect()
    }

    /// Whether an outer wall is thicker than the others, as when a margin has the walls' colour.
    pub fn has_thick_border(&self) -> bool {
        let outer = (self.inner.0 - f64::from(self.start)).max(f64::from(self.end) - self.inner.1);
        outer > self.wall + THICKER
    }

    /// The spacing moved onto the edges, if it explains all but a share `astray` of them.
    fn adjusted(&self, spacing: Spacing, astray: f64) -> Option<Spacing> {
        let origins = [spacing.first, spacing.first - spacing.wall];
        let [first, wall] = self.fit(spacing.pitch, origins, astray)?;
        Some(Spacing { first, wall: (first - wall).max(0.5), ..spacing })
    }

    /// Square tiles, wall or floor, that explain nearly every edge.
    pub fn fit_tiles(&self) -> Option<Ruler> {
        let (length, thinnest) = (f64::from(self.end - self.start), self.wall.min(self.corridor));
        // What blur adds to a wall it takes from a corridor.
        let both = self.wall + self.corridor;
        let likely = length * (1.0 + (both / thinnest - 1.0).round()) / both;
        let mut counts: Vec<_> = (((1.0 - MISCOUNT) * likely).ceil() as u32
            ..=((1.0 + MISCOUNT) * likely).min(length) as u32)
            .collect();
        counts.sort_by(|&a, &b| {
            (f64::from(a) - likely).abs().total_cmp(&(f64::from(b) - likely).abs())
        });
        let fits = |&tiles: &u32| {
            self.fit(length / f64::from(tiles), [self.start.into(); 2], FEW).is_some()
        };
        let tiles = counts.into_iter().find(fits)?;
        let edge = |tile| self.start + (f64::from(tile) * length / f64::from(tiles)).round() as u32;
        Some(Ruler((0..=tiles).map(edge).collect()))
    }

    /// Takes a place where walls should end and one where they should begin. If the edges repeat
    /// at this pitch from near there, it gives those places exactly.
    fn fit(&self, pitch: f64, origins: [f64; 2], astray: f64) -> Option<[f64; 2]> {
        let errors = |origins: [f64; 2]| {
            self.edges.iter().step_by((self.edges.len() / TESTED) | 1).map(
                move |&(at, begins, count)| {
                    let turns = (f64::from(at) - origins[usize::from(begins)]) / pitch;
                    (usize::from(begins), (turns - turns.round()) * pitch, f64::from(count))
                },
            )
        };
        let (tolerance, mut sums) = (tolerance(pitch), [(0.0, f64::MIN_POSITIVE); 2]);
        for (kind, error, count) in
            errors(origins).filter(|(_, error, _)| error.abs() < 2.0 * tolerance)
        {
            sums[kind] = (sums[kind].0 + error * count, sums[kind].1 + count);
        }
        let origins = [0, 1].map(|kind| {
            origins[kind] + (sums[kind].0 / sums[kind].1).clamp(-MOST_SHIFT, MOST_SHIFT)
        });
        let (missed, all) = errors(origins).fold((0.0, 0.0), |(missed, all), (_, error, count)| {
            (missed + if error.abs() > tolerance { count } else { 0.0 }, all + count)
        });
        (missed <= astray * all).then_some(origins)
    }
}

/// How far an edge may lie from its place.
pub(crate) fn tolerance(pitch: f64) -> f64 {
    (TOLERANCE * pitch).max(SMALL_TOLERANCE.0.min(SMALL_TOLERANCE.1 * pitch))
}

/// The least value that is common, averaged with its neighbour, since a fractional size gives both.
fn usual(counts: &BTreeMap<u32, u32>) -> Option<f64> {
    let most = *counts.values().max()?;
    let (&least, _) = counts.iter().find(|&(_, &count)| count * COMMON >= most)?;
    let near = || counts.range(least.saturating_sub(1)..=least + 1);
    let total: f64 = near().map(|(&value, &count)| f64::from(value) * f64::from(count)).sum();
    Some(total / near().map(|(_, &count)| f64::from(count)).sum::<f64>())
}

impl Spacing {
    pub fn ruler(self, edges: &Edges) -> Ruler {
        let corridor = |cell| self.first + f64::from(cell) * self.pitch;
        let inner =
            (0..self.cells).flat_map(|cell| [corridor(cell), corridor(cell + 1) - self.wall]);
        // Each tile keeps at least a pixel, if there are enough.
        let (mut last, mut limit) = (edges.start, edges.end.saturating_sub(2 * self.cells + 1));
        let mut rising = |edge: f64| {
            limit += 1;
            last = (edge.round() as u32).min(limit).max(last + 1);
            last
        };
        let inner: Vec<_> = inner.map(&mut rising).collect();
        Ruler([vec![edges.start], inner, vec![edges.end]].concat())
    }
}
