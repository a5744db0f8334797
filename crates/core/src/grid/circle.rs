use std::f64::consts::TAU;

use super::{Cell, Geometry, Grid, NOWHERE, Side};
use crate::grid::position::{Point, Position};

/// Rings round a centre cell. A ring has twice the cells of the one inside it where they would
/// otherwise grow too wide.
///
/// ```text
///     0 │ 1       outward
///    ───┴───
///   4│     │2     clockwise →
///    ───────
///       3         inward
/// ```
///
/// Side 1 exists only where the next ring doubles. All six sides of the centre lead outward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Circle {
    rings: u32,
    /// Each ring has `1 << shift` slots.
    shift: u32,
}

const CLOCKWISE: Side = 2;
const INWARD: Side = 3;
const COUNTERCLOCKWISE: Side = 4;

impl Circle {
    pub fn new(rings: u32) -> Self {
        Self { rings, shift: Self::ring_len(rings - 1).next_power_of_two().ilog2() }
    }

    /// 1, 6, 12, 24, 24, 24, 48, …: doubling at rings 3, 6, 12 keeps cells 0.8 to 1.6 wide.
    #[inline(always)]
    pub fn ring_len(ring: u32) -> u64 {
        match ring {
            0..3 => [1, 6, 12][ring as usize],
            _ => 24 << (ring / 3).ilog2(),
        }
    }

    /// The number of cells in so many rings.
    pub fn cells(rings: u32) -> u128 {
        let (mut total, mut ring) = (0, 0);
        while ring < rings {
            let next = if ring < 3 { ring + 1 } else { ring.saturating_mul(2).min(rings) };
            total += u128::from(next - ring) * u128::from(Self::ring_len(ring));
            ring = next;
        }
        total
    }

    /// How many cells of the next ring lie on one cell of this.
    #[inline(always)]
    fn children(ring: u32) -> u32 {
        match ring {
            0 => 6,
            _ => 1 + u32::from(Self::ring_len(ring + 1) > Self::ring_len(ring)),
        }
    }

    fn point(self, radius: f64, turns: f64) -> Point {
        // libm gives the same bits on every platform, and masks depend on these points.
        let (sin, cos) = libm::sincos(turns * TAU);
        let middle = f64::from(self.rings);
        Point::new(middle + radius * sin, middle - radius * cos)
    }

    fn arc(self, radius: f64, from: f64, to: f64, line: &mut Vec<Point>) {
        let pieces = ((to - from).abs() * 50.0 * radius.sqrt()).ceil().max(1.0);
        let turns = (0..=pieces as u32).map(|piece| from + (to - from) * f64::from(piece) / pieces);
        line.extend(turns.map(|turns| self.point(radius, turns)));
    }
}

/// The share of a full turn from the top to a point `part` of the way along a cell.
fn turns(at: Position, part: f64) -> f64 {
    (f64::from(at.x) + part) / Circle::ring_len(at.y) as f64
}

fn middle_radius(at: Position) -> f64 {
    if at.y == 0 { 0.0 } else { f64::from(at.y) + 0.5 }
}

impl Grid for Circle {
    const SIDES: usize = 6;
    const PLANES: &[Side] = &[CLOCKWISE, INWARD];
    const COMPASS: [Side; 4] = [0, CLOCKWISE, INWARD, COUNTERCLOCKWISE];
    const REGULAR: bool = false;

    #[inline(always)]
    fn slots(self) -> usize {
        ((self.rings as usize + 1) << self.shift).next_multiple_of(64) + 64
    }

    #[inline(always)]
    fn cell(self, at: Position) -> Cell {
        ((at.y as usize + 1) << self.shift) + at.x as usize
    }

    #[inline(always)]
    fn position(self, cell: Cell) -> Position {
        let x = cell & ((1 << self.shift) - 1);
        Position::new(x as u32, ((cell >> self.shift) as u32).saturating_sub(1))
    }

    #[inline(always)]
    fn neighbor(self, cell: Cell, side: Side) -> Cell {
        let Position { x, y } = self.position(cell);
        let (last, children) = (Self::ring_len(y) as u32 - 1, Self::children(y));
        let at = match side {
            _ if side < children as usize && y + 1 < self.rings => {
                (x * children + side as u32, y + 1)
            }
            _ if y == 0 => return NOWHERE,
            CLOCKWISE => (if x == last { 0 } else { x + 1 }, y),
            COUNTERCLOCKWISE => (if x == 0 { last } else { x - 1 }, y),
            INWARD if y == 1 => (0, 0),
            INWARD => (x >> (Self::children(y - 1) - 1), y - 1),
            _ => return NOWHERE,
        };
        self.cell(at.into())
    }

    #[inline(always)]
    fn edge(self, cell: Cell, side: Side) -> usize {
        let in_ring = self.position(cell).y > 0;
        match side {
            CLOCKWISE if in_ring => cell,
            COUNTERCLOCKWISE if in_ring => self.neighbor(cell, side),
            INWARD if in_ring => self.slots() + cell,
            _ => self.slots() + self.neighbor(cell, side),
        }
    }

    #[inline(always)]
    fn back(self, cell: Cell, side: Side) -> Side {
        let Position { x, y } = self.position(cell);
        match side {
            CLOCKWISE if y > 0 => COUNTERCLOCKWISE,
            COUNTERCLOCKWISE if y > 0 => CLOCKWISE,
            INWARD if y == 1 => x as Side,
            INWARD if y > 1 => (x & (Self::children(y - 1) - 1)) as Side,
            _ => INWARD,
        }
    }

    #[inline(always)]
    fn least_moves(_columns: u32, rows: u32) -> u32 {
        rows
    }
}

impl Geometry for Circle {
    fn extent(self, _width: u32, rings: u32) -> Point {
        Point::new(2.0 * f64::from(rings), 2.0 * f64::from(rings))
    }

    fn center(self, at: Position) -> Point {
        self.point(middle_radius(at), turns(at, 0.5))
    }

    fn wall(self, at: Position, side: Side, line: &mut Vec<Point>) {
        let (inner, outer) = (f64::from(at.y), f64::from(at.y + 1));
        let children = if at.y > 0 && at.y + 1 == self.rings { 1 } else { Self::children(at.y) };
        let part = |side: Side| turns(at, side as f64 / f64::from(children));
        match side {
            _ if side < children as usize => self.arc(outer, part(side), part(side + 1), line),
            CLOCKWISE => {
                line.extend([outer, inner].map(|radius| self.point(radius, turns(at, 1.0))))
            }
            INWARD => self.arc(inner, turns(at, 1.0), turns(at, 0.0), line),
            COUNTERCLOCKWISE => {
                line.extend([inner, outer].map(|radius| self.point(radius, turns(at, 0.0))))
            }
            _ => {}
        }
    }

    fn passage(self, from: Position, to: Position, line: &mut Vec<Point>) {
        let (start, end) = (turns(from, 0.5), turns(to, 0.5));
        if from.y == to.y {
            // Across the top, the short way round.
            self.arc(middle_radius(to), start, end - (end - start).round(), line);
        } else {
            // The turn is made in the inner ring, so that the line crosses between rings squarely.
            self.arc(middle_radius(from.min(to)), start, end, line);
            line.push(self.center(to));
        }
    }
}
