//! Distances, turns and the contest score.

use wallhug_core::named_enum;

named_enum! {
    /// A figure that a program can ask for. Distances count half steps.
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Figure {
        TotalDistance = "total-distance",
        TotalTurns = "total-turns",
        TotalEffectiveDistance = "total-effective-distance",
        CurrentRunDistance = "current-run-distance",
        CurrentRunTurns = "current-run-turns",
        CurrentRunEffectiveDistance = "current-run-effective-distance",
        BestRunDistance = "best-run-distance",
        BestRunTurns = "best-run-turns",
        BestRunEffectiveDistance = "best-run-effective-distance",
        Score = "score",
    }
}

pub(crate) const UNSOLVED_SCORE: f64 = 2000.0;
const RESET_PENALTY: f64 = 15.0;

/// What a straight move costs. A long one costs less, since the mouse can speed up.
pub(crate) fn effective_distance(half_steps: i64) -> f64 {
    let distance = half_steps as f64;
    if half_steps > 2 { distance / 2.0 + 1.0 } else { distance }
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    distance: f64,
    turns: f64,
    effective: f64,
}

impl Tally {
    fn cost(self) -> f64 {
        self.turns + self.effective
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Figures {
    total: Tally,
    current: Tally,
    best: Option<Tally>,
    is_running: bool,
    penalty: f64,
    pub runs: u64,
}

impl Figures {
    pub fn begin_run(&mut self) {
        (self.current, self.is_running) = (Tally::default(), true);
        let penalty = std::mem::take(&mut self.penalty);
        self.add(|tally| tally.effective += penalty);
    }

    pub fn charge_move(&mut self, half_steps: i64) {
        self.add(|tally| {
            tally.distance += half_steps as f64;
            tally.effective += effective_distance(half_steps);
        });
    }

    pub fn charge_turn(&mut self) {
        self.add(|tally| tally.turns += 1.0);
    }

    fn add(&mut self, change: impl Fn(&mut Tally)) {
        change(&mut self.total);
        if self.is_running {
            change(&mut self.current);
        }
    }

    pub fn finish_run(&mut self) {
        self.runs += u64::from(std::mem::take(&mut self.is_running));
        if self.best.is_none_or(|best| self.current.cost() < best.cost()) {
            self.best = Some(self.current);
        }
    }

    pub fn abandon_run(&mut self) {
        self.is_running = false;
    }

    pub fn reset(&mut self) {
        (self.is_running, self.penalty) = (false, RESET_PENALTY);
    }

    pub fn get(&self, figure: Figure) -> Option<f64> {
        if figure == Figure::Score {
            let score = self.best.map(|best| best.cost() + self.total.cost() / 10.0);
            return score.or(Some(UNSOLVED_SCORE));
        }
        let tally = [Some(self.total), Some(self.current), self.best][figure as usize / 3]?;
        Some([tally.distance, tally.turns, tally.effective][figure as usize % 3])
    }
}
