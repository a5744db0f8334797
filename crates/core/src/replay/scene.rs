use std::collections::HashMap;

use crate::{
    grid::position::{Hand, Position},
    observer::Caption,
};

/// What a run has done to a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    #[default]
    None,
    /// A generator has opened it.
    Carved,
    /// A generator has built wall on it.
    Built,
    /// A generator's random walk has passed, and may be erased.
    Scouted,
    /// It is waiting to be visited.
    Frontier,
    /// A search has visited it, at this distance from the start, wrapped to a byte.
    Visited(u8),
    /// It has been filled in as a dead end.
    Filled,
    /// It is on the route that a search found.
    Route,
    /// A walker has passed.
    Trail,
    /// A walker has marked it once.
    Once,
    /// A walker has marked it twice.
    Twice,
    /// A walker believes that it is wall.
    Noted,
}

/// Everything that a run shows on one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look<'a> {
    /// What the algorithm did here.
    pub mark: Mark,
    /// A colour that it chose, as red, green and blue.
    pub tint: Option<[u8; 3]>,
    /// Text that it wrote.
    pub label: &'a str,
}

/// Where a run stands. Everything counts in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The walker's tile, if the algorithm is one.
    pub walker: Option<Position>,
    /// The walker's heading, in eighths of a turn clockwise from up.
    pub heading: u8,
    /// The hand that the walker has on the wall.
    pub hand: Option<Hand>,
    /// The tile where the last step happened.
    pub focus: Position,
    /// What the last step did, and why.
    pub caption: Caption,
    /// Steps of work so far: moves for a walker, visits for a search.
    pub steps: u64,
    /// Different tiles visited so far.
    pub visited: u32,
    /// The length of the route traced so far.
    pub route: u32,
    /// Whether a generator has taken away all the inner walls, so that an unmarked tile is floor.
    pub cleared: bool,
}

/// The picture after some number of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    width: u32,
    marks: Vec<Mark>,
    notes: HashMap<u32, Note>,
    pub(super) status: Status,
}

/// The rare and bulky part of a [`Look`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Note {
    pub tint: Option<[u8; 3]>,
    pub label: [u8; 10],
}

/// A value to exchange with the scene's. Exchanging it a second time undoes the change.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Mark(u32, Mark),
    Note(u32, Box<Note>),
}

impl Scene {
    pub(super) fn new(width: u32, height: u32, status: Status) -> Self {
        Self {
            width,
            marks: vec![Mark::None; width as usize * height as usize],
            notes: HashMap::new(),
            status,
        }
    }

    /// Where the run stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// What a tile shows.
    pub fn look(&self, tile: Position) -> Look<'_> {
        let Some(index) = self.index(tile) else { return Look::default() };
        let note = self.notes.get(&index);
        let label = note.and_then(|note| str::from_utf8(&note.label).ok()).unwrap_or_default();
        Look {
            mark: self.mark(index),
            tint: note.and_then(|note| note.tint),
            label: label.trim_end_matches('\0'),
        }
    }

    pub(super) fn index(&self, tile: Position) -> Option<u32> {
        let index = u64::from(tile.y) * u64::from(self.width) + u64::from(tile.x);
        (tile.x < self.width && index < self.marks.len() as u64).then_some(index as u32)
    }

    pub(super) fn mark(&self, index: u32) -> Mark {
        self.marks[index as usize]
    }

    pub(super) fn note(&self, index: u32) -> Note {
        self.notes.get(&index).copied().unwrap_or_default()
    }

    pub(super) fn exchange(&mut self, change: &mut Change) {
        match change {
            Change::Mark(index, mark) => std::mem::swap(&mut self.marks[*index as usize], mark),
            Change::Note(index, note) => {
                let old = match **note == Note::default() {
                    true => self.notes.remove(index),
                    false => self.notes.insert(*index, **note),
                };
                **note = old.unwrap_or_default();
            }
        }
    }
}
