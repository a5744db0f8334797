//! A maze as plain numbers.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    error::Error,
    grid::{
        layout::{Layout, Shape},
        position::{Direction, Position},
    },
    maze::{Door, Maze, Unit, bitmap::Bitmap},
    terrain::moves::Moves,
};

/// In place of a cell's open sides: a wall tile, or a cell outside the mask.
const ABSENT: i8 = -1;

/// The fields that a [`Maze`] has under serde. Turning them into a maze checks them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMaze {
    /// The shape of the cells.
    pub shape: Shape,
    /// What positions count.
    pub unit: Unit,
    /// Columns, or rings.
    pub width: u32,
    /// Rows, or rings.
    pub height: u32,
    /// The start.
    pub start: Position,
    /// At least one goal.
    pub goals: Vec<Position>,
    /// The way a walker faces, if that was set.
    pub facing: Option<Direction>,
    /// The x, the y and the side of each door.
    #[serde(default)]
    pub doors: Vec<(u32, u32, usize)>,
    /// The two cells that each tunnel joins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tunnels: Vec<[Position; 2]>,
    /// For each row, what [`StoredMaze::row`] gives.
    pub cells: Vec<Vec<i8>>,
    /// The moves, unless they are straight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Moves>,
    /// The tiles that are water.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub water: Vec<Position>,
    /// If there are costs, for each row what [`StoredMaze::cost_row`] gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costs: Option<Vec<Vec<u8>>>,
}

impl StoredMaze {
    /// The open sides of each cell in a row, a bit each, or -1 where there is no cell.
    pub fn row(maze: &Maze, y: u32) -> impl Iterator<Item = i8> {
        (0..maze.layout().row_len(y)).map(move |x| sides(maze, Position::new(x, y)))
    }

    /// What it costs to enter each tile of a row, or 0 for a wall.
    pub fn cost_row(maze: &Maze, y: u32) -> impl Iterator<Item = u8> {
        (0..maze.width())
            .map(move |x| Position::new(x, y))
            .map(|at| maze.cost_at(at) * u8::from(maze.contains(at)))
    }

    /// A maze's water as it is stored.
    pub fn water(maze: &Maze) -> Vec<Position> {
        let cells = maze.terrain().water.iter().flat_map(|water| water.ones());
        cells.map(|cell| maze.layout.position(cell)).collect()
    }

    fn add_terrain(&self, maze: &mut Maze) -> Result<(), Error> {
        let Self { width, height, .. } = *self;
        if !self.water.is_empty() {
            let mut water = Bitmap::new(width, height)?;
            self.water.iter().try_for_each(|&at| maze.check(at).map(|at| water.set(at)))?;
            maze.add_water(&water)?;
        }
        if let Some(costs) = &self.costs {
            let fits = |(y, row): (u32, &Vec<u8>)| row.len() == maze.layout.row_len(y) as usize;
            if costs.len() != height as usize || !(0..).zip(costs).all(fits) {
                return Err(Error::Unsupported("the costs have another size than the maze"));
            }
            maze.set_costs(|at| costs[at.y as usize][at.x as usize])?;
        }
        maze.set_moves(self.moves.unwrap_or_default())
    }

    /// A maze's doors as they are stored.
    pub fn doors(maze: &Maze) -> Vec<(u32, u32, usize)> {
        maze.doors().iter().map(|door| (door.at.x, door.at.y, door.side)).collect()
    }

    fn walls(&self) -> Result<Maze, Error> {
        let Self { shape, width, height, .. } = *self;
        let layout = Layout::new(shape, width, height)?;
        let (mut maze, loose) = Maze::from_sides(layout, &self.cells)?;
        let stored = |at: Position| self.cells[at.y as usize][at.x as usize];
        match (self.unit, shape) {
            (Unit::Cell, _) => {}
            (Unit::Tile, Shape::Square) => {
                maze = Maze::from_floor(Bitmap::from_fn(width, height, |at| stored(at) >= 0)?)?
            }
            (Unit::Tile, _) => return Err(Error::Unsupported("only square mazes count in tiles")),
        }
        self.add_terrain(&mut maze)?;
        self.tunnels.iter().try_for_each(|&[from, to]| maze.add_tunnel(from, to))?;
        // Among cells, only a side that found no partner or the end of a tunnel can be wrong.
        let suspects =
            loose.into_iter().map(|door| door.at).chain(self.tunnels.iter().flatten().copied());
        let tiles = layout.positions().take_while(|_| self.unit == Unit::Tile);
        match suspects.chain(tiles).filter(|&at| sides(&maze, at) != stored(at)).min() {
            Some(at) => Err(Error::SidesDisagree(at)),
            None => Ok(maze),
        }
    }
}

#[inline]
fn sides(maze: &Maze, at: Position) -> i8 {
    if maze.contains(at) { maze.open_sides(at) as i8 } else { ABSENT }
}

impl From<&Maze> for StoredMaze {
    fn from(maze: &Maze) -> Self {
        Self {
            shape: maze.layout.shape(),
            unit: maze.unit,
            width: maze.width(),
            height: maze.height(),
            start: maze.start,
            goals: maze.goals.clone(),
            facing: maze.facing,
            doors: Self::doors(maze),
            tunnels: maze.tunnels(),
            cells: (0..maze.height()).map(|y| Self::row(maze, y).collect()).collect(),
            moves: Some(maze.moves()).filter(|&moves| moves != Moves::Straight),
            water: Self::water(maze),
            costs: maze
                .has_costs()
                .then(|| (0..maze.height()).map(|y| Self::cost_row(maze, y).collect()).collect()),
        }
    }
}

impl TryFrom<StoredMaze> for Maze {
    type Error = Error;

    fn try_from(stored: StoredMaze) -> Result<Self, Error> {
        let mut maze = stored.walls()?;
        for (x, y, side) in stored.doors {
            maze.add_door(Door { at: Position::new(x, y), side })?;
        }
        maze.set_start(stored.start)?;
        maze.set_goals(stored.goals)?;
        maze.facing = stored.facing;
        Ok(maze)
    }
}

/// As a [`StoredMaze`].
impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredMaze::from(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        StoredMaze::deserialize(from)?.try_into().map_err(de::Error::custom)
    }
}
