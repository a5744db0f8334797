//! Runs and judges micromouse programs that speak the protocol of the mms simulator.
//!
//! A [`Mouse`] is the protocol, and knows nothing of processes:
//!
//! ```
//! use wallhug_core::{Ends, Recipe};
//! use wallhug_judge::{Command, Mouse, Reply};
//!
//! let maze = Recipe::new(16, 16).ends(Ends::Contest).generate()?;
//! let mut mouse = Mouse::new(maze)?;
//! let command = Command::parse("wallLeft").unwrap();
//! assert_eq!(mouse.obey(&command), Some(Reply::Bool(true)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `runner` feature, which is on by default, a `Judge` starts a program, answers it with a
//! mouse, and gives a [`Verdict`].

mod command;
mod error;
mod figures;
mod mouse;
mod prepare;
#[cfg_attr(not(feature = "runner"), allow(dead_code, reason = "only the runner records a run"))]
mod replay;
#[cfg(feature = "runner")]
mod runner;
mod verdict;

#[cfg(feature = "runner")]
pub use runner::{judge::Judge, process::stop_all};
pub use {
    command::{Command, Drawing},
    error::Error,
    figures::Figure,
    mouse::{Mouse, Reply},
    prepare::prepare,
    replay::Transcript,
    verdict::{Limit, Outcome, Until, Verdict},
};
