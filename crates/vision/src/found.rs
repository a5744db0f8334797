//! What a picture shows.

use wallhug_core::{Maze, Position};
use wallhug_draw::Color;

use crate::picture::Picture;

/// A maze in a picture.
#[derive(Clone, Debug)]
pub struct Found {
    /// The walls and doors. Its ends are still in the corners.
    pub maze: Maze,
    /// What the picture shows of the ends.
    pub marks: Marks,
    /// The colour that was taken as wall.
    pub wall: Color,
    /// The picture, for drawing on.
    pub picture: Picture,
}

/// The ends that a picture shows, beyond what the maze's own gaps say.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The start, in the maze's unit.
    pub start: Option<Position>,
    /// The goals, in the maze's unit.
    pub goals: Vec<Position>,
    /// For the start and for the goal, whether it is an opening in the outer wall.
    pub are_openings: [bool; 2],
    /// Whether the other end is a room at the centre.
    pub is_room: bool,
    /// Why an end that is missing here cannot be guessed.
    pub doubt: Option<Doubt>,
}

/// Something in a picture that leaves an end unclear.
#[derive(Clone, Debug)]
pub struct Doubt {
    /// What is unclear, in words.
    pub reason: String,
    /// Where it shows.
    pub pixel: Position,
    /// Where an end might be, in the maze's unit, the likeliest start first.
    pub candidates: Vec<Position>,
    /// The opening, if there is just one and nothing else is marked. It may be either end.
    pub only_opening: Option<Position>,
}
