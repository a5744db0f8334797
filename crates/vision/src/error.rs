/// Why a picture could not be read, or drawn on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The picture is damaged or too large.
    #[error("{0}")]
    Unreadable(String),
    /// It shows no grid, for this reason. A route may still be found in it.
    #[error("no regular grid fits this picture: {0}")]
    NoGrid(String, crate::photo::Photo),
    /// The route to draw belongs to another maze.
    #[error("this is not the maze in the picture")]
    OtherMaze,
    /// The maze itself is impossible.
    #[error(transparent)]
    Maze(#[from] wallhug_core::Error),
    /// The picture with its route could not be written.
    #[error(transparent)]
    Draw(#[from] wallhug_draw::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
