//! Symbols that are neither the wall, the floor nor an end: a drawn route, obstacles or creatures.

use wallhug_core::{Maze, Placement};

use super::{
    sheet::{Sheet, Symbol, Tally},
    symbols::{self, OBSTACLE, PALE, SLIGHT, SOLID},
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
const LEAST_ROUTE: usize = 3;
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

/// What an extra symbol forms.
#[derive(Clone, Copy)]
struct Figure {
    trail: Trail,
    is_route: bool,
}

impl Extras<'_> {
    /// The likeliest reading, and the others too if they give another route. `plain` has every
    /// extra symbol as floor.
    pub fn readings(&self, mut plain: Candidate, options: &ReadOptions) -> Result<Vec<Candidate>> {
        let has_one_end = plain.has_a_mark() && !plain.has_both_marks();
        let matters = |it: &Tally| may_block(it) || (has_one_end && !it.is_blank());
        if options.wall.is_some() || !self.symbols.iter().any(matters) {
            return Ok(vec![self.with_walls(plain, |_| false)?]);
        }
        // A route was drawn between the file's own ends, whatever ends are asked for.
        let own = ReadOptions { placement: Placement::default(), ..options.clone() };
        let placed = plain.found.clone().settle(&own);
        let maze = placed.as_ref().map_or(&plain.found.entry.maze, |reading| &reading.entry.maze);
        let figures = self.figures(maze)?;
        let has_route = figures.iter().any(|figure| figure.is_route);
        let role = |(tally, &figure)| self.role(tally, figure, has_route);
        let roles: Vec<_> = self.symbols.iter().zip(&figures).map(role).collect();
        if has_one_end && plain.found.marks.doubt.is_none() {
            plain.found.marks.doubt = self.doubt_about_dots(&figures);
        }
        self.weigh(&plain, &roles, options)
    }

    fn figures(&self, maze: &Maze) -> Result<Vec<Figure>> {
        // A route in arrows or lines takes several symbols.
        let together: Vec<_> = self.symbols.iter().copied().filter(may_block).collect();
        let is_route = together.len() > 1 && self.figure(&together, maze)?.is_route;
        let figure = |&tally: &Tally| match is_route || tally.is_blank() {
            true => Ok(Figure { trail: Trail::Exact, is_route }),
            false => self.figure(&[tally], maze),
        };
        self.symbols.iter().map(figure).collect()
    }

    fn figure(&self, group: &[Tally], maze: &Maze) -> Result<Figure> {
        let trail = trail(self.sheet, &group.iter().map(|it| it.symbol).collect::<Vec<_>>(), maze)?;
        let is_usual = group.iter().all(|tally| symbols::is_route(tally.name));
        let is_long = group.iter().map(|tally| tally.count).sum::<usize>() >= LEAST_ROUTE;
        let is_route = match trail {
            Trail::Exact => is_long || (is_usual && group.iter().all(|it| it.wallness <= 0)),
            Trail::Joined => is_long && is_usual,
            Trail::Begun | Trail::Apart => false,
        };
        Ok(Figure { trail, is_route })
    }

    /// `has_route` says that some symbol draws the route, which runs round any obstacle already.
    fn role(&self, tally: &Tally, figure: Figure, has_route: bool) -> Role {
        let is_creature = self.is_roguelike && tally.count <= MOST_CREATURES;
        // Where blanks are the rock between rooms, `#` may be a corridor.
        let has_rock = self.walls.iter().any(Tally::is_blank);
        match tally.wallness {
            _ if figure.is_route || !may_block(tally) => Role::Floor,
            ..OBSTACLE if is_creature => Role::Floor,
            SOLID.. if self.is_roguelike && has_rock => Role::Floor,
            SOLID.. if is_creature => Role::MaybeWall,
            SOLID.. if figure.trail != Trail::Joined && !has_rock => Role::Wall,
            _ if has_route => Role::MaybeFloor,
            OBSTACLE..SOLID if figure.trail == Trail::Apart && tally.count > 1 => Role::Wall,
            SLIGHT.. => Role::MaybeWall,
            0 if tally.count > 1 && self.walls.is_empty() => Role::MaybeWall,
            _ => Role::MaybeFloor,
        }
    }

    /// Dots that form no route may be food for a player to eat, and then the corner is no goal.
    fn doubt_about_dots(&self, figures: &[Figure]) -> Option<EndDoubt> {
        let mut all = self.symbols.iter().zip(figures);
        let (dot, _) = all.find(|(it, figure)| !may_block(it) && figure.trail < Trail::Joined)?;
        let (reason, at) =
            (format!("{:?} may or may not mark an end", dot.name), self.sheet.first(dot.symbol));
        Some(EndDoubt::new(reason, Some(self.sheet.place(at)), vec![at]))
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
            let maze = found.clone().settle(options).ok()?.entry.maze;
            Some(maze.shortest_route().map(|route| route.steps()))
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
            Some(_) if steps(&likeliest.found).is_none() => Ok(vec![readings.swap_remove(0)]),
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

fn may_block(tally: &Tally) -> bool {
    tally.wallness > PALE
}
