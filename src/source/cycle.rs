//! The mazes that the key for a new one goes through.

use std::sync::Arc;

use anyhow::{Context, Result};
use wallhug_core::Generator;

use super::{Loaded, Name, Sequence, Source};
use crate::system;

pub struct Cycle<'a> {
    pub source: &'a Source,
    /// All those of a file, which may be a pipe and so is read once; or else the last one made.
    held: Vec<Held>,
    place: u64,
}

pub struct Held {
    pub name: Name,
    pub loaded: Loaded,
    pub generator: Option<Arc<Generator>>,
}

impl<'a> Cycle<'a> {
    pub fn new(source: &'a Source) -> Result<Self> {
        let hold = |(name, loaded): (Name, Result<Loaded>)| {
            Ok(Held { loaded: loaded.with_context(|| name.to_string())?, name, generator: None })
        };
        let held = match source {
            Source::Files(_) => source.mazes().map(hold).collect::<Result<_>>()?,
            Source::Generated(sequence) => vec![generate(sequence, 0)?],
        };
        Ok(Self { source, held, place: 0 })
    }

    pub fn current(&self) -> &Held {
        &self.held[self.place as usize % self.held.len()]
    }

    pub fn advance(&mut self) -> Result<()> {
        self.place += 1;
        if let Source::Generated(sequence) = self.source {
            self.held = vec![generate(sequence, self.place)?];
        }
        Ok(())
    }
}

fn generate(sequence: &Sequence, place: u64) -> Result<Held> {
    let index = sequence.indexes().start().wrapping_add(place);
    let generator = sequence.ranked(index, system::cores())?;
    let loaded = Loaded { entry: sequence.entry_from(&generator, index), reading: None };
    Ok(Held { name: sequence.name(index), loaded, generator: Some(generator) })
}
