//! Gives a booklet's mazes their levels, and notices those that are too fine.

use std::fmt;

use wallhug_draw::Length;
#[cfg(feature = "pdf")]
use wallhug_draw::pdf::{Booklet, Puzzle};

#[cfg(feature = "pdf")]
use crate::{entry::Entry, error::Result};

/// A pencil line needs cells of about so many millimetres, to stay off the walls.
const PENCIL: f64 = 2.5;

/// The mazes of a booklet that are too fine for a pencil. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TooFine {
    /// The number of the first, counted from 1.
    pub first: u64,
    /// How many there are.
    pub count: u64,
    /// The finest cells of all.
    pub finest: Length,
}

impl fmt::Display for TooFine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => write!(f, "maze {} is too fine for a pencil: its cells are", self.first),
            count => write!(
                f,
                "{count} mazes, from maze {} on, are too fine for a pencil: cells are down to",
                self.first
            ),
        }?;
        let finest = (self.finest.millimetres() * 10.0).floor() / 10.0;
        write!(
            f,
            " {finest} mm wide, and {PENCIL} mm is comfortable; use fewer cells, or larger or wider paper"
        )
    }
}

#[cfg(feature = "pdf")]
pub(super) struct Book {
    pub booklet: Booklet,
    /// Whether the mazes grow from the first to the last.
    pub is_rising: bool,
    pub too_fine: Option<TooFine>,
}

#[cfg(feature = "pdf")]
impl Book {
    /// Adds maze `number` of `count`.
    pub fn push(
        &mut self,
        entry: &Entry,
        [number, count]: [u64; 2],
        small_print: &[String],
    ) -> Result<()> {
        const LEVELS: u64 = 5;
        let stage = self
            .is_rising
            .then(|| format!("Level {}", 1 + (number - 1) * LEVELS.min(count) / count));
        let difficulty = entry.true_origin().and_then(|origin| origin.options().difficulty);
        let difficulty = difficulty.map(|it| it.name()[..1].to_uppercase() + &it.name()[1..]);
        let level = &stage.into_iter().chain(difficulty).collect::<Vec<_>>().join(" · ");
        let cell = self.booklet.push(Puzzle {
            maze: &entry.maze,
            route: entry.route.as_ref(),
            level,
            small_print,
        })?;
        if cell.millimetres() < PENCIL {
            let fine =
                self.too_fine.get_or_insert(TooFine { first: number, count: 0, finest: cell });
            (fine.count, fine.finest) = (fine.count + 1, Length(fine.finest.0.min(cell.0)));
        }
        Ok(())
    }
}
