use std::{
    fs,
    io::{self, Read},
    iter::once,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::{Result, anyhow, ensure};
use wallhug_core::{Maze, Placement};
use wallhug_formats::{Error, ReadOptions, Reading};

use super::{Loaded, Mazes, Name, loaded::How};
use crate::{doubt, options::OpeningOptions, report};

pub struct Files {
    pub paths: Vec<PathBuf>,
    pub options: ReadOptions,
    /// Which maze of each file, if not all.
    pub index: Option<u64>,
    pub openings: OpeningOptions,
    /// Under an index, how many mazes the file that was read last holds.
    pub held: AtomicU64,
}

/// A file's bytes, or standard input's for `-`.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    // The longest form of the largest maze is smaller than this.
    const MOST: u64 = 1 << 34;
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => {
            let file = fs::File::open(path)?;
            let length = file.metadata()?.len();
            ensure!(length <= MOST, "the file has {length} bytes, more than the limit of {MOST}");
            bytes.reserve_exact(length as usize + 1);
            Box::new(file)
        }
    };
    input.take(MOST + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST, "the input is longer than the limit of {MOST} bytes");
    Ok(bytes)
}

impl Files {
    /// Under `--corridor`, exact ends and moves belong to the wide map, as they do for a generated maze.
    fn reading_options(&self) -> ReadOptions {
        let mut options = self.options.clone();
        if self.openings.corridor.is_some() {
            (options.moves, options.placement.start, options.placement.goals) = Default::default();
        }
        options
    }

    fn opened(&self, mut maze: Maze) -> Result<Maze> {
        if self.openings.doors {
            maze.open_doors();
        }
        if let Some(corridor) = self.openings.corridor {
            maze = maze.widened(corridor)?;
            maze.place(&Placement { ends: None, ..self.options.placement.clone() }, 0)?;
            maze.set_moves(self.options.moves.unwrap_or_default())?;
        }
        Ok(maze)
    }

    pub(super) fn read<'a>(&'a self, path: &'a Path) -> Mazes<'a> {
        let name = move |index| Name { source: path.display().to_string(), index };
        let mut readings = match bytes(path) {
            Ok(bytes) => wallhug_formats::read_each(&bytes, self.reading_options()).peekable(),
            Err(error) => return Box::new(once((name(None), Err(error)))),
        };
        let (first, has_several) = (readings.next(), readings.peek().is_some());
        let all = (0..).zip(first.into_iter().chain(readings));
        let load = move |(index, reading)| (name(has_several.then_some(index)), self.load(reading));
        let Some(wanted) = self.index else { return Box::new(all.map(load)) };
        let mut count = 0;
        let chosen = all.inspect(|_| count += 1).filter(|&(index, _)| index == wanted).last();
        self.held.store(count, Relaxed);
        Box::new(once(chosen.map_or_else(
            || {
                let held = report::count(count, "maze");
                (
                    name(None),
                    Err(anyhow!("--index {wanted} counts from 0, and the file holds {held}")),
                )
            },
            load,
        )))
    }

    fn load(&self, reading: Result<Reading, Error>) -> Result<Loaded> {
        let Reading { mut entry, read_as, mut picture, .. } = reading.map_err(doubt::worded)?;
        if self.openings != OpeningOptions::default() {
            (entry, picture) = (self.opened(entry.maze)?.into(), None);
        }
        Ok(Loaded { entry, reading: Some(How { read_as, picture }) })
    }
}
