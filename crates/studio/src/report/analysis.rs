//! The figures of one maze.

use std::fmt;

use serde::{Serialize, Serializer};
use wallhug_core::{Analysis, ContestFault, Explanation, Hand, Maze, Position, Unit};
use wallhug_formats::ReadAs;

use super::maze::{Extent, describe, write_explanation};

/// A maze with its figures. It prints as a description and a table.
#[derive(Clone, Debug)]
pub struct AnalysisReport {
    maze: Maze,
    read_as: Option<ReadAs>,
    figures: Analysis,
    explanations: Vec<Explanation>,
    contest_faults: Option<Vec<ContestFault>>,
}

impl AnalysisReport {
    /// Analyses a maze. `read_as` is how it was read, if it came from a file.
    pub fn new(maze: Maze, read_as: Option<ReadAs>) -> Self {
        let figures = maze.analyze();
        let hands = [(Hand::Right, figures.right_hand), (Hand::Left, figures.left_hand)];
        let lost =
            hands.into_iter().filter(|(_, steps)| steps.is_none() && figures.steps.is_some());
        let explanations = lost.filter_map(|(hand, _)| maze.explain(hand)).collect();
        Self { contest_faults: maze.contest_faults(), maze, read_as, figures, explanations }
    }

    /// The figures.
    pub fn figures(&self) -> &Analysis {
        &self.figures
    }
}

impl Serialize for AnalysisReport {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            extent: Extent,
            start: Position,
            goals: &'a [Position],
            perfect: bool,
            #[serde(flatten)]
            figures: &'a Analysis,
            explanations: &'a [Explanation],
            contest_faults: &'a Option<Vec<ContestFault>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            read_as: &'a Option<ReadAs>,
        }
        let Self { maze, read_as, figures, explanations, contest_faults } = self;
        let fields = Fields {
            extent: Extent::of(maze),
            start: maze.start(),
            goals: maze.goals(),
            perfect: figures.is_perfect(),
            figures,
            explanations,
            contest_faults,
            read_as,
        };
        fields.serialize(to)
    }
}

impl fmt::Display for AnalysisReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { maze, figures, .. } = self;
        writeln!(out, "{}\n", describe(maze, self.read_as.as_ref()))?;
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
            let is_floor = key == "cells" && maze.unit() == Unit::Tile;
            writeln!(
                out,
                "{:<16}{text}",
                if is_floor { "floor tiles".into() } else { label(key) }
            )?;
        }
        if let Some(faults) = &self.contest_faults {
            let names: Vec<_> = faults.iter().map(|fault| fault.name()).collect();
            writeln!(
                out,
                "{:<16}{}",
                "contest faults",
                if names.is_empty() { "none".into() } else { names.join(", ") }
            )?;
        }
        for explanation in &self.explanations {
            writeln!(out)?;
            write_explanation(explanation, out)?;
        }
        Ok(())
    }
}

pub(super) const FIGURES: usize = 11;

pub(super) fn named(figures: &Analysis) -> [(&'static str, Option<u64>); FIGURES] {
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

pub(super) fn label(key: &str) -> String {
    if key == "steps" { "shortest route".into() } else { key.replace('_', " ") }
}
