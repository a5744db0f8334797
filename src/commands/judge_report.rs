//! What `judge` prints.

use std::io::{self, Write};

use serde::Serialize;
use wallhug_core::Unit;
use wallhug_judge::{Outcome, Verdict};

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
    /// The failures in the smallest mazes, smallest first.
    failures: Vec<(Name, Judged)>,
}

const FAILURES_SHOWN: usize = 10;

impl Default for Report {
    fn default() -> Self {
        Self {
            status: Status::Done,
            outcomes: Default::default(),
            steps: 0,
            shortest: 0,
            score: 0.0,
            crashes: 0,
            failures: Vec::new(),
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
            let outcome = outcome.name();
            let line = Line { outcome, steps, shortest, turns, crashes, score, cause, log, replay };
            name.json_line(*size, Unit::Cell, line, out)?;
        }
        self.outcomes[outcome as usize] += 1;
        self.crashes += crashes;
        if let (Some(steps), Some(shortest)) = (steps, shortest) {
            (self.steps, self.shortest, self.score) =
                (self.steps + steps, self.shortest + shortest, self.score + score);
        } else if verdict.cause.is_some() {
            self.failures.push((name, judged));
            self.failures.sort_by_key(|(_, judged)| {
                (judged.size[0] * judged.size[1], judged.verdict.shortest)
            });
            self.failures.truncate(FAILURES_SHOWN);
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
        if self.crashes > 0 {
            writeln!(out, "It drove into a wall {}.", count(self.crashes, "time"))?;
        }
        if !self.failures.is_empty() {
            writeln!(out, "\nFailures, smallest maze first:")?;
        }
        for (name, Judged { verdict, size: [width, height], replay }) in &self.failures {
            writeln!(out, "\n{name} ({width}x{height} cells): {}", verdict.outcome)?;
            let lead =
                if verdict.log.is_empty() { "" } else { ", and this is the end of its log:" };
            writeln!(out, "  {}{lead}", verdict.cause.as_deref().unwrap_or_default())?;
            verdict.log.iter().try_for_each(|line| writeln!(out, "    | {line}"))?;
            writeln!(out, "  {replay}")?;
        }
        match with_route - solved - self.failures.len() as u64 {
            0 => Ok(()),
            more => writeln!(out, "\nAnd {more} more; --json lists them all."),
        }
    }
}
