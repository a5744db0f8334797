//! Finds the ends that are marked in colour.

use std::{collections::HashMap, ops::Range};

use wallhug_core::{Gap, Maze, Position};
use wallhug_draw::{Color, ruler::Ruler};

use crate::{grid::Grid, ink::Ink, paper::NOISE, raster::Raster, signs::Role};

/// Hues, in degrees from red.
const GREEN: Range<f32> = 75.0..170.0;
const NOT_RED: Range<f32> = 20.0..335.0;
/// Hues closer than this, in degrees, are one colour.
const ALIKE: f32 = 30.0;
/// A mark covers at most two cells by two, and two marks of one hue twice that.
const LARGEST_SPOT: usize = 4;
/// How far from grey a colour is, and how far aside from the mixes of wall and paper. JPEG smears
/// coloured walls over the floor, so beside those it takes more.
const COLORED_ON_GREY: (f32, f32) = (30.0, 0.045);
const COLORED_ON_COLOR: (f32, f32) = (56.0, 0.1);
/// A tile's colour is the mean of one part in so many of its width, and of at most so many pixels.
const MIDDLE: (u32, u32) = (6, 4);

/// What the colours on the floor show.
pub(crate) enum Colored {
    /// The start and the goals.
    Ends(Position, Vec<Position>),
    /// Small marks that are not just the two ends; none where a route joins two openings.
    Spots(Vec<(Position, Option<Role>)>),
    /// A place in each patch, where some are too large for marks.
    Other(Vec<Position>),
}

/// Neighbouring places of one hue.
struct Patch {
    hue: f32,
    places: Vec<Position>,
}

pub(crate) fn find(ink: &Ink, Grid { maze, rulers, .. }: &Grid, gaps: &[Gap]) -> Colored {
    if matches!(ink.raster, Raster::TwoTone(..)) {
        return Colored::Spots(Vec::new());
    }
    let colored: Vec<_> = maze
        .cells()
        .filter_map(|at| Some((at, hue_at(ink, maze.unit().to_tile(at), rulers)?)))
        .collect();
    let patches = patches(maze, &colored);
    let is_compact = |patch: &&Patch| {
        let first = patch.places[0];
        patch.places.iter().all(|at| at.x.abs_diff(first.x) <= 1 && at.y.abs_diff(first.y) <= 1)
            && patch.places.len() <= LARGEST_SPOT
    };
    // Blur may break a route into pieces, which share its hue.
    let mut by_degree = [0; 360];
    colored.iter().for_each(|&(_, hue)| by_degree[hue as usize % 360] += 1);
    let is_rare = |patch: &&Patch| {
        let alike = (0..360u16).zip(by_degree).filter(|&(hue, _)| is_alike(hue.into(), patch.hue));
        alike.map(|(_, count)| count).sum::<usize>() <= 2 * LARGEST_SPOT
    };
    let mut spots: Vec<_> = patches.iter().filter(is_compact).filter(is_rare).collect();
    let has_role = |patch: &Patch, role| role_of(patch.hue) == Some(role);
    spots.sort_by_key(|patch| !has_role(patch, Role::Start));
    let is_colored = |at| colored.binary_search_by_key(&at, |&(at, _)| at).is_ok();
    let joins_gaps = gaps.len() == 2 && gaps.iter().all(|gap| is_colored(gap.at));
    let ends = |start: &Patch, goals: &[&Patch]| {
        Colored::Ends(start.places[0], goals.iter().flat_map(|goal| goal.places.clone()).collect())
    };
    match *spots {
        // A route whose colour changes along it has short pieces that are no marks.
        _ if joins_gaps
            && spots.len() < patches.len()
            && !gaps.iter().all(|gap| spots.iter().any(|spot| spot.places.contains(&gap.at))) =>
        {
            Colored::Spots(Vec::new())
        }
        [start, goal] if gaps.len() != 2 || !is_alike(start.hue, goal.hue) => ends(start, &[goal]),
        [start, ref goals @ ..]
            if has_role(start, Role::Start)
                && !goals.is_empty()
                && goals.iter().all(|goal| has_role(goal, Role::Goal)) =>
        {
            ends(start, goals)
        }
        _ if gaps.len() == 2 && (spots.is_empty() || joins_gaps) => Colored::Spots(Vec::new()),
        _ if spots.len() == patches.len() => {
            Colored::Spots(spots.iter().map(|spot| (spot.places[0], role_of(spot.hue))).collect())
        }
        _ => Colored::Other(patches.iter().map(|patch| patch.places[0]).collect()),
    }
}

/// Green is for the start and red for a goal, unless that is the colour of the maze itself.
pub(crate) fn role(ink: &Ink, color: [f32; 3]) -> Option<Role> {
    role_of(foreign_hue(ink, color)?)
}

fn role_of(hue: f32) -> Option<Role> {
    let goal = (!NOT_RED.contains(&hue)).then_some(Role::Goal);
    GREEN.contains(&hue).then_some(Role::Start).or(goal)
}

/// The hue in the middle of a tile, if that is coloured.
fn hue_at(ink: &Ink, tile: Position, [columns, rows]: &[Ruler; 2]) -> Option<f32> {
    let middle = |ruler: &Ruler, tile| {
        ruler.middle(tile, (ruler.span(tile).len() as u32 / MIDDLE.0).clamp(1, MIDDLE.1))
    };
    let (mut sum, mut count) = ([0; 3], 0);
    for y in middle(rows, tile.y) {
        for Color(color) in middle(columns, tile.x).map(|x| ink.raster.get(x, y)) {
            (sum, count) = ([0, 1, 2].map(|i| sum[i] + u32::from(color[i])), count + 1);
        }
    }
    foreign_hue(ink, sum.map(|sum| (sum / count.max(1)) as f32))
}

/// The hue of a colour that is neither the wall's, the paper's nor a mix of them.
fn foreign_hue(ink: &Ink, color: [f32; 3]) -> Option<f32> {
    let (chroma, aside) = if ink.is_grey { COLORED_ON_GREY } else { COLORED_ON_COLOR };
    let found = hue(color, chroma)?;
    let mut own =
        [ink.paper, ink.wall].into_iter().filter_map(|own| hue(own.0.map(f32::from), NOISE.into()));
    let is_aside = ink.split(Color(color.map(|part| part as u8))).1 >= aside;
    (is_aside && own.all(|own| !is_alike(own, found))).then_some(found)
}

/// In degrees from red, for a colour that is at least so far from grey.
fn hue([r, g, b]: [f32; 3], least: f32) -> Option<f32> {
    let angle = || (3f32.sqrt() * (g - b)).atan2(2.0 * r - g - b);
    (r.max(g).max(b) - r.min(g).min(b) >= least).then(|| angle().to_degrees().rem_euclid(360.0))
}

fn is_alike(a: f32, b: f32) -> bool {
    ((a - b).abs() - 180.0).abs() > 180.0 - ALIKE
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
