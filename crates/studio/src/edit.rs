//! Changes that a user makes to a maze with a pointer.

use std::{collections::BTreeMap, fmt, str::FromStr};

use wallhug_core::{Maze, Point, Position, Spot, Unit, named_enum};

use crate::error::Error;

/// What the brush for costs paints: as steep as a hill gets.
const PAINTED_COST: u8 = 9;
/// A stroke takes a wall that it passes this near, in cells, and so none that it only touches the end of.
const WALL_REACH: f64 = 0.3;
/// A stroke is looked at this often, in cells.
const STROKE_STEP: f64 = 0.2;

named_enum! {
    /// What a press does, unless it is on an end, which it drags.
    pub enum Tool {
        /// Nothing.
        Ends = "ends",
        /// Builds wall, or takes it away if it begins on one.
        Walls = "walls",
        /// Makes tiles costly, or level if it begins on a costly one.
        Costs = "costs",
        /// Moves the start.
        Start = "start",
        /// Moves the goal.
        Goal = "goal",
    }
}

/// How a maze differs from the one that its options make.
///
/// It is written as items with `_` between them: `sX.Y` and `gX.Y` for the ends, `tX.Y.COST` for a
/// tile, where 0 is wall, and `wX.Y.SIDE` or `oX.Y.SIDE` for a wall or an opening.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edits {
    start: Option<Position>,
    goal: Option<Position>,
    tiles: BTreeMap<Position, u8>,
    /// Whether each side is open.
    sides: BTreeMap<(Position, u8), bool>,
}

impl Edits {
    /// Makes the changes.
    pub fn apply(&self, maze: &mut Maze) -> Result<(), Error> {
        // An end may move onto new floor, and new wall onto where an end has been.
        for (&at, &cost) in self.tiles.iter().filter(|(_, cost)| **cost > 0) {
            maze.set_tile(at, true)?;
            maze.set_cost(at, cost)?;
        }
        self.start.iter().try_for_each(|&at| maze.set_start(at))?;
        self.goal.iter().try_for_each(|&at| maze.set_goals([at]))?;
        for (&at, _) in self.tiles.iter().filter(|(_, cost)| **cost == 0) {
            maze.set_tile(at, false)?;
        }
        for (&(at, side), &is_open) in &self.sides {
            let to =
                maze.neighbor(at, side.into()).ok_or(Error::Options("an edit names no wall"))?;
            if is_open { maze.open(at, to) } else { maze.close(at, to) }?;
        }
        Ok(())
    }

    /// Whether the walls and the costs stay as they are.
    pub fn moves_only_ends(&self) -> bool {
        self.tiles.is_empty() && self.sides.is_empty()
    }
}

impl fmt::Display for Edits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ends = [('s', self.start), ('g', self.goal)].into_iter();
        let ends = ends.filter_map(|(kind, at)| at.map(|at| format!("{kind}{}.{}", at.x, at.y)));
        let tiles = self.tiles.iter().map(|(at, cost)| format!("t{}.{}.{cost}", at.x, at.y));
        let sides = self.sides.iter().map(|((at, side), &is_open)| {
            format!("{}{}.{}.{side}", if is_open { 'o' } else { 'w' }, at.x, at.y)
        });
        f.write_str(&ends.chain(tiles).chain(sides).collect::<Vec<_>>().join("_"))
    }
}

impl FromStr for Edits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const BROKEN: Error = Error::Options("they are cut short, or garbled");
        let mut edits = Self::default();
        for item in text.split('_').filter(|item| !item.is_empty()) {
            let (kind, numbers) = item.split_at_checked(1).ok_or(BROKEN)?;
            let numbers: Vec<u32> =
                numbers.split('.').map(str::parse).collect::<Result<_, _>>().map_err(|_| BROKEN)?;
            match (kind, &*numbers) {
                ("s", &[x, y]) => edits.start = Some(Position::new(x, y)),
                ("g", &[x, y]) => edits.goal = Some(Position::new(x, y)),
                ("t", &[x, y, cost @ ..256]) => {
                    _ = edits.tiles.insert(Position::new(x, y), cost as u8)
                }
                ("w" | "o", &[x, y, side @ ..256]) => {
                    _ = edits.sides.insert((Position::new(x, y), side as u8), kind == "o")
                }
                _ => return Err(BROKEN),
            }
        }
        Ok(edits)
    }
}

/// A pointer that is down. Points are in the cells of the page.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    brush: Brush,
    last: Point,
}

#[derive(Clone, Copy, Debug)]
enum Brush {
    Start,
    Goal,
    /// Sets tiles to a cost.
    Tile(u8),
    /// Opens sides, or closes them.
    Side(bool),
}

impl Stroke {
    /// Begins a stroke on a maze that has had its edits; `None` if the tool does nothing there.
    pub fn press(maze: &Maze, tool: Tool, point: Point, edits: &mut Edits) -> Option<Self> {
        let (at, side) = (maze.layout().position_near(point)?, side_near(maze, point));
        let is_on_wall =
            tool == Tool::Walls && side.is_some_and(|(.., distance)| distance < WALL_REACH);
        let brush = match (tool, maze.unit()) {
            (Tool::Start, _) => Brush::Start,
            (Tool::Goal, _) => Brush::Goal,
            _ if at == maze.start() && !is_on_wall => Brush::Start,
            _ if maze.goals().contains(&at) && !is_on_wall => Brush::Goal,
            (Tool::Walls, Unit::Tile) => Brush::Tile((!maze.contains(at)).into()),
            (Tool::Costs, Unit::Tile) => {
                Brush::Tile(if maze.cost_at(at) == PAINTED_COST { 1 } else { PAINTED_COST })
            }
            (Tool::Walls, Unit::Cell) => {
                let (at, side, _) = side?;
                let is_open = !maze.is_open(at, side.into());
                edits.sides.insert((at, side), is_open);
                Brush::Side(is_open)
            }
            (Tool::Ends, _) | (Tool::Costs, Unit::Cell) => return None,
        };
        let stroke = Self { brush, last: point };
        stroke.paint(maze, point, edits);
        Some(stroke)
    }

    /// Goes on to a point.
    pub fn drag(&mut self, maze: &Maze, to: Point, edits: &mut Edits) {
        let (from, extent) = (std::mem::replace(&mut self.last, to), maze.layout().extent());
        let steps = (from.distance(to).min(extent.x + extent.y) / STROKE_STEP).ceil();
        for share in (1..=steps as u32).map(|step| f64::from(step) / steps) {
            self.paint(maze, from.moved(((to.x - from.x) * share, (to.y - from.y) * share)), edits);
        }
    }

    fn paint(&self, maze: &Maze, point: Point, edits: &mut Edits) {
        let Some(at) = maze.layout().position_near(point) else { return };
        match self.brush {
            Brush::Start if maze.contains(at) => edits.start = Some(at),
            Brush::Goal if maze.contains(at) => edits.goal = Some(at),
            Brush::Start | Brush::Goal => {}
            Brush::Tile(cost) => {
                let is_end = at == maze.start() || maze.goals().contains(&at);
                if !is_end && (cost <= 1 || maze.contains(at)) {
                    edits.tiles.insert(at, cost);
                }
            }
            Brush::Side(is_open) => {
                let near = side_near(maze, point).filter(|&(.., distance)| distance < WALL_REACH);
                edits.sides.extend(near.map(|(at, side, _)| ((at, side), is_open)));
            }
        }
    }
}

/// The nearest side between two cells that is no part of a crossing, and how far its middle is.
fn side_near(maze: &Maze, point: Point) -> Option<(Position, u8, f64)> {
    let layout = maze.layout();
    let at = layout.position_near(point).filter(|_| maze.unit() == Unit::Cell)?;
    let is_plain =
        |at| maze.contains(at) && !maze.has_tunnel_under(at, 0) && !maze.has_tunnel_under(at, 1);
    let sides = (0..layout.sides())
        .filter(|&side| is_plain(at) && layout.neighbor(at, side).is_some_and(is_plain));
    let measured = sides.filter_map(|side| match layout.edge(at, side) {
        edge @ Spot::Edge(at, side) => Some((at, side, layout.point(edge).distance(point))),
        Spot::Cell(_) | Spot::Corner(..) => None,
    });
    measured.min_by(|a, b| a.2.total_cmp(&b.2))
}
