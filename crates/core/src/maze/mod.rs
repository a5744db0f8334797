//! A maze: its walls and ends, paths through it, and the ways to look at it.

pub(crate) mod bitmap;
pub(crate) mod board;
mod doors;
pub(crate) mod ends;
pub(crate) mod flood;
pub(crate) mod gaps;
mod lattice;
pub(crate) mod path;
pub(crate) mod rim;
pub(crate) mod runs;
pub(crate) mod search;
mod sides;
pub(crate) mod tiles;
mod tunnels;
pub(crate) mod widen;

use crate::{
    error::Error,
    grid::{
        Grid,
        bits::Bits,
        layout::{Layout, Shape},
        position::{Direction, Position},
    },
    maze::{bitmap::Bitmap, board::with_board},
    named_enum,
    rng::mix,
    terrain::Terrain,
};

named_enum! {
    /// What a maze's positions and steps count.
    pub enum Unit {
        /// A room with thin walls.
        Cell = "cell",
        /// A square that is either wall or floor.
        Tile = "tile",
    }
}

/// An opening in the outer wall of a maze of cells. It is drawn, but no route passes through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Door {
    /// The cell inside the door.
    pub at: Position,
    /// Which of its sides is open, numbered as in [`Layout::sides`].
    pub side: usize,
}

/// A grid, its walls, a start and at least one goal.
///
/// A tile map is the same thing as a maze of cells: its wall tiles are absent, and every edge
/// between two floor tiles is open. Square mazes print as tiles.
#[derive(Clone, Debug, Eq)]
pub struct Maze {
    pub(crate) layout: Layout,
    pub(crate) unit: Unit,
    pub(crate) cells: Bits,
    pub(crate) passages: Bits,
    /// The crossings of a weave, if there are any.
    pub(crate) tunnels: Option<Bits>,
    pub(crate) doors: Vec<Door>,
    pub(crate) start: Position,
    pub(crate) goals: Vec<Position>,
    pub(crate) facing: Option<Direction>,
    pub(crate) terrain: Option<Box<Terrain>>,
    /// Whether its generator vouches that it has no loop. That only makes searches quicker.
    pub(crate) is_tree: bool,
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_ground(other)
            && (&self.doors, self.start, &self.goals, self.facing)
                == (&other.doors, other.start, &other.goals, other.facing)
    }
}

impl Maze {
    /// A maze of cells with every wall standing, and its ends in the corners.
    pub fn walled(layout: Layout) -> Self {
        Self::assemble(layout, Unit::Cell, layout.all_cells(), layout.no_edges())
    }

    /// A tile map whose floor is the set bits, with its ends on the floor nearest the corners.
    pub fn from_floor(floor: Bitmap) -> Result<Self, Error> {
        let layout = Layout::new(Shape::Square, floor.width(), floor.height())?;
        floor.bits.ones().next().ok_or(Error::NoFloor)?;
        let passages = layout.edges_among(&floor.bits);
        Ok(Self::assemble(layout, Unit::Tile, floor.bits, passages))
    }

    /// `cells` must not be empty.
    pub(crate) fn assemble(layout: Layout, unit: Unit, cells: Bits, passages: Bits) -> Self {
        let (start, goals) = (Position::default(), Vec::new());
        let mut maze = Self {
            layout,
            unit,
            cells,
            passages,
            tunnels: None,
            doors: Vec::new(),
            start,
            goals,
            facing: None,
            terrain: None,
            is_tree: false,
        };
        (maze.start, maze.goals) = maze.corner_ends();
        maze
    }

    /// Whether every route is the same in both.
    pub(crate) fn has_same_ground(&self, other: &Self) -> bool {
        (self.layout, self.unit, &self.cells, &self.passages, &self.terrain)
            == (other.layout, other.unit, &other.cells, &other.passages, &other.terrain)
            && self.tunnels == other.tunnels
    }

    /// The shape and size.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The number of columns, or of rings.
    pub fn width(&self) -> u32 {
        self.layout.width()
    }

    /// The number of rows, or of rings.
    pub fn height(&self) -> u32 {
        self.layout.height()
    }

    /// Whether this maze counts in cells or in tiles.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// Where a solver starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The places where a solver may finish, in reading order.
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// The openings in the outer wall, in reading order.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    /// The way a walker faces at the start: as set, else inward from a gap in the border, else up.
    pub fn facing(&self) -> Direction {
        self.facing.unwrap_or_else(|| self.default_facing())
    }

    /// The way a walker would face if none were set.
    pub fn default_facing(&self) -> Direction {
        self.inward_from(self.start).unwrap_or_default()
    }

    /// The number of cells, or of floor tiles.
    pub fn cell_count(&self) -> u64 {
        self.cells.count()
    }

    /// Whether a position is one of the maze's cells or floor tiles.
    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.layout.contains(at) && self.cells.get(self.layout.cell(at))
    }

    /// The cells or floor tiles, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Position> + '_ {
        self.cells.ones().map(|cell| self.layout.position(cell))
    }

    /// Whether a passage leads out of one side of a cell, numbered as in [`Layout::sides`].
    #[inline]
    pub fn is_open(&self, at: Position, side: usize) -> bool {
        self.layout.contains(at)
            && side < self.layout.sides()
            && with_board!(self, board => board.is_open(board.grid.cell(at), side))
    }

    /// The open sides of a cell, a bit each, numbered as in [`Layout::sides`].
    #[inline]
    pub fn open_sides(&self, at: Position) -> u8 {
        let exits = || with_board!(self, board => board.exits(board.grid.cell(at)) as u8);
        if self.layout.contains(at) { exits() } else { 0 }
    }

    /// The places that one step from `at` can reach, clockwise.
    pub fn exits(&self, at: Position) -> impl Iterator<Item = Position> + '_ {
        let open = (0..self.layout.sides()).filter(move |&side| self.is_open(at, side));
        open.filter_map(move |side| self.neighbor(at, side))
    }

    /// The place that a step through one side leads to, whether or not a wall is in the way. It is
    /// the grid's neighbour, or the cell at the other end of a tunnel.
    #[inline]
    pub fn neighbor(&self, at: Position, side: usize) -> Option<Position> {
        match self.layout.neighbor(at, side).filter(|_| !self.has_tunnel_under(at, side))? {
            next if self.has_tunnel_under(next, side) => self.layout.neighbor(next, side),
            next => Some(next),
        }
    }

    /// Removes the wall between two neighbouring cells.
    pub fn open(&mut self, from: Position, to: Position) -> Result<(), Error> {
        self.set_passage(from, to, true)
    }

    /// Builds the wall between two neighbouring cells. A tile map has [`Maze::set_tile`] for that.
    pub fn close(&mut self, from: Position, to: Position) -> Result<(), Error> {
        self.set_passage(from, to, false)
    }

    fn set_passage(&mut self, from: Position, to: Position, is_open: bool) -> Result<(), Error> {
        self.check(from)?;
        self.check(to)?;
        let side = match self.is_weave() {
            true => (0..self.layout.sides()).find(|&side| self.neighbor(from, side) == Some(to)),
            false => self.layout.side_toward(from, to),
        };
        let side = side.ok_or(Error::NotNeighbors(from, to))?;
        if self.unit == Unit::Tile && self.is_open(from, side) != is_open {
            return Err(Error::Unsupported("a tile map has no thin walls; set a tile"));
        }
        let edge = with_board!(self, board => board.grid.edge(board.grid.cell(from), side));
        self.passages.put(edge, is_open);
        if !is_open && self.layout.neighbor(from, side) != Some(to) {
            self.remove_tunnel(from.midpoint(to), side);
        }
        self.is_tree = false;
        Ok(())
    }

    /// Opens the outer wall on one side of a cell.
    pub fn add_door(&mut self, door: Door) -> Result<(), Error> {
        self.check(door.at)?;
        if self.unit == Unit::Tile || !self.is_outer_wall(door) {
            return Err(Error::NotOnOutline(door.at));
        }
        if let Err(place) = self.doors.binary_search(&door) {
            self.doors.insert(place, door);
        }
        Ok(())
    }

    /// The same for many.
    pub fn add_doors(&mut self, mut doors: Vec<Door>) -> Result<(), Error> {
        doors.sort_unstable();
        doors.into_iter().try_for_each(|door| self.add_door(door))
    }

    /// Whether a door could stand here: the cell has that side, and no cell lies beyond it.
    pub fn is_outer_wall(&self, Door { at, side }: Door) -> bool {
        let mut line = Vec::new();
        if self.contains(at)
            && !self.layout.neighbor(at, side).is_some_and(|there| self.contains(there))
        {
            self.layout.trace_wall(at, side, &mut line);
        }
        !line.is_empty()
    }

    /// Moves the start.
    pub fn set_start(&mut self, at: impl Into<Position>) -> Result<(), Error> {
        self.start = self.check(at.into())?;
        Ok(())
    }

    /// Replaces the goals.
    pub fn set_goals(
        &mut self,
        goals: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Result<(), Error> {
        let mut goals: Vec<_> =
            goals.into_iter().map(|at| self.check(at.into())).collect::<Result<_, _>>()?;
        goals.first().ok_or(Error::NoGoal)?;
        goals.sort_unstable();
        goals.dedup();
        self.goals = goals;
        Ok(())
    }

    /// Sets the way a walker faces at the start.
    pub fn set_facing(&mut self, facing: Direction) {
        self.facing = Some(facing);
    }

    /// A length in words. Square cells give their tiles too, as in "22 cells (44 tiles)".
    pub fn describe_steps(&self, steps: u64) -> String {
        let length = format!("{steps} {}{}", self.unit, if steps == 1 { "" } else { "s" });
        if self.has_two_tiles_a_step() { format!("{length} ({} tiles)", 2 * steps) } else { length }
    }

    /// Whether it has cells that can also be counted in tiles.
    pub(crate) fn has_two_tiles_a_step(&self) -> bool {
        (self.unit, self.layout.shape()) == (Unit::Cell, Shape::Square) && !self.is_weave()
    }

    /// A 64-bit hash of the walls and costs, the same on every platform, for telling repeats apart.
    /// A maze of cells has the same one when it is drawn in tiles.
    pub fn fingerprint(&self) -> u64 {
        if let Some(cells) = (self.unit == Unit::Tile).then(|| self.lattice()).flatten() {
            return cells.fingerprint();
        }
        let words = self.cells.words().iter().chain(self.passages.words());
        let words = words.chain(self.tunnels.iter().flat_map(Bits::words));
        let costs = self.terrain().extra_costs.iter().map(|&cost| u64::from(cost));
        words.copied().chain(costs).fold(self.width().into(), |hash, word| mix(hash ^ word))
    }

    pub(crate) fn check(&self, at: Position) -> Result<Position, Error> {
        match self.unit {
            _ if self.contains(at) => Ok(at),
            _ if self.layout.shape() == Shape::Circle
                && at.y < self.height()
                && !self.layout.contains(at) =>
            {
                Err(Error::OutsideRing { at, cells: self.layout.row_len(at.y) })
            }
            unit if !self.layout.contains(at) => Err(Error::Outside {
                at,
                unit: unit.name(),
                width: self.width(),
                height: self.height(),
            }),
            Unit::Tile => Err(Error::InWall(at)),
            Unit::Cell => Err(Error::Absent(at)),
        }
    }
}
