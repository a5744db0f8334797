//! Openings in the border of a square maze.

use crate::{
    grid::{
        layout::Shape,
        position::{Direction, Position},
    },
    maze::{Door, Maze, Unit},
};

/// An opening in a maze's border, however wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// In a tile map the gap itself; in a maze of cells, the cell inside it.
    pub at: Position,
    /// The way into the maze.
    pub inward: Direction,
}

impl Maze {
    /// The openings in the border, in reading order. A map that has no border has none.
    pub fn gaps(&self) -> Vec<Gap> {
        let is_open = |&(at, outward): &(Position, Direction)| match self.unit {
            Unit::Tile => self.contains(at),
            Unit::Cell => self.doors.binary_search(&Door { at, side: outward as usize }).is_ok(),
        };
        let open = self.border().filter(is_open).count();
        let Some(wall) = self.border().position(|place| !is_open(&place)) else {
            return Vec::new();
        };
        if open == 0 || (open > 2 && open * 3 > self.border().count()) {
            return Vec::new();
        }
        // Going round from a wall keeps a gap at the top left corner in one piece.
        let (mut gaps, mut run) = (Vec::new(), Vec::new());
        for place in self.border().skip(wall).chain(self.border().take(wall + 1)) {
            if is_open(&place) {
                run.push(place);
            } else if !run.is_empty() {
                let corner = run.windows(2).find(|pair| pair[0].1 != pair[1].1).map(|pair| pair[0]);
                run.sort_by_key(|&(at, _)| at);
                let (at, outward) = corner.unwrap_or(run[(run.len() - 1) / 2]);
                gaps.push(Gap { at, inward: outward.turned(2) });
                run.clear();
            }
        }
        gaps.sort_by_key(|gap| match self.unit {
            Unit::Cell => Unit::Cell.to_tile(gap.at).step(gap.inward.turned(2)),
            Unit::Tile => gap.at,
        });
        gaps
    }

    /// The outer sides of the outermost squares, clockwise from the top left.
    pub(crate) fn border(&self) -> impl Iterator<Item = (Position, Direction)> + use<> {
        let (width, height) = match self.layout.shape() {
            Shape::Square => (self.width(), self.height()),
            Shape::Hex | Shape::Triangle | Shape::Circle => (0, 0),
        };
        let top = (0..width).map(|x| (Position::new(x, 0), Direction::Up));
        let right = (0..height).map(move |y| (Position::new(width - 1, y), Direction::Right));
        let bottom = (0..width).rev().map(move |x| (Position::new(x, height - 1), Direction::Down));
        let left = (0..height).rev().map(|y| (Position::new(0, y), Direction::Left));
        top.chain(right).chain(bottom).chain(left)
    }

    /// The way into the maze from a place that is in a door, or in the border between two walls.
    pub(crate) fn inward_from(&self, at: Position) -> Option<Direction> {
        let is_way_out = |&outward: &Direction| match self.unit {
            Unit::Cell => self.doors.contains(&Door { at, side: outward as usize }),
            Unit::Tile => {
                let is_wall = |tile| self.layout.contains(tile) && !self.contains(tile);
                !self.layout.contains(at.step(outward))
                    && [1, 3].iter().all(|&turn| is_wall(at.step(outward.turned(turn))))
            }
        };
        let outward = Direction::ALL.iter().copied().find(is_way_out);
        outward.filter(|_| self.layout.shape() == Shape::Square).map(|outward| outward.turned(2))
    }
}
