//! One solver's run, or one program's.

use std::{cell::OnceCell, sync::Arc};

use anyhow::Result;
use wallhug_core::{Explanation, Maze, Solver, replay::Player};

use crate::report::count;

pub struct Lane {
    pub solver: Option<Solver>,
    pub player: Player,
    ending: OnceCell<Ending>,
}

pub struct Ending {
    pub has_arrived: bool,
    /// The length of its path, in tiles.
    pub length: Option<u64>,
    /// A word for a table.
    pub verdict: &'static str,
    pub words: String,
    pub explanation: Option<Explanation>,
}

impl Lane {
    pub fn solving(maze: &Arc<Maze>, solver: Solver) -> Result<Self> {
        Ok(Self {
            solver: Some(solver),
            player: Player::solving(maze.clone(), solver)?,
            ending: OnceCell::new(),
        })
    }

    pub fn recorded(player: Player, words: String, has_arrived: bool) -> Self {
        let ending = Ending { has_arrived, length: None, verdict: "", words, explanation: None };
        Self { solver: None, player, ending: ending.into() }
    }

    /// Whether it is the run of a judged program.
    pub fn is_recording(&self) -> bool {
        self.solver.is_none()
    }

    pub fn name(&self) -> &'static str {
        self.solver.map_or("your program", Solver::name)
    }

    /// How the run ended, while its last step is showing. `shortest` gives a length in tiles.
    pub fn ending(&self, maze: &Maze, shortest: impl FnOnce() -> Option<u64>) -> Option<&Ending> {
        let conclude = || {
            let (status, shortest) = (self.player.status(), shortest());
            let is_goal = |tile| maze.goals().iter().any(|&goal| maze.unit().to_tile(goal) == tile);
            let length = match status.walker {
                Some(tile) => is_goal(tile).then_some(status.steps),
                None => shortest.map(|_| status.route.into()),
            };
            let hand = self
                .solver
                .and_then(Solver::hand)
                .filter(|_| length.is_none() && shortest.is_some());
            let explanation = hand.and_then(|hand| maze.explain(hand));
            let (verdict, words) = match (length, shortest, &explanation) {
                (_, None, _) => ("no route", "No route exists.".into()),
                (Some(length), Some(shortest), _) => {
                    let deed =
                        if status.walker.is_some() { "Arrived in" } else { "Found a route of" };
                    (
                        "arrived",
                        format!(
                            "{deed} {}; the shortest route takes {shortest}.",
                            count(length, "step")
                        ),
                    )
                }
                (None, _, Some(explanation)) => ("looped", format!("Looped. {explanation}")),
                (None, Some(shortest), None) => (
                    "looped",
                    format!("Looped, although a route of {} exists.", count(shortest, "step")),
                ),
            };
            Ending { has_arrived: length.is_some(), length, verdict, words, explanation }
        };
        self.player.is_at_end().then(|| self.ending.get_or_init(conclude))
    }
}
