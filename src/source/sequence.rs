use std::{ops::Range, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use wallhug_core::{Algorithm, Generator, Placement, Recipe, Size};
use wallhug_formats::{Entry, Origin};

use super::{Loaded, Name, bytes, seed};
use crate::{arguments, options::MazeOptions, progress, report};

/// The mazes that some options describe.
pub struct Sequence {
    pub generator: Arc<Generator>,
    origin: Origin,
    pub mask: Option<PathBuf>,
    pub count: u64,
}

impl Sequence {
    pub fn new(options: &MazeOptions, placement: Placement, count: u64) -> Result<Self> {
        let Size(width, height) = options.size.unwrap_or_default();
        let mut recipe = Recipe::new(width, height).placement(placement);
        recipe.shape = options.shape.unwrap_or(recipe.shape);
        recipe.algorithm = options.algorithm.unwrap_or(recipe.algorithm);
        recipe.index = options.index.unwrap_or(recipe.index);
        recipe.braid = options.braid.unwrap_or(recipe.braid);
        recipe.mix = options.mix.unwrap_or(recipe.mix);
        recipe.difficulty = options.difficulty;
        if options.mix.is_some() && recipe.algorithm != Algorithm::GrowingTree {
            bail!("--mix belongs to --algorithm growing-tree");
        }
        ensure!(
            recipe.index.checked_add(count - 1).is_some(),
            "--index and --count pass the last index, {}",
            u64::MAX
        );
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
        let origin = Origin::new(generator.recipe(), mask.as_deref());
        Ok(Self { generator: generator.into(), origin, mask: options.mask.clone(), count })
    }

    pub fn indexes(&self) -> std::ops::RangeInclusive<u64> {
        self.origin.index..=self.origin.index + (self.count - 1)
    }

    /// The places from `--index` on, in runs that are worth handing to a thread.
    pub fn chunks(&self, count: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let size = (1 << 15) / self.generator.layout().cell_count().clamp(64, 1 << 15);
        (0..count.div_ceil(size))
            .map(move |chunk| chunk * size..(chunk * size).saturating_add(size).min(count))
    }

    pub fn entry(&self, index: u64) -> Entry {
        let generator = &self.generator;
        // Row algorithms are fastest unwatched, and take seconds at most.
        let is_long = self.count == 1
            && generator.cell_count() > 1 << 20
            && !generator.recipe().algorithm.needs_rows();
        let watched = (is_long && progress::is_seen()).then(|| {
            progress::begin("generating", generator.cell_count());
            generator.maze_observed(index, &mut progress::counter())
        });
        let mut origin = self.origin.clone();
        origin.index = index;
        Entry {
            maze: watched.flatten().unwrap_or_else(|| generator.maze(index)),
            route: None,
            origin: Some(origin),
        }
    }

    pub fn load(&self, index: u64) -> (Name, Result<Loaded>) {
        let entry = self.entry(index);
        let mask = self.mask.as_ref().map(report::quoted);
        let arguments = |origin: &Origin| arguments::of(origin, mask.as_deref()).join(" ");
        let source = entry.origin.as_ref().map(arguments).unwrap_or_default();
        (Name { source, index: None }, Ok(Loaded { entry, reading: None }))
    }
}
