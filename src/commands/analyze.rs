use std::{
    io::Write,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use wallhug_core::Hand;

use super::analyze_report::{Analyzed, Summary};
use crate::{
    options::{BatchOptions, InputOptions},
    output, parallel, progress,
    report::Status,
    source::{Loaded, Name, Source},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wallhug analyze maze.txt
  wallhug analyze --braid 1 --ends contest --seed 1
  wallhug analyze --algorithm prim --size 30 --count 1000")]
pub struct Args {
    /// Maze files or pictures, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each maze
    #[arg(long)]
    json: bool,
    /// Write the report to a file; .json and .jsonl imply --json
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    input: InputOptions,
}

pub fn run(args: Args) -> Result<Status> {
    let extension = args
        .output
        .as_deref()
        .and_then(Path::extension)
        .map(|name| name.to_string_lossy().to_lowercase());
    let json = match extension.as_deref() {
        None | Some("txt" | "text") => args.json,
        Some("json" | "jsonl") => true,
        Some(other) => bail!("a report is no {other:?} file; use txt, json or jsonl"),
    };
    let source = Source::new(args.files, &args.input, args.batch.count)?;
    source.inputs().check(args.output.as_deref())?;
    let total = if let Source::Generated(sequence) = &source { sequence.count } else { 0 };
    let mut summary = (total > 1 && !json).then(Summary::default);
    let explains = summary.is_none();
    let analyze = |(name, loaded): (Name, Result<Loaded>)| {
        if total <= 1 {
            progress::begin("analysing", 0);
        }
        let analyze = |loaded: Loaded| {
            let (maze, figures) = (&loaded.entry.maze, loaded.entry.maze.analyze());
            let hands = [(Hand::Right, figures.right_hand), (Hand::Left, figures.left_hand)];
            let lost = hands
                .into_iter()
                .filter(|(_, steps)| explains && steps.is_none() && figures.steps.is_some());
            let explanations = lost.filter_map(|(hand, _)| maze.explain(hand)).collect();
            Analyzed { loaded, figures, explanations }
        };
        (name, loaded.map(analyze))
    };
    progress::begin("analysing", if total > 1 { total } else { 0 });
    output::write(args.output.as_deref(), |out| {
        let (mut status, mut is_first) = (Status::Done, true);
        let take = |batch: Vec<(Name, Result<Analyzed>)>| {
            for (name, analyzed) in batch {
                progress::advance(1);
                match (&analyzed, &mut summary) {
                    (Err(error), _) => status = name.failed(error, json.then_some(&mut *out))?,
                    (Ok(one), Some(summary)) => summary.add(name, &one.figures),
                    (Ok(one), None) if json => one.json(&name, out)?,
                    (Ok(one), None) => {
                        out.write_all(if std::mem::take(&mut is_first) { b"" } else { b"\n" })?;
                        one.words(&name, out)?;
                    }
                }
                status = status
                    .max(Status::solved_if(analyzed.is_ok_and(|one| one.figures.steps.is_some())));
            }
            Ok(ControlFlow::Continue(()))
        };
        let threads = args.batch.threads();
        match &source {
            Source::Generated(sequence) => {
                let first = *sequence.indexes().start();
                let work = |chunk: std::ops::Range<u64>| {
                    chunk.map(|place| analyze(sequence.load(first + place))).collect()
                };
                parallel::in_order(sequence.chunks(total), threads, 2 * threads, work, take)
            }
            Source::Files(_) => {
                parallel::in_order(source.mazes(), 1, 1, |maze| vec![analyze(maze)], take)
            }
        }?;
        summary.map_or(Ok(()), |summary| summary.print(total, out))?;
        if status == Status::Failed {
            output::keep_old(args.output.as_deref())?;
        }
        Ok(status)
    })
}
