//! A file for each command.

pub mod analyze;
mod animate;
pub mod check;
pub mod convert;
pub mod generate;
pub mod judge;
mod photo;
pub mod play;
mod queries;
mod save;
pub mod solve;
mod solve_report;
pub mod watch;
