//! How a run ends, and what it has shown.

use wallhug_core::named_enum;

use crate::{cause::Cause, check::Checked, replay::Transcript};

named_enum! {
    /// When a run ends, if no limit ends it first.
    pub enum Until {
        /// At the first arrival.
        Goal = "goal",
        /// When the program does, so that it can make several runs and earn its contest score.
        Exit = "exit",
    }
}

named_enum! {
    /// How an answer or a run ended.
    pub enum Outcome {
        /// The answer is right, or the mouse stopped in a goal, even if a limit ended the run later.
        Solved = "solved",
        /// It ended elsewhere, or said wrongly that there is no route.
        Unsolved = "unsolved",
        /// The mouse made too many moves.
        MoveLimit = "move-limit",
        /// The program took too long.
        Timeout = "timeout",
        /// The maze has no route. An answer has said so, and a mouse need not.
        Unreachable = "unreachable",
        /// The program ended with an error, or the mouse crashed too often.
        Failed = "failed",
        /// A move enters a wall, leaves the maze or jumps.
        Illegal = "illegal",
        /// It arrives, but not by a shortest route.
        Longer = "longer",
        /// It leaves the expected rule.
        Strayed = "strayed",
        /// There is no answer to grade.
        Error = "error",
    }
}

impl Outcome {
    /// Whether nothing is wrong.
    pub fn is_pass(self) -> bool {
        matches!(self, Self::Solved | Self::Unreachable)
    }
}

named_enum! {
    /// What ends a run that the program does not end.
    pub enum Limit {
        /// The most moves from cell to cell.
        Moves = "move-limit",
        /// The longest time for one maze.
        Time = "timeout",
    }
}

/// What a program did in one maze. Its texts hold no control characters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// How the run ended.
    pub outcome: Outcome,
    /// A mouse's moves to its first arrival, or all the moves of an answer.
    pub steps: Option<u64>,
    /// The moves of a shortest route.
    pub shortest: Option<u64>,
    /// Why it failed, if it did.
    pub cause: Option<Cause>,
    /// The first and the last lines of its standard error, with `...` for any between them.
    pub log: Vec<String>,
    /// What belongs to its protocol.
    pub details: Details,
}

/// The part of a [`Verdict`] that depends on the protocol.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one for each start of a program")]
pub enum Details {
    /// How a mouse drove.
    Mouse(Driving),
    /// The grade of what a board program printed.
    Board(Checked),
    /// The program did not run.
    None,
}

/// How a mouse drove.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Driving {
    /// All its turns.
    pub turns: u64,
    /// All its crashes.
    pub crashes: u64,
    /// The contest score; lower is better.
    pub score: f64,
    /// How often it came from the start and stopped in a goal.
    pub runs: u64,
    /// The turns plus the effective distance of the best of those runs.
    pub best_run: Option<f64>,
    /// The least that any run could have.
    pub best_possible: Option<f64>,
    /// The limit that ended the run after an arrival. The score then depends on that limit.
    pub cut_off: Option<Limit>,
    /// Whether it never arrived, but stopped in the centre, where mms aims whatever the goals are.
    /// A program that ended with an error has another fault, and does not count.
    pub reached_only_centre: bool,
    /// Whether it printed any line of the protocol.
    pub sent_a_command: bool,
    /// The run, if it was recorded.
    pub transcript: Option<Transcript>,
}

impl Verdict {
    /// The verdict on a program that could not be run.
    pub fn error(why: impl std::fmt::Display) -> Self {
        let text = crate::cause::printable(why.to_string().as_bytes());
        let cause = Some(Cause { kind: text.clone(), text });
        Self {
            outcome: Outcome::Error,
            steps: None,
            shortest: None,
            cause,
            log: Vec::new(),
            details: Details::None,
        }
    }

    /// How it drove, if it is a mouse.
    pub fn driving(&self) -> Option<&Driving> {
        match &self.details {
            Details::Mouse(driving) => Some(driving),
            Details::Board(_) | Details::None => None,
        }
    }

    /// Whether the maze says anything about the program. No mouse can fail one without a route.
    pub fn counts(&self) -> bool {
        self.driving().is_none() || self.outcome != Outcome::Unreachable
    }

    /// Whether both are failures, for the same reason.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.cause
            .as_ref()
            .zip(other.cause.as_ref())
            .is_some_and(|(own, other)| own.kind == other.kind)
    }
}
