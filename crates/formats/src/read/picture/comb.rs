//! Finds the evenly spaced walls along one axis of a picture.

use std::collections::BTreeMap;

use super::ink::{FAINT, Ink, SOLID, sample};
use crate::ruler::Ruler;

/// The share of edges that may lie astray in a sharp picture.
const FEW: f64 = 0.07;

/// Where wall meets floor along an axis, counted over a sample of lines across the picture.
pub(super) struct Edges {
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
pub(super) struct Comb {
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
        // A long line says as much as many short ones.
        for &across in lines.iter().step_by(1 + range.len() / 1500) {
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
                            .entry((along - begun).min(4096))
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
        let wall = inner_wall.filter(|&wall| wall < 2.0 * outer_wall + 2.0).unwrap_or(outer_wall);
        let corridor = usual(&runs[0])?;
        let times = inner_wall.unwrap_or(wall) / corridor;
        let times = times.max(times.recip());
        let is_blocky = inner_wall.is_none_or(|inner| inner == wall)
            && times < 3.3
            && (times - times.round()).abs() < 0.35;
        let is_inner = |at: u32| f64::from(at) > inner.0 + 1.0 && f64::from(at) < inner.1 - 1.0;
        let edges = range
            .clone()
            .zip(counts)
            .flat_map(|(at, [ends, begins])| [(at, false, ends), (at, true, begins)]);
        let edges = edges.filter(|&(at, _, count)| count > 0 && is_inner(at)).collect();
        Some(Self { start: range.start, end: range.end, edges, wall, corridor, is_blocky, inner })
    }

    pub fn comb(&self, cells: u32) -> Comb {
        let pitch = (self.inner.1 - self.inner.0 + self.wall) / f64::from(cells);
        Comb { cells, pitch, wall: self.wall, first: self.inner.0 }
    }

    /// The fewest cells whose walls explain nearly every edge.
    pub fn fit_cells(&self) -> Option<Comb> {
        let combs = (1..).map(|cells| self.comb(cells));
        // A fine enough comb would fit anything.
        let finest = ((self.wall + self.corridor) / 4.5).max(1.25 * self.wall + 0.5);
        let combs = combs.take_while(|comb| comb.pitch >= finest);
        // Smooth enlarging rounds every corner, which leaves many more edges astray.
        let mut tries = [FEW, 0.25]
            .into_iter()
            .flat_map(|astray| combs.clone().map(move |comb| (comb, astray)));
        tries.find_map(|(comb, astray)| {
            let [first, wall] =
                self.fit(comb.pitch, [comb.first, comb.first - comb.wall], astray)?;
            Some(Comb { first, wall: (first - wall).max(0.5), ..comb })
        })
    }

    /// Square tiles, wall or floor, that explain nearly every edge.
    pub fn fit_tiles(&self) -> Option<Ruler> {
        let (length, thinnest) = (f64::from(self.end - self.start), self.wall.min(self.corridor));
        // What blur adds to a wall it takes from a corridor.
        let both = self.wall + self.corridor;
        let likely = length * (1.0 + (both / thinnest - 1.0).round()) / both;
        let mut counts: Vec<_> =
            ((0.85 * likely).ceil() as u32..=(1.15 * likely).min(length) as u32).collect();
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
            self.edges.iter().step_by((self.edges.len() / 300) | 1).map(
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
        let origins =
            [0, 1].map(|kind| origins[kind] + (sums[kind].0 / sums[kind].1).clamp(-1.5, 1.5));
        let (missed, all) = errors(origins).fold((0.0, 0.0), |(missed, all), (_, error, count)| {
            (missed + if error.abs() > tolerance { count } else { 0.0 }, all + count)
        });
        (missed <= astray * all).then_some(origins)
    }
}

/// How far an edge may lie from its place.
pub(super) fn tolerance(pitch: f64) -> f64 {
    (0.1 * pitch).max((0.27 * pitch).min(1.25))
}

/// The least value that is common, averaged with its neighbour, since a fractional size gives both.
fn usual(counts: &BTreeMap<u32, u32>) -> Option<f64> {
    let most = *counts.values().max()?;
    let (&least, _) = counts.iter().find(|&(_, &count)| count * 3 >= most)?;
    let near = || counts.range(least.saturating_sub(1)..=least + 1);
    let total: f64 = near().map(|(&value, &count)| f64::from(value) * f64::from(count)).sum();
    Some(total / near().map(|(_, &count)| f64::from(count)).sum::<f64>())
}

impl Comb {
    pub fn ruler(self, edges: &Edges) -> Ruler {
        let corridor = |cell| self.first + f64::from(cell) * self.pitch;
        let inner =
            (0..self.cells).flat_map(|cell| [corridor(cell), corridor(cell + 1) - self.wall]);
        let mut last = edges.start;
        let mut rising = |edge: f64| {
            last = (edge.round() as u32).max(last + 1).min(edges.end);
            last
        };
        let inner: Vec<_> = inner.map(&mut rising).collect();
        Ruler([vec![edges.start], inner, vec![edges.end]].concat())
    }
}
