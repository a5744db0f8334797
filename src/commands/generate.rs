use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use wallhug_studio::batch::{BatchOptions, Filter, Steps};

use super::save::{Sink, Target};
use crate::{
    options::{self, EndOptions, MazeOptions, OutputOptions},
    progress,
    report::Status,
    source::{Inputs, Sequence, bytes},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wallhug generate --size 20x10 --seed 7 --format unicode
  wallhug generate --shape circle --size 15 --solution -o round.svg
  wallhug generate --text EMMA --look corridors -o emma.png
  wallhug generate --count 100 --size 8..30 --solution --paper 6x9in --title Mazes -o book.pdf
  wallhug generate --count 1000000 --unique --solution -o train.npz")]
pub struct Args {
    /// Add a shortest route
    #[arg(long)]
    solution: bool,
    /// Skip mazes whose walls have come before; each keeps its own index
    #[arg(long)]
    unique: bool,
    /// Keep only mazes whose shortest route has so many steps, in their own unit; either end may be left open
    #[arg(long, value_name = "A..B")]
    steps: Option<Steps>,
    /// Skip mazes whose walls are in this file, which may be an npz; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    batch: options::BatchOptions,
    #[command(flatten)]
    maze: MazeOptions,
    #[command(flatten)]
    ends: EndOptions,
    #[command(flatten)]
    output: OutputOptions,
}

pub fn run(args: Args) -> Result<Status> {
    let mut target = Target::new(&args.output, &args.maze, args.solution)?;
    args.maze.shape.iter().try_for_each(|&shape| target.format.check_shape(shape))?;
    let sequence = Sequence::new(&args.maze, &args.ends, args.batch.count.unwrap_or(1))?;
    target.is_rising = sequence.is_rising();
    let mut filter = Filter { is_unique: args.unique, steps: args.steps, ..Filter::default() };
    for path in &args.exclude {
        let walls = bytes(path).and_then(|bytes| Ok(wallhug_formats::read_fingerprints(&bytes)?));
        filter.excluded.extend(walls.with_context(|| path.display().to_string())?);
    }
    let options = BatchOptions { are_solved: args.solution, filter, threads: args.batch.threads() };
    progress::begin("generating", if sequence.count() > 1 { sequence.count() } else { 0 });
    let paths: Vec<_> =
        args.exclude.iter().chain(&args.maze.mask).chain(&args.maze.font).cloned().collect();
    let inputs = Inputs::new(&paths, None);
    let can_reach_input = !paths.is_empty() && target.has_a_file_each();
    let files = if can_reach_input { sequence.count() as usize } else { 1 };
    sequence
        .indexes()
        .take(files)
        .try_for_each(|index| inputs.check(target.path(index).as_deref()))?;
    target.save(sequence.count(), |sink| {
        supply(&options, &sequence, &mut |index, entry| {
            // A filter goes on to indexes that nobody can know beforehand.
            if can_reach_input && !options.filter.is_open() {
                inputs.check(target.path(index).as_deref())?;
            }
            sink(index, entry)
        })
    })?;
    Ok(Status::Done)
}

fn supply(options: &BatchOptions, sequence: &Sequence, sink: Sink) -> Result<()> {
    // A maze that is alone shows the progress of its own making and writing.
    if sequence.count() == 1 && options.filter.is_open() {
        let index = *sequence.indexes().start();
        let entry = sequence.entry_from(&*sequence.ranked(index, options.threads)?, index);
        let entry = if options.are_solved { entry.solved() } else { entry };
        progress::begin("writing", 0);
        return sink(index, &entry);
    }
    let made = sequence
        .generate(options, |index, entry| sink(index, &entry).inspect(|()| progress::advance(1)));
    made.map_err(|error| match error.downcast_ref() {
        Some(wallhug_studio::Error::TooFewMazes { found, .. }) => {
            anyhow!("{error}; ask for at most {found}, or for a larger --size")
        }
        Some(wallhug_studio::Error::FilterUnmet { .. }) => {
            anyhow!("{error}; loosen the filter, or change --size or --algorithm")
        }
        _ => error,
    })
}
