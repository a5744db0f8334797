use std::{
    ops::{ControlFlow, Range, RangeInclusive},
    sync::Arc,
};

use wallhug_core::{Difficulty, Generator, Path};
use wallhug_formats::{Entry, Origin};

use super::{
    filter::{Filter, Search},
    parallel::in_order,
};
use crate::error::Error;

/// So many cells take long enough to make that handing them to a thread costs little beside it.
const CELLS_PER_JOB: u64 = 1 << 15;
/// However small a maze is, it costs about as much as one of so many cells.
const LEAST_CELLS: u64 = 64;
/// With a finished job waiting for each thread, none stands idle while results are taken.
const JOBS_PER_THREAD: usize = 2;
/// Candidates are made side by side only up to so many cells, which bounds their memory.
const MOST_CELLS_AT_ONCE: u64 = 1 << 26;

/// What makes the mazes of one size and shape, and their origin.
type Stage = (Arc<Generator>, Origin);

/// Some mazes of a seed's sequence, from an index on. Their size may rise, and their shapes take
/// turns. A [`Plan`](super::Plan) makes one.
#[derive(Clone, Debug)]
pub struct Batch {
    /// By size, and then by shape.
    stages: Vec<Vec<Stage>>,
    first: u64,
    count: u64,
    /// The cells that are carved for the largest maze.
    effort: u64,
}

/// How the mazes of a batch are made.
#[derive(Clone, Debug, Default)]
pub struct BatchOptions {
    /// Whether each comes with a shortest route.
    pub are_solved: bool,
    /// Which are kept.
    pub filter: Filter,
    /// How many threads may work at once. The mazes are the same for any number.
    pub threads: usize,
}

impl Batch {
    pub(super) fn of(stages: Vec<Vec<Stage>>, count: u64) -> Result<Self, Error> {
        let (first, more) = (stages[0][0].1.index, count.checked_sub(1).ok_or(Error::EmptyBatch)?);
        first.checked_add(more).ok_or(Error::PastLastIndex)?;
        let cells = |(generator, _): &Stage| {
            generator.layout().cell_count()
                * generator.recipe().difficulty.map_or(1, |_| Difficulty::CANDIDATES)
        };
        let effort = stages.iter().flatten().map(cells).max().unwrap_or(1);
        Ok(Self { stages, first, count, effort })
    }

    /// How many mazes there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their indexes, if none is skipped.
    pub fn indexes(&self) -> RangeInclusive<u64> {
        self.first..=self.first + (self.count - 1)
    }

    /// Whether the last maze is larger than the first.
    pub fn is_rising(&self) -> bool {
        let cells = |stages: &[Stage]| stages[0].0.layout().cell_count();
        cells(&self.stages[self.stages.len() - 1]) > cells(&self.stages[0])
    }

    /// What makes the maze with an index, if none is skipped.
    pub fn generator(&self, index: u64) -> &Arc<Generator> {
        &self.stage(index).0
    }

    /// The same, with the candidates for a difficulty ranked already, on several threads.
    pub fn ranked(&self, index: u64, threads: usize) -> Result<Arc<Generator>, Error> {
        let (generator, mut merits) = (self.generator(index), Vec::new());
        if generator.recipe().difficulty.is_none() {
            return Ok(generator.clone());
        }
        let threads = threads.min((MOST_CELLS_AT_ONCE / generator.cell_count()) as usize);
        let merit = |candidate| generator.merit(index, candidate);
        in_order(0..Difficulty::CANDIDATES, threads, threads, merit, |merit| {
            merits.push(merit);
            Ok::<_, Error>(ControlFlow::Continue(()))
        })?;
        Ok(Generator::clone(generator).with_merits(index, merits).into())
    }

    /// The maze with an index, and its origin.
    pub fn entry(&self, index: u64) -> Entry {
        Entry {
            maze: self.generator(index).maze(index),
            route: None,
            origin: Some(self.origin(index)),
        }
    }

    /// The origin of the maze with an index.
    pub fn origin(&self, index: u64) -> Origin {
        let mut origin = self.stage(index).1.clone();
        origin.index = index;
        origin
    }

    fn stage(&self, index: u64) -> &Stage {
        let (place, rises) = (index.wrapping_sub(self.first), self.stages.len() - 1);
        let last = u128::from(self.count - 1).max(1);
        let size = if rises == 0 {
            0
        } else {
            (u128::from(place).min(last) * rises as u128 + last / 2) / last
        };
        let shapes = &self.stages[size as usize];
        &shapes[(place % shapes.len() as u64) as usize]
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
        options: &BatchOptions,
        mut take: impl FnMut(u64, Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut search = Search::new(&options.filter);
        if options.filter.is_open() || self.stages.iter().flatten().count() == 1 {
            return self.search(options, &mut search, &mut take);
        }
        // Each place has its own size and shape, and takes the next index that passes with those.
        let mut next = Some(self.first);
        for index in self.indexes() {
            let place = Self::of(vec![vec![self.stage(index).clone()]], 1)?;
            Self { first: next.ok_or(Error::PastLastIndex)?, ..place }.search(
                options,
                &mut search,
                &mut |index, entry| {
                    next = index.checked_add(1);
                    take(index, entry)
                },
            )?;
        }
        Ok(())
    }

    fn search<E: From<Error>>(
        &self,
        &BatchOptions { are_solved, ref filter, threads }: &BatchOptions,
        search: &mut Search,
        take: &mut dyn FnMut(u64, Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let make = |index| {
            let entry = self.entry(index);
            let fingerprint = filter.needs_walls().then(|| entry.maze.fingerprint());
            (
                index,
                fingerprint,
                if are_solved || filter.steps.is_some() { entry.solved() } else { entry },
            )
        };
        let tries =
            if filter.is_open() { self.count } else { (u64::MAX - self.first).max(self.count) };
        let wanted = search.found + self.count;
        self.in_jobs(tries, threads, make, |made| {
            for (index, fingerprint, mut entry) in made {
                if search.keeps(fingerprint, entry.route.as_ref().map(Path::steps)) {
                    entry.route.take_if(|_| !are_solved);
                    take(index, entry)?;
                }
                if search.found == wanted {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok::<_, E>(search.check(self.effort).map(ControlFlow::Continue)?)
        })?;
        if search.found == wanted { Ok(()) } else { Err(search.failure().into()) }
    }

    /// Works on `count` indexes, in runs that are worth handing to a thread.
    fn in_jobs<T: Send, E: From<Error>>(
        &self,
        count: u64,
        threads: usize,
        work: impl Fn(u64) -> T + Sync,
        take: impl FnMut(Vec<T>) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let size = CELLS_PER_JOB / self.effort.clamp(LEAST_CELLS, CELLS_PER_JOB);
        let places = move |job: u64| job * size..(job * size).saturating_add(size).min(count);
        let run = |places: Range<u64>| places.map(|place| work(self.first + place)).collect();
        let jobs = (0..count.div_ceil(size)).map(places);
        in_order(jobs, threads, threads.saturating_mul(JOBS_PER_THREAD), run, take)
    }
}
