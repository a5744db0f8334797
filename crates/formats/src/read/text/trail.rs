//! Tells a drawn route from obstacles: a route joins the ends.

use std::collections::{HashSet, VecDeque};

use wallhug_core::{Direction, Maze, Position};

use super::sheet::{Sheet, Symbol};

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
pub(super) fn trail(sheet: &Sheet, symbols: &[Symbol], maze: &Maze) -> Trail {
    let mut places: HashSet<_> = symbols.iter().flat_map(|&symbol| sheet.places(symbol)).collect();
    let is_goal = |at: &Position| maze.goals().binary_search(at).is_ok();
    places.retain(|at| *at != maze.start() && !is_goal(at));
    let straight_on = |at: Position| {
        let beyond = move |next: Position| {
            Some(next.step(Direction::between(at, next)))
                .filter(|&to| maze.exits(next).any(|exit| exit == to))
        };
        maze.exits(at).filter_map(beyond).collect()
    };
    // A route may be drawn on every tile, or on every other.
    let steps: [&dyn Fn(Position) -> Vec<Position>; 2] =
        [&|at| maze.exits(at).collect(), &straight_on];
    for step in steps {
        let (reached, arrival) = follow(&places, [maze.start()], step, is_goal);
        match arrival.filter(|_| reached == places.len()) {
            Some(moves) if moves == places.len() + 1 => return Trail::Exact,
            Some(_) => return Trail::Joined,
            None => {}
        }
    }
    let around = |at: Position, reach: u32| {
        let moved = move |place: u32, by: u32| place.wrapping_add(by * reach).wrapping_sub(reach);
        (0..9).map(move |n| Position::new(moved(at.x, n % 3), moved(at.y, n / 3)))
    };
    let is_dashed = places.iter().all(|&at| maze.exits(at).all(|next| !places.contains(&next)));
    let near = |at| around(at, 1).chain(around(at, 2).filter(|_| is_dashed)).collect();
    let ends = maze.goals().iter().copied().chain([maze.start()]);
    match follow(&places, ends, &near, |_| false).0 == places.len() {
        true => Trail::Begun,
        false => Trail::Apart,
    }
}

/// How many of the places can be reached over each other, and the moves to the nearest goal.
fn follow(
    places: &HashSet<Position>,
    from: impl IntoIterator<Item = Position>,
    step: &dyn Fn(Position) -> Vec<Position>,
    is_goal: impl Fn(&Position) -> bool,
) -> (usize, Option<usize>) {
    let mut queue: VecDeque<_> = from.into_iter().map(|at| (at, 0)).collect();
    let (mut seen, mut arrival) = (HashSet::new(), None);
    while let Some((at, moves)) = queue.pop_front() {
        for to in step(at) {
            // The start may touch the goal, though the route goes a long way round.
            if is_goal(&to) && moves > 0 {
                arrival = arrival.or(Some(moves + 1));
            } else if places.contains(&to) && seen.insert(to) {
                queue.push_back((to, moves + 1));
            }
        }
    }
    (seen.len(), arrival)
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
