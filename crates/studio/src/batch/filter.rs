//! Which mazes of a sequence a batch keeps, and when it stops looking.

use std::collections::HashSet;

use super::Steps;
use crate::error::Error;

/// What a maze must be like to be kept. Later indexes take the place of those that are not.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Whether to skip mazes whose walls have come before.
    pub is_unique: bool,
    /// The length of the shortest route, in the maze's unit.
    pub steps: Option<Steps>,
    /// The [fingerprints](wallhug_core::Maze::fingerprint) of mazes to skip.
    pub excluded: HashSet<u64>,
}

impl Filter {
    /// Whether it keeps every maze.
    pub fn is_open(&self) -> bool {
        self.steps.is_none() && !self.needs_walls()
    }

    pub(super) fn needs_walls(&self) -> bool {
        self.is_unique || !self.excluded.is_empty()
    }
}

/// A filter at work.
pub(super) struct Search<'a> {
    filter: &'a Filter,
    seen: HashSet<u64>,
    pub found: u64,
    tried: u64,
    /// The tries since the last maze that was kept.
    misses: u64,
    /// The shortest and the longest route of those.
    routes: Option<[u64; 2]>,
}

impl<'a> Search<'a> {
    pub fn new(filter: &'a Filter) -> Self {
        Self { filter, seen: HashSet::new(), found: 0, tried: 0, misses: 0, routes: None }
    }

    pub fn keeps(&mut self, fingerprint: Option<u64>, steps: Option<u64>) -> bool {
        let Filter { is_unique, steps: wanted, excluded } = self.filter;
        let is_kept = wanted
            .is_none_or(|Steps(least, most)| steps.is_some_and(|it| (least..=most).contains(&it)))
            && fingerprint
                .is_none_or(|it| !excluded.contains(&it) && (!is_unique || self.seen.insert(it)));
        self.tried += 1;
        self.found += u64::from(is_kept);
        self.misses = if is_kept { 0 } else { self.misses + 1 };
        let widened =
            |steps| self.routes.map_or([steps; 2], |[low, high]| [low.min(steps), high.max(steps)]);
        self.routes = steps.filter(|_| !is_kept).map(widened);
        is_kept
    }

    /// Gives up once the misses in a row make it unlikely that any maze of so many cells is left.
    pub fn check(&self, cells: u64) -> Result<(), Error> {
        /// About a second of work, for the mazes that a generator makes only rarely.
        const CELLS_TO_TRY: u64 = 20_000_000;
        /// Below this size, a maze takes no less time.
        const TINY: u64 = 16;
        /// Even the largest mazes get so many tries.
        const LEAST_TRIES: u64 = 64;
        /// So many times the expected wait for the next maze has a chance of about e^-30.
        const WAITS: u64 = 30;
        // The last of n different mazes comes once in n tries, and a rare length as often as so far.
        // An excluded file may hold the very next mazes of this sequence.
        let wait = (self.tried - self.misses)
            .checked_div(self.found)
            .unwrap_or(0)
            .max(self.seen.len() as u64);
        let patience = (CELLS_TO_TRY / cells.max(TINY)).max(LEAST_TRIES)
            + WAITS * wait
            + self.filter.excluded.len() as u64;
        if self.misses > patience { Err(self.failure()) } else { Ok(()) }
    }

    pub fn failure(&self) -> Error {
        let (found, misses) = (self.found, self.misses);
        match self.filter {
            Filter { steps: None, excluded, .. } if excluded.is_empty() => {
                Error::TooFewMazes { found, repeats: misses }
            }
            _ => Error::FilterUnmet { found, misses, routes: self.routes },
        }
    }
}
