use super::{Cell, Grid, NOWHERE, Side, Square};
use crate::grid::{bits::Bits, position::Position};

/// Squares, of which some have a tunnel under them. A tunnel is one edge that skips its crossing,
/// and the crossing lacks the two sides that the tunnel passes.
///
/// ```text
///       n
///   w ─┤c├─ e      w and e are neighbours; c has only n and s
///       s
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weave<'a> {
    pub square: Square,
    /// A bit for each crossing, at the number that [`Weave::tunnel_bit`] gives.
    pub tunnels: &'a Bits,
}

/// An edge of the padding, which is never open.
const NO_EDGE: usize = 0;

impl Weave<'_> {
    /// The bit for a tunnel that runs under a cell, toward a side and away from it.
    #[inline(always)]
    pub fn tunnel_bit(square: Square, cell: Cell, side: Side) -> usize {
        square.edge(cell, [Square::SOUTH, Square::EAST][side % 2])
    }

    #[inline(always)]
    pub fn has_tunnel(self, cell: Cell, side: Side) -> bool {
        self.tunnels.get(Self::tunnel_bit(self.square, cell, side))
    }

    /// Each crossing, and the side on which its tunnel ends: east or south.
    pub fn crossings(self) -> impl Iterator<Item = (Cell, Side)> {
        let slots = self.square.slots();
        self.tunnels.ones().map(move |bit| (bit % slots, Square::PLANES[bit / slots]))
    }
}

impl Grid for Weave<'_> {
    const SIDES: usize = Square::SIDES;
    const PLANES: &'static [Side] = Square::PLANES;
    const COMPASS: [Side; 4] = Square::COMPASS;
    const REGULAR: bool = false;

    #[inline(always)]
    fn slots(self) -> usize {
        self.square.slots()
    }

    #[inline(always)]
    fn cell(self, at: Position) -> Cell {
        self.square.cell(at)
    }

    #[inline(always)]
    fn position(self, cell: Cell) -> Position {
        self.square.position(cell)
    }

    #[inline]
    fn neighbor(self, cell: Cell, side: Side) -> Cell {
        match self.square.neighbor(cell, side) {
            _ if self.has_tunnel(cell, side) => NOWHERE,
            next if self.has_tunnel(next, side) => self.square.neighbor(next, side),
            next => next,
        }
    }

    /// A tunnel has the number of its first half in reading order.
    #[inline]
    fn edge(self, cell: Cell, side: Side) -> usize {
        match self.square.neighbor(cell, side) {
            _ if self.has_tunnel(cell, side) => NO_EDGE,
            next if next < cell && self.has_tunnel(next, side) => self.square.edge(next, side),
            _ => self.square.edge(cell, side),
        }
    }

    #[inline(always)]
    fn least_moves(columns: u32, rows: u32) -> u32 {
        columns.div_ceil(2).wrapping_add(rows.div_ceil(2))
    }

    fn is_at_crossing(self, cell: Cell, side: Side) -> bool {
        let is_crossing = |cell| Self::PLANES.iter().any(|&side| self.has_tunnel(cell, side));
        is_crossing(cell) || is_crossing(self.square.neighbor(cell, side))
    }
}
