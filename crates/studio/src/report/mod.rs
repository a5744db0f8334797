//! Reports, each as data through serde and as words. A front end adds the name of the maze.

mod analysis;
mod check;
mod class;
#[cfg(feature = "exports")]
mod export;
mod failures;
mod judged;
mod maze;
#[cfg(feature = "pictures")]
mod photo;
mod scoreboard;
pub(crate) mod solve;
mod summary;

#[cfg(feature = "exports")]
pub use self::export::{Record, write_csv, write_junit};
#[cfg(feature = "pictures")]
pub use self::photo::PhotoReport;
pub use self::{
    analysis::AnalysisReport,
    check::CheckReport,
    class::class_table,
    judged::Judged,
    maze::{describe, printable},
    scoreboard::{Scoreboard, Wording},
    solve::SolveReport,
    summary::Summary,
};
