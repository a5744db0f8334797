//! A person's way through a maze of any shape, by keys or by finger.

use std::collections::VecDeque;

use wallhug_core::{Maze, Path, Point, Position};

/// A key takes a passage that leads within about 65 degrees of its way.
const LEAST_COSINE: f64 = 0.42;
/// A finger may run ahead by so many steps: round a corner, and no farther.
const REACH: usize = 4;

/// The places from the start to where the walker is. Stepping back takes the last one off.
#[derive(Clone, Debug)]
pub struct Walker(Vec<Position>);

impl Walker {
    /// Follows moves from the start, as [`Walker::moves`] gives them, for as long as they are legal.
    pub fn new(maze: &Maze, moves: &str) -> Self {
        let mut walker = Self(vec![maze.start()]);
        for digit in moves.chars().map_while(|digit| digit.to_digit(10)) {
            let Some(next) = maze.exits(walker.at()).nth(digit as usize) else { break };
            walker.0.push(next);
        }
        walker
    }

    /// A digit for each step: which of the exits it took.
    pub fn moves(&self, maze: &Maze) -> String {
        let exit = |step: &[Position]| maze.exits(step[0]).position(|exit| exit == step[1]);
        self.0.windows(2).filter_map(exit).map(|exit| char::from(b'0' + exit as u8)).collect()
    }

    /// Where it is.
    pub fn at(&self) -> Position {
        self.0[self.0.len() - 1]
    }

    /// Its way so far.
    pub fn path(&self, maze: &Maze) -> Path {
        maze.path_through(self.0[1..].iter().copied()).expect("every step was through an exit")
    }

    /// Whether it is on a goal.
    pub fn has_arrived(&self, maze: &Maze) -> bool {
        maze.goals().contains(&self.at())
    }

    /// Takes the passage that leads most nearly rightward by `x` and downward by `y`.
    pub fn go(&mut self, maze: &Maze, (x, y): (f64, f64)) {
        let here = maze.layout().center(self.at());
        let cosine = |to: Position| {
            let there = maze.layout().center(to);
            ((there.x - here.x) * x + (there.y - here.y) * y)
                / here.distance(there)
                / (x * x + y * y).sqrt()
        };
        let best = maze.exits(self.at()).max_by(|&a, &b| cosine(a).total_cmp(&cosine(b)));
        best.filter(|&to| cosine(to) > LEAST_COSINE).into_iter().for_each(|to| self.step(maze, to));
    }

    /// Goes to the place at a point, if that is a few steps away.
    pub fn reach(&mut self, maze: &Maze, point: Point) {
        let target = maze.layout().position_near(point);
        let mut ways = VecDeque::from([vec![self.at()]]);
        while let Some(way) = ways.pop_front() {
            let end = way[way.len() - 1];
            if Some(end) == target {
                return way[1..].iter().for_each(|&to| self.step(maze, to));
            }
            let onward = maze.exits(end).filter(|next| way.len() <= REACH && !way.contains(next));
            ways.extend(onward.map(|next| [&way[..], &[next]].concat()));
        }
    }

    fn step(&mut self, maze: &Maze, to: Position) {
        match self.0[..] {
            _ if self.has_arrived(maze) => {}
            [.., before, _] if before == to => _ = self.0.pop(),
            _ => self.0.push(to),
        }
    }
}
