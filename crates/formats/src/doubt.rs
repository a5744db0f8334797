//! What a file leaves open, as data that each front end words in its own way.

use std::fmt;

use wallhug_core::{Position, named_enum};

use crate::{costs::CostRule, options::ReadOptions};

/// Something that a file leaves open, and the ways to settle it. It prints without its choices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// What kind of thing is unclear.
    pub topic: Topic,
    /// What is unclear, in words.
    pub reason: String,
    /// Where it shows.
    pub place: Option<Place>,
    /// Each of these gives a maze. Without any, only a change to the file helps.
    pub choices: Vec<Choice>,
}

named_enum! {
    /// What a [`Doubt`] is about.
    pub enum Topic {
        /// What is wall.
        Wall = "wall",
        /// How many characters make a tile.
        TileWidth = "tile-width",
        /// Whether digits are costs.
        Costs = "costs",
        /// Which lines belong to the maze.
        Extent = "extent",
        /// Where the start and the goal are.
        Ends = "ends",
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a text.
    Text {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
    },
    /// In a picture, from 0,0 at the top left.
    Pixel(Position),
}

/// One way to settle a doubt: what to add to the options that the file was read with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// For [`ReadOptions::wall`].
    pub wall: Option<String>,
    /// For [`ReadOptions::tile_width`].
    pub tile_width: Option<u32>,
    /// For [`ReadOptions::costs`].
    pub cost: Option<CostRule>,
    /// The start, in the maze's unit.
    pub start: Option<Position>,
    /// The goal, in the maze's unit.
    pub goal: Option<Position>,
    /// Whether that unit is the pixels of a picture.
    pub is_in_pixels: bool,
}

impl Choice {
    /// The options with this choice made.
    pub fn applied_to(&self, options: &ReadOptions) -> ReadOptions {
        let mut options = options.clone();
        options.wall = self.wall.clone().or(options.wall);
        options.tile_width = self.tile_width.or(options.tile_width);
        options.costs.extend(self.cost.clone());
        let (start, goals) = match self.is_in_pixels {
            true => (&mut options.start_pixel, &mut options.goal_pixels),
            false => (&mut options.placement.start, &mut options.placement.goals),
        };
        *start = self.start.or(*start);
        goals.extend(self.goal);
        options
    }

    /// This choice, and a later one on top of it.
    pub(crate) fn and(self, later: Self) -> Self {
        Self {
            wall: later.wall.or(self.wall),
            tile_width: later.tile_width.or(self.tile_width),
            cost: later.cost.or(self.cost),
            start: later.start.or(self.start),
            goal: later.goal.or(self.goal),
            is_in_pixels: later.is_in_pixels || self.is_in_pixels,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
            Self::Pixel(at) => write!(f, "near pixel {at}"),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.reason),
            None => f.write_str(&self.reason),
        }
    }
}
