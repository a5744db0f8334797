//! The picture of a run after some number of steps.

use std::collections::HashMap;

use super::workings::{Search, Waiting};
use crate::{
    error::{Error, MAX_CELLS},
    grid::{
        Grid,
        bits::Bits,
        layout::{Layout, Shape, with_grid},
        position::{Hand, Position},
        spot::Spot,
    },
    maze::{Maze, Unit},
    observer::Caption,
};

/// What a run has done to a cell or an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// A search has visited it.
    Visited,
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

/// Everything that a run shows on one spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look<'a> {
    /// What the algorithm did here.
    pub mark: Mark,
    /// A colour that it chose, as red, green and blue.
    pub tint: Option<[u8; 3]>,
    /// Text that it wrote.
    pub label: &'a str,
}

/// Where a run stands. Lengths count the [scene's steps](Scene::steps_a_move).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// Where the walker is, if the algorithm is one.
    pub walker: Option<Spot>,
    /// The hand that the walker has on the wall.
    pub hand: Option<Hand>,
    /// Where the last step happened.
    pub focus: Spot,
    /// What the last step did, and why.
    pub caption: Caption,
    /// Steps of work so far: moves for a walker, visits for a search.
    pub steps: u64,
    /// Different places visited so far.
    pub visited: u32,
    /// The length of the route traced so far.
    pub route: u32,
    /// Whether a generator has taken away all the inner walls, so that an unmarked edge is open.
    pub cleared: bool,
    /// Where the walker came from, unless it has turned on the spot or not moved yet.
    pub(super) came_from: Option<Spot>,
    /// The way it faces in that case, in eighths of a turn clockwise from up.
    pub(super) facing: u8,
    /// How often a place has joined the frontier.
    pub(super) queued: u32,
}

impl Status {
    pub(super) fn at_start(maze: &Maze) -> Self {
        let (start, facing) = (Spot::Cell(maze.start), 2 * maze.facing() as u8);
        Self { walker: Some(start), focus: start, facing, ..Self::default() }
    }
}

/// What a run has done to each cell and edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(super) layout: Layout,
    pub(super) unit: Unit,
    /// Whether it counts cells in tiles, so that a move takes two steps.
    pub(super) is_halved: bool,
    pub(super) tunnels: Option<Bits>,
    /// By the grid's numbers: the cells, and then the edges unless it is a tile map.
    marks: Vec<Mark>,
    notes: HashMap<u32, Note>,
    pub(super) search: Option<Search>,
    /// For a search, one more than each visited cell's distance.
    pub(super) distances: Vec<u32>,
    pub(super) waiting: HashMap<Position, Waiting>,
    pub(super) status: Status,
    /// The marks that have changed, while somebody asks for them and they are few.
    changed: Option<Vec<u32>>,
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
    Distance(u32, u32),
    Waiting(Position, Option<Waiting>),
    Note(u32, Box<Note>),
}

impl Scene {
    pub(super) fn of(maze: &Maze, search: Option<Search>) -> Result<Self, Error> {
        let scene = Self::new(maze.layout, maze.unit, search)?;
        Ok(Self { is_halved: maze.has_two_tiles_a_step(), tunnels: maze.tunnels.clone(), ..scene })
    }

    pub(super) fn new(layout: Layout, unit: Unit, search: Option<Search>) -> Result<Self, Error> {
        // Each cell has about four places to mark.
        let places = 4 * u128::from(layout.cell_count());
        if places > MAX_CELLS.into() {
            return Err(Error::TooLarge(places));
        }
        let (cells, edges) = with_grid!(layout, grid => (grid.slots(), grid.edges()));
        let marks = vec![Mark::None; cells + if unit == Unit::Cell { edges } else { 0 }];
        let distances = vec![0; if search.is_some() { cells } else { 0 }];
        let (notes, waiting, status) = Default::default();
        Ok(Self {
            layout,
            unit,
            is_halved: false,
            tunnels: None,
            marks,
            notes,
            search,
            distances,
            waiting,
            status,
            changed: None,
        })
    }

    /// The same grid with nothing on it. This one is left empty, so that there are never two.
    pub(super) fn cleared(&mut self) -> Self {
        (self.marks, self.distances) = Default::default();
        let scene = Self::new(self.layout, self.unit, self.search).expect("it was made before");
        Self { is_halved: self.is_halved, tunnels: self.tunnels.take(), ..scene }
    }

    /// Where the run stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The steps that a move from cell to cell takes. Square cells count in tiles, where it is two.
    pub fn steps_a_move(&self) -> u32 {
        1 + u32::from(self.is_halved)
    }

    /// What a spot shows.
    pub fn look(&self, spot: Spot) -> Look<'_> {
        let Some(index) = self.index(spot) else { return Look::default() };
        let note = self.notes.get(&index);
        let label = note.and_then(|note| str::from_utf8(&note.label).ok()).unwrap_or_default();
        let (mark, tint) = (self.marks[index as usize], note.and_then(|note| note.tint));
        Look { mark, tint, label: label.trim_end_matches('\0') }
    }

    /// What the algorithm did on a spot.
    #[inline]
    pub fn mark(&self, spot: Spot) -> Mark {
        self.index(spot).map_or(Mark::None, |index| self.marks[index as usize])
    }

    /// The way that the walker faces, in degrees clockwise from up.
    pub fn heading(&self, maze: &Maze) -> f64 {
        let Status { walker, came_from, facing, .. } = self.status;
        let behind = || {
            let side = maze.behind_start();
            (self.layout.shape() != Shape::Square && self.layout.has_side(maze.start, side))
                .then(|| self.layout.edge(maze.start, side))
        };
        let Some((to, from)) = walker.zip(came_from.or_else(behind)) else {
            return 45.0 * f64::from(facing);
        };
        let (to, from) = (self.layout.point(to), self.layout.point(from));
        libm::atan2(to.x - from.x, from.y - to.y).to_degrees().rem_euclid(360.0)
    }

    /// The wall, post or wall tile that the walker has its hand on.
    pub fn under_hand(&self, maze: &Maze) -> Option<Spot> {
        let (layout, hand) = (&self.layout, self.status.hand?);
        let side_of = |at: Position, spot: Spot| match spot {
            Spot::Cell(other) => {
                (0..layout.sides()).find(|&side| maze.neighbor(at, side) == Some(other))
            }
            Spot::Edge(..) | Spot::Corner(..) => {
                (0..layout.sides()).find(|&side| layout.edge(at, side) == spot)
            }
        };
        match (self.status.walker?, self.status.came_from) {
            (_, None) => maze.first_under_hand(hand),
            (Spot::Cell(at), Some(from)) => maze.under_hand(at, side_of(at, from)?, hand),
            // In a passage, it is on the post at that side.
            (passage, Some(from)) => {
                let side = side_of(from.cell(), passage)?;
                let corner = if hand == Hand::Right {
                    side
                } else {
                    (side + layout.sides() - 1) % layout.sides()
                };
                Some(Spot::Corner(from.cell(), corner as u8))
            }
        }
    }

    #[inline]
    pub(super) fn index(&self, spot: Spot) -> Option<u32> {
        let at = Some(spot.cell()).filter(|&at| self.layout.contains(at))?;
        let index = with_grid!(self.layout, grid => match spot {
            Spot::Cell(_) => grid.cell(at),
            Spot::Edge(_, side) if self.unit == Unit::Cell => grid.slots() + grid.edge(grid.cell(at), side.into()),
            Spot::Edge(..) | Spot::Corner(..) => return None,
        });
        Some(index as u32)
    }

    pub(super) fn note(&self, index: u32) -> Note {
        self.notes.get(&index).copied().unwrap_or_default()
    }

    pub(super) fn take_changes(&mut self) -> Option<Vec<Position>> {
        let slots = with_grid!(self.layout, grid => grid.slots());
        let cells = self.changed.replace(Vec::new())?.into_iter();
        Some(
            cells
                .map(|index| self.layout.position(index as usize % slots))
                .filter(|&at| self.layout.contains(at))
                .collect(),
        )
    }

    pub(super) fn exchange(&mut self, change: &mut Change) {
        /// With more changes than this share of the marks, it is quicker to draw everything.
        const FEW: usize = 16;
        if let (
            Some(changed),
            Change::Mark(index, _) | Change::Distance(index, _) | Change::Note(index, _),
        ) = (&mut self.changed, &*change)
        {
            changed.push(*index);
            self.changed.take_if(|changed| changed.len() > self.marks.len() / FEW);
        }
        match change {
            Change::Mark(index, mark) => std::mem::swap(&mut self.marks[*index as usize], mark),
            Change::Distance(index, distance) => {
                std::mem::swap(&mut self.distances[*index as usize], distance)
            }
            Change::Waiting(at, waiting) => {
                *waiting = match *waiting {
                    Some(waiting) => self.waiting.insert(*at, waiting),
                    None => self.waiting.remove(at),
                };
            }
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
