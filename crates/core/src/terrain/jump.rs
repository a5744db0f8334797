//! Jump point search. On even ground most routes have many twins of the same cost, so it follows
//! one of each kind, and stops only where a wall's corner opens a new way.

use std::{collections::BinaryHeap, ops::ControlFlow};

use super::{
    lines::Lines,
    moves::{Heading, Moves, ONE, Weight, add_legs, ahead},
};
use crate::{
    grid::{bits::ones, position::Position},
    observer::{Action, Caption, Event, Flow, Observer},
    solve::Target,
};

/// The places that wait to be visited: the least promised weight first, and of equals the one
/// with the least left to go.
#[derive(Clone, Debug, Default)]
pub(crate) struct OpenList(BinaryHeap<u128>);

impl OpenList {
    /// Gives the rank of the entry.
    #[inline(always)]
    pub fn push(&mut self, weight: Weight, left: Weight, item: u32) -> Weight {
        self.0.push(
            !(u128::from(weight + left) << 64 | u128::from((left / ONE) << 32) | u128::from(item)),
        );
        weight + left
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        self.0.pop().map(|entry| !entry as u32)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[derive(Clone, Copy, Debug)]
struct Point {
    at: Position,
    weight: Weight,
    parent: u32,
    is_visited: bool,
}

/// The memory of a search, which the next one reuses.
#[derive(Clone, Debug)]
pub(crate) struct JumpSearch {
    floor: Lines,
    moves: Moves,
    width: usize,
    /// For each tile, one more than its place in `points`.
    places: Vec<u32>,
    points: Vec<Point>,
    open: OpenList,
    /// The goals as line and place in it: by rows, and by columns.
    goals: [Vec<[u32; 2]>; 2],
    target: Target,
    pub visited: u64,
}

impl JumpSearch {
    pub fn new(floor: Lines, [width, height]: [u32; 2], moves: Moves) -> Self {
        let (width, places) = (width as usize, vec![0; width as usize * height as usize]);
        let (points, open, goals, visited) = Default::default();
        Self {
            floor,
            moves,
            width,
            places,
            points,
            open,
            goals,
            target: Target::around(&[Position::default()]),
            visited,
        }
    }

    /// The ways of a shortest route to any of the goals, which are in reading order.
    pub fn route<O: Observer>(
        &mut self,
        start: Position,
        goals: &[Position],
        observer: &mut O,
    ) -> Flow<Option<Vec<u8>>> {
        for point in self.points.drain(..) {
            self.places[point.at.y as usize * self.width + point.at.x as usize] = 0;
        }
        self.open.clear();
        self.goals = [
            goals.iter().map(|at| [at.y, at.x]).collect(),
            goals.iter().map(|at| [at.x, at.y]).collect(),
        ];
        self.goals[1].sort_unstable();
        (self.target, self.visited) = (Target::around(goals), 0);
        self.offer(start, 0, 0);
        let mut found = Vec::new();
        while let Some(place) = self.open.pop() {
            let Point { at, weight, parent, is_visited } = self.points[place as usize];
            if is_visited {
                continue;
            }
            (self.points[place as usize].is_visited, self.visited) = (true, self.visited + 1);
            let has_arrived = self.is_goal(at);
            for heading in ones(if has_arrived {
                0
            } else {
                self.headings(self.points[parent as usize].at, at).into()
            }) {
                self.scan(at, heading, &mut found);
            }
            for next in found.drain(..) {
                let total = weight + self.moves.between(at, next);
                if let Some(rank) = self.offer(next, total, place).filter(|_| O::LISTENS) {
                    observer.observe(Event::part(
                        Action::Rank(self.moves.shown(total), rank),
                        next,
                        next,
                    ))?;
                }
            }
            if O::LISTENS {
                let shown = self.moves.shown(weight);
                let why = Caption::with_length(
                    "visit the jump point that promises the shortest route, at cost {}",
                    shown,
                );
                observer.observe(Event::step(Action::Visit(shown), at, at, why))?;
            }
            if has_arrived {
                return ControlFlow::Continue(Some(self.ways_to(place)));
            }
        }
        ControlFlow::Continue(None)
    }

    /// The headings worth following from a point: straight on, and round any corner that it has just passed.
    #[inline(always)]
    fn headings(&self, parent: Position, at: Position) -> u8 {
        let legs = self.moves.legs(parent, at);
        let Some(&(heading, _)) = legs.iter().rfind(|(_, steps)| *steps > 0) else {
            return self.moves.headings();
        };
        let bit = |turn: usize| 1 << ((heading + turn) % 8);
        let is_wall = |turn| !self.floor.has(ahead(at, heading + turn, 1));
        let turns = |[slight, square, sharp]: [usize; 3]| match (self.moves, heading % 2) {
            (Moves::King, 0) if is_wall(square) => bit(slight),
            (Moves::King, 1) => bit(slight) | if is_wall(sharp) { bit(square) } else { 0 },
            (Moves::Straight | Moves::Octile, _) if is_wall(sharp) && !is_wall(square) => {
                bit(slight) | bit(square)
            }
            _ => 0,
        };
        (bit(0) | turns([1, 2, 3]) | turns([7, 6, 5])) & self.moves.headings()
    }

    /// Adds the jump points along a heading, and along its branches.
    #[inline(always)]
    fn scan(&self, mut at: Position, heading: Heading, found: &mut Vec<Position>) {
        let Some(branches) = self.moves.branches(heading) else {
            return found.extend(self.jump(at, heading));
        };
        while self.floor.can_step(at, heading, self.moves) {
            at = ahead(at, heading, 1);
            let passes_corner = |[square, sharp]: [usize; 2]| {
                !self.floor.has(ahead(at, heading + sharp, 1))
                    && self.floor.has(ahead(at, heading + square, 1))
            };
            if self.is_goal(at)
                || (self.moves == Moves::King && (passes_corner([2, 3]) || passes_corner([6, 5])))
            {
                return found.push(at);
            }
            found.extend(self.jump(at, branches[0]));
            found.extend(self.jump(at, branches[1]));
        }
    }

    /// The first goal or jump point along a straight heading.
    #[inline(always)]
    fn jump(&self, at: Position, heading: Heading) -> Option<Position> {
        let (steps, is_corner) = self.floor.jump(at, heading, self.moves);
        let (goals, here) = if heading.is_multiple_of(4) {
            (&self.goals[1], [at.x, at.y])
        } else {
            (&self.goals[0], [at.y, at.x])
        };
        if (goals[0][0]..=goals[goals.len() - 1][0]).contains(&here[0]) {
            let next = goals.partition_point(|&goal| goal < here);
            let goal =
                goals.get(if matches!(heading, 2 | 4) { next } else { next.wrapping_sub(1) });
            if let Some(goal) =
                goal.filter(|goal| goal[0] == here[0] && goal[1].abs_diff(here[1]) <= steps)
            {
                return Some(ahead(at, heading, goal[1].abs_diff(here[1])));
            }
        }
        is_corner.then(|| ahead(at, heading, steps))
    }

    #[inline(always)]
    fn is_goal(&self, at: Position) -> bool {
        self.target.gaps(at) == [0, 0] && self.goals[0].binary_search(&[at.y, at.x]).is_ok()
    }

    /// Gives its rank, if this is the best way to it so far.
    #[inline(always)]
    fn offer(&mut self, at: Position, weight: Weight, parent: u32) -> Option<Weight> {
        let place = &mut self.places[at.y as usize * self.width + at.x as usize];
        let point = Point { at, weight, parent, is_visited: false };
        match place.checked_sub(1).map(|place| &mut self.points[place as usize]) {
            Some(known) if known.weight <= weight => return None,
            Some(known) => *known = point,
            None => {
                self.points.push(point);
                *place = self.points.len() as u32;
            }
        }
        let [columns, rows] = self.target.gaps(at);
        Some(self.open.push(weight, self.moves.across(columns, rows), *place - 1))
    }

    fn ways_to(&self, end: u32) -> Vec<u8> {
        let mut ways = Vec::new();
        let mut point = self.points[end as usize];
        while point.weight > 0 {
            let parent = self.points[point.parent as usize];
            let [first, second] = self.moves.legs(parent.at, point.at);
            add_legs(&mut ways, [second, first]);
            point = parent;
        }
        ways.reverse();
        ways
    }
}
