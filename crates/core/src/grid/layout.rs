use crate::{
    error::{Error, MAX_CELLS},
    grid::{
        Cell, Circle, Geometry, Grid, Hex, Side, Square, Triangle, Weave,
        bits::Bits,
        position::{Point, Position},
    },
    named_enum,
};

named_enum! {
    /// The shape of a maze's cells.
    #[derive(Default)]
    pub enum Shape {
        /// Four sides.
        #[default]
        Square = "square",
        /// Six sides; odd rows lie half a cell to the right.
        Hex = "hex",
        /// Three sides; the top left cell points up.
        Triangle = "triangle",
        /// Rings round a centre cell.
        Circle = "circle",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnyGrid {
    Square(Square),
    Hex(Hex),
    Triangle(Triangle),
    Circle(Circle),
}

/// Evaluates an expression with a layout's own grid, so that it is compiled once for each shape.
/// `--cfg only_squares` leaves the others out, for the page's first and smallest download.
macro_rules! with_grid {
    ($layout:expr, $grid:ident => $body:expr) => {
        match $layout.grid {
            $crate::grid::layout::AnyGrid::Square($grid) => $body,
            #[cfg(not(only_squares))]
            $crate::grid::layout::AnyGrid::Hex($grid) => $body,
            #[cfg(not(only_squares))]
            $crate::grid::layout::AnyGrid::Triangle($grid) => $body,
            #[cfg(not(only_squares))]
            $crate::grid::layout::AnyGrid::Circle($grid) => $body,
            #[cfg(only_squares)]
            _ => unreachable!("this build has only squares"),
        }
    };
}
pub(crate) use with_grid;

/// The same, on the grid of a weave if there are tunnels.
macro_rules! with_woven_grid {
    ($layout:expr, $tunnels:expr, $grid:ident => $body:expr) => {
        match $layout.weave($tunnels) {
            #[cfg(not(only_squares))]
            Some($grid) => $body,
            _ => $crate::grid::layout::with_grid!($layout, $grid => $body),
        }
    };
}
pub(crate) use with_woven_grid;

/// A shape and a size: the grid that a maze is built on, and where it lies on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    shape: Shape,
    width: u32,
    height: u32,
    pub(crate) grid: AnyGrid,
}

impl Layout {
    /// A grid of `width` by `height` cells. A circle takes its number of rings for both.
    pub fn new(shape: Shape, width: u32, height: u32) -> Result<Self, Error> {
        let cells = match shape {
            Shape::Circle if width != height => {
                return Err(Error::Unsupported("the size of a circle is one number, its rings"));
            }
            Shape::Triangle if width == 1 && height > 2 => {
                return Err(Error::Unsupported(
                    "one column of triangles falls apart; use a width of 2 or more",
                ));
            }
            Shape::Circle => Circle::cells(height),
            _ => u128::from(width) * u128::from(height),
        };
        if cells == 0 {
            return Err(Error::Empty);
        }
        if cells > MAX_CELLS.into() {
            return Err(Error::TooLarge(cells));
        }
        let grid = match shape {
            Shape::Square => AnyGrid::Square(Square::new(width, height)),
            Shape::Hex => AnyGrid::Hex(Hex::new(width, height)),
            Shape::Triangle => AnyGrid::Triangle(Triangle::new(width, height)),
            Shape::Circle => AnyGrid::Circle(Circle::new(height)),
        };
        Ok(Self { shape, width, height, grid })
    }

    /// The shape of the cells.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of columns, or of rings.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows, or of rings.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The number of cells on the grid.
    pub fn cell_count(&self) -> u64 {
        match self.shape {
            Shape::Circle => Circle::cells(self.height) as u64,
            _ => u64::from(self.width) * u64::from(self.height),
        }
    }

    /// The number of cells in a row or ring.
    pub fn row_len(&self, y: u32) -> u32 {
        match self.shape {
            Shape::Circle => Circle::ring_len(y) as u32,
            _ => self.width,
        }
    }

    /// Whether a position is on the grid.
    pub fn contains(&self, at: Position) -> bool {
        at.y < self.height && at.x < self.row_len(at.y)
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let layout = *self;
        (0..self.height).flat_map(move |y| (0..layout.row_len(y)).map(move |x| Position::new(x, y)))
    }

    /// How many sides a cell can have. They are numbered clockwise; a square's first is its top.
    pub fn sides(&self) -> usize {
        fn sides<G: Grid>(_: G) -> usize {
            G::SIDES
        }
        with_grid!(self, grid => sides(grid))
    }

    /// The cell on one side of a cell, if the grid has one.
    #[inline]
    pub fn neighbor(&self, at: Position, side: usize) -> Option<Position> {
        let cell = (self.contains(at) && side < self.sides()).then(|| self.cell(at))?;
        let neighbor = with_grid!(self, grid => grid.neighbor(cell, side));
        let there = self.position(neighbor);
        (self.contains(there) && self.cell(there) == neighbor).then_some(there)
    }

    /// The side of a cell on which another lies, if they are neighbours.
    #[inline]
    pub fn side_toward(&self, from: Position, to: Position) -> Option<usize> {
        let sides = if self.contains(from) && self.contains(to) { self.sides() } else { 0 };
        with_grid!(self, grid => {
            let (from, to) = (grid.cell(from), grid.cell(to));
            (0..sides).find(|&side| grid.neighbor(from, side) == to)
        })
    }

    /// The bottom right corner of the drawing; its top left is the origin.
    pub fn extent(&self) -> Point {
        with_grid!(self, grid => grid.extent(self.width, self.height))
    }

    /// The centre of a cell on the page.
    pub fn center(&self, at: Position) -> Point {
        with_grid!(self, grid => grid.center(at))
    }

    /// Adds the line along one of a cell's sides, clockwise; nothing if the cell lacks that side.
    pub fn trace_wall(&self, at: Position, side: usize, line: &mut Vec<Point>) {
        if side < self.sides() {
            with_grid!(self, grid => grid.wall(at, side, line));
        }
    }

    /// Continues a line from the centre of a cell to that of its neighbour, within the corridor.
    pub fn trace_passage(&self, from: Position, to: Position, line: &mut Vec<Point>) {
        with_grid!(self, grid => grid.passage(from, to, line));
    }

    /// Whether a cell is in the first or last row or column, or in the outer ring.
    pub(crate) fn is_on_rim(&self, at: Position) -> bool {
        at.y + 1 == self.height
            || (self.shape != Shape::Circle && (at.y == 0 || at.x == 0 || at.x + 1 == self.width))
    }

    #[inline]
    pub(crate) fn cell(&self, at: Position) -> Cell {
        with_grid!(self, grid => grid.cell(at))
    }

    #[inline]
    pub(crate) fn position(&self, cell: Cell) -> Position {
        with_grid!(self, grid => grid.position(cell))
    }

    #[inline]
    pub(crate) fn edge_number(&self, at: Position, side: Side) -> usize {
        with_grid!(self, grid => grid.edge(grid.cell(at), side))
    }

    #[inline]
    pub(crate) fn weave<'a>(&self, tunnels: Option<&'a Bits>) -> Option<Weave<'a>> {
        let AnyGrid::Square(square) = self.grid else { return None };
        Some(Weave { square, tunnels: tunnels? })
    }

    pub(crate) fn no_cells(&self) -> Bits {
        Bits::new(with_grid!(self, grid => grid.slots()))
    }

    pub(crate) fn no_edges(&self) -> Bits {
        Bits::new(with_grid!(self, grid => grid.edges()))
    }

    pub(crate) fn all_cells(&self) -> Bits {
        let mut cells = self.no_cells();
        for y in 0..self.height {
            cells.set_run(self.cell(Position::new(0, y)), self.row_len(y) as usize);
        }
        cells
    }

    pub(crate) fn edges_among(&self, cells: &Bits) -> Bits {
        with_grid!(self, grid => grid.edges_among(cells))
    }
}
