//! What is drawn between the posts of a lattice.

use std::{hint::select_unpredictable, ops::Range};

use wallhug_core::{Direction, Position};

use super::{
    lattice::Lattice,
    symbols::{ACROSS, DOWN, RIGHT, UPRIGHT},
};
use crate::error::{Error, Result};

/// Beside the arms of its symbols, a wall has a bit for a blank, and one for a blank in its middle.
const BLANK: u8 = 1 << 4;
const BLANK_MIDDLE: u8 = 1 << 5;

/// The walls that run rightward from each post, or those that run downward.
pub(super) struct Strokes<'a> {
    lattice: &'a Lattice<'a>,
    is_across: bool,
    /// The arms that make a wall.
    ways: u8,
    /// The steps from a post to the middle of its wall.
    middle: Range<u32>,
    /// A row of walls for each row of posts.
    walls: Vec<Vec<u8>>,
}

impl<'a> Strokes<'a> {
    pub fn new(lattice: &'a Lattice<'a>, is_across: bool) -> Self {
        let Lattice { sheet, columns, rows, is_underscored, .. } = *lattice;
        let pitch = if is_across { columns.pitch } else { rows.pitch + u32::from(is_underscored) };
        // Where posts stand side by side, their own arms are the walls.
        let (steps, middle, ways) = match pitch {
            1 => (0..1, 0..0, if is_across { RIGHT } else { DOWN }),
            _ => (
                1..pitch,
                pitch / 2..pitch.div_ceil(2) + 1,
                if is_across { ACROSS } else { UPRIGHT },
            ),
        };
        let mut strokes = Self { lattice, is_across, ways, middle, walls: Vec::new() };
        let mut bits = lattice.arms;
        for y in 0..=rows.cells {
            let mut walls = vec![0; columns.cells as usize + 1];
            for step in steps.clone() {
                bits[usize::from(b' ')] =
                    if strokes.middle.contains(&step) { BLANK | BLANK_MIDDLE } else { BLANK };
                let first = strokes.place(Position::new(0, y), step);
                let row = sheet.symbols.get(first.y as usize).map_or(&[][..], |row| row);
                for (x, wall) in walls.iter_mut().enumerate() {
                    let symbol = row.get(first.x as usize + x * columns.pitch as usize);
                    *wall |= bits[usize::from(symbol.copied().unwrap_or(b' '))];
                }
            }
            strokes.walls.push(walls);
        }
        strokes
    }

    /// The place that lies so many steps along the wall from a post.
    fn place(&self, post: Position, step: u32) -> Position {
        let (x, y) = (self.lattice.columns.line(post.x), self.lattice.rows.line(post.y));
        if self.is_across { Position::new(x + step, y) } else { Position::new(x, y + step) }
    }

    /// Whether no wall has both a stroke and a blank.
    pub fn are_whole(&self) -> bool {
        let is_broken = |wall: u8| (wall & (ACROSS | UPRIGHT) != 0) & (wall & BLANK != 0);
        !self.walls.iter().any(|row| row.iter().fold(false, |any, &wall| any | is_broken(wall)))
    }

    /// Whether a cell has a wall on a side along which these run.
    #[inline(always)]
    pub fn is_wall(&self, cell: Position, side: Direction) -> Result<bool> {
        let is_far = matches!(side, Direction::Right | Direction::Down);
        let post = if is_far { cell.step(side) } else { cell };
        let wall = self.walls[post.y as usize][post.x as usize];
        let is_drawn = wall & self.ways != 0;
        // A mark may be written over the middle of a wall, but no blank. Whether a wall is drawn is a
        // coin toss, so nothing branches on that alone.
        if wall & select_unpredictable(is_drawn, BLANK_MIDDLE, 0) != 0 {
            Err(self.gap(post))
        } else {
            Ok(is_drawn)
        }
    }

    #[cold]
    fn gap(&self, post: Position) -> Error {
        let (sheet, mut middle) =
            (self.lattice.sheet, self.middle.clone().map(|it| self.place(post, it)));
        let blank = middle.find(|&at| sheet.get(at) == b' ').unwrap_or_default();
        sheet.error(blank, "this wall is drawn only in part")
    }
}
