//! What a reader finds, before the ends are decided.

use wallhug_core::{Maze, Position, Unit};

use super::{picture::Picture, reading::Kind};
use crate::{doubt::Place, entry::Entry};

#[derive(Clone)]
pub(super) struct Found {
    pub entry: Entry,
    pub kind: Kind,
    /// What was taken as wall, where the kind of file leaves that open.
    pub wall: Option<String>,
    pub tile_width: Option<u32>,
    pub marks: Marks,
    pub picture: Option<Picture>,
}

#[derive(Clone, Default)]
pub(super) struct Marks {
    pub start: Option<Position>,
    pub goals: Vec<Position>,
    pub doubt: Option<EndDoubt>,
}

/// Why an end that is not marked cannot be guessed. It is raised only if no option gives that end.
#[derive(Clone, Debug)]
pub(super) struct EndDoubt {
    pub reason: String,
    pub place: Option<Place>,
    /// Where an end might be, in the maze's unit, the likeliest start first.
    pub candidates: Vec<Position>,
}

impl Found {
    pub fn new(maze: Maze, kind: Kind, marks: Marks) -> Self {
        Self { entry: maze.into(), kind, wall: None, tile_width: None, marks, picture: None }
    }

    /// A maze whose file has fields for its ends.
    pub fn stored(entry: Entry, kind: Kind) -> Self {
        let (start, goals) = (Some(entry.maze.start()), entry.maze.goals().to_vec());
        let marks = Marks { start, goals, doubt: None };
        Self { entry, kind, wall: None, tile_width: None, marks, picture: None }
    }

    /// Whether this is surely a whole maze, and not a piece of one.
    pub fn is_whole(&self) -> bool {
        let maze = &self.entry.maze;
        let is_closed = || match maze.unit() {
            Unit::Cell => maze.doors().len() <= 2,
            Unit::Tile => {
                let (right, bottom) = (maze.width() - 1, maze.height() - 1);
                let border = super::rim([0, 0], [right, bottom]);
                bottom >= 2 && border.filter(|&at| maze.contains(at.into())).count() <= 2
            }
        };
        (self.marks.start.is_some() && !self.marks.goals.is_empty()) || is_closed()
    }
}
