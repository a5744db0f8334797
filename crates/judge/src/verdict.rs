//! How a run ends, and what it has shown.

use wallhug_core::named_enum;

use crate::replay::Transcript;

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
    /// How a run ended.
    pub enum Outcome {
        /// The mouse stopped in a goal, even if a limit ended the run later.
        Solved = "solved",
        /// The program ended first.
        Unsolved = "unsolved",
        /// It made too many moves.
        MoveLimit = "move-limit",
        /// It took too long.
        Timeout = "timeout",
        /// The maze has no route, which is not the program's fault.
        Unreachable = "unreachable",
        /// Under [`Until::Exit`], the mouse arrived, and then the program ended with an error.
        Failed = "failed",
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
    /// The moves to the first arrival.
    pub steps: Option<u64>,
    /// The moves of a shortest route.
    pub shortest: Option<u64>,
    /// All its turns.
    pub turns: u64,
    /// All its crashes.
    pub crashes: u64,
    /// The contest score; lower is better.
    pub score: f64,
    /// Why it failed, if it did.
    pub cause: Option<String>,
    /// The limit that ended the run after an arrival. The score then depends on that limit.
    pub cut_off: Option<Limit>,
    /// Whether it never arrived, but stopped in the centre, where mms aims whatever the goals are.
    /// A program that ended with an error has another fault, and does not count.
    pub reached_only_centre: bool,
    /// The first and the last lines of its standard error, with `...` for any between them.
    pub log: Vec<String>,
    /// The run, if it was recorded.
    pub transcript: Option<Transcript>,
}
