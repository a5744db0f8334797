use std::fmt;

use crate::named_enum;

/// A cell or tile, counted from 0 at the top left.
///
/// In a circle, `y` is the ring from the centre and `x` counts clockwise from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Position {
    /// The position in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The next square in a direction. Past the top or left edge it lies outside every maze.
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The square halfway to `other`: between two cells drawn as tiles, their passage.
    pub const fn midpoint(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }
}

/// Positions sort in reading order.
impl Ord for Position {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl From<(u32, u32)> for Position {
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl From<[u32; 2]> for Position {
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Position> for [u32; 2] {
    fn from(at: Position) -> Self {
        [at.x, at.y]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

named_enum! {
    /// A direction on the page, in clockwise order.
    #[derive(Default)]
    pub enum Direction {
        /// Toward row 0.
        #[default]
        Up = "up",
        /// Away from column 0.
        Right = "right",
        /// Away from row 0.
        Down = "down",
        /// Toward column 0.
        Left = "left",
    }
}

impl Direction {
    /// This direction after some quarter turns clockwise.
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The direction of a straight move between two squares.
    pub fn between(from: Position, to: Position) -> Self {
        match () {
            () if to.x > from.x => Self::Right,
            () if to.x < from.x => Self::Left,
            () if to.y > from.y => Self::Down,
            () => Self::Up,
        }
    }
}

named_enum! {
    /// The hand that a wall follower keeps on the wall.
    pub enum Hand {
        /// It turns right whenever it can.
        Right = "right",
        /// It turns left whenever it can.
        Left = "left",
    }
}

impl Hand {
    /// The other hand.
    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub(crate) fn straight_on(self) -> &'static str {
        match self {
            Self::Right => "right is wall, ahead is open: step",
            Self::Left => "left is wall, ahead is open: step",
        }
    }
}

/// A point on the page, in units of about one corridor, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightward from the maze's left edge.
    pub x: f64,
    /// Downward from its top edge.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// This point, shifted.
    pub fn moved(self, (dx, dy): (f64, f64)) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The point halfway to another.
    pub fn midpoint(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    /// The distance to another point.
    pub fn distance(self, other: Self) -> f64 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).sqrt()
    }
}
