//! What `judge` prints.

use std::io::{self, Write};

use serde::Serialize;
use wallhug_core::Unit;
use wallhug_judge::{Limit, Outcome, Verdict};

use super::judge_failures::Failures;
use crate::{
    output::Output,
    report::{Status, count},
    source::Name,
};

pub struct Judged {
    pub verdict: Verdict,
    pub size: [u32; 2],
    pub replay: String,
}

pub struct Report {
    /// What mazes that could not be judged make of the exit code.
    pub status: Status,
    outcomes: [u64; Outcome::ALL.len()],
    /// Sums over the solved mazes.
    steps: u64,
    shortest: u64,
    score: f64,
    crashes: u64,
    /// How many solved runs each limit has ended.
    cut_off: [u64; Limit::ALL.len()],
    failures: Failures,
}

/// The option that sets a limit.
pub fn option(limit: Limit) -> &'static str {
    match limit {
        Limit::Moves => "--max-moves",
        Limit::Time => "--timeout",
    }
}

impl Default for Report {
    fn default() -> Self {
        Self {
            status: Status::Done,
            outcomes: Default::default(),
            steps: 0,
            shortest: 0,
            score: 0.0,
            crashes: 0,
            cut_off: Default::default(),
            failures: Failures::default(),
        }
    }
}

#[derive(Serialize)]
struct Line<'a> {
    outcome: &'static str,
    steps: Option<u64>,
    shortest: Option<u64>,
    turns: u64,
    crashes: u64,
    score: f64,
    cut_off: Option<&'static str>,
    cause: Option<&'a str>,
    log: &'a [String],
    replay: &'a str,
}

impl Report {
    pub fn add(&mut self, name: Name, judged: Judged, json: Option<&mut Output>) -> io::Result<()> {
        let Judged { verdict, size, replay } = &judged;
        let Verdict { outcome, steps, shortest, turns, crashes, score, .. } = *verdict;
        if let Some(out) = json {
            let (cause, log) = (verdict.cause.as_deref(), &verdict.log);
            let (outcome, cut_off) = (outcome.name(), verdict.cut_off.map(Limit::name));
            let line = Line {
                outcome,
                steps,
                shortest,
                turns,
                crashes,
                score,
                cut_off,
                cause,
                log,
                replay,
            };
            name.json_line(*size, Unit::Cell, line, out)?;
        }
        self.outcomes[outcome as usize] += 1;
        self.crashes += crashes;
        if let Some(limit) = verdict.cut_off {
            self.cut_off[limit as usize] += 1;
        }
        if let (Outcome::Solved, Some(steps), Some(shortest)) = (outcome, steps, shortest) {
            (self.steps, self.shortest, self.score) =
                (self.steps + steps, self.shortest + shortest, self.score + score);
        } else if verdict.cause.is_some() {
            self.failures.add(name, judged);
        }
        Ok(())
    }

    fn tally(&self, outcome: Outcome) -> u64 {
        self.outcomes[outcome as usize]
    }

    fn with_route(&self) -> u64 {
        self.outcomes.iter().sum::<u64>() - self.tally(Outcome::Unreachable)
    }

    pub fn status(&self) -> Status {
        let solved = self.tally(Outcome::Solved);
        self.status.max(Status::solved_if(solved > 0 && solved == self.with_route()))
    }

    pub fn so_far(&self) -> String {
        format!("solved {} of {} so far", self.tally(Outcome::Solved), self.with_route())
    }

    pub fn print(&self, out: &mut Output) -> io::Result<()> {
        if self.outcomes.iter().all(|&count| count == 0) {
            return Ok(());
        }
        let (solved, with_route) = (self.tally(Outcome::Solved), self.with_route());
        writeln!(out, "Solved {solved} of {} with a route.", count(with_route, "maze"))?;
        for &outcome in Outcome::ALL.iter().filter(|&&outcome| self.tally(outcome) > 0) {
            let remark =
                if outcome == Outcome::Unreachable { "  (no route, so no failure)" } else { "" };
            writeln!(out, "  {outcome:<12}{:>6}{remark}", self.tally(outcome))?;
        }
        if solved > 0 {
            let ratio = self.steps.max(1) as f64 / self.shortest.max(1) as f64;
            writeln!(
                out,
                "Where it arrived it took {}, {ratio:.2} times the shortest routes' {}.",
                count(self.steps, "cell move"),
                self.shortest
            )?;
            writeln!(
                out,
                "Its mean score there is {:.1}; lower is better.",
                self.score / solved as f64
            )?;
        }
        for (&limit, runs) in Limit::ALL.iter().zip(self.cut_off).filter(|&(_, runs)| runs > 0) {
            writeln!(
                out,
                "In {} it was cut off by {} after it arrived, so the score depends on that limit.",
                count(runs, "maze"),
                option(limit)
            )?;
        }
        if self.crashes > 0 {
            writeln!(out, "It drove into a wall {}.", count(self.crashes, "time"))?;
        }
        self.failures.print(out)
    }
}
