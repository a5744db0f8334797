use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::{Result, anyhow, ensure};
use wallhug_core::{Maze, Placement};
use wallhug_formats::{Error, ReadOptions, Reading};

use super::{Loaded, Name, loaded::How};
use crate::{doubt, options::OpeningOptions, report};

pub struct Files {
    pub paths: Vec<PathBuf>,
    pub options: ReadOptions,
    /// Which maze of each file, if not all.
    pub index: Option<u64>,
    pub openings: OpeningOptions,
    /// How many mazes the file that was read last holds.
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

    pub(super) fn read(&self, path: &Path) -> Vec<(Name, Result<Loaded>)> {
        let name = |index| Name { source: path.display().to_string(), index };
        let readings = match bytes(path) {
            Ok(bytes) => wallhug_formats::read_all(&bytes, &self.reading_options()),
            Err(error) => return vec![(name(None), Err(error))],
        };
        let count = readings.len() as u64;
        self.held.store(count, Relaxed);
        if let Some(index) = self.index.filter(|&index| index >= count) {
            let error = anyhow!(
                "--index {index} counts from 0, and the file holds {}",
                report::count(count, "maze")
            );
            return vec![(name(None), Err(error))];
        }
        let load = |reading: Result<Reading, Error>| match reading {
            Ok(Reading { entry, read_as, .. }) if self.openings != OpeningOptions::default() => {
                Ok(Loaded {
                    entry: self.opened(entry.maze)?.into(),
                    reading: Some(How { read_as, picture: None }),
                })
            }
            Ok(Reading { entry, read_as, picture, .. }) => {
                Ok(Loaded { entry, reading: Some(How { read_as, picture }) })
            }
            Err(error) => Err(doubt::worded(error)),
        };
        let chosen = (0..)
            .zip(readings)
            .filter(|(index, _)| self.index.is_none_or(|wanted| wanted == *index));
        chosen.map(|(index, reading)| (name((count > 1).then_some(index)), load(reading))).collect()
    }
}
