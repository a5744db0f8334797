use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use serde::Serialize;
use wallhug_core::{Analysis, Explanation, Hand};

use crate::{
    options::{BatchOptions, InputOptions},
    output::{self, Output},
    parallel, progress,
    report::{self, Status},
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

struct Analyzed {
    loaded: Loaded,
    figures: Analysis,
    explanations: Vec<Explanation>,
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
        Ok(status)
    })
}

impl Analyzed {
    fn json(&self, name: &Name, out: &mut Output) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            name: &'a Name,
            width: u32,
            height: u32,
            unit: &'static str,
            start: [u32; 2],
            goals: Vec<[u32; 2]>,
            perfect: bool,
            #[serde(flatten)]
            figures: Figures<'a>,
            explanations: Vec<serde_json::Value>,
        }
        struct Figures<'a>(&'a Analysis);
        impl Serialize for Figures<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(named(self.0))
            }
        }
        let explain = |why: &Explanation| {
            serde_json::json!({
                "hand": why.hand.name(),
                "cause": why.cause.name(),
                "circuit": why.circuit,
                "other_hand_arrives": why.other_hand_arrives,
                "facings_that_arrive": why.facings_that_arrive.iter().map(|way| way.name()).collect::<Vec<_>>(),
                "text": why.to_string(),
            })
        };
        let maze = &self.loaded.entry.maze;
        let line = Line {
            name,
            width: maze.width(),
            height: maze.height(),
            unit: maze.unit().name(),
            start: maze.start().into(),
            goals: maze.goals().iter().map(|&goal| goal.into()).collect(),
            perfect: self.figures.is_perfect(),
            figures: Figures(&self.figures),
            explanations: self.explanations.iter().map(explain).collect(),
        };
        report::json_line(out, &line)
    }

    fn words(&self, name: &Name, out: &mut Output) -> io::Result<()> {
        let (maze, figures) = (&self.loaded.entry.maze, &self.figures);
        writeln!(out, "{}\n", self.loaded.summary(name))?;
        for (key, value) in named(figures) {
            let text = match (key, value) {
                ("right_hand" | "left_hand", None) if figures.steps.is_some() => "loops".into(),
                ("steps", None) => "no route exists".into(),
                (_, None) => "-".into(),
                ("steps" | "right_hand" | "left_hand", Some(steps)) => maze.describe_steps(steps),
                ("dead_ends" | "junctions", Some(n)) => {
                    format!("{n} ({:.1}%)", 100.0 * n as f64 / figures.cells as f64)
                }
                ("components", Some(n)) => format!(
                    "{n}\n{:<16}{}",
                    "perfect",
                    if figures.is_perfect() { "yes" } else { "no" }
                ),
                ("difficulty", Some(n)) => format!("{n} (computed, and not tested on people)"),
                (_, Some(n)) => n.to_string(),
            };
            let is_floor = key == "cells" && maze.unit() == wallhug_core::Unit::Tile;
            writeln!(
                out,
                "{:<16}{text}",
                if is_floor { "floor tiles".into() } else { label(key) }
            )?;
        }
        for explanation in &self.explanations {
            writeln!(out, "\n{}", report::wrap(&explanation.to_string(), 80).join("\n"))?;
        }
        Ok(())
    }
}

const FIGURES: usize = 11;

fn named(figures: &Analysis) -> [(&'static str, Option<u64>); FIGURES] {
    [
        ("cells", Some(figures.cells)),
        ("passages", Some(figures.passages)),
        ("dead_ends", Some(figures.dead_ends)),
        ("junctions", Some(figures.junctions)),
        ("loops", Some(figures.loops)),
        ("components", Some(figures.components)),
        ("steps", figures.steps),
        ("decisions", figures.decisions),
        ("difficulty", figures.difficulty),
        ("right_hand", figures.right_hand),
        ("left_hand", figures.left_hand),
    ]
}

fn label(key: &str) -> String {
    if key == "steps" { "shortest route".into() } else { key.replace('_', " ") }
}

/// The least, mean and most of each figure over many mazes.
#[derive(Default)]
struct Summary {
    first: Option<Name>,
    perfect: u64,
    spreads: [Spread; FIGURES],
}

#[derive(Default)]
struct Spread {
    key: &'static str,
    count: u64,
    sum: f64,
    range: Option<(u64, u64)>,
}

impl Summary {
    fn add(&mut self, name: Name, figures: &Analysis) {
        self.first.get_or_insert(name);
        self.perfect += u64::from(figures.is_perfect());
        for (spread, (key, value)) in self.spreads.iter_mut().zip(named(figures)) {
            spread.key = key;
            if let Some(value) = value {
                let (least, most) = spread.range.unwrap_or((value, value));
                spread.range = Some((least.min(value), most.max(value)));
                (spread.count, spread.sum) = (spread.count + 1, spread.sum + value as f64);
            }
        }
    }

    fn print(&self, total: u64, out: &mut Output) -> io::Result<()> {
        let first = self.first.as_ref().map(Name::to_string).unwrap_or_default();
        writeln!(
            out,
            "{first} --count {total}\n{} of {total} mazes are perfect; lengths count cells\n",
            self.perfect
        )?;
        writeln!(out, "{:<16}{:>10}{:>12}{:>10}", "", "least", "mean", "most")?;
        for Spread { key, count, sum, range } in &self.spreads {
            write!(out, "{:<16}", label(key))?;
            match range {
                Some((least, most)) => {
                    write!(out, "{least:>10}{:>12.1}{most:>10}", sum / *count as f64)?
                }
                None => write!(out, "{:>10}{:>12}{:>10}", "-", "-", "-")?,
            }
            match *key {
                "dead_ends" | "junctions" => {
                    writeln!(out, "   {:.1}% of cells", 100.0 * sum / self.spreads[0].sum)
                }
                "right_hand" | "left_hand" => writeln!(out, "   arrives in {count} of {total}"),
                _ => writeln!(out),
            }?;
        }
        Ok(())
    }
}
