//! One reading of a picture, at one threshold.

use std::ops::Range;

use super::{
    ends::{self, End, Kind},
    light::Print,
    line::{self, Line},
    outline::{self, Outline},
    plane::{Blob, distance},
    signs::{self, Sign},
};

/// A maze has at least so many corridor widths of edge. A letter or a doodle has fewer.
const LEAST_EDGE: f32 = 30.0;
/// It has at least this share of all the edge in the picture. A word on a page has far less.
const LEAST_OF_ALL_EDGE: f32 = 0.15;
/// Its largest floor is at least this share of all its floor. A chessboard's is one square.
const LEAST_MAIN_FLOOR: f32 = 0.25;
/// That floor is on average no more than so many corridors wide. A chessboard's is far wider than the line round it.
const MOST_MEAN_WIDTH: f32 = 3.0;
/// Closed floors of this area, in square corridor widths, are squared paper if they have so much of all edge.
const SQUARE: Range<f32> = 0.35..1.5;
const MOST_SQUARES: f32 = 0.3;
/// An end lies within so many corridor widths of its floor.
const REACH: f32 = 2.5;
/// A floor of fewer square corridor widths than this is a pocket, and holds no end.
const POCKET: f32 = 2.0;
/// An end outside the maze belongs to a floor with at least this share of the main one's edge, and not to a notch.
const LEAST_ENTERED: f32 = 0.125;
/// A second piece of ink outside the maze with this share of its edge is another maze.
const RIVAL: f32 = 0.4;
/// A closed line round a maze is a frame if the maze within has no more openings than this.
const MOST_OPENINGS: usize = 3;

/// What a reading comes to.
#[derive(Clone, Debug)]
pub(super) enum Finding {
    NoMaze,
    SeveralMazes,
    /// The places that may be ends.
    Unclear(Vec<End>),
    NoRoute,
    /// Another threshold gives another route.
    Unsure,
    Route(Line, [Kind; 2]),
}

pub(super) struct Attempt {
    pub finding: Finding,
    /// The share of the maze that is wall.
    pub ink_share: f32,
}

/// `print` has a margin. `given` holds the start and the goal, where they are known.
pub(super) fn read(
    print: &Print,
    threshold: f32,
    least_clearance: f32,
    corridor: f32,
    given: [Option<[f32; 2]>; 2],
) -> Attempt {
    let mut ink = print.ink.map(|ink| f32::from(ink) > threshold);
    let mut signs = signs::set_aside(&mut ink, &print.hues, corridor);
    let blobs = ink.blobs(true);
    let outline_of = |takes_frame| {
        let pieces = outline::pieces(&ink, &blobs, corridor, takes_frame);
        let walls: Vec<_> = pieces.iter().map(|&place| &blobs[place]).collect();
        (Outline::new(&ink, &walls, corridor, least_clearance * corridor), walls)
    };
    let openings = |outline: &Outline| {
        main_floor(outline).map_or(0, |floor| outline.openings(floor, corridor).len())
    };
    let (mut outline, walls) = outline_of(true);
    if walls.iter().any(|wall| wall.surrounds(walls[0])) && openings(&outline) == 0 {
        let (inner, _) = outline_of(false);
        if (1..=MOST_OPENINGS).contains(&openings(&inner)) {
            outline = inner;
        }
    }
    signs.extend(blobs.iter().filter_map(|blob| signs::dark(blob, &ink, corridor)));
    Attempt {
        finding: find(&outline, &blobs, &signs, corridor, given),
        ink_share: outline.ink_share,
    }
}

/// The floor with the most corridor, which a large empty room is not.
fn main_floor(outline: &Outline) -> Option<&Blob> {
    outline.floors.iter().max_by_key(|floor| floor.edge)
}

fn edge<'a>(blobs: impl IntoIterator<Item = &'a Blob>) -> f32 {
    blobs.into_iter().map(|blob| blob.edge as f32).sum()
}

/// Someone who gives both ends has seen a maze, so less is asked of its floor.
fn is_maze(outline: &Outline, floor: &Blob, ink: &[Blob], corridor: f32, has_ends: bool) -> bool {
    let (walls, floors) = (outline.wall_edge as f32, edge(&outline.floors));
    let inside = ink.iter().filter(|blob| outline.is_inside.values[blob.pixels[0]]);
    let is_square =
        |floor: &&Blob| SQUARE.contains(&(floor.pixels.len() as f32 / corridor.powi(2)));
    let mean_width = 2.0 * floor.pixels.len() as f32 / floor.edge as f32;
    let is_corridor =
        mean_width <= MOST_MEAN_WIDTH * corridor && floor.edge as f32 >= LEAST_MAIN_FLOOR * floors;
    walls >= LEAST_EDGE * corridor
        && edge(inside).max(walls) >= LEAST_OF_ALL_EDGE * edge(ink)
        && edge(outline.floors.iter().filter(is_square)) <= MOST_SQUARES * floors
        && (has_ends || is_corridor)
}

fn find(
    outline: &Outline,
    blobs: &[Blob],
    signs: &[Sign],
    corridor: f32,
    given: [Option<[f32; 2]>; 2],
) -> Finding {
    let Some(floor) = main_floor(outline) else { return Finding::NoMaze };
    let plane = &outline.is_inside;
    if !is_maze(outline, floor, blobs, corridor, !given.contains(&None)) {
        return Finding::NoMaze;
    }
    let is_rival = |blob: &Blob| {
        blob.edge as f32 > RIVAL * outline.wall_edge as f32
            && !blob.surrounds(floor)
            && !blob.pixels.iter().any(|&pixel| plane.values[pixel])
    };
    let found = match given {
        [Some(start), Some(goal)] => Ok([start, goal].map(|at| End::new(at, Kind::Given))),
        _ if blobs.iter().any(is_rival) => return Finding::SeveralMazes,
        _ => with_given(ends::find(outline, floor, signs, corridor), given, corridor),
    };
    let ends = match found {
        Ok(ends) => ends,
        Err(candidates) => return Finding::Unclear(candidates),
    };
    // Each end belongs to the nearest floor that is more than a pocket.
    let is_large = |floor: &&Blob| floor.pixels.len() as f32 > POCKET * corridor * corridor;
    let floor_of = |end: End| {
        let floors = outline.floors.iter().enumerate().filter(|(_, floor)| is_large(floor));
        let is_in_maze = plane.values[plane.pixel(end.at)];
        let gaps = floors
            .filter(|(_, other)| {
                is_in_maze || other.edge as f32 > LEAST_ENTERED * floor.edge as f32
            })
            .map(|(place, floor)| (place, line::nearest(plane, floor, end.at).1));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|&(_, gap)| gap <= REACH * corridor || !is_in_maze)
            .map(|(place, _)| place)
    };
    let Some(floor) = floor_of(ends[0])
        .filter(|&place| Some(place) == floor_of(ends[1]))
        .map(|place| &outline.floors[place])
    else {
        return Finding::NoRoute;
    };
    // A point outside means the nearest opening, and not the floor behind the nearest wall.
    let openings = outline.openings(floor, corridor);
    let inward = |end: End| {
        let opening = openings
            .iter()
            .copied()
            .min_by(|&a, &b| distance(a, end.at).total_cmp(&distance(b, end.at)));
        match plane.values[plane.pixel(end.at)] {
            false => {
                let gap = line::nearest(plane, floor, end.at).1;
                let opening =
                    opening.filter(|&at| distance(at, end.at) <= 2.0 * gap + REACH * corridor);
                opening.or((gap <= corridor / 2.0).then_some(end.at))
            }
            true => Some(end.at),
        }
    };
    let route = inward(ends[0])
        .zip(inward(ends[1]))
        .and_then(|(start, goal)| line::between(outline, floor, [start, goal], corridor));
    // Ends that were moved far to meet the floor are not the ones that were meant.
    let route = route.filter(|route| line::length(route) >= distance(ends[0].at, ends[1].at) / 2.0);
    route.map_or(Finding::NoRoute, |route| Finding::Route(route, ends.map(|end| end.kind)))
}

/// With one end given, the other is the one candidate that lies elsewhere, or the picture's own.
fn with_given(
    found: Result<[End; 2], Vec<End>>,
    given: [Option<[f32; 2]>; 2],
    corridor: f32,
) -> Result<[End; 2], Vec<End>> {
    let Some((which, at)) = (0..2).find_map(|which| Some((which, given[which]?))) else {
        return found;
    };
    let all = found.clone().map_or_else(|all| all, Vec::from);
    let others: Vec<_> =
        all.into_iter().filter(|end| distance(end.at, at) > 2.0 * REACH * corridor).collect();
    let other = match (&*others, found) {
        ([other], _) => *other,
        ([_, _], Ok(ends)) => ends[1 - which],
        _ => return Err(others),
    };
    let mut ends = [other; 2];
    ends[which] = End::new(at, Kind::Given);
    Ok(ends)
}
