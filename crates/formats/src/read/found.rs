//! What a reader finds, before the ends are decided.

use wallhug_core::{Maze, Position};

use super::reading::{EndSource, Kind};
use crate::{doubt::Place, entry::Entry};

#[derive(Clone)]
pub(super) struct Found {
    pub entry: Entry,
    pub kind: Kind,
    /// What was taken as wall, where the kind of file leaves that open.
    pub wall: Option<String>,
    pub tile_width: Option<u32>,
    pub marks: Marks,
    /// What shows the marked start, and the goal.
    pub sources: [EndSource; 2],
    #[cfg(feature = "pictures")]
    pub picture: Option<wallhug_vision::Picture>,
}

#[derive(Clone, Default)]
pub(super) struct Marks {
    pub start: Option<Position>,
    pub goals: Vec<Position>,
    /// Whether the file gives them as numbers, and not as marks in the drawing.
    pub are_stated: bool,
    pub doubt: Option<EndDoubt>,
}

/// Why an end that is not marked cannot be guessed. It is raised only if no option gives that end.
#[derive(Clone, Debug)]
pub(super) struct EndDoubt {
    pub reason: String,
    pub place: Option<Place>,
    /// Where an end might be, in the maze's unit, the likeliest start first.
    pub candidates: Vec<Position>,
    /// Starts and goals that belong together. They come before any pairs of candidates.
    pub pairs: Vec<[Position; 2]>,
    /// The only opening, which may be either end.
    pub only_opening: Option<Position>,
}

impl EndDoubt {
    pub fn new(reason: impl Into<String>, place: Option<Place>, candidates: Vec<Position>) -> Self {
        Self { reason: reason.into(), place, candidates, pairs: Vec::new(), only_opening: None }
    }
}

impl Found {
    pub fn new(maze: Maze, kind: Kind, marks: Marks) -> Self {
        Self::of_entry(maze.into(), kind, marks)
    }

    /// A maze whose file has fields for its ends.
    pub fn stored(entry: Entry) -> Self {
        let (start, goals) = (Some(entry.maze.start()), entry.maze.goals().to_vec());
        let marks = Marks { start, goals, are_stated: true, doubt: None };
        Self::of_entry(entry, Kind::Json, marks)
    }

    fn of_entry(entry: Entry, kind: Kind, marks: Marks) -> Self {
        Self {
            entry,
            kind,
            wall: None,
            tile_width: None,
            marks,
            sources: [EndSource::Marks; 2],
            #[cfg(feature = "pictures")]
            picture: None,
        }
    }
}
