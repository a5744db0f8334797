use crate::{Algorithm, MAX_CELLS, Position, Unit};

/// Why a maze could not be made, changed or solved.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a maze needs a width and a height of at least 1")]
    Empty,
    #[error("{0} cells or tiles are more than the limit of {MAX_CELLS}")]
    TooLarge(u128),
    #[error("{0}")]
    Unsupported(&'static str),
    #[error("{algorithm} works on whole rows of squares, so it cannot fill {what}; use {usable}")]
    NeedsRows { algorithm: Algorithm, what: &'static str, usable: String },
    #[error(
        "{algorithm} walks at random, and could run for hours on a maze {length} cells long \
         (the limit is {limit}); use another algorithm"
    )]
    TooThin { algorithm: Algorithm, length: u64, limit: u64 },
    #[error("{name} is a share from 0 to 1, not {value}")]
    NotAShare { name: &'static str, value: f64 },
    #[error("the mask covers no cell at this size")]
    EmptyMask,
    #[error("the map has no floor")]
    NoFloor,
    #[error("a maze needs at least one goal")]
    NoGoal,
    #[error("{unit} {at} is outside the maze, which is {width}x{height} {unit}s, counted from 0")]
    Outside { at: Position, unit: Unit, width: u32, height: u32 },
    #[error("cell {at} is outside the maze, whose ring {} has {cells} cells, counted from 0", at.y)]
    OutsideRing { at: Position, cells: u32 },
    #[error("tile {0} is wall")]
    InWall(Position),
    #[error("cell {0} is outside the maze's outline")]
    Absent(Position),
    #[error("cells {0} and {1} are not neighbours")]
    NotNeighbors(Position, Position),
    #[error("no passage leads from {0} to {1}")]
    NoPassage(Position, Position),
    #[error("cell {0} has no outer wall on that side")]
    NotOnOutline(Position),
    #[error("{0:?} is not a position; write X,Y")]
    NotAPosition(String),
    #[error("{name:?} is not one of {known}")]
    UnknownName { name: String, known: String },
}
