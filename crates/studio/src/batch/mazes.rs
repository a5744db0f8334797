use std::{
    collections::HashSet,
    ops::{ControlFlow, Range, RangeInclusive},
    sync::Arc,
};

use wallhug_core::Generator;
use wallhug_formats::{Entry, Origin};

use super::parallel::in_order;
use crate::error::Error;

/// So many cells take long enough to make that handing them to a thread costs little beside it.
const CELLS_PER_JOB: u64 = 1 << 15;
/// However small a maze is, it costs about as much as one of so many cells.
const LEAST_CELLS: u64 = 64;
/// With a finished job waiting for each thread, none stands idle while results are taken.
const JOBS_PER_THREAD: usize = 2;

/// Some mazes of a recipe's sequence, from its index on.
#[derive(Clone, Debug)]
pub struct Batch {
    /// What makes the mazes.
    pub generator: Arc<Generator>,
    origin: Origin,
    count: u64,
}

/// How the mazes of a batch are made.
#[derive(Clone, Copy, Debug, Default)]
pub struct BatchOptions {
    /// Whether each comes with a shortest route.
    pub are_solved: bool,
    /// Whether to skip mazes whose walls have come before. Later indexes take their place.
    pub are_unique: bool,
    /// How many threads may work at once. The mazes are the same for any number.
    pub threads: usize,
}

impl Batch {
    /// A batch of `count` mazes, whose origins name `mask_file` as their mask.
    pub fn new(generator: Generator, mask_file: Option<&str>, count: u64) -> Result<Self, Error> {
        let origin = Origin::new(generator.recipe(), mask_file);
        let more = count.checked_sub(1).ok_or(Error::EmptyBatch)?;
        origin.index.checked_add(more).ok_or(Error::PastLastIndex)?;
        Ok(Self { generator: generator.into(), origin, count })
    }

    /// How many mazes there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their indexes, if none is skipped.
    pub fn indexes(&self) -> RangeInclusive<u64> {
        self.origin.index..=self.origin.index + (self.count - 1)
    }

    /// The maze with an index, and its origin.
    pub fn entry(&self, index: u64) -> Entry {
        Entry { maze: self.generator.maze(index), route: None, origin: Some(self.origin(index)) }
    }

    /// The origin of the maze with an index.
    pub fn origin(&self, index: u64) -> Origin {
        let mut origin = self.origin.clone();
        origin.index = index;
        origin
    }

    /// Does some work for each index, and gives the results to `take` in order until that fails.
    pub fn map<T: Send, E: From<Error>>(
        &self,
        threads: usize,
        work: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        self.in_jobs(self.count, threads, work, |results| {
            results.into_iter().try_for_each(&mut take).map(ControlFlow::Continue)
        })
    }

    /// Gives each maze to `take` with its index, in order, until that fails.
    pub fn generate<E: From<Error>>(
        &self,
        BatchOptions { are_solved, are_unique, threads }: BatchOptions,
        mut take: impl FnMut(u64, Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let make = |index| {
            let entry = self.entry(index);
            let fingerprint = are_unique.then(|| entry.maze.fingerprint());
            (index, fingerprint, if are_solved { entry.solved() } else { entry })
        };
        let (wanted, rest) = (self.count, u64::MAX - self.origin.index);
        let tries = if are_unique && wanted > 1 { rest.max(wanted) } else { wanted };
        let (mut seen, mut found, mut repeats) = (HashSet::new(), 0, 0);
        self.in_jobs(tries, threads, make, |made| {
            for (index, fingerprint, entry) in made {
                if fingerprint.is_some_and(|fingerprint| !seen.insert(fingerprint)) {
                    repeats += 1;
                    continue;
                }
                take(index, entry)?;
                (found, repeats) = (found + 1, 0);
                if found == wanted {
                    return Ok(ControlFlow::Break(()));
                }
            }
            let gives_up = repeats > self.patience(found);
            Ok::<_, E>(if gives_up { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        if found == wanted { Ok(()) } else { Err(Error::TooFewMazes { found, repeats }.into()) }
    }

    /// How many repeats in a row it takes to believe that no other maze is left.
    fn patience(&self, found: u64) -> u64 {
        /// About a second of work, for the mazes that a generator makes only rarely.
        const CELLS_TO_TRY: u64 = 20_000_000;
        /// Below this size, a maze takes no less time.
        const TINY: u64 = 16;
        /// Even the largest mazes get so many tries.
        const LEAST_TRIES: u64 = 64;
        /// With k mazes left to find, so many repeats for each that was found have a chance of
        /// about e^(-30k).
        const TRIES_PER_MAZE: u64 = 30;
        (CELLS_TO_TRY / self.generator.cell_count().max(TINY)).max(LEAST_TRIES)
            + TRIES_PER_MAZE * found
    }

    /// Works on `count` indexes, in runs that are worth handing to a thread.
    fn in_jobs<T: Send, E: From<Error>>(
        &self,
        count: u64,
        threads: usize,
        work: impl Fn(u64) -> T + Sync,
        take: impl FnMut(Vec<T>) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let size =
            CELLS_PER_JOB / self.generator.layout().cell_count().clamp(LEAST_CELLS, CELLS_PER_JOB);
        let places = move |job: u64| job * size..(job * size).saturating_add(size).min(count);
        let run =
            |places: Range<u64>| places.map(|place| work(self.origin.index + place)).collect();
        let jobs = (0..count.div_ceil(size)).map(places);
        in_order(jobs, threads, threads.saturating_mul(JOBS_PER_THREAD), run, take)
    }
}
