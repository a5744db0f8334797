use super::{Cell, Divider, Geometry, Grid, Side};
use crate::grid::{
    bits::Bits,
    position::{Direction, Point, Position},
};

/// Squares, with a row of padding above and below and one slot of it after each row.
///
/// ```text
///   · · · ·        0
///   a b c ·      3 ▢ 1
///   d e f ·        2
///   · · · ·
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    rows: Divider,
    slots: usize,
}

impl Square {
    pub const NORTH: Side = 0;
    pub const EAST: Side = 1;
    pub const SOUTH: Side = 2;

    pub fn new(width: u32, height: u32) -> Self {
        let stride = width as usize + 1;
        let slots = (stride * (height as usize + 2)).next_multiple_of(64) + 64;
        Self { rows: Divider::new(stride), slots }
    }

    #[inline(always)]
    pub fn stride(self) -> usize {
        self.rows.divisor
    }
}

impl Grid for Square {
    const SIDES: usize = 4;
    const PLANES: &[Side] = &[Self::EAST, Self::SOUTH];
    const STRIDED: bool = true;
    const COMPASS: [Side; 4] = [0, 1, 2, 3];

    #[inline(always)]
    fn slots(self) -> usize {
        self.slots
    }

    #[inline(always)]
    fn cell(self, at: Position) -> Cell {
        (at.y as usize + 1) * self.stride() + at.x as usize
    }

    #[inline(always)]
    fn position(self, cell: Cell) -> Position {
        let (row, x) = self.rows.split(cell);
        Position::new(x as u32, (row as u32).wrapping_sub(1))
    }

    #[inline(always)]
    fn neighbor(self, cell: Cell, side: Side) -> Cell {
        let stride = self.stride() as isize;
        cell.wrapping_add_signed([-stride, 1, stride, -1][side % 4])
    }

    #[inline(always)]
    fn edge(self, cell: Cell, side: Side) -> usize {
        let (stride, south) = (self.stride() as isize, self.slots as isize);
        cell.wrapping_add_signed([south - stride, 0, south, -1][side % 4])
    }

    #[inline(always)]
    fn back(self, _cell: Cell, side: Side) -> Side {
        side ^ 2
    }

    #[inline(always)]
    fn beside(self, _cell: Cell, at: Position, side: Side) -> Position {
        at.step(Direction::Up.turned(side))
    }

    #[inline(always)]
    fn least_moves(columns: u32, rows: u32) -> u32 {
        columns.wrapping_add(rows)
    }

    fn edges_among(self, cells: &Bits) -> Bits {
        let mut edges = Bits::new(self.edges());
        for (index, &word) in cells.words().iter().enumerate().filter(|(_, word)| **word != 0) {
            for &side in Self::PLANES {
                let neighbors = cells.word_at(self.neighbor(index * 64, side));
                edges.set_word(self.edge(index * 64, side), word & neighbors);
            }
        }
        edges
    }
}

impl Geometry for Square {
    fn extent(self, width: u32, height: u32) -> Point {
        Point::new(width.into(), height.into())
    }

    fn center(self, at: Position) -> Point {
        Point::new(f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)
    }

    fn wall(self, at: Position, side: Side, line: &mut Vec<Point>) {
        const CORNERS: [(f64, f64); 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        line.extend([side, (side + 1) % 4].map(|corner| self.center(at).moved(CORNERS[corner])));
    }
}
