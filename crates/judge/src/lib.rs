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
//! A [`Judge`] starts a program, answers it with a mouse, and gives a [`Verdict`].

mod cause;
mod command;
mod figures;
mod judge;
mod log;
mod mouse;
mod process;
mod replay;
mod run;

pub use {
    command::{Command, Drawing},
    figures::Figure,
    judge::{Judge, Limit, Outcome, Until, Verdict},
    mouse::{Mouse, Reply},
    process::stop_all,
    replay::Transcript,
};

/// Why a maze could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The maze is of another shape.
    #[error("a mouse runs only in a square maze")]
    NotSquare,
    /// The maze is a tile map that cannot be seen as cells.
    #[error(
        "a mouse needs cells with thin walls, and this tile map has no lattice of cells with its ends on it"
    )]
    NoLattice,
    /// Any program would pass.
    #[error("the start, cell {0}, is a goal, so this maze tests nothing")]
    StartIsGoal(wallhug_core::Position),
    /// [`stop_all`] ended the run, so it says nothing about the program.
    #[error("the judge was stopped")]
    Stopped,
    /// The program could not be started.
    #[error("cannot start {program:?}: {cause}")]
    Start {
        /// The program's name.
        program: std::ffi::OsString,
        /// What the system said.
        cause: std::io::Error,
    },
}
