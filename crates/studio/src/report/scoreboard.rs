//! How a program did over many mazes.

use std::fmt;

use wallhug_judge::{Limit, Outcome, Verdict};

use super::{failures::Failures, judged::Judged};
use crate::words::count;

/// The sums of a program's runs, and its most telling failures.
#[derive(Default)]
pub struct Scoreboard {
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

/// What a scoreboard can say only in a front end's own terms.
#[derive(Clone, Copy, Debug)]
pub struct Wording<'a> {
    /// The name of the setting for a limit.
    pub limit: fn(Limit) -> &'a str,
    /// The name of what lists every run.
    pub full_list: &'a str,
}

impl Scoreboard {
    /// Counts in the run in the maze of this name.
    pub fn add(&mut self, name: String, judged: Judged) {
        let verdict = &judged.verdict;
        let Verdict { outcome, steps, shortest, crashes, score, .. } = *verdict;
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
    }

    fn tally(&self, outcome: Outcome) -> u64 {
        self.outcomes[outcome as usize]
    }

    fn with_route(&self) -> u64 {
        self.outcomes.iter().sum::<u64>() - self.tally(Outcome::Unreachable)
    }

    /// Whether there were mazes with a route, and it solved them all.
    pub fn has_passed(&self) -> bool {
        let solved = self.tally(Outcome::Solved);
        solved > 0 && solved == self.with_route()
    }

    /// A few words on the runs until now.
    pub fn so_far(&self) -> String {
        format!("solved {} of {} so far", self.tally(Outcome::Solved), self.with_route())
    }

    /// The whole report, which is empty if there was no run.
    pub fn words(&self, wording: Wording) -> String {
        fmt::from_fn(|out| self.write(wording, out)).to_string()
    }

    fn write(&self, wording: Wording, out: &mut fmt::Formatter<'_>) -> fmt::Result {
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
                (wording.limit)(limit)
            )?;
        }
        if self.crashes > 0 {
            writeln!(out, "It drove into a wall {}.", count(self.crashes, "time"))?;
        }
        self.failures.write(wording.full_list, out)
    }
}
