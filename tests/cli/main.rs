//! The command, as users run it.

mod analyze;
mod animations;
#[cfg(unix)]
mod boards;
mod books;
mod check;
mod docs;
mod generate;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod limits;
mod outputs;
mod outside;
mod packages;
mod photos;
#[cfg(unix)]
mod pty;
mod reading;
mod samples;
#[cfg(unix)]
mod screens;
mod solve;
mod support;
mod terrain;
