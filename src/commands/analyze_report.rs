//! What `analyze` prints.

use std::io::{self, Write};

use serde::Serialize;
use wallhug_core::{Analysis, Explanation};
use wallhug_formats::ReadAs;

use crate::{
    output::Output,
    report,
    source::{Loaded, Name},
};

pub struct Analyzed {
    pub loaded: Loaded,
    pub figures: Analysis,
    pub explanations: Vec<Explanation>,
}

impl Analyzed {
    pub fn json(&self, name: &Name, out: &mut Output) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            start: [u32; 2],
            goals: Vec<[u32; 2]>,
            perfect: bool,
            #[serde(flatten)]
            figures: Figures<'a>,
            explanations: Vec<serde_json::Value>,
            #[serde(skip_serializing_if = "Option::is_none")]
            read_as: Option<&'a ReadAs>,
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
            start: maze.start().into(),
            goals: maze.goals().iter().map(|&goal| goal.into()).collect(),
            perfect: self.figures.is_perfect(),
            figures: Figures(&self.figures),
            explanations: self.explanations.iter().map(explain).collect(),
            read_as: self.loaded.read_as(),
        };
        name.json_line([maze.width(), maze.height()], maze.unit(), line, out)
    }

    pub fn words(&self, name: &Name, out: &mut Output) -> io::Result<()> {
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
pub struct Summary {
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
    pub fn add(&mut self, name: Name, figures: &Analysis) {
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

    pub fn print(&self, total: u64, out: &mut Output) -> io::Result<()> {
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
