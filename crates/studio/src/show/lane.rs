//! One solver's run, or one program's.

use std::{cell::OnceCell, sync::Arc};

use wallhug_core::{Cost, Error, Explanation, Maze, Outcome, Solution, Solver, replay::Player};
use wallhug_judge::{Checked, Talk};

use crate::{report::CheckReport, words::count};

/// One run of a show.
pub struct Lane {
    /// `None` for an answer, or the recording of a judged program.
    pub solver: Option<Solver>,
    /// Its playback.
    pub player: Player,
    /// What a mouse printed.
    pub(super) talk: Option<Talk>,
    ending: OnceCell<Ending>,
}

/// How a run ended.
pub struct Ending {
    /// Whether it reached a goal.
    pub has_arrived: bool,
    /// The length of its path if it did, in the steps of its scene.
    pub length: Option<u64>,
    /// What that path costs, where that can be another figure.
    pub cost: Option<Cost>,
    /// A word for a table.
    pub verdict: &'static str,
    /// A sentence or two.
    pub words: String,
    /// Why a hand looped.
    pub explanation: Option<Explanation>,
}

impl Lane {
    /// A solver's run.
    pub fn solving(maze: &Arc<Maze>, solver: Solver) -> Result<Self, Error> {
        let player = Player::solving(maze.clone(), solver)?;
        Ok(Self { solver: Some(solver), player, talk: None, ending: OnceCell::new() })
    }

    /// A mouse's run that has been judged already, with the words for its end.
    pub fn recorded((player, talk): (Player, Talk), words: String, has_arrived: bool) -> Self {
        Self { talk: Some(talk), ..Self::judged(player, words, has_arrived) }
    }

    /// An answer up to its first wrong move. `words` replace those of its grade.
    pub fn checked(maze: &Maze, checked: &Checked, words: Option<String>) -> Result<Self, Error> {
        let has_passed = checked.outcome.is_pass() && words.is_none();
        let words =
            words.unwrap_or_else(|| CheckReport { maze, checked, read_as: None }.to_string());
        Ok(Self::judged(checked.player(maze)?, words, has_passed))
    }

    fn judged(player: Player, words: String, has_arrived: bool) -> Self {
        let ending =
            Ending { has_arrived, length: None, cost: None, verdict: "", words, explanation: None };
        Self { solver: None, player, talk: None, ending: ending.into() }
    }

    /// Whether it is an answer or a program's run, and no solver's.
    pub fn is_recording(&self) -> bool {
        self.solver.is_none()
    }

    /// Whether it is the run of a mouse.
    pub fn is_mouse(&self) -> bool {
        self.talk.is_some()
    }

    /// Its title.
    pub fn name(&self) -> &'static str {
        self.solver
            .map_or(if self.is_mouse() { "your program" } else { "your answer" }, Solver::name)
    }

    /// How the run ended, while its last step is showing.
    pub(super) fn ending(
        &self,
        maze: &Maze,
        shortest: impl FnOnce() -> Option<u64>,
    ) -> Option<&Ending> {
        let ending = || match (self.solver, self.player.solution()) {
            (Some(solver), Some(solution)) => Some(self.ending.get_or_init(|| {
                let length = u64::from(self.player.scene().steps_a_move()) * solution.path.steps();
                Ending::new(maze, solver, solution, length, shortest().unwrap_or_default())
            })),
            _ => self.ending.get(),
        };
        self.player.is_at_end().then(ending)?
    }
}

impl Ending {
    fn new(maze: &Maze, solver: Solver, solution: &Solution, length: u64, shortest: u64) -> Self {
        let (outcome, cost) = (
            solution.outcome,
            solution.route().filter(|_| maze.weighs_moves()).map(|route| maze.cost_of(route)),
        );
        let hand = solver.hand().filter(|_| outcome == Outcome::Looped);
        let explanation = hand.and_then(|hand| maze.explain(hand));
        let deed = if solver.is_walker() { "Arrived in" } else { "Found a route of" };
        let (verdict, words) = match (outcome, &explanation) {
            (Outcome::Unreachable, _) => ("no route", "No route exists.".into()),
            (Outcome::Solved, _)
                if let Some((cost, best)) =
                    cost.and_then(|cost| Some((cost, maze.shortest_route()?))) =>
            {
                let (length, least) = (count(length, "step"), maze.cost_of(&best));
                (
                    "arrived",
                    format!(
                        "{deed} {length} at a cost of {cost}; the cheapest route costs {least}."
                    ),
                )
            }
            (Outcome::Solved, _) => {
                let length = count(length, "step");
                ("arrived", format!("{deed} {length}; the shortest route takes {shortest}."))
            }
            (Outcome::Looped, Some(explanation)) => ("looped", format!("Looped. {explanation}")),
            (Outcome::Looped, None) => (
                "looped",
                format!("Looped, although a route of {} exists.", count(shortest, "step")),
            ),
        };
        let has_arrived = outcome == Outcome::Solved;
        Self {
            has_arrived,
            length: has_arrived.then_some(length),
            cost,
            verdict,
            words,
            explanation,
        }
    }
}
