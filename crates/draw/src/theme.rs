//! The parts of an animation, and their colours.

use wallhug_core::replay::Mark;

use crate::{palette, style::Color};

/// The part that a cell, an edge or a post plays in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Beyond the maze's outline.
    Outside,
    /// Hidden from a player.
    Fog,
    /// A wall.
    Wall,
    /// A cell that the generator has not reached.
    Uncarved,
    /// A wall that the walker has not seen.
    UnseenWall,
    /// The wall that a hand is on, or has followed.
    HeldWall,
    /// One of the connected pieces of wall, by its number.
    Island(u32),
    /// Floor that nothing has touched.
    Floor,
    /// Floor that an algorithm has marked.
    Marked(Mark),
    /// Floor that a search has visited, at this distance.
    Visited(u32),
    /// A passage that a program believes to be wall.
    FalseWall,
    /// Floor in a colour of a program's choice.
    Tinted([u8; 3]),
    /// Where a walker stands, or a generator or a search is at work.
    Focus,
    /// The start.
    Start,
    /// A goal.
    Goal,
}

/// Round the hues and back, all clearly darker than bare floor.
const SHADES: [u8; 10] = [116, 117, 111, 147, 183, 182, 181, 187, 151, 115];
/// The steps that a shade lasts: enough to read as a band.
const SHADE_STEPS: u32 = 6;
const ISLANDS: [u8; 10] = [160, 28, 93, 166, 31, 163, 100, 57, 130, 36];

impl Role {
    /// Whether it is drawn as wall.
    pub fn is_wall(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::UnseenWall | Self::HeldWall | Self::Island(_) | Self::FalseWall
        )
    }

    /// Its place in the [`palette`]. Roles without a sign differ in lightness as well as in hue.
    pub fn color(self) -> Option<u8> {
        Some(match self {
            Self::Outside => return None,
            Self::Fog => 244,
            Self::Wall | Self::Island(0) => 238,
            Self::Uncarved => 241,
            Self::UnseenWall => 252,
            Self::HeldWall => 202,
            Self::Island(piece) => ISLANDS[(piece - 1) as usize % ISLANDS.len()],
            Self::FalseWall => 199,
            Self::Tinted(color) => palette::nearest(Color(color)),
            Self::Focus => 220,
            Self::Start => 35,
            Self::Goal => 27,
            Self::Visited(distance) => SHADES[(distance / SHADE_STEPS) as usize % SHADES.len()],
            Self::Marked(Mark::Scouted) => 216,
            Self::Marked(Mark::Frontier) => 213,
            Self::Marked(Mark::Filled | Mark::Twice) => 248,
            Self::Marked(Mark::Route) => 203,
            Self::Marked(Mark::Trail | Mark::Once) => 110,
            Self::Floor | Self::Marked(_) => palette::WHITE,
        })
    }
}
