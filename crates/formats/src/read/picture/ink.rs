//! Tells wall from paper and from colour, and finds the maze's frame.

use std::{cmp::Reverse, ops::Range};

use super::raster::Raster;
use crate::Color;

/// A rectangle of pixels: its columns, then its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area(pub [(u32, u32); 2]);

impl Area {
    pub fn whole(raster: &Raster) -> Self {
        let (width, height) = raster.size();
        Self([(0, width), (0, height)])
    }

    pub fn range(self, axis: usize) -> Range<u32> {
        self.0[axis].0..self.0[axis].1
    }

    /// Without the rows and columns at its edge that have the colour of its corner.
    pub fn peeled(self, raster: &Raster) -> Option<Self> {
        let frame = raster.get(self.0[0].0, self.0[1].0);
        let inner = [0, 1].map(|axis| {
            let across = sample(self.range(1 - axis));
            let is_inner = |&along: &u32| {
                across
                    .iter()
                    .any(|&across| distance(pixel(raster, axis, along, across), frame) > 24)
            };
            Some((self.range(axis).find(is_inner)?, self.range(axis).rfind(is_inner)? + 1))
        });
        Some(Self([inner[0]?, inner[1]?])).filter(|&inner| inner != self)
    }
}

/// All of a short range, or places spread over a long one so that no period lines up with them.
pub(super) fn sample(range: Range<u32>) -> Vec<u32> {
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

#[inline]
fn pixel(raster: &Raster, axis: usize, along: u32, across: u32) -> Color {
    if axis == 0 { raster.get(along, across) } else { raster.get(across, along) }
}

#[inline]
fn distance(a: Color, b: Color) -> u8 {
    (0..3).map(|i| a.0[i].abs_diff(b.0[i])).max().unwrap_or(0)
}

pub(super) fn lightness(Color([r, g, b]): Color) -> u8 {
    ((2 * u32::from(r) + 5 * u32::from(g) + u32::from(b)) / 8) as u8
}

/// The colours that cover much of an area, of which one is the paper; the likelier come first.
pub(super) fn papers(raster: &Raster, area: Area) -> Vec<Color> {
    let (columns, rows) = (sample(area.range(0)), sample(area.range(1)));
    let mut bins = vec![(0, Color([0; 3])); 4096];
    for color in rows.iter().flat_map(|&y| columns.iter().map(move |&x| raster.get(x, y))) {
        let bin = &mut bins[color.0.iter().fold(0, |bin, &part| bin * 16 + usize::from(part / 16))];
        *bin = (bin.0 + 1, color);
    }
    bins.retain(|&(count, _)| count * 50 > columns.len() * rows.len());
    bins.sort_by_key(|&(count, _)| Reverse(count));
    let mut papers: Vec<Color> = Vec::new();
    for &(count, color) in &bins {
        // Blur makes every shade between wall and paper, and none of them is a paper.
        let others =
            || bins.iter().map(|&(_, other)| other).filter(|&other| distance(color, other) > 32);
        let is_between = |a, b| {
            distance(a, b).saturating_add(16)
                >= distance(a, color).saturating_add(distance(color, b))
                && distance(a, b) > distance(a, color).max(distance(color, b))
        };
        let is_shade = count * 7 < columns.len() * rows.len()
            && others().any(|a| others().any(|b| is_between(a, b)));
        if !is_shade && papers.len() < 4 && papers.iter().all(|&other| distance(color, other) > 32)
        {
            papers.push(color);
        }
    }
    papers.sort_by_key(|&color| Reverse(lightness(color)));
    papers
}

/// A picture seen as wall on paper, inside the frame that its outer walls make.
pub(super) struct Ink<'a> {
    pub raster: &'a Raster,
    pub frame: Area,
    paper: [f32; 3],
    /// From the paper to the wall, and the reciprocal of its squared length.
    axis: ([f32; 3], f32),
    /// For a two-tone picture, whether a set bit is wall.
    pub set_is_wall: bool,
    /// The ink outside the frame, as a share of that inside.
    pub spill: f32,
    /// Whether wall and paper are both greys. JPEG then smears no colour of its own.
    pub is_grey: bool,
}

/// What it takes for a line to be an outer wall.
#[derive(Clone, Copy)]
pub(super) struct Border {
    /// Its length, as a share of the longest line's.
    length: f32,
    /// Whether a side wall must meet it, as none meets the rule under a title.
    is_joined: bool,
}

impl Border {
    pub const ALL: [Self; 3] = [
        Self { length: 0.45, is_joined: false },
        Self { length: 0.8, is_joined: false },
        Self { length: 0.45, is_joined: true },
    ];
}

/// The strength from which a pixel counts as wall. A thin line may be shared between two pixels.
pub(super) const SOLID: f32 = 0.42;
/// The strength below which a pixel is surely floor.
pub(super) const FAINT: f32 = 0.27;

impl<'a> Ink<'a> {
    pub fn find(raster: &'a Raster, area: Area, paper: Color, border: Border) -> Option<Self> {
        let rough = frame(area, border, |x, y| distance(raster.get(x, y), paper) > 48)?;
        // The wall's colour is the strongest one along the frame, a few pixels in.
        let mut strongest = Vec::new();
        for axis in [0, 1] {
            let (range, depth) = (rough.range(axis), 4.min(rough.range(axis).len()));
            for across in sample(rough.range(1 - axis)) {
                let color = |along| pixel(raster, axis, along, across);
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
        let (_, wall) = strongest[strongest.len() * 2 / 3];
        let toward = [0, 1, 2].map(|i| f32::from(wall[i]) - f32::from(paper.0[i]));
        let square: f32 = toward.iter().map(|part| part * part).sum();
        let set_is_wall = matches!(raster, Raster::TwoTone(_, [_, one]) if one.0 == wall);
        let ink = Self {
            raster,
            frame: rough,
            paper: paper.0.map(f32::from),
            axis: (toward, square.recip()),
            set_is_wall,
            spill: 0.0,
            is_grey: [wall, paper.0].iter().all(|&[r, g, b]| r.abs_diff(g).max(g.abs_diff(b)) < 24),
        };
        if square < 48.0 * 48.0 {
            return None;
        }
        let is_wall = |x, y| ink.at(0, x, y) >= SOLID;
        let frame = match raster {
            Raster::TwoTone(..) => rough,
            Raster::Full(_) => frame(area, border, is_wall)?,
        };
        // A title or an arrow may lie outside the frame, but no large part of the drawing.
        let (columns, rows, mut counts) = (sample(area.range(0)), sample(area.range(1)), [0, 0]);
        for (x, y) in rows.iter().flat_map(|&y| columns.iter().map(move |&x| (x, y))) {
            let is_inside = frame.range(0).contains(&x) && frame.range(1).contains(&y);
            counts[usize::from(is_inside)] += u32::from(is_wall(x, y));
        }
        let spill = counts[0] as f32 / counts[1].max(1) as f32;
        (spill <= 0.5).then_some(Self { frame, spill, ..ink })
    }

    pub fn is_light_on_dark(&self) -> bool {
        self.axis.0.iter().sum::<f32>() > 0.0
    }

    /// What lies within the frame, if that is a closed line which nothing inside touches.
    pub fn inside_page_frame(&self) -> Option<Area> {
        let [(left, right), (top, bottom)] = self.frame.0;
        let deepest = (right - left).min(bottom - top) / 8;
        let ring = |depth: u32| {
            crate::read::rim([left + depth, top + depth], [right - 1 - depth, bottom - 1 - depth])
                .map(|(x, y)| self.at(0, x, y) >= SOLID)
        };
        let depth = (1..deepest.min(32)).find(|&depth| !ring(depth).any(|is_wall| is_wall))?;
        let is_closed = (0..depth).any(|depth| ring(depth).all(|is_wall| is_wall));
        is_closed.then_some(Area([(left + depth, right - depth), (top + depth, bottom - depth)]))
    }

    /// The colours of the paper and of the wall.
    pub fn colors(&self) -> [[f32; 3]; 2] {
        [self.paper, [0, 1, 2].map(|i| self.paper[i] + self.axis.0[i])]
    }

    /// How far a pixel is toward the wall's colour, and how far aside, as shares of that distance.
    #[inline]
    pub fn split(&self, color: Color) -> (f32, f32) {
        let (toward, scale) = self.axis;
        let offset = [0, 1, 2].map(|i| f32::from(color.0[i]) - self.paper[i]);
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
        let (along, aside) = self.split(pixel(self.raster, axis, along, across));
        // JPEG takes half the colour from a thin route, and gives some to the walls beside it.
        let along = along.clamp(0.0, 1.0);
        let excess = |allowed: f32| (aside - allowed).max(0.0);
        (along
            - 3.5 * excess(0.03 + 0.14 * along * along)
            - if self.is_grey { 8.0 * excess(0.18) } else { 0.0 })
        .max(0.0)
    }
}

/// The rectangle between the first and last long lines.
fn frame(area: Area, border: Border, is_ink: impl Fn(u32, u32) -> bool) -> Option<Area> {
    let mut frame = area;
    // The second look at the rows uses only the maze's own columns, however wide the margin.
    for axis in [1, 0, 1] {
        let across = sample(frame.range(1 - axis));
        let length = |along| {
            let at = |across| if axis == 0 { is_ink(along, across) } else { is_ink(across, along) };
            across.iter().filter(|&&across| at(across)).count()
        };
        let longest = match area.range(axis).len() {
            ..=1024 => area.range(axis).map(length).max(),
            _ => {
                let edge = area.range(axis).skip_while(|&along| length(along) == 0).take(512);
                edge.chain(sample(area.range(axis))).map(length).max()
            }
        }?;
        let is_long =
            |&along: &u32| longest > 0 && length(along) as f32 >= border.length * longest as f32;
        let is_joined = |along: u32, inward: i32| {
            let sides =
                [frame.0[0].0, frame.0[0].0 + 1, frame.0[0].1 - 1, frame.0[0].1.saturating_sub(2)];
            let mut onward = (1..10).map(|n| along.wrapping_add_signed(n * inward));
            let has_side = |y| {
                area.range(1).contains(&y)
                    && sides.iter().any(|&x| area.range(0).contains(&x) && is_ink(x, y))
            };
            !border.is_joined || axis == 0 || frame.0[0] == area.0[0] || onward.all(has_side)
        };
        let first = area.range(axis).find(|along| is_long(along) && is_joined(*along, 1))?;
        let last = area.range(axis).rfind(|along| is_long(along) && is_joined(*along, -1))?;
        frame.0[axis] = (first, last.max(first) + 1);
    }
    Some(frame)
}
