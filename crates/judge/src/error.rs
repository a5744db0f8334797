use wallhug_core::Position;

/// Why a maze could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The maze is of another shape, or a weave.
    #[error("a program runs only in a square maze without tunnels")]
    NotSquare,
    /// The maze is a tile map that cannot be seen as cells.
    #[error(
        "a mouse needs cells with thin walls, and this tile map has no lattice of cells with its ends on it"
    )]
    NoLattice,
    /// The start is not where mms programs take it to be, and nothing has confirmed it.
    #[error(
        "mms programs assume that they start bottom left, in cell {corner}, and this maze starts in cell {start}"
    )]
    StartElsewhere {
        /// The bottom left cell.
        corner: Position,
        /// The maze's start.
        start: Position,
    },
    /// Neither protocol can tell a program of terrain.
    #[error("a program is told of no costs, water or diagonal moves, and this map has them")]
    HasTerrain,
    /// The ends cannot be placed.
    #[error(transparent)]
    Maze(#[from] wallhug_core::Error),
    /// Any program would pass.
    #[error("the start, {0}, is a goal, so this maze tests nothing")]
    StartIsGoal(Position),
    /// `stop_all` ended the run, so it says nothing about the program.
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
