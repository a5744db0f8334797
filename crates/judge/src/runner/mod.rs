//! Runs programs: everything here needs processes, threads or a clock.

mod cause;
pub(crate) mod judge;
mod lock;
mod log;
pub(crate) mod process;
mod run;
