use crate::grid::position::Position;

/// The most cells or tiles that a maze can hold.
pub const MAX_CELLS: u64 = 1 << 30;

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
    NeedsRows { algorithm: &'static str, what: &'static str, usable: String },
    #[error(
        "{algorithm} walks at random, and could run for hours on a maze {length} cells long \
         (the limit is {limit}); use another algorithm"
    )]
    TooThin { algorithm: &'static str, length: u64, limit: u64 },
    #[error("{name} is a share from 0 to 1, not {value}")]
    NotAShare { name: &'static str, value: f64 },
    #[error("{0} need a tile map, and this maze has cells with thin walls")]
    NeedsTiles(&'static str),
    #[error("a cost is a whole number from 1 to 255")]
    NotACost,
    #[error(
        "{solver} makes no {moves} moves; use astar, dijkstra, greedy or jps, or straight moves"
    )]
    OnlyStraight { solver: &'static str, moves: &'static str },
    #[error("{0} and {1} do not go together")]
    Clash(&'static str, &'static str),
    #[error("the mask covers no cell at this size")]
    EmptyMask,
    #[error("the map has no floor")]
    NoFloor,
    #[error("a maze needs at least one goal")]
    NoGoal,
    #[error("{unit} {at} is outside the maze, which is {width}x{height} {unit}s, counted from 0")]
    Outside { at: Position, unit: &'static str, width: u32, height: u32 },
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
    #[error("no tunnel fits between {0} and {1}")]
    NoRoomForTunnel(Position, Position),
    #[error("cell {0} has no outer wall on that side")]
    NotOnOutline(Position),
    #[error("{0:?} is not a position; write X,Y")]
    NotAPosition(String),
    #[error("write N or WxH, in cells")]
    NotASize,
    #[error("the size claims {width}x{height}, and \"cells\" holds something else")]
    OtherSize { width: u32, height: u32 },
    #[error("the open sides of {0} do not agree with its neighbours")]
    SidesDisagree(Position),
    #[error("{name:?} is not one of {known}")]
    UnknownName { name: String, known: String },
}

impl std::str::FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| Error::NotAPosition(text.to_owned()))
    }
}
