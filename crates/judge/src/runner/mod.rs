//! Runs programs: everything here needs processes, threads or a clock.

mod board;
mod conversation;
mod exit;
pub(crate) mod judge;
mod lock;
mod log;
mod mms;
pub(crate) mod process;
mod silence;
mod supervise;
