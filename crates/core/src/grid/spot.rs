//! The cells, edges and corners of a grid of any shape, and where they lie on the page.

use super::{
    Grid,
    layout::{Layout, Shape, with_grid},
    position::{Point, Position},
};

/// A cell, one of its sides, or one of its corners. Sides are numbered as in [`Layout::sides`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// A cell, or a tile of a tile map.
    Cell(Position),
    /// The wall or passage on one side of a cell. [`Layout::edge`] gives each edge one name.
    Edge(Position, u8),
    /// The post between one side of a cell and the next, clockwise.
    Corner(Position, u8),
}

impl Default for Spot {
    fn default() -> Self {
        Self::Cell(Position::default())
    }
}

impl Spot {
    /// The cell that names it.
    pub fn cell(self) -> Position {
        let (Self::Cell(at) | Self::Edge(at, _) | Self::Corner(at, _)) = self;
        at
    }
}

impl Layout {
    /// The edge on one side of a cell, named from the first of its two cells in reading order.
    #[inline]
    pub fn edge(&self, at: Position, side: usize) -> Spot {
        match self.neighbor(at, side) {
            Some(other) if other < at => Spot::Edge(other, self.back(at, side) as u8),
            _ => Spot::Edge(at, side as u8),
        }
    }

    /// The edge between two cells, if they are neighbours.
    #[inline]
    pub fn edge_between(&self, a: Position, b: Position) -> Option<Spot> {
        let first = a.min(b);
        Some(Spot::Edge(first, self.side_toward(first, a.max(b))? as u8))
    }

    /// Whether a cell has a side. A triangle lacks one, and a ring's cell one or two.
    pub fn has_side(&self, at: Position, side: usize) -> bool {
        self.neighbor(at, side).is_some() || !self.wall(at, side).is_empty()
    }

    /// The middle of a spot on the page.
    pub fn point(&self, spot: Spot) -> Point {
        match spot {
            Spot::Cell(at) => self.center(at),
            Spot::Edge(at, side) => match &*self.wall(at, side.into()) {
                [] => self.center(at),
                wall => wall[(wall.len() - 1) / 2].midpoint(wall[wall.len() / 2]),
            },
            Spot::Corner(at, side) => {
                let sides = (0..self.sides())
                    .map(|back| (usize::from(side) + self.sides() - back) % self.sides());
                sides.filter_map(|side| self.wall(at, side).pop()).next().unwrap_or_default()
            }
        }
    }

    /// The line round a cell, clockwise.
    pub fn outline(&self, at: Position) -> Vec<Point> {
        let mut line = Vec::new();
        (0..self.sides()).for_each(|side| self.trace_wall(at, side, &mut line));
        line
    }

    /// The cells that may show in a rectangle of the page, and a few round it.
    pub fn positions_within(
        &self,
        low: Point,
        high: Point,
    ) -> impl Iterator<Item = Position> + use<> {
        /// No cell reaches farther than this from its centre.
        const REACH: f64 = 1.5;
        let (layout, extent) = (*self, self.extent());
        let (low, high) = (low.moved((-REACH, -REACH)), high.moved((REACH, REACH)));
        let span = |low: f64, high: f64, length: f64, count: u32| {
            let scale = f64::from(count) / length;
            (low * scale) as u32..((high * scale) as u32).saturating_add(1).min(count)
        };
        let (columns, rows) = match self.shape() {
            Shape::Circle => {
                let middle = self.center(Position::default());
                let nearest =
                    Point::new(middle.x.clamp(low.x, high.x), middle.y.clamp(low.y, high.y));
                let (near, across) = (nearest.distance(middle), low.distance(high));
                (0..u32::MAX, span(near, near + across, middle.x, self.height()))
            }
            Shape::Square | Shape::Hex | Shape::Triangle => (
                span(low.x, high.x, extent.x, self.width()),
                span(low.y, high.y, extent.y, self.height()),
            ),
        };
        let row = move |y| {
            (columns.start..columns.end.min(layout.row_len(y))).map(move |x| Position::new(x, y))
        };
        rows.flat_map(row).filter(move |&at| {
            let center = layout.center(at);
            (low.x..=high.x).contains(&center.x) && (low.y..=high.y).contains(&center.y)
        })
    }

    /// The cell whose middle is nearest a point of the page, unless that is far from them all.
    pub fn position_near(&self, point: Point) -> Option<Position> {
        let distance = |at: &Position| self.center(*at).distance(point);
        self.positions_within(point, point).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn wall(&self, at: Position, side: usize) -> Vec<Point> {
        let mut line = Vec::new();
        self.trace_wall(at, side, &mut line);
        line
    }

    /// The neighbour's side that leads back.
    #[inline]
    pub(crate) fn back(&self, at: Position, side: usize) -> usize {
        with_grid!(self, grid => grid.back(grid.cell(at), side))
    }
}
