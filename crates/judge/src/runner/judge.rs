//! A program, and the limits that it runs within.

use std::{ffi::OsString, process::Command, sync::Arc, time::Duration};

use wallhug_core::Maze;

use super::{
    board, mms, process,
    supervise::{Ending, Partner, supervise},
};
use crate::{
    check::Checker,
    error::Error,
    mouse::Mouse,
    prepare::{Protocol, as_board},
    verdict::{Until, Verdict},
};

/// A program, and the limits that it runs within. It is no sandbox: the program has your rights.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judge {
    /// The program, which is started without a shell.
    pub program: OsString,
    /// Its arguments.
    pub arguments: Vec<OsString>,
    /// How it is given its maze.
    pub protocol: Protocol,
    /// The most moves; by default 20 for each cell, or for each floor tile of a board.
    pub max_moves: Option<u64>,
    /// The longest time for one maze.
    pub timeout: Duration,
    /// What a board program's answer must be, and how it is read.
    pub checker: Checker,
    /// When a mouse's run ends.
    pub until: Until,
    /// How many arrivals end it, in place of `until`.
    pub runs: Option<u64>,
    /// How often a mouse may crash.
    pub max_crashes: Option<u64>,
    /// Whether to keep a mouse's [`Transcript`](crate::Transcript).
    pub records: bool,
}

impl Judge {
    /// Runs a mouse until its first arrival, for at most 10 seconds.
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self {
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            protocol: Protocol::Mms,
            max_moves: None,
            timeout: Duration::from_secs(10),
            checker: Checker::default(),
            until: Until::Goal,
            runs: None,
            max_crashes: None,
            records: false,
        }
    }

    /// Starts the program once. When this returns, it and its process group are gone.
    pub fn run(&self, maze: Maze) -> Result<Verdict, Error> {
        let tests_something = |maze: &Maze| match maze.goals().contains(&maze.start()) {
            true => Err(Error::StartIsGoal(maze.start())),
            false => Ok(()),
        };
        match self.protocol {
            Protocol::Mms => {
                let mouse = Mouse::new(maze)?;
                tests_something(mouse.maze())?;
                mms::run(self, mouse)
            }
            Protocol::Board => {
                tests_something(&maze)?;
                board::run(self, &as_board(maze)?)
            }
        }
    }

    pub(super) fn most_moves(&self, maze: &Maze) -> u64 {
        /// A wall follower needs 2, and a mouse that explores and then races about 5.
        const MOVES_A_CELL: u64 = 20;
        self.max_moves.unwrap_or(MOVES_A_CELL * maze.cell_count())
    }

    pub(super) fn most_runs(&self) -> Option<u64> {
        self.runs.or((self.until == Until::Goal).then_some(1))
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub(super) fn supervise(
        &self,
        command: Command,
        partner: &Arc<impl Partner>,
    ) -> Result<(Ending, Vec<String>), Error> {
        let ended = supervise(command, self.timeout, partner);
        match process::are_all_stopped() {
            true => Err(Error::Stopped),
            false => ended.map_err(|cause| Error::Start { program: self.program.clone(), cause }),
        }
    }
}
