use anyhow::{Result, anyhow};
use wallhug_studio::batch;

use super::save::{Sink, Target};
use crate::{
    options::{BatchOptions, EndOptions, MazeOptions, OutputOptions},
    progress,
    report::Status,
    source::{Inputs, Sequence},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wallhug generate --size 20x10 --seed 7 --format unicode
  wallhug generate --shape circle --size 15 --solution -o round.svg
  wallhug generate --count 20 --difficulty hard --solution -o book.pdf
  wallhug generate --count 1000000 --unique --solution -o train.npz")]
pub struct Args {
    /// Add a shortest route
    #[arg(long)]
    solution: bool,
    /// Skip mazes whose walls have come before; each keeps its own index
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    maze: MazeOptions,
    #[command(flatten)]
    ends: EndOptions,
    #[command(flatten)]
    output: OutputOptions,
}

pub fn run(args: Args) -> Result<Status> {
    let target = Target::new(&args.output, args.solution)?;
    target.format.check_shape(args.maze.shape.unwrap_or_default())?;
    let sequence = Sequence::new(&args.maze, &args.ends, args.batch.count.unwrap_or(1))?;
    progress::begin("generating", if sequence.count() > 1 { sequence.count() } else { 0 });
    let mask = Inputs::new(sequence.mask.as_slice(), None);
    let can_reach_mask = sequence.mask.is_some() && target.has_a_file_each();
    let files = if can_reach_mask { sequence.count() as usize } else { 1 };
    sequence
        .indexes()
        .take(files)
        .try_for_each(|index| mask.check(target.path(index).as_deref()))?;
    target.save(sequence.count(), |sink| {
        supply(&args, &sequence, &mut |index, entry| {
            // `--unique` goes on to indexes that nobody can know beforehand.
            if can_reach_mask && args.unique {
                mask.check(target.path(index).as_deref())?;
            }
            sink(index, entry)
        })
    })?;
    Ok(Status::Done)
}

fn supply(args: &Args, sequence: &Sequence, sink: Sink) -> Result<()> {
    // A maze that is alone shows the progress of its own making and writing.
    if sequence.count() == 1 {
        let index = *sequence.indexes().start();
        let entry = sequence.entry(index);
        let entry = if args.solution { entry.solved() } else { entry };
        progress::begin("writing", 0);
        return sink(index, &entry);
    }
    let options = batch::BatchOptions {
        are_solved: args.solution,
        are_unique: args.unique,
        threads: args.batch.threads(),
    };
    let made = sequence
        .generate(options, |index, entry| sink(index, &entry).inspect(|()| progress::advance(1)));
    made.map_err(|error| match error.downcast_ref() {
        Some(wallhug_studio::Error::TooFewMazes { found, .. }) => {
            anyhow!("{error}; ask for at most {found}, or for a larger --size")
        }
        _ => error,
    })
}
