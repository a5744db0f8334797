//! Symbols that are neither the wall, the floor nor an end: a drawn route, obstacles or creatures.

use wallhug_core::{Maze, Placement};

use super::{
    sheet::{Sheet, Symbol, Tally},
    symbols::{self, OBSTACLE, PALE, SOLID},
    trail::{Trail, trail},
    weigh::Candidate,
};
use crate::{
    error::Result,
    read::{
        ReadOptions,
        found::{EndDoubt, Found},
    },
};

/// Fewer symbols than this may lie between the ends by chance.
pub(super) const LEAST_ROUTE: usize = 3;
/// In a roguelike map, a symbol that stands more often than this is terrain, and no creature.
const MOST_CREATURES: usize = 4;

pub(super) struct Extras<'a> {
    pub sheet: &'a Sheet<'a>,
    pub symbols: Vec<Tally<'a>>,
    /// What is wall already.
    pub walls: Vec<Tally<'a>>,
    pub is_roguelike: bool,
    /// Makes the maze with these symbols as wall.
    pub build: &'a dyn Fn(&[Symbol]) -> Result<Maze>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Floor,
    Wall,
    MaybeFloor,
    MaybeWall,
}

impl Extras<'_> {
    /// The likeliest reading, and the others too if they give another route. `plain` has every
    /// extra symbol as floor.
    pub fn readings(&self, mut plain: Candidate, options: &ReadOptions) -> Result<Vec<Candidate>> {
        let is_unclear = |tally: &Tally| tally.wallness > PALE;
        let has_one_end = plain.has_a_mark() && !plain.has_both_marks();
        let needs_ends =
            self.symbols.iter().any(|it| is_unclear(it) || (has_one_end && it.symbol != b' '));
        let own = ReadOptions { placement: Placement::default(), ..options.clone() };
        let placed =
            (needs_ends && options.wall.is_none()).then(|| plain.found.clone().settle(&own));
        let Some(placed) = placed else { return Ok(vec![self.with_walls(plain, |_| false)?]) };
        let maze = placed.as_ref().map_or(&plain.found.entry.maze, |reading| &reading.entry.maze);

        let together: Vec<_> = self.symbols.iter().copied().filter(is_unclear).collect();
        let is_one_route = together.len() > 1 && self.is_route(&together, maze).0;
        let trails: Vec<_> = self
            .symbols
            .iter()
            .map(|&tally| match tally.symbol == b' ' || is_one_route {
                true => (is_one_route, Trail::Exact),
                false => self.is_route(&[tally], maze),
            })
            .collect();
        let has_route = trails.iter().any(|&(is_route, _)| is_route);
        let role = |(tally, &(is_route, trail)): (&Tally, &(bool, Trail))| match tally.wallness {
            _ if is_route || !is_unclear(tally) => Role::Floor,
            ..OBSTACLE if self.is_roguelike && tally.count <= MOST_CREATURES => Role::Floor,
            SOLID.. if self.is_roguelike && self.walls.iter().any(|wall| wall.symbol == b' ') => {
                Role::Floor
            }
            SOLID..
                if trail != Trail::Joined && !self.walls.iter().any(|wall| wall.symbol == b' ') =>
            {
                Role::Wall
            }
            OBSTACLE..SOLID if trail == Trail::Apart && tally.count > 1 && !has_route => Role::Wall,
            1.. if !has_route => Role::MaybeWall,
            0 if tally.count > 1 && self.walls.is_empty() && !has_route => Role::MaybeWall,
            _ => Role::MaybeFloor,
        };
        let roles: Vec<_> = self.symbols.iter().zip(&trails).map(role).collect();

        // Food for a player to eat, say, where the gap or the corner is no goal.
        let mut dots = self
            .symbols
            .iter()
            .zip(&trails)
            .filter(|(it, (_, trail))| !is_unclear(it) && *trail < Trail::Joined);
        if let Some((dot, _)) =
            dots.next().filter(|_| has_one_end && plain.found.marks.doubt.is_none())
        {
            let (reason, at) = (
                format!("{:?} may or may not mark an end", dot.name),
                self.sheet.first(dot.symbol),
            );
            plain.found.marks.doubt =
                Some(EndDoubt::new(reason, Some(self.sheet.place(at)), vec![at]));
        }
        self.weigh(&plain, &roles, options)
    }

    fn is_route(&self, group: &[Tally], maze: &Maze) -> (bool, Trail) {
        let trail = trail(self.sheet, &group.iter().map(|it| it.symbol).collect::<Vec<_>>(), maze);
        let is_usual = group.iter().all(|tally| symbols::is_route(tally.name));
        let is_long = group.iter().map(|tally| tally.count).sum::<usize>() >= LEAST_ROUTE;
        let is_harmless = is_usual && group.iter().all(|tally| tally.wallness <= 0);
        (
            trail == Trail::Exact && (is_long || is_harmless)
                || (trail == Trail::Joined && is_usual && is_long),
            trail,
        )
    }

    fn weigh(
        &self,
        plain: &Candidate,
        roles: &[Role],
        options: &ReadOptions,
    ) -> Result<Vec<Candidate>> {
        let with =
            |walls: &[Role]| self.with_walls(plain.clone(), |index| walls.contains(&roles[index]));
        let mut likeliest = with(&[Role::Wall, Role::MaybeWall])?;
        let is_unsure = |&index: &usize| matches!(roles[index], Role::MaybeFloor | Role::MaybeWall);
        let Some(unsure) = (0..roles.len()).find(is_unsure).map(|index| self.symbols[index]) else {
            return Ok(vec![likeliest]);
        };
        let steps = |found: &Found| {
            Some(
                found
                    .clone()
                    .settle(options)
                    .ok()?
                    .entry
                    .maze
                    .shortest_route()
                    .map(|route| route.steps()),
            )
        };
        let others = [with(&[Role::Wall]), with(&[Role::Wall, Role::MaybeWall, Role::MaybeFloor])];
        let mut readings: Vec<_> = others.into_iter().flatten().collect();
        // A reading that walls up an end is none.
        let mut answers = readings.iter().filter_map(|reading| steps(&reading.found));
        match answers.next() {
            Some(first) if answers.any(|other| other != first) => {
                let place = self.sheet.place(self.sheet.first(unsure.symbol));
                likeliest.unsure = Some((unsure.name.into(), place));
                readings.insert(0, likeliest);
                Ok(readings)
            }
            _ if steps(&likeliest.found).is_none() => Ok(vec![readings.swap_remove(0)]),
            _ => Ok(vec![likeliest]),
        }
    }

    fn with_walls(&self, plain: Candidate, is_wall: impl Fn(usize) -> bool) -> Result<Candidate> {
        let more = (0..self.symbols.len())
            .filter(|&index| is_wall(index))
            .map(|index| self.symbols[index]);
        let walls: Vec<_> = self.walls.iter().copied().chain(more).collect();
        let mut candidate = Candidate { wall: super::wall::spelled(&walls), ..plain };
        if walls.len() > self.walls.len() {
            candidate.found.entry.maze =
                (self.build)(&walls.iter().map(|it| it.symbol).collect::<Vec<_>>())?;
        }
        candidate.found.wall = Some(candidate.wall.clone()).filter(|wall| !wall.is_empty());
        Ok(candidate)
    }
}
