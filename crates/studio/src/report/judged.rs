//! A program's run in one maze.

use std::{fmt, sync::Arc};

use serde::{Serialize, Serializer};
use wallhug_core::Maze;
use wallhug_judge::{Details, Limit, Order, Outcome, Verdict};

use super::{check::CheckReport, maze::Extent};

/// A verdict, with what is needed to find its maze again.
#[derive(Clone, Debug)]
pub struct Judged {
    /// What the program did.
    pub verdict: Verdict,
    /// The maze, as the program was given it.
    pub maze: Arc<Maze>,
    /// How to see this run again, in the front end's words.
    pub replay: String,
}

impl Judged {
    /// The maze in tiles, with a board program's route up to its first wrong move.
    pub fn picture(&self) -> String {
        let checked = match &self.verdict.details {
            Details::Board(checked) => {
                CheckReport { maze: &self.maze, checked, read_as: None }.picture()
            }
            Details::Mouse(_) | Details::None => None,
        };
        checked.unwrap_or_else(|| self.maze.to_string())
    }

    /// A few lines on a failure in the maze of this name: its cause, its log and its replay.
    pub fn failure<'a>(&'a self, name: &'a str) -> impl fmt::Display + 'a {
        let Self { verdict, maze, replay } = self;
        fmt::from_fn(move |out| {
            let (width, height, unit) = (maze.width(), maze.height(), maze.unit());
            writeln!(out, "{name} ({width}x{height} {unit}s): {}", verdict.outcome)?;
            verdict.cause.iter().try_for_each(|cause| writeln!(out, "  {cause}"))?;
            if !verdict.log.is_empty() {
                writeln!(out, "  Its log:")?;
            }
            verdict.log.iter().try_for_each(|line| writeln!(out, "    | {line}"))?;
            writeln!(out, "  {replay}")
        })
    }

    /// Smaller mazes sort first.
    pub(super) fn size(&self) -> (u64, Option<u64>) {
        (self.maze.layout().cell_count(), self.verdict.shortest)
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum ByProtocol {
    Mouse {
        turns: u64,
        crashes: u64,
        score: f64,
        runs: u64,
        best_run: Option<f64>,
        best_possible: Option<f64>,
        cut_off: Option<Limit>,
    },
    Board {
        step: Option<u64>,
        order: Option<Order>,
    },
}

impl Serialize for Judged {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            extent: Extent,
            outcome: Outcome,
            steps: Option<u64>,
            shortest: Option<u64>,
            #[serde(flatten)]
            details: Option<ByProtocol>,
            cause: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<&'a str>,
            log: &'a [String],
            replay: &'a str,
        }
        let Verdict { outcome, steps, shortest, ref cause, ref log, ref details, .. } =
            self.verdict;
        let details = match details {
            Details::Mouse(it) => Some(ByProtocol::Mouse {
                turns: it.turns,
                crashes: it.crashes,
                score: it.score,
                runs: it.runs,
                best_run: it.best_run,
                best_possible: it.best_possible,
                cut_off: it.cut_off,
            }),
            Details::Board(it) => Some(ByProtocol::Board { step: it.step, order: it.order }),
            Details::None => None,
        };
        let cause = cause.as_ref().map(|cause| &*cause.text);
        let error = cause.filter(|_| outcome == Outcome::Error);
        let (extent, replay) = (Extent::of(&self.maze), &self.replay);
        Fields { extent, outcome, steps, shortest, details, cause, error, log, replay }
            .serialize(to)
    }
}
