//! Passages that cross: a tunnel joins two square cells, under the cell between them.

use crate::{
    error::Error,
    grid::{
        Grid, Weave,
        layout::AnyGrid,
        position::{Direction, Position},
    },
    maze::{Maze, Unit},
};

impl Maze {
    /// Whether any passage crosses another.
    pub fn is_weave(&self) -> bool {
        self.tunnels.is_some()
    }

    /// The two cells that each tunnel joins, in reading order. Its crossing is their midpoint.
    pub fn tunnels(&self) -> Vec<[Position; 2]> {
        let Some(grid) = self.weave() else { return Vec::new() };
        let ends = |(cell, side)| {
            [side ^ 2, side].map(|side| grid.position(grid.square.neighbor(cell, side)))
        };
        let mut tunnels: Vec<_> = grid.crossings().map(ends).collect();
        tunnels.sort_unstable();
        tunnels
    }

    /// Whether a tunnel passes under one side of a cell, and so under the opposite side too.
    pub fn has_tunnel_under(&self, at: Position, side: usize) -> bool {
        self.weave().is_some_and(|grid| self.contains(at) && grid.has_tunnel(grid.cell(at), side))
    }

    /// Joins two cells under the one between them. That one must have walls toward both, and none
    /// of the three may be a crossing already.
    pub fn add_tunnel(&mut self, from: Position, to: Position) -> Result<(), Error> {
        let (AnyGrid::Square(square), Unit::Cell) = (self.layout.grid, self.unit) else {
            return Err(Error::Unsupported("only square cells can have tunnels"));
        };
        let (from, to) = (self.check(from.min(to))?, self.check(from.max(to))?);
        let way = Direction::between(from, to);
        let (crossing, side) = (from.step(way), way as usize);
        let is_free = |at| !self.has_tunnel_under(at, 0) && !self.has_tunnel_under(at, 1);
        let fits = crossing.step(way) == to
            && self.contains(crossing)
            && [from, crossing, to].into_iter().all(is_free)
            && [way.turned(1), way.turned(3)].into_iter().all(|way| is_free(crossing.step(way)))
            && !self.is_open(from, side)
            && !self.is_open(crossing, side);
        if !fits {
            return Err(Error::NoRoomForTunnel(from, to));
        }
        let tunnels = self.tunnels.get_or_insert_with(|| self.layout.no_edges());
        tunnels.set(Weave::tunnel_bit(square, square.cell(crossing), side));
        self.open(from, to)
    }

    /// Forgets the tunnel under a cell, if there is one.
    pub(crate) fn remove_tunnel(&mut self, crossing: Position, side: usize) {
        if let (AnyGrid::Square(square), Some(tunnels)) = (self.layout.grid, &mut self.tunnels) {
            tunnels.clear(Weave::tunnel_bit(square, square.cell(crossing), side));
            self.tunnels.take_if(|tunnels| tunnels.ones().next().is_none());
        }
    }

    pub(crate) fn weave(&self) -> Option<Weave<'_>> {
        self.layout.weave(self.tunnels.as_ref())
    }
}
