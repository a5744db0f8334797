use super::{Cell, Divider, Geometry, Grid, Side};
use crate::grid::position::{Point, Position};

/// Hexagons in rows, the odd rows half a cell to the right.
///
/// ```text
///    a   b   c         5 /\ 0
///      d   e   f      4 |  | 1
///    g   h   i         3 \/ 2
/// ```
///
/// Each pair of rows starts one slot early, which puts every neighbour at a fixed offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hex {
    stride: usize,
    row_pairs: Divider,
    slots: usize,
}

/// From a hexagon's centre to a corner: 1/√3.
const RADIUS: f64 = 0.577_350_269_189_625_8;

impl Hex {
    pub fn new(width: u32, height: u32) -> Self {
        let stride = width as usize + 2;
        let slots = (stride * (height as usize + 2)).next_multiple_of(64) + 64;
        Self { stride, row_pairs: Divider::new(2 * stride - 1), slots }
    }
}

impl Grid for Hex {
    const SIDES: usize = 6;
    const PLANES: &[Side] = &[1, 2, 3];
    const STRIDED: bool = true;
    const COMPASS: [Side; 4] = [0, 1, 3, 4];

    #[inline(always)]
    fn slots(self) -> usize {
        self.slots
    }

    #[inline(always)]
    fn cell(self, at: Position) -> Cell {
        (at.y as usize + 1) * self.stride + at.x as usize - at.y as usize / 2
    }

    #[inline(always)]
    fn position(self, cell: Cell) -> Position {
        let (pair, rest) = self.row_pairs.split(cell.saturating_sub(self.stride));
        let odd = usize::from(rest >= self.stride);
        Position::new((rest - odd * self.stride) as u32, (2 * pair + odd) as u32)
    }

    #[inline(always)]
    fn neighbor(self, cell: Cell, side: Side) -> Cell {
        let stride = self.stride as isize;
        cell.wrapping_add_signed([1 - stride, 1, stride, stride - 1, -1, -stride][side])
    }

    #[inline(always)]
    fn edge(self, cell: Cell, side: Side) -> usize {
        let (stride, plane) = (self.stride as isize, self.slots as isize);
        cell.wrapping_add_signed(
            [2 * plane + 1 - stride, 0, plane, 2 * plane, -1, plane - stride][side],
        )
    }

    #[inline(always)]
    fn least_moves(columns: u32, rows: u32) -> u32 {
        columns.max(rows)
    }
}

impl Geometry for Hex {
    fn extent(self, width: u32, height: u32) -> Point {
        let overhang = if height > 1 { 0.5 } else { 0.0 };
        Point::new(f64::from(width) + overhang, (1.5 * f64::from(height) + 0.5) * RADIUS)
    }

    fn center(self, at: Position) -> Point {
        let shift = f64::from(at.y % 2) / 2.0;
        Point::new(f64::from(at.x) + 0.5 + shift, (1.5 * f64::from(at.y) + 1.0) * RADIUS)
    }

    fn wall(self, at: Position, side: Side, line: &mut Vec<Point>) {
        const HALF: f64 = RADIUS / 2.0;
        const CORNERS: [(f64, f64); 6] =
            [(0.0, -RADIUS), (0.5, -HALF), (0.5, HALF), (0.0, RADIUS), (-0.5, HALF), (-0.5, -HALF)];
        line.extend([side, (side + 1) % 6].map(|corner| self.center(at).moved(CORNERS[corner])));
    }
}
