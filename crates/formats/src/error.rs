use std::io;

use crate::doubt::Doubt;

/// Why a maze could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file can be read in more than one way.
    #[error("{0}")]
    Unclear(Box<Doubt>),
    /// Something is wrong at one place in a text.
    #[error("line {line}, column {column}: {message}")]
    At {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
        /// What is wrong.
        message: String,
    },
    /// The file holds nothing like a maze.
    #[error("this is no maze: {0}")]
    NoMaze(String),
    /// A picture shows no grid, for this reason. [`trace`](crate::trace) may still find its route.
    #[cfg(feature = "pictures")]
    #[error("no regular grid fits this picture: {0}. Without one it can only be solved")]
    NoGrid(String, wallhug_vision::Photo),
    /// The file as a whole cannot be read.
    #[error("{0}")]
    Unreadable(String),
    /// The format cannot hold what it was given.
    #[error("{0}")]
    Unwritable(String),
    /// The maze itself is impossible.
    #[error(transparent)]
    Maze(#[from] wallhug_core::Error),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl From<Doubt> for Error {
    fn from(doubt: Doubt) -> Self {
        Self::Unclear(doubt.into())
    }
}

impl From<wallhug_draw::Error> for Error {
    fn from(error: wallhug_draw::Error) -> Self {
        match error {
            wallhug_draw::Error::Unreadable(message) => Self::Unreadable(message),
            wallhug_draw::Error::Undrawable(message) => Self::Unwritable(message),
            wallhug_draw::Error::Maze(error) => Self::Maze(error),
            wallhug_draw::Error::Io(error) => Self::Io(error),
        }
    }
}

#[cfg(feature = "pictures")]
impl From<wallhug_vision::Error> for Error {
    fn from(error: wallhug_vision::Error) -> Self {
        match error {
            wallhug_vision::Error::Unreadable(message) => Self::Unreadable(message),
            wallhug_vision::Error::NoGrid(reason, photo) => Self::NoGrid(reason, photo),
            wallhug_vision::Error::OtherMaze => Self::Unwritable(error.to_string()),
            wallhug_vision::Error::Maze(error) => Self::Maze(error),
            wallhug_vision::Error::Draw(error) => error.into(),
        }
    }
}

impl Error {
    pub(crate) fn at(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self::At { line, column, message: message.into() }
    }

    pub(crate) fn no_maze(reason: impl Into<String>) -> Self {
        Self::NoMaze(reason.into())
    }

    pub(crate) fn unreadable(message: impl Into<String>) -> Self {
        Self::Unreadable(message.into())
    }
}
