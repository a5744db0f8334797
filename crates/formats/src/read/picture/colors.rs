//! Finds the ends that are marked in colour.

use std::collections::HashMap;

use wallhug_core::{Maze, Position};

use super::{ink::Ink, raster::Raster};
use crate::{
    Color,
    read::found::{EndDoubt, Marks},
    ruler::Ruler,
};

/// Neighbouring places of one hue, in degrees.
struct Patch {
    hue: f32,
    places: Vec<Position>,
}

pub(super) fn marks(ink: &Ink, maze: &Maze, rulers: &[Ruler; 2]) -> Marks {
    if matches!(ink.raster, Raster::TwoTone(..)) {
        return Marks::default();
    }
    let colored: Vec<_> = maze
        .cells()
        .filter_map(|at| Some((at, hue_at(ink, maze.unit().to_tile(at), rulers)?)))
        .collect();
    let patches = patches(maze, &colored);
    let is_compact = |patch: &&Patch| {
        let first = patch.places[0];
        patch.places.len() <= 4
            && patch
                .places
                .iter()
                .all(|at| at.x.abs_diff(first.x) <= 1 && at.y.abs_diff(first.y) <= 1)
    };
    // Blur may break a route into pieces, which share its hue.
    let mut by_degree = [0; 360];
    colored.iter().for_each(|&(_, hue)| by_degree[hue as usize % 360] += 1);
    let is_rare = |patch: &&Patch| {
        (0..360u16)
            .zip(by_degree)
            .filter(|&(hue, _)| is_alike(hue.into(), patch.hue))
            .map(|(_, count)| count)
            .sum::<u32>()
            <= 8
    };
    let mut spots: Vec<_> = patches.iter().filter(is_compact).filter(is_rare).collect();
    let is_green = |patch: &Patch| (75.0..170.0).contains(&patch.hue);
    let is_red = |patch: &Patch| !(20.0..335.0).contains(&patch.hue);
    spots.sort_by_key(|patch| !is_green(patch));
    let gaps = maze.gaps();
    let is_colored = |at| colored.binary_search_by_key(&at, |&(at, _)| at).is_ok();
    let joins_gaps = gaps.len() == 2 && gaps.iter().all(|gap| is_colored(gap.at));
    let ends = |start: &Patch, goals: &[&Patch]| Marks {
        start: Some(start.places[0]),
        goals: goals.iter().flat_map(|goal| goal.places.clone()).collect(),
        ..Marks::default()
    };
    match *spots {
        // A route whose colour changes along it has short pieces that are no marks.
        _ if joins_gaps
            && spots.len() < patches.len()
            && !gaps.iter().all(|gap| spots.iter().any(|spot| spot.places.contains(&gap.at))) =>
        {
            Marks::default()
        }
        [start, goal] if gaps.len() != 2 || !is_alike(start.hue, goal.hue) => ends(start, &[goal]),
        [start, ref goals @ ..]
            if is_green(start) && !goals.is_empty() && goals.iter().all(|goal| is_red(goal)) =>
        {
            ends(start, goals)
        }
        _ if patches.is_empty() || (gaps.len() == 2 && (spots.is_empty() || joins_gaps)) => {
            Marks::default()
        }
        _ => {
            let (unit, at) = (maze.unit(), patches[0].places[0]);
            let doubt = EndDoubt {
                reason: format!("the colours, first at {unit} {at}, do not mark two ends"),
                place: None,
                pairs: Vec::new(),
                candidates: patches.iter().map(|patch| patch.places[0]).collect(),
            };
            Marks { doubt: Some(doubt), ..Marks::default() }
        }
    }
}

/// The hue in the middle of a tile, if that is coloured.
fn hue_at(ink: &Ink, tile: Position, [columns, rows]: &[Ruler; 2]) -> Option<f32> {
    let middle =
        |ruler: &Ruler, tile| ruler.middle(tile, (ruler.span(tile).len() as u32 / 6).clamp(1, 4));
    let (mut sum, mut count) = ([0; 3], 0);
    for y in middle(rows, tile.y) {
        for Color(color) in middle(columns, tile.x).map(|x| ink.raster.get(x, y)) {
            (sum, count) = ([0, 1, 2].map(|i| sum[i] + u32::from(color[i])), count + 1);
        }
    }
    let mean = sum.map(|sum| (sum / count.max(1)) as u8);
    // JPEG smears the colour of the walls over the floor.
    let is_own = |&found: &f32| {
        ink.colors().into_iter().filter_map(|own| hue(own, 24.0)).all(|own| !is_alike(own, found))
    };
    let (chroma, aside) = if ink.is_grey { (30.0, 0.045) } else { (56.0, 0.1) };
    hue(mean.map(f32::from), chroma).filter(|_| ink.split(Color(mean)).1 >= aside).filter(is_own)
}

/// In degrees from red, for a colour that is at least so far from grey.
fn hue([r, g, b]: [f32; 3], least: f32) -> Option<f32> {
    let angle = (3f32.sqrt() * (g - b)).atan2(2.0 * r - g - b);
    (r.max(g).max(b) - r.min(g).min(b) >= least).then(|| angle.to_degrees().rem_euclid(360.0))
}

fn is_alike(a: f32, b: f32) -> bool {
    ((a - b).abs() - 180.0).abs() > 150.0
}

fn patches(maze: &Maze, colored: &[(Position, f32)]) -> Vec<Patch> {
    let mut left: HashMap<_, _> = colored.iter().copied().collect();
    let mut patches = Vec::new();
    for &(first, hue) in colored {
        let (mut places, mut next) = (Vec::from_iter(left.remove(&first).map(|_| first)), 0);
        while let Some(&at) = places.get(next) {
            next += 1;
            for to in maze.exits(at) {
                if left.get(&to).is_some_and(|&other| is_alike(other, hue)) {
                    left.remove(&to);
                    places.push(to);
                }
            }
        }
        patches.extend((!places.is_empty()).then_some(Patch { hue, places }));
    }
    patches
}
