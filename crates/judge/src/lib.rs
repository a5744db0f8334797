//! Checks answers to mazes, and judges programs.
//!
//! A [`Checker`] grades an answer. A [`Mouse`] is the protocol of the mms simulator, and knows
//! nothing of processes:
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
//! With the `runner` feature, which is on by default, a `Judge` starts a program, talks to it
//! by a [`Protocol`], and gives a [`Verdict`].

mod best_run;
mod board;
mod cause;
mod check;
mod command;
mod error;
mod figures;
mod mouse;
mod prepare;
#[cfg_attr(not(feature = "runner"), allow(dead_code, reason = "only the runner records a run"))]
mod replay;
#[cfg(feature = "runner")]
mod runner;
#[cfg_attr(not(feature = "runner"), allow(dead_code, reason = "only the runner records a run"))]
mod talk;
mod verdict;

#[cfg(feature = "runner")]
pub use runner::{judge::Judge, process::stop_all};
pub use {
    best_run::BestRun,
    board::board_text,
    cause::Cause,
    check::{Checked, Checker, Expect, Order, answer_length},
    command::{Command, Drawing},
    error::Error,
    figures::Figure,
    mouse::{Mouse, Reply},
    prepare::Protocol,
    replay::Transcript,
    talk::{Lines, Talk},
    verdict::{Details, Driving, Limit, Outcome, Until, Verdict},
};
