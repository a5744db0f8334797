//! What every front end offers, without files, a clock or a terminal.
//!
//! ```
//! use wallhug_core::{Recipe, Solver};
//! use wallhug_studio::report::SolveReport;
//!
//! let maze = Recipe::new(3, 1).generate()?;
//! let solution = maze.solve(Solver::Bfs)?;
//! let report = SolveReport::new(&maze, Solver::Bfs, &solution);
//! assert_eq!(report.outcome(), "solved in 2 cells (4 tiles)");
//! assert_eq!(serde_json::to_value(&report)?["steps"], 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
pub mod batch;
pub mod command;
pub mod edit;
mod error;
pub mod options;
pub mod report;
mod routes;
pub mod save;
pub mod show;
mod shrink;
mod walker;
pub mod words;

pub use {
    answers::{Answers, check_as_shown},
    error::Error,
    routes::Routes,
    shrink::{Smaller, shrink},
    walker::Walker,
};
