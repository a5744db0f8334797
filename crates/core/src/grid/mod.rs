//! The shapes that cells can have. Algorithms see only [`Grid`], and drawing only [`Geometry`].

pub(crate) mod bits;
mod circle;
mod hex;
pub(crate) mod layout;
pub(crate) mod position;
pub(crate) mod spot;
mod square;
pub(crate) mod stack;
mod triangle;
mod weave;

pub(crate) use {circle::Circle, hex::Hex, square::Square, triangle::Triangle, weave::Weave};

use crate::grid::{
    bits::{Bits, ones},
    position::{Direction, Point, Position},
};

/// A cell's number. The numbers include padding, which is never part of a maze, so that every
/// real cell has a neighbour on every side and no algorithm checks for the border.
pub(crate) type Cell = usize;
/// One of a cell's sides, counted clockwise.
pub(crate) type Side = usize;
/// A set of sides, a bit each.
pub(crate) type Sides = usize;

/// The neighbour on a side that a cell lacks.
const NOWHERE: Cell = 0;

pub(crate) trait Grid: Copy {
    const SIDES: usize;
    /// The side that each plane of edge bits stands for.
    const PLANES: &'static [Side];
    /// The side that counts as up, right, down and left.
    const COMPASS: [Side; 4];
    /// Whether the edges of consecutive cells are consecutive, so that a word holds 64 of them.
    const REGULAR: bool = true;
    /// Whether every cell's neighbour on a side is the same distance away in number.
    const STRIDED: bool = false;

    /// A bound on cell numbers, with a word to spare.
    fn slots(self) -> usize;
    fn cell(self, at: Position) -> Cell;
    fn position(self, cell: Cell) -> Position;
    fn neighbor(self, cell: Cell, side: Side) -> Cell;
    /// The number of the edge on a side: the same from both its cells.
    fn edge(self, cell: Cell, side: Side) -> usize;
    /// The fewest moves that can cross so many columns and rows.
    fn least_moves(columns: u32, rows: u32) -> u32;

    /// The neighbour's side that leads back.
    #[inline(always)]
    fn back(self, _cell: Cell, side: Side) -> Side {
        (side + Self::SIDES / 2) % Self::SIDES
    }

    /// The position of a neighbour, for grids that know it without dividing.
    #[inline(always)]
    fn beside(self, cell: Cell, _at: Position, side: Side) -> Position {
        self.position(self.neighbor(cell, side))
    }

    /// Whether the edge on a side is part of a crossing, over it or under it.
    fn is_at_crossing(self, _cell: Cell, _side: Side) -> bool {
        false
    }

    fn edges(self) -> usize {
        Self::PLANES.len() * self.slots()
    }

    fn side_facing(direction: Direction) -> Side {
        Self::COMPASS[direction as usize]
    }

    /// The sides of a cell whose neighbours are in a set.
    #[inline(always)]
    fn sides_toward(self, cell: Cell, cells: &Bits) -> Sides {
        sides_where::<Self>(|side| cells.get(self.neighbor(cell, side)))
    }

    /// The sides of a cell whose edges are in a set.
    #[inline(always)]
    fn sides_through(self, cell: Cell, edges: &Bits) -> Sides {
        sides_where::<Self>(|side| edges.get(self.edge(cell, side)))
    }

    /// A set of cells 64 at a time: the first one's number, and which of the 64 are in the set.
    #[inline(always)]
    fn words(self, cells: &Bits) -> impl Iterator<Item = (Cell, u64)> {
        let firsts = (self.cell(Position::default())..self.slots() - 64).step_by(64);
        firsts.map(|first| (first, cells.word_at(first))).filter(|&(_, cells)| cells != 0)
    }

    /// For the cells `first + i` of each bit `i` in `cells`, whether their edge on a side is in a set.
    #[inline(always)]
    fn edge_word(self, edges: &Bits, first: Cell, cells: u64, side: Side) -> u64 {
        if Self::REGULAR {
            return edges.word_at(self.edge(first, side)) & cells;
        }
        ones(cells).map(|bit| u64::from(edges.get(self.edge(first + bit, side))) << bit).sum()
    }

    /// Every edge between two cells of a set.
    fn edges_among(self, cells: &Bits) -> Bits {
        let mut edges = Bits::new(self.edges());
        for cell in cells.ones() {
            for &side in Self::PLANES {
                if cells.get(self.neighbor(cell, side)) {
                    edges.set(self.edge(cell, side));
                }
            }
        }
        edges
    }
}

#[inline(always)]
fn sides_where<G: Grid>(test: impl Fn(Side) -> bool) -> Sides {
    let mut sides = 0;
    for side in 0..G::SIDES {
        sides |= usize::from(test(side)) << side;
    }
    sides
}

/// Where a grid lies on the page. Corridors are about one unit wide, and y points down.
pub(crate) trait Geometry: Copy {
    /// The far corner of the box round a grid of so many columns and rows.
    fn extent(self, width: u32, height: u32) -> Point;
    fn center(self, at: Position) -> Point;
    /// Adds the line along a side, clockwise round the cell; nothing for a side that the cell lacks.
    fn wall(self, at: Position, side: Side, line: &mut Vec<Point>);

    /// Continues a line from the centre of a cell to that of its neighbour.
    fn passage(self, _from: Position, to: Position, line: &mut Vec<Point>) {
        line.push(self.center(to));
    }
}

/// Divides cell numbers by a row length. A multiplication is several times faster than `/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Divider {
    divisor: usize,
    reciprocal: u64,
}

impl Divider {
    fn new(divisor: usize) -> Self {
        Self { divisor, reciprocal: u64::MAX / divisor as u64 + 1 }
    }

    /// The quotient and remainder; exact while dividend × divisor stays below 2⁶⁴.
    #[inline(always)]
    fn split(self, dividend: usize) -> (usize, usize) {
        let quotient = ((u128::from(self.reciprocal) * dividend as u128) >> 64) as usize;
        (quotient, dividend.wrapping_sub(quotient.wrapping_mul(self.divisor)))
    }
}
