use std::{collections::HashSet, ops::ControlFlow};

use anyhow::{Result, ensure};

use super::save::{Sink, Target};
use crate::{
    options::{BatchOptions, EndOptions, MazeOptions, OutputOptions},
    parallel, progress,
    report::{Status, count},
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
    let sequence = Sequence::new(&args.maze, args.ends.placement(), args.batch.count.unwrap_or(1))?;
    progress::begin("generating", if sequence.count > 1 { sequence.count } else { 0 });
    let mask = Inputs::new(sequence.mask.as_slice(), None);
    let can_reach_mask = sequence.mask.is_some() && target.has_a_file_each();
    let files = if can_reach_mask { sequence.count as usize } else { 1 };
    sequence
        .indexes()
        .take(files)
        .try_for_each(|index| mask.check(target.path(index).as_deref()))?;
    target.save(sequence.count, |sink| {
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
    let (first, wanted) = (*sequence.indexes().start(), sequence.count);
    let make = |place| {
        let entry = sequence.entry(first + place);
        let fingerprint = if args.unique { entry.maze.fingerprint() } else { 0 };
        (first + place, fingerprint, if args.solution { entry.solved() } else { entry })
    };
    // With k mazes left to find among n, a run of this many repeats has a chance of about e^(-30k).
    let cells = sequence.generator.cell_count();
    let patience = |found: u64| (20_000_000 / cells.max(16)).max(64) + 30 * found;
    let (mut seen, mut found, mut repeats) = (HashSet::new(), 0, 0);
    let chunks = sequence.chunks(if args.unique && wanted > 1 {
        (u64::MAX - first).max(wanted)
    } else {
        wanted
    });
    let threads = if wanted > 1 { args.batch.threads() } else { 1 };
    let work = |chunk: std::ops::Range<u64>| chunk.map(make).collect::<Vec<_>>();
    parallel::in_order(chunks, threads, 2 * threads, work, |made| {
        for (index, fingerprint, entry) in made {
            if args.unique && !seen.insert(fingerprint) {
                repeats += 1;
                continue;
            }
            if wanted == 1 {
                progress::begin("writing", 0);
            }
            sink(index, &entry)?;
            progress::advance(1);
            (found, repeats) = (found + 1, 0);
            if found == wanted {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(if repeats > patience(found) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    })?;
    ensure!(
        found == wanted,
        "these options gave only {}, and then {repeats} repeats in a row; ask for at most \
         {found}, or for a larger --size",
        count(found, "different maze")
    );
    Ok(())
}
