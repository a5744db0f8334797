use std::io;

/// Why a maze could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something is wrong or unclear at one place in a text.
    #[error("line {line}, column {column}: {message}")]
    At {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
        /// What is wrong, and what would settle it.
        message: String,
    },
    /// The file as a whole is no maze, or is unclear.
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

impl Error {
    pub(crate) fn at(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self::At { line, column, message: message.into() }
    }

    pub(crate) fn unreadable(message: impl Into<String>) -> Self {
        Self::Unreadable(message.into())
    }
}
