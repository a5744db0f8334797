//! The arrays of a data set, in memory. An `npz` holds the same.

use std::io::{self, Write};

use wallhug_core::{Legend, Position, Tiles};

use super::rows;
use crate::{
    entry::Entry,
    error::{Error, Result},
    format::Format,
};

/// Mazes of one size as flat arrays, in tiles. `docs/data-sets.md` describes each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the manual has the table")]
pub struct DataSet {
    /// The rows and the columns of each maze, once there is one.
    pub size: Option<[u32; 2]>,
    pub tiles: Vec<u8>,
    /// Set it to an empty one to have the routes.
    pub solution: Option<Vec<u8>>,
    pub start: Vec<i32>,
    pub goal: Vec<i32>,
    pub steps: Vec<i64>,
}

impl DataSet {
    /// Adds a maze.
    pub fn push(&mut self, entry: &Entry) -> Result<()> {
        Format::Npz.check_maze(&entry.maze)?;
        let tiles = rows::tiles(entry);
        check_size(&mut self.size, &tiles)?;
        (0..tiles.height()).for_each(|y| tiles.draw_row(y, Legend::WALLS, &mut self.tiles));
        self.solution.iter_mut().try_for_each(|solution| write_solution(&tiles, solution))?;
        let (start, goal, steps) = ends(entry);
        self.start.extend([start.x, start.y].map(u32::cast_signed));
        self.goal.extend([goal.x, goal.y].map(u32::cast_signed));
        self.steps.push(steps);
        Ok(())
    }
}

/// The first maze sets the size.
pub(super) fn check_size(size: &mut Option<[u32; 2]>, tiles: &Tiles) -> Result<()> {
    let own = [tiles.height(), tiles.width()];
    if *size.get_or_insert(own) != own {
        return Err(Error::Unwritable("the mazes of an npz file must be of one size".into()));
    }
    Ok(())
}

/// The start, the goal that the route reaches, and the route's steps or -1.
pub(super) fn ends(Entry { maze, route, .. }: &Entry) -> (Position, Position, i64) {
    let found = route.is_none().then(|| maze.shortest_route()).flatten();
    let route = route.as_ref().or(found.as_ref());
    let steps = route.map_or(-1, |route| maze.unit().tile_steps(route.steps()) as i64);
    let goal = match (maze.goals(), route) {
        ([_, _, ..], Some(route)) => route.positions().last().unwrap_or_default(),
        (goals, _) => goals[0],
    };
    (maze.unit().to_tile(maze.start()), maze.unit().to_tile(goal), steps)
}

pub(super) fn write_solution(tiles: &Tiles, out: &mut impl Write) -> io::Result<()> {
    let mut row = Vec::with_capacity(tiles.width() as usize + 64);
    (0..tiles.height()).try_for_each(|y| {
        row.clear();
        if let Some(route) = tiles.route() {
            route.draw_row(y, [0, 1], &mut row);
        }
        row.resize(tiles.width() as usize, 0);
        out.write_all(&row)
    })
}
