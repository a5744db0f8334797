use std::{ops::Deref, path::PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wallhug_core::{Algorithm, Generator, Recipe, Size};
use wallhug_formats::Entry;
use wallhug_studio::batch::Batch;

use super::{Loaded, Name, bytes, seed};
use crate::{
    arguments,
    options::{EndOptions, MazeOptions},
    progress, report,
};

/// That of a classic contest.
const CONTEST_SIZE: Size = Size(16, 16);

/// The batch that some options describe, and the file of its mask.
pub struct Sequence {
    batch: Batch,
    pub mask: Option<PathBuf>,
}

impl Deref for Sequence {
    type Target = Batch;

    fn deref(&self) -> &Batch {
        &self.batch
    }
}

impl Sequence {
    pub fn new(options: &MazeOptions, ends: &EndOptions, count: u64) -> Result<Self> {
        ensure!(
            ends.pixels() == (None, Vec::new()),
            "an end in pixels needs a picture, and this maze is generated"
        );
        let Size(width, height) =
            options.size.or(options.contest.then_some(CONTEST_SIZE)).unwrap_or_default();
        let mut recipe =
            Recipe::new(width, height).placement(ends.placement()).contest(options.contest);
        (recipe.field, recipe.density, recipe.rooms) =
            (options.field, options.density, options.rooms);
        (recipe.corridor, recipe.doors) = (options.openings.corridor, options.openings.doors);
        recipe.moves = ends.moves.unwrap_or_default();
        recipe.shape = options.shape.unwrap_or(recipe.shape);
        recipe.algorithm = options.algorithm.unwrap_or(recipe.algorithm);
        recipe.index = options.index.unwrap_or(recipe.index);
        recipe.braid = options.braid.unwrap_or(recipe.braid);
        recipe.mix = options.mix.unwrap_or(recipe.mix);
        recipe.difficulty = options.difficulty;
        if options.mix.is_some() && recipe.algorithm != Algorithm::GrowingTree {
            bail!("--mix belongs to --algorithm growing-tree");
        }
        if let Some(path) = &options.mask {
            let mask = bytes(path).and_then(|bytes| Ok(wallhug_formats::read_mask(&bytes)?));
            recipe = recipe.mask(mask.with_context(|| path.display().to_string())?);
        }
        let generator = Generator::new(recipe.seed(seed(options.seed)))?;
        if generator.mask_pieces() > 1 {
            report::note(format_args!(
                "the mask falls into {} pieces at this size; the maze fills the largest, of {}",
                generator.mask_pieces(),
                report::count(generator.cell_count(), "cell")
            ));
        }
        let mask = options.mask.as_ref().map(|path| path.to_string_lossy());
        let batch = Batch::new(generator, mask.as_deref(), count).map_err(|error| {
            if matches!(error, wallhug_studio::Error::PastLastIndex) {
                anyhow!("--index and --count pass the last index, {}", u64::MAX)
            } else {
                error.into()
            }
        })?;
        Ok(Self { batch, mask: options.mask.clone() })
    }

    /// The maze with an index. One that is alone and large shows its progress.
    pub fn entry(&self, index: u64) -> Entry {
        let generator = &self.generator;
        // Row algorithms are fastest unwatched, and take seconds at most.
        let is_long = self.count() == 1
            && generator.cell_count() > 1 << 20
            && !generator.recipe().algorithm.needs_rows();
        let watched = (is_long && progress::is_seen()).then(|| {
            progress::begin("generating", generator.cell_count());
            generator.maze_observed(index, &mut progress::counter())
        });
        let maze = watched.flatten().unwrap_or_else(|| generator.maze(index));
        Entry { maze, route: None, origin: Some(self.origin(index)) }
    }

    /// The options that give the maze with an index.
    pub fn name(&self, index: u64) -> Name {
        let mask = self.mask.as_ref().map(report::quoted);
        Name { source: arguments::of(&self.origin(index), mask.as_deref()).join(" "), index: None }
    }

    pub fn load(&self, index: u64) -> (Name, Result<Loaded>) {
        (self.name(index), Ok(Loaded { entry: self.entry(index), reading: None }))
    }
}
