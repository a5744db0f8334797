//! A square maze seen as tiles.

use std::fmt;

use crate::{
    error::Error,
    grid::{
        Grid, Square,
        bits::{expand, low_bits, ones, spread},
        layout::AnyGrid,
        position::{Direction, Position},
        spot::Spot,
    },
    maze::{Door, Maze, Unit, bitmap::Bitmap, path::Path},
};

/// A square maze as tiles: W×H cells are (2W+1)×(2H+1) tiles, and a tile map is itself.
///
/// It prints with `#` for wall, `S` for the start, `E` for a goal and `.` for the route.
#[derive(Clone, Debug)]
pub struct Tiles<'a> {
    maze: &'a Maze,
    grid: Square,
    route: Option<Bitmap>,
    doors: Vec<Position>,
}

/// What stands for each kind of tile in [`Tiles::draw_row`].
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Legend {
    pub floor: u8,
    pub wall: u8,
    pub route: u8,
    pub start: u8,
    pub goal: u8,
}

impl Legend {
    /// The symbols of tile text.
    pub const TEXT: Self = Self { floor: b' ', wall: b'#', route: b'.', start: b'S', goal: b'E' };
    /// 1 for wall, and 0 for everything else.
    pub const WALLS: Self = Self { floor: 0, wall: 1, route: 0, start: 0, goal: 0 };
}

impl Maze {
    /// This maze as tiles, if its cells are squares and no passages cross.
    pub fn tiles(&self) -> Option<Tiles<'_>> {
        let (AnyGrid::Square(grid), None) = (self.layout.grid, &self.tunnels) else { return None };
        let door_tile =
            |door: &Door| self.unit.to_tile(door.at).step(Direction::Up.turned(door.side));
        let mut doors: Vec<_> = self.doors.iter().map(door_tile).collect();
        doors.sort_unstable();
        Some(Tiles { maze: self, grid, route: None, doors })
    }
}

impl Unit {
    /// The tile at the middle of a position in this unit.
    #[inline]
    pub fn to_tile(self, at: Position) -> Position {
        match self {
            Self::Cell => Position::new(
                at.x.wrapping_mul(2).wrapping_add(1),
                at.y.wrapping_mul(2).wrapping_add(1),
            ),
            Self::Tile => at,
        }
    }

    /// The number of tiles that some steps in this unit cross.
    pub fn tile_steps(self, steps: u64) -> u64 {
        if self == Self::Cell { 2 * steps } else { steps }
    }
}

impl<'a> Tiles<'a> {
    /// Marks the tiles that a path through this maze crosses.
    #[must_use]
    pub fn with_route<'p>(mut self, path: impl Into<Option<&'p Path>>) -> Self {
        self.route = path.into().map(|path| {
            let mut route = Bitmap::unlimited(self.width(), self.height());
            let mut last = self.start();
            for tile in path.positions().map(|at| self.maze.unit.to_tile(at)) {
                if self.maze.unit == Unit::Cell {
                    route.set(last.midpoint(tile));
                }
                route.set(tile);
                last = tile;
            }
            route
        });
        self
    }

    /// Closes the doors, which leaves the walls that a solver meets.
    #[must_use]
    pub fn without_doors(self) -> Self {
        Self { doors: Vec::new(), ..self }
    }

    /// The maze that these tiles show.
    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// The number of columns of tiles.
    pub fn width(&self) -> u32 {
        self.maze.unit.to_tile(Position::new(self.maze.width(), 0)).x
    }

    /// The number of rows of tiles.
    pub fn height(&self) -> u32 {
        self.maze.unit.to_tile(Position::new(0, self.maze.height())).y
    }

    /// The start tile.
    pub fn start(&self) -> Position {
        self.maze.unit.to_tile(self.maze.start)
    }

    /// The goal tiles, in reading order.
    pub fn goals(&self) -> impl Iterator<Item = Position> + '_ {
        self.maze.goals.iter().map(|&goal| self.maze.unit.to_tile(goal))
    }

    /// The tiles of the route, if one was given.
    pub fn route(&self) -> Option<&Bitmap> {
        self.route.as_ref()
    }

    /// Whether a tile is floor. Outside the maze is wall.
    pub fn is_floor(&self, at: Position) -> bool {
        let maze = self.maze;
        if maze.unit == Unit::Tile {
            return maze.contains(at);
        }
        let cell = Position::new(at.x / 2, at.y / 2);
        let inner = match (at.x % 2, at.y % 2) {
            (1, 1) => maze.contains(cell),
            (1, 0) => maze.is_open(cell, Direction::Up as usize),
            (0, 1) => maze.is_open(cell, Direction::Left as usize),
            _ => false,
        };
        inner || self.doors.binary_search(&at).is_ok()
    }

    /// Whether a tile lies beyond the outline of a masked maze, where pictures show nothing.
    pub fn is_outside(&self, at: Position) -> bool {
        let around = |n: u32| [n.wrapping_sub(1) / 2, n / 2];
        let touches_cell = || {
            around(at.y)
                .iter()
                .any(|&y| around(at.x).iter().any(|&x| self.maze.contains(Position::new(x, y))))
        };
        self.maze.unit == Unit::Cell && !touches_cell()
    }

    /// The cell, edge or corner that a tile shows.
    pub fn spot(&self, tile: Position) -> Spot {
        if self.maze.unit == Unit::Tile {
            return Spot::Cell(tile);
        }
        // Each is named from the cell above it or to its left, unless it lies on that border.
        let at = Position::new(tile.x.saturating_sub(1) / 2, tile.y.saturating_sub(1) / 2);
        let (is_left, is_top) = (tile.x == 0, tile.y == 0);
        match (tile.x % 2, tile.y % 2) {
            (1, 1) => Spot::Cell(at),
            (1, _) => Spot::Edge(at, if is_top { Direction::Up } else { Direction::Down } as u8),
            (_, 1) => {
                Spot::Edge(at, if is_left { Direction::Left } else { Direction::Right } as u8)
            }
            _ => Spot::Corner(at, [[1, 0], [2, 3]][usize::from(is_left)][usize::from(is_top)]),
        }
    }

    /// The tile that shows a cell, an edge or a corner. A tile map shows only its cells.
    pub fn tile(&self, spot: Spot) -> Position {
        let (cell, way) =
            (self.maze.unit.to_tile(spot.cell()), |side: u8| Direction::Up.turned(side.into()));
        match spot {
            Spot::Cell(_) => cell,
            Spot::Edge(_, side) => cell.step(way(side)),
            Spot::Corner(_, side) => cell.step(way(side)).step(way(side + 1)),
        }
    }

    /// Whether 64 tiles from `at` rightward are floor, doors aside. For cells, `at.x` is even.
    #[inline(always)]
    pub(crate) fn floor_word(&self, at: Position) -> u64 {
        let (maze, grid) = (self.maze, self.grid);
        let in_row = low_bits(self.width().saturating_sub(at.x) as usize);
        if maze.unit == Unit::Tile {
            return maze.cells.word_at(grid.cell(at)) & in_row;
        }
        let cell = grid.cell(Position::new(at.x / 2, at.y / 2));
        let passages =
            |side: Direction| spread(maze.passages.word_at(grid.edge(cell, side as usize)));
        in_row
            & match at.y % 2 {
                0 => passages(Direction::Up) << 1,
                _ => passages(Direction::Left) | spread(maze.cells.word_at(cell)) << 1,
            }
    }

    /// Appends row `y` to a buffer, a byte a tile.
    pub fn draw_row(&self, y: u32, legend: Legend, buffer: &mut Vec<u8>) {
        let (begin, width) = (buffer.len(), self.width());
        buffer.reserve(width as usize + 64);
        for x in (0..width).step_by(64) {
            let at = Position::new(x, y);
            let mut bytes = expand(self.floor_word(at), [legend.wall, legend.floor]);
            let route = self.route.as_ref().map_or(0, |route| route.word(at));
            ones(route).for_each(|bit| bytes[bit] = legend.route);
            buffer.extend_from_slice(&bytes);
        }
        buffer.truncate(begin + width as usize);
        let row = &mut buffer[begin..];
        in_row(&self.doors, y, |door| door).for_each(|x| row[x] = legend.floor);
        in_row(&self.maze.goals, y, |goal| self.maze.unit.to_tile(goal))
            .for_each(|x| row[x] = legend.goal);
        in_row(&[self.start()], y, |start| start).for_each(|x| row[x] = legend.start);
    }

    /// Appends row `y` as tile text. Where there are costs, bare floor shows its own, and `+` for one above 9.
    pub fn draw_text_row(&self, y: u32, buffer: &mut Vec<u8>) {
        let begin = buffer.len();
        self.draw_row(y, Legend::TEXT, buffer);
        if self.maze.has_costs() {
            for (x, tile) in
                (0..).zip(&mut buffer[begin..]).filter(|(_, tile)| **tile == Legend::TEXT.floor)
            {
                *tile = char::from_digit(self.maze.cost_at(Position::new(x, y)).into(), 10)
                    .unwrap_or('+') as u8;
            }
        }
    }

    /// The tile map that these tiles make, with the same ends.
    pub fn to_maze(&self) -> Result<Maze, Error> {
        if self.maze.unit == Unit::Tile {
            return Ok(Maze { facing: Some(self.maze.facing()), ..self.maze.clone() });
        }
        let mut floor = Bitmap::new(self.width(), self.height())?;
        for y in 0..self.height() {
            for at in (0..self.width()).step_by(64).map(|x| Position::new(x, y)) {
                floor.set_word(at, self.floor_word(at));
            }
        }
        self.doors.iter().for_each(|&door| floor.set(door));
        let maze = Maze::from_floor(floor)?;
        Ok(Maze {
            start: self.start(),
            goals: self.goals().collect(),
            facing: Some(self.maze.facing()),
            ..maze
        })
    }
}

/// The columns of those sorted places whose tile is in row `y`.
#[inline]
fn in_row(
    places: &[Position],
    y: u32,
    tile: impl Fn(Position) -> Position,
) -> impl Iterator<Item = usize> {
    let first = places.partition_point(|&at| tile(at).y < y);
    places[first..]
        .iter()
        .map(move |&at| tile(at))
        .take_while(move |at| at.y == y)
        .map(|at| at.x as usize)
}

impl fmt::Display for Tiles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = Vec::new();
        (0..self.height()).try_for_each(|y| {
            row.clear();
            self.draw_text_row(y, &mut row);
            writeln!(f, "{}", String::from_utf8_lossy(&row))
        })
    }
}

impl Maze {
    /// This maze for printing, with a path drawn in if one is given. Only squares have a text form.
    pub fn display<'a>(&'a self, path: impl Into<Option<&'a Path>>) -> impl fmt::Display + 'a {
        let tiles = self.tiles().map(|tiles| tiles.with_route(path));
        fmt::from_fn(move |f| match &tiles {
            Some(tiles) => write!(f, "{tiles}"),
            None if self.is_weave() => writeln!(f, "a weave of {} cells", self.cell_count()),
            None => writeln!(f, "a {} maze of {} cells", self.layout.shape(), self.cell_count()),
        })
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(None).fmt(f)
    }
}
