use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use wallhug_studio::report::{AnalysisReport, Summary};

use crate::{
    options::{BatchOptions, InputOptions},
    output::{self, Output},
    progress,
    report::Status,
    source::{Loaded, Name, Sequence, Source},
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
    args.input.ends.refuse_diagonals("analyze")?;
    let source = Source::new(args.files, &args.input, args.batch.count)?;
    source.inputs().check(args.output.as_deref())?;
    output::write(args.output.as_deref(), |out| {
        let threads = args.batch.threads();
        let status = match &source {
            Source::Generated(sequence) if sequence.count() > 1 && !json => {
                summarize(sequence, threads, out)
            }
            Source::Generated(_) | Source::Files(_) => report_each(&source, threads, json, out),
        }?;
        if status == Status::Failed {
            output::keep_old(args.output.as_deref())?;
        }
        Ok(status)
    })
}

fn summarize(sequence: &Sequence, threads: usize, out: &mut Output) -> Result<Status> {
    progress::begin("analysing", sequence.count());
    let (mut summary, mut status) = (Summary::default(), Status::Done);
    let analyze = |index| sequence.generator(index).maze(index).analyze();
    sequence.map(threads, analyze, |figures| {
        progress::advance(1);
        summary.add(&figures);
        status = status.max(Status::solved_if(figures.steps.is_some()));
        anyhow::Ok(())
    })?;
    let first = sequence.name(*sequence.indexes().start());
    write!(out, "{first} --count {}\n{summary}", sequence.count())?;
    Ok(status)
}

fn report_each(source: &Source, threads: usize, json: bool, out: &mut Output) -> Result<Status> {
    let total = if let Source::Generated(sequence) = source { sequence.count() } else { 0 };
    progress::begin("analysing", if total > 1 { total } else { 0 });
    let analyze = |(name, loaded): (Name, Result<Loaded>)| {
        if total <= 1 {
            progress::begin("analysing", 0);
        }
        let report = |Loaded { entry, reading }| {
            AnalysisReport::new(entry.maze, reading.map(|how| how.read_as))
        };
        (name, loaded.map(report))
    };
    let (mut status, mut gap) = (Status::Done, "");
    let take = |(name, report): (Name, Result<AnalysisReport>)| {
        progress::advance(1);
        match &report {
            Err(error) => status = name.failed(error, json.then_some(&mut *out))?,
            Ok(report) if json => name.json_line(report, out)?,
            Ok(report) => write!(out, "{}{name}: {report}", std::mem::replace(&mut gap, "\n"))?,
        }
        let has_route = report.is_ok_and(|report| report.figures().steps.is_some());
        status = status.max(Status::solved_if(has_route));
        anyhow::Ok(())
    };
    match source {
        Source::Generated(sequence) => {
            sequence.map(threads, |index| analyze(sequence.load(index)), take)
        }
        Source::Files(_) => source.mazes().map(analyze).try_for_each(take),
    }?;
    Ok(status)
}
