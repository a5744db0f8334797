use std::io;

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The text names no colour, length or paper.
    #[error("{0}")]
    Unreadable(String),
    /// The sizes or the letters that were asked for cannot be drawn.
    #[error("{0}")]
    Undrawable(String),
    /// The maze itself is impossible.
    #[error(transparent)]
    Maze(#[from] wallhug_core::Error),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
