//! The parts of an animation, and their colours.

use wallhug_core::{Maze, Position, replay::Mark};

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
    /// Floor that costs more than 1, by its [steepness](Ground::steepness).
    Slope(u8),
    /// Floor of a map with costs that a search has visited, by the same.
    VisitedSlope(u8),
    /// Floor that is water.
    Water,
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
/// From pale sand to dark earth, and the same in blue.
const SLOPES: [u8; STEEPEST as usize + 1] = [palette::WHITE, 230, 223, 180, 137, 94];
const VISITED_SLOPES: [u8; STEEPEST as usize + 1] = [159, 153, 117, 75, 68, 61];
const STEEPEST: u8 = 5;
const WATER: u8 = 152;
const ISLANDS: [u8; 10] = [160, 28, 93, 166, 31, 163, 100, 57, 130, 36];

/// How a maze's floor is shaded by its costs.
#[derive(Clone, Copy, Debug)]
pub struct Ground<'a> {
    maze: &'a Maze,
    /// The cost that gets the darkest shade.
    highest: u8,
}

impl<'a> Ground<'a> {
    /// Fits the shades to a maze.
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, highest: maze.highest_cost() }
    }

    /// 0 for a cost of 1, and up to 5 for the highest in the maze.
    pub fn steepness(self, at: Position) -> u8 {
        let [extra, most] =
            [self.maze.cost_at(at), self.highest.max(2)].map(|cost| u32::from(cost - 1));
        (extra * u32::from(STEEPEST)).div_ceil(most) as u8
    }

    /// The colour of a tile in a still picture, unless it is the background's.
    pub(crate) fn color(self, at: Position, background: Color) -> Option<Color> {
        match self.maze.cost_at(at) {
            _ if self.maze.is_water(at) => Some(palette::color(WATER)),
            1 => None,
            cost => Some(Self::shade(cost, self.highest, background)),
        }
    }

    /// The colour of a cost, from the background's for 1 to that of earth for the highest.
    pub fn shade(cost: u8, highest: u8, background: Color) -> Color {
        /// Dark enough to read as high ground, and light enough for a route to show on it.
        const EARTH: [u8; 3] = [166, 118, 60];
        let (extra, most) = (i32::from(cost) - 1, i32::from(highest.max(2) - 1));
        // The cheapest slope must still differ from level ground.
        let mix = |part: usize| {
            let (from, to) = (i32::from(background.0[part]), i32::from(EARTH[part]));
            (from + (to - from) * (7 * extra + most) / (8 * most)) as u8
        };
        if cost <= 1 { background } else { Color([0, 1, 2].map(mix)) }
    }
}

impl Role {
    /// Whether it is drawn as wall.
    pub fn is_wall(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::UnseenWall | Self::HeldWall | Self::Island(_) | Self::FalseWall
        )
    }

    /// Its place in the [`palette`] in the lesson, which has red walls and green floor on black.
    pub fn lesson_color(self) -> Option<u8> {
        Some(match self {
            Self::Wall | Self::Island(0) => 124,
            Self::Uncarved => 52,
            Self::HeldWall => 214,
            Self::UnseenWall => 240,
            Self::Floor | Self::Start => 41,
            Self::Focus => 226,
            Self::Goal => 27,
            Self::Marked(Mark::Route) => 207,
            Self::Marked(Mark::Trail | Mark::Once) => 51,
            _ => return self.color(),
        })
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
            Self::Slope(steepness) => SLOPES[usize::from(steepness.min(STEEPEST))],
            Self::VisitedSlope(steepness) => VISITED_SLOPES[usize::from(steepness.min(STEEPEST))],
            Self::Water => WATER,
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
