//! Reports, each as data through serde and as words. A front end adds the name of the maze.

mod analysis;
mod failures;
mod judged;
mod maze;
mod scoreboard;
pub(crate) mod solve;
mod summary;

pub use self::{
    analysis::AnalysisReport,
    judged::Judged,
    maze::{describe, printable},
    scoreboard::{Scoreboard, Wording},
    solve::SolveReport,
    summary::Summary,
};
