//! How a program did over many mazes.

use std::fmt;

use wallhug_judge::{Driving, Limit, Outcome, Verdict};

use super::{failures::Failures, judged::Judged};
use crate::words::count;

/// The sums of a program's runs, and its most telling failures.
#[derive(Default)]
pub struct Scoreboard {
    outcomes: [u64; Outcome::ALL.len()],
    /// The mazes that say anything about the program, and those of them that it passed.
    pub(super) counted: u64,
    pub(super) passed: u64,
    /// Sums over the mazes in which it arrived.
    steps: u64,
    shortest: u64,
    /// Only a mouse has these.
    driving: Option<DrivingSums>,
    pub(super) failures: Failures,
}

#[derive(Default)]
struct DrivingSums {
    crashes: u64,
    /// Sums over the solved mazes.
    score: f64,
    best_run: f64,
    best_possible: f64,
    /// How many solved runs each limit has ended.
    cut_off: [u64; Limit::ALL.len()],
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
        let Verdict { outcome, steps, shortest, .. } = *verdict;
        self.outcomes[outcome as usize] += 1;
        self.counted += u64::from(verdict.counts());
        self.passed += u64::from(verdict.counts() && outcome.is_pass());
        if let (Outcome::Solved | Outcome::Longer, Some(steps), Some(shortest)) =
            (outcome, steps, shortest)
        {
            (self.steps, self.shortest) = (self.steps + steps, self.shortest + shortest);
        }
        if let Some(driving) = verdict.driving() {
            self.driving.get_or_insert_default().add(driving, outcome);
        }
        self.failures.add(name, judged);
    }

    fn tally(&self, outcome: Outcome) -> u64 {
        self.outcomes[outcome as usize]
    }

    /// Whether there were mazes that count, and it passed them all.
    pub fn has_passed(&self) -> bool {
        self.passed > 0 && self.passed == self.counted
    }

    /// The failure in the smallest maze, with that maze's name.
    pub fn smallest_failure(&self) -> Option<&(String, Judged)> {
        self.failures.smallest_first().first().map(|kind| &kind.mazes[0])
    }

    /// Its steps over those of the shortest routes, in the mazes where it arrived.
    pub(super) fn detour(&self) -> Option<f64> {
        (self.shortest > 0).then(|| self.steps as f64 / self.shortest as f64)
    }

    /// A mouse's mean score in the mazes that it solved.
    pub(super) fn mean_score(&self) -> Option<f64> {
        self.driving
            .as_ref()
            .filter(|_| self.passed > 0)
            .map(|sums| sums.score / self.passed as f64)
    }

    /// A few words on the runs until now.
    pub fn so_far(&self) -> String {
        format!("passed {} of {} so far", self.passed, self.counted)
    }

    /// The whole report, which is empty if there was no run.
    pub fn words(&self, wording: Wording) -> String {
        fmt::from_fn(|out| self.write(wording, out)).to_string()
    }

    fn write(&self, wording: Wording, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (passed, mazes) = (self.passed, count(self.counted, "maze"));
        let (step, no_route) = match self.driving {
            None if self.counted == 0 => return Ok(()),
            None => {
                writeln!(out, "Passed {passed} of {mazes}.")?;
                ("step", "  (no route, and it said so)")
            }
            Some(_) => {
                writeln!(out, "Solved {passed} of {mazes} with a route.")?;
                ("cell move", "  (no route, so no failure)")
            }
        };
        for &outcome in Outcome::ALL.iter().filter(|&&outcome| self.tally(outcome) > 0) {
            let remark = if outcome == Outcome::Unreachable { no_route } else { "" };
            writeln!(out, "  {outcome:<12}{:>6}{remark}", self.tally(outcome))?;
        }
        if let Some(ratio) = self.detour() {
            let (steps, shortest) = (count(self.steps, step), self.shortest);
            writeln!(
                out,
                "Where it arrived it took {steps}, {ratio:.2} times the shortest routes' {shortest}."
            )?;
        }
        self.driving.iter().try_for_each(|sums| sums.write(passed, wording, out))?;
        self.failures.write(wording.full_list, out)
    }
}

impl DrivingSums {
    fn add(&mut self, driving: &Driving, outcome: Outcome) {
        self.crashes += driving.crashes;
        driving.cut_off.iter().for_each(|&limit| self.cut_off[limit as usize] += 1);
        if outcome == Outcome::Solved {
            self.score += driving.score;
            self.best_run += driving.best_run.unwrap_or_default();
            self.best_possible += driving.best_possible.unwrap_or_default();
        }
    }

    fn write(&self, solved: u64, wording: Wording, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if solved > 0 {
            let [score, best, possible] =
                [self.score, self.best_run, self.best_possible].map(|sum| sum / solved as f64);
            writeln!(out, "Its mean score there is {score:.1}; lower is better.")?;
            writeln!(
                out,
                "Its best run costs {best:.1} on average, and the best possible {possible:.1}."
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
        Ok(())
    }
}
