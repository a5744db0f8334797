//! Tells a drawn route from obstacles: a route joins the ends.

use std::collections::VecDeque;

use wallhug_core::{Bitmap, Direction, Maze, Position};

use super::sheet::{Sheet, Symbol};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trail {
    /// The symbols are scattered.
    Apart,
    /// They lead away from an end, but not to the other.
    Begun,
    /// They are one piece that joins the ends, with more than a route needs.
    Joined,
    /// They are a route from the start to a goal, and nothing else.
    Exact,
}

/// What some symbols form, in a maze that has them as floor.
pub(super) fn trail(sheet: &Sheet, symbols: &[Symbol], maze: &Maze) -> Result<Trail> {
    let is_goal = |at: Position| maze.goals().binary_search(&at).is_ok();
    let (mut places, mut count) = (Bitmap::new(sheet.width(), sheet.height())?, 0);
    let all = symbols.iter().flat_map(|&symbol| sheet.places(symbol));
    for at in all.filter(|&at| at != maze.start() && !is_goal(at)) {
        places.set(at);
        count += 1;
    }
    // A route may be drawn on every tile, or on every other.
    for stride in [1, 2] {
        let straight_on = move |from: Position| {
            let step = move |at: Position, way: Direction| {
                maze.is_open(at, way as usize).then(|| at.step(way))
            };
            let ways = Direction::ALL.iter();
            ways.filter_map(move |&way: &Direction| {
                (0..stride).try_fold(from, |at, _| step(at, way))
            })
        };
        match follow(&places, [maze.start()], straight_on, is_goal)? {
            (reached, Some(moves)) if reached == count => {
                return Ok(if moves == count + 1 { Trail::Exact } else { Trail::Joined });
            }
            _ => {}
        }
    }
    let is_dashed = places.ones().all(|at| maze.exits(at).all(|next| !places.get(next)));
    let near = |at| around(at, 1).chain(around(at, 2).filter(move |_| is_dashed));
    let ends = maze.goals().iter().copied().chain([maze.start()]);
    let (reached, _) = follow(&places, ends, near, |_| false)?;
    Ok(if reached == count { Trail::Begun } else { Trail::Apart })
}

/// A place, and those at some distance from it in eight directions.
fn around(at: Position, reach: u32) -> impl Iterator<Item = Position> {
    let span = move |middle: u32| [middle.wrapping_sub(reach), middle, middle + reach];
    span(at.y).into_iter().flat_map(move |y| span(at.x).map(|x| Position::new(x, y)))
}

/// How many of the places can be reached over each other, and the moves to the nearest goal.
fn follow<Next: Iterator<Item = Position>>(
    places: &Bitmap,
    from: impl IntoIterator<Item = Position>,
    step: impl Fn(Position) -> Next,
    is_goal: impl Fn(Position) -> bool,
) -> Result<(usize, Option<usize>)> {
    let mut queue: VecDeque<_> = from.into_iter().map(|at| (at, 0)).collect();
    let mut seen = Bitmap::new(places.width(), places.height())?;
    let (mut reached, mut arrival) = (0, None);
    while let Some((at, moves)) = queue.pop_front() {
        for to in step(at) {
            // The start may touch the goal, though the route goes a long way round.
            if is_goal(to) && moves > 0 {
                arrival = arrival.or(Some(moves + 1));
            } else if places.get(to) && !seen.get(to) {
                seen.set(to);
                reached += 1;
                queue.push_back((to, moves + 1));
            }
        }
    }
    Ok((reached, arrival))
}

/// Whether a symbol forms one line without branches, wherever that leads.
pub(super) fn is_line(sheet: &Sheet, symbol: Symbol) -> bool {
    let mut tips = 0;
    for at in sheet.places(symbol) {
        match Direction::ALL.iter().filter(|&&way| sheet.get(at.step(way)) == symbol).count() {
            1 => tips += 1,
            2 => {}
            _ => return false,
        }
    }
    tips == 2
}
