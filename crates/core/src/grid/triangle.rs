use super::{Cell, Geometry, Grid, NOWHERE, Side, Square};
use crate::grid::position::{Point, Position};

/// Triangles that point up where x + y is even, and down elsewhere.
///
/// ```text
///     /\‾‾/\
///    /__\/__\
///    \  /\  /
///     \/__\/
/// ```
///
/// As a graph this is the square grid, with each cell lacking the side that it points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Triangle(Square);

const HALF_BASE: f64 = 0.75;
const HEIGHT: f64 = 1.299_038_105_676_658;

impl Triangle {
    pub fn new(width: u32, height: u32) -> Self {
        // With an odd stride, the parity of a cell's number says which way it points.
        Self(Square::new(width.next_multiple_of(2), height))
    }
}

fn points_up(at: Position) -> bool {
    (at.x + at.y).is_multiple_of(2)
}

impl Grid for Triangle {
    const SIDES: usize = Square::SIDES;
    const PLANES: &[Side] = Square::PLANES;
    const COMPASS: [Side; 4] = Square::COMPASS;

    #[inline(always)]
    fn slots(self) -> usize {
        self.0.slots()
    }

    #[inline(always)]
    fn cell(self, at: Position) -> Cell {
        self.0.cell(at)
    }

    #[inline(always)]
    fn position(self, cell: Cell) -> Position {
        self.0.position(cell)
    }

    #[inline(always)]
    fn neighbor(self, cell: Cell, side: Side) -> Cell {
        let missing = [Square::SOUTH, Square::NORTH][cell % 2];
        std::hint::select_unpredictable(side == missing, NOWHERE, self.0.neighbor(cell, side))
    }

    #[inline(always)]
    fn edge(self, cell: Cell, side: Side) -> usize {
        self.0.edge(cell, side)
    }

    #[inline(always)]
    fn beside(self, cell: Cell, at: Position, side: Side) -> Position {
        self.0.beside(cell, at, side)
    }

    #[inline(always)]
    fn least_moves(columns: u32, rows: u32) -> u32 {
        Square::least_moves(columns, rows)
    }
}

impl Geometry for Triangle {
    fn extent(self, width: u32, height: u32) -> Point {
        Point::new(f64::from(width + 1) * HALF_BASE, f64::from(height) * HEIGHT)
    }

    fn center(self, at: Position) -> Point {
        let thirds = if points_up(at) { 2.0 } else { 1.0 };
        Point::new(f64::from(at.x + 1) * HALF_BASE, (f64::from(at.y) + thirds / 3.0) * HEIGHT)
    }

    fn wall(self, at: Position, side: Side, line: &mut Vec<Point>) {
        // A square's corners, with the two at the tip pinched together.
        let corners = match points_up(at) {
            true => [(1, 0), (1, 0), (2, 1), (0, 1)],
            false => [(0, 0), (2, 0), (1, 1), (1, 1)],
        };
        let ends = [corners[side], corners[(side + 1) % 4]];
        if ends[0] != ends[1] {
            line.extend(ends.map(|(x, y)| {
                Point::new(f64::from(at.x + x) * HALF_BASE, f64::from(at.y + y) * HEIGHT)
            }));
        }
    }
}
