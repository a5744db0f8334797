//! A file for each command.

pub mod analyze;
mod analyze_report;
mod animate;
pub mod convert;
pub mod generate;
pub mod judge;
mod judge_failures;
mod judge_report;
pub mod play;
mod queries;
mod save;
pub mod solve;
mod solve_report;
pub mod watch;
