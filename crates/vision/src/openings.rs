//! Finds the ways into a maze. A picture shows more of them than the maze's own gaps do: the post
//! between two doors, the outside reaching into a corner, a notch in a thick border.

use std::collections::BTreeSet;

use wallhug_core::{Direction, Door, Gap, Maze, Position, Unit};

use crate::{
    area::Area,
    grid::Grid,
    ink::{Ink, SOLID},
};

/// A row of so many doors may be no opening, but a place where the outline steps back.
const WIDE: usize = 4;

/// In reading order.
pub(crate) fn find(ink: &Ink, grid: &Grid) -> Vec<Gap> {
    let (maze, gaps) = (&grid.maze, grid.maze.gaps());
    if maze.unit() == Unit::Tile {
        return if gaps.is_empty() { notches(maze) } else { gaps };
    }
    let mut openings = Vec::new();
    for gap in gaps {
        let doors =
            joined(maze, Door { at: gap.at, side: gap.inward.turned(2) as usize }, |_, _| true);
        match (doors.len() >= WIDE).then(|| past_the_outside(maze, &doors)).flatten() {
            Some(inner) => openings.extend(inner),
            None => match split_at_posts(ink, grid, doors) {
                parts if parts.len() > 1 => openings.extend(parts),
                _ => openings.push(gap),
            },
        }
    }
    openings.sort_by_key(|gap| Unit::Cell.to_tile(gap.at).step(gap.inward.turned(2)));
    openings
}

/// Everything that can be reached from some places.
fn flood<T: Copy + Ord, I: IntoIterator<Item = T>>(
    first: impl IntoIterator<Item = T>,
    next: impl Fn(T) -> I,
) -> BTreeSet<T> {
    let (mut seen, mut stack) = (BTreeSet::new(), Vec::from_iter(first));
    while let Some(place) = stack.pop() {
        if seen.insert(place) {
            stack.extend(next(place));
        }
    }
    seen
}

/// The doors in a row with this one, round corners too, as far as `goes_on` allows.
fn joined(maze: &Maze, first: Door, goes_on: impl Fn(Door, Direction) -> bool) -> BTreeSet<Door> {
    flood([first], |door| {
        let ways = [1, 3].map(|turn| Direction::ALL[door.side].turned(turn));
        let round = ways.map(|way| Door { side: way as usize, ..door });
        let along = ways.into_iter().filter(|&way| goes_on(door, way));
        let all = along.map(|way| Door { at: door.at.step(way), ..door }).chain(round);
        all.filter(|door| maze.doors().binary_search(door).is_ok()).collect::<Vec<_>>()
    })
}

fn split_at_posts(
    ink: &Ink,
    Grid { maze, rulers, .. }: &Grid,
    mut doors: BTreeSet<Door>,
) -> Vec<Gap> {
    // Between thin walls, ink in the place of a lone post is more likely an arrow.
    let is_thick = 2 * rulers[0].span(2).len() >= rulers[0].span(1).len();
    let has_no_post = |door: Door, way: Direction| {
        let post = Unit::Cell.to_tile(door.at).step(Direction::ALL[door.side]).step(way);
        let [x, y] = Area::of_tile(rulers, post).middle();
        maze.is_open(door.at, way as usize) && !(is_thick && ink.at(0, x, y) >= SOLID)
    };
    let mut parts = Vec::new();
    while let Some(&first) = doors.first() {
        let part = Vec::from_iter(joined(maze, first, has_no_post));
        doors.retain(|door| part.binary_search(door).is_err());
        let Door { at, side } = part[(part.len() - 1) / 2];
        parts.push(Gap { at, inward: Direction::ALL[side].turned(2) });
    }
    parts
}

/// If the doors lead into a bare space, that is the outside, and this gives the ways on from it.
fn past_the_outside(maze: &Maze, doors: &BTreeSet<Door>) -> Option<Vec<Gap>> {
    // Four cells with no wall among them are no corridor.
    let is_bare = |at: Position| {
        Direction::ALL.iter().any(|&first| {
            let step = |at: Position, turn| {
                let way = first.turned(turn);
                maze.is_open(at, way as usize).then(|| at.step(way))
            };
            (0..4).try_fold(at, step).is_some()
        })
    };
    let first = doors.iter().map(|door| door.at);
    if !first.clone().all(is_bare) {
        return None;
    }
    let outside = flood(first, |at| maze.exits(at).filter(|&to| is_bare(to)));
    let ways_on = outside.iter().flat_map(|&from| {
        let inner = maze.exits(from).filter(|to| !outside.contains(to));
        inner.map(move |at| Gap { at, inward: Direction::between(from, at) })
    });
    // Where most of the maze is bare, its corridors are just wide.
    (2 * (outside.len() as u64) < maze.cell_count()).then(|| ways_on.collect())
}

/// The tiles that stick out from a block of floor, as openings do when the outer wall merges with
/// a margin of its own colour.
fn notches(maze: &Maze) -> Vec<Gap> {
    let mut found = Vec::new();
    for &inward in Direction::ALL {
        let (width, height) = (maze.width(), maze.height());
        let is_row = matches!(inward, Direction::Up | Direction::Down);
        let floor_in_line = |depth: u32| -> Vec<_> {
            let place = |along| match inward {
                Direction::Down => Position::new(along, depth),
                Direction::Up => Position::new(along, height - 1 - depth),
                Direction::Right => Position::new(depth, along),
                Direction::Left => Position::new(width - 1 - depth, along),
            };
            (0..if is_row { width } else { height })
                .map(place)
                .filter(|&at| maze.contains(at))
                .collect()
        };
        let lines = (0..if is_row { height } else { width }).map(floor_in_line);
        let mut lines = lines.skip_while(Vec::is_empty);
        let (Some(outer), Some(next)) = (lines.next(), lines.next()) else { continue };
        let is_stub = |&at: &Position| maze.exits(at).eq([at.step(inward)]);
        if outer.len() <= 2 && next.len() > 2 * outer.len() && outer.iter().all(is_stub) {
            found.extend(outer.into_iter().map(|at| Gap { at, inward }));
        }
    }
    found.sort_by_key(|gap| gap.at);
    found
}
