use std::{ops::Deref, path::PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use wallhug_core::{Generator, Placement};
use wallhug_formats::{Entry, Origin};
use wallhug_studio::{
    batch::{Batch, Plan},
    command,
};

use super::{Loaded, Name, bytes, font, seed};
use crate::{
    options::{EndOptions, MazeOptions, OpeningOptions},
    progress, report,
};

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
        let mut plan =
            Plan { sizes: options.size, shapes: options.shape.clone(), count, ..Plan::default() };
        let (stored, name) = (&mut plan.options, |path: &PathBuf| path.to_string_lossy().into());
        Placement {
            ends: stored.ends,
            start: stored.start,
            goals: stored.goals,
            facing: stored.facing,
        } = ends.placement();
        MazeOptions {
            braid: stored.braid,
            mix: stored.mix,
            weave: stored.weave,
            text: stored.text,
            difficulty: stored.difficulty,
            contest: stored.contest,
            field: stored.field,
            density: stored.density,
            rooms: stored.rooms,
            openings: OpeningOptions { corridor: stored.corridor, doors: stored.doors },
            ..
        } = options.clone();
        (stored.algorithm, stored.index) =
            (options.algorithm.unwrap_or_default(), options.index.unwrap_or(0));
        (stored.mask, stored.font, stored.moves) =
            (options.mask.as_ref().map(name), options.font.as_ref().map(name), ends.moves);
        if let Some(path) = &options.mask {
            let mask = bytes(path).and_then(|bytes| Ok(wallhug_formats::read_mask(&bytes)?));
            plan.outline = Some(mask.with_context(|| path.display().to_string())?.into());
        } else if let Some(text) = &options.text {
            plan.outline = Some(wallhug_formats::text_mask(text, font(options)?)?.into());
        }
        plan.options.seed = seed(options.seed);
        if let Some(size) = plan.size_for_text() {
            report::note(format_args!("the text is hard to read at this size; try --size {size}"));
        }
        let batch = plan.batch().map_err(|error| {
            if matches!(error, wallhug_studio::Error::PastLastIndex) {
                anyhow!("--index and --count pass the last index, {}", u64::MAX)
            } else {
                error.into()
            }
        })?;
        Ok(Self { batch, mask: options.mask.clone() })
    }

    /// The maze with an index, from its generator. One that is alone and large shows its progress.
    pub fn entry_from(&self, generator: &Generator, index: u64) -> Entry {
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
        Name { source: self.arguments(&self.origin(index)), index: None }
    }

    /// An origin as options, with the path of this sequence's mask.
    pub fn arguments(&self, origin: &Origin) -> String {
        let mask = self.mask.as_ref().map(|path| path.to_string_lossy());
        command::options(origin, mask.as_deref(), |word| report::quoted(word)).join(" ")
    }

    pub fn load(&self, index: u64) -> (Name, Result<Loaded>) {
        let entry = self.entry_from(self.generator(index), index);
        (self.name(index), Ok(Loaded { entry, reading: None }))
    }
}
