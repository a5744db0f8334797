//! One picture of a maze, by cell and edge.

use wallhug_core::{Maze, Position, Spot};
use wallhug_draw::Role;

/// What each spot of a maze shows at one moment. A [`Mosaic`](super::Mosaic) and
/// [a drawing](View::draw) are its projections.
pub struct View<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// The spot to keep in sight.
    pub focus: Spot,
    /// Where the walker is, and its heading in degrees clockwise from up.
    pub walker: Option<(Spot, f64)>,
    /// The wall or post under its hand.
    pub hand: Option<Spot>,
    pub(super) role: Box<dyn Fn(Spot) -> Role + 'a>,
    pub(super) label: Box<dyn Fn(Position) -> Option<Label<'a>> + 'a>,
}

/// What is written in a cell, where there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label<'a> {
    /// A distance.
    Number(u32),
    /// For A*, the distance so far and the estimate of the rest.
    Sum(u32, u32),
    /// A program's own text.
    Text(&'a str),
}

impl<'a> View<'a> {
    /// What a spot shows, the walker aside.
    pub fn role(&self, spot: Spot) -> Role {
        (self.role)(spot)
    }

    /// What is written in a cell.
    pub fn label(&self, at: Position) -> Option<Label<'a>> {
        (self.label)(at)
    }
}

impl Label<'_> {
    /// Its lines, the main one first: for A*, f and then g+h.
    pub fn lines(self) -> Vec<String> {
        match self {
            Self::Number(number) => vec![number.to_string()],
            Self::Sum(g, h) => vec![(g + h).to_string(), format!("{g}+{h}")],
            Self::Text(text) => vec![text.into()],
        }
    }
}
