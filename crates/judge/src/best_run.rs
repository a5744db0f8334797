//! The cheapest run that a mouse could drive.

use std::{cmp::Reverse, collections::BinaryHeap};

use wallhug_core::Position;

use crate::{
    command::Command,
    figures::effective_distance,
    mouse::{Mouse, ahead},
};

/// The turns that one command makes, in eighths of a circle.
const TURNS: [u8; 4] = [1, 2, 6, 7];

/// A run with the fewest turns plus effective distance.
#[derive(Clone, Debug, PartialEq)]
pub struct BestRun {
    /// Its turns plus its effective distance.
    pub cost: f64,
    /// What drives it, for a mouse at the start.
    pub commands: Vec<Command>,
}

/// A mouse that stands still: its tile and its heading.
type Stop = (Position, u8);

/// Dijkstra's search over stops, with costs in halves.
struct Search {
    width: u32,
    /// For each stop, one more than its least cost so far, and the stop before it.
    best: Vec<[u32; 2]>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Mouse {
    /// The best run from the start, diagonals included, if a goal can be reached.
    pub fn best_possible(&self) -> Option<BestRun> {
        let (maze, tiles) = (self.maze(), self.maze().tiles()?);
        let stops = u32::try_from(8 * u64::from(tiles.width()) * u64::from(tiles.height())).ok()?;
        let (width, best) = (tiles.width(), vec![[0; 2]; stops as usize]);
        let mut search = Search { width, best, queue: BinaryHeap::new() };
        let first = search.number((tiles.start(), 2 * maze.facing() as u8));
        search.offer(first, 0, first);
        while let Some(Reverse((cost, number))) = search.queue.pop() {
            let (tile, heading) = search.stop(number);
            if search.cost(number) != Some(cost) {
                continue;
            } else if maze.goals().binary_search(&Self::cell_at(tile)).is_ok() {
                return Some(BestRun {
                    cost: f64::from(cost) / 2.0,
                    commands: search.commands(number),
                });
            }
            // A run begins with the move that leaves the start, so all before that is free.
            let is_home = |tile| Self::cell_at(tile) == maze.start();
            for turn in TURNS {
                let turned = search.number((tile, (heading + turn) % 8));
                search.offer(turned, if is_home(tile) { 0 } else { cost + 2 }, number);
            }
            let line = std::iter::successors(Some(tile), |&at| Some(ahead(at, heading)));
            for (half_steps, to) in (1..).zip(line.skip(1).take_while(|&to| self.is_free(to))) {
                let total = cost + (2.0 * effective_distance(half_steps)) as u32;
                let next = search.number((to, heading));
                // To set off again costs at most 1 more than to drive through.
                if search.cost(next).is_some_and(|known| known + 2 <= total) {
                    break;
                }
                search.offer(next, if is_home(to) { 0 } else { total }, number);
            }
        }
        None
    }
}

impl Search {
    fn number(&self, (tile, heading): Stop) -> u32 {
        8 * (tile.y * self.width + tile.x) + u32::from(heading)
    }

    fn stop(&self, number: u32) -> Stop {
        (Position::new(number / 8 % self.width, number / 8 / self.width), (number % 8) as u8)
    }

    fn cost(&self, number: u32) -> Option<u32> {
        self.best[number as usize][0].checked_sub(1)
    }

    fn offer(&mut self, number: u32, cost: u32, from: u32) {
        if self.cost(number).is_none_or(|known| cost < known) {
            self.best[number as usize] = [cost + 1, from];
            self.queue.push(Reverse((cost, number)));
        }
    }

    fn commands(&self, mut last: u32) -> Vec<Command> {
        let mut commands = Vec::new();
        while let [_, before] = self.best[last as usize]
            && before != last
        {
            let ((from, old), (to, new)) = (self.stop(before), self.stop(last));
            commands.push(match from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) {
                0 => Command::Turn((8 + new - old) % 8),
                half_steps => Command::Move(half_steps.into()),
            });
            last = before;
        }
        commands.reverse();
        commands
    }
}
