//! Open tile maps.

use super::Recipe;
use crate::{
    error::Error,
    grid::{layout::Layout, position::Position},
    maze::{Maze, bitmap::Bitmap},
    named_enum,
    rng::Rng,
    solve::Solver,
};

named_enum! {
    /// A kind of open tile map.
    pub enum Field {
        /// Single wall tiles, scattered evenly.
        Obstacles = "obstacles",
        /// Rounded masses of wall.
        Caves = "caves",
        /// Rolling ground that costs from 1 to 9.
        Hills = "hills",
    }
}

/// With more wall than this, nothing is left but the route that is cut through it.
pub(super) const DENSEST: f64 = 0.9;
/// How far the noise of caves is smoothed. Passages come out three to six tiles wide.
const CAVE_RADIUS: usize = 1;
/// The same for hills, which come out about a dozen tiles across.
const HILL_RADIUS: usize = 3;
/// Three passes of a box come close to a bell curve.
const PASSES: usize = 3;
/// The share of the ground, in hundredths, that costs less than 2, 3 and so on to 9. Wide lowlands
/// make a way round a hill worth taking.
const LOWER: [usize; 8] = [52, 58, 64, 70, 76, 82, 88, 94];

impl Field {
    /// The share of wall, unless a recipe says.
    fn usual_density(self) -> f64 {
        match self {
            Self::Obstacles => 0.25,
            Self::Caves => 0.4,
            Self::Hills => 0.0,
        }
    }
}

pub(super) fn make(
    field: Field,
    recipe: &Recipe,
    layout: Layout,
    index: u64,
    mut rng: Rng,
) -> Result<Maze, Error> {
    let (width, height, count) = (layout.width(), layout.height(), layout.cell_count() as usize);
    let place = |at: Position| at.y as usize * width as usize + at.x as usize;
    let mut rock = noise(layout, if field == Field::Caves { CAVE_RADIUS } else { 0 }, &mut rng);
    let (ends, corners) = (&recipe.placement, [(0, 0).into(), (width - 1, height - 1).into()]);
    let kept: Vec<Position> =
        corners.into_iter().chain(ends.start).chain(ends.goals.iter().copied()).collect();
    kept.iter().for_each(|&at| rock[place(at)] = 0);
    let walls = (count as f64 * recipe.density.unwrap_or(field.usual_density())).round() as usize;
    let highest_floor = level(&rock, count.saturating_sub(walls + 1));
    let mut maze =
        Maze::from_floor(Bitmap::from_fn(width, height, |at| rock[place(at)] <= highest_floor)?)?;
    maze.place_nth(ends, recipe.seed, index)?;
    if maze.shortest_route().is_none() {
        cut_through(&mut maze)?;
    }
    if field == Field::Hills {
        let heights = noise(layout, HILL_RADIUS, &mut rng);
        let levels = LOWER.map(|share| level(&heights, count * share / 100));
        maze.set_costs(|at| {
            1 + levels.partition_point(|&level| level <= heights[place(at)]) as u8
        })?;
        // Text shows a mark in place of an end's cost, and so loses nothing.
        maze.goals
            .clone()
            .into_iter()
            .chain([maze.start])
            .try_for_each(|end| maze.set_cost(end, 1))?;
    }
    Ok(maze)
}

/// The value that so many others lie below.
fn level(values: &[u32], below: usize) -> u32 {
    *values.to_vec().select_nth_unstable(below).1
}

/// A random number above 0 for each tile, smoothed over its surroundings.
fn noise(layout: Layout, radius: usize, rng: &mut Rng) -> Vec<u32> {
    // Each pass eats the radius from every side, so the edges are as smooth as the middle.
    let [mut width, mut height] =
        [layout.width(), layout.height()].map(|it| it as usize + 2 * radius * PASSES);
    let mut values: Vec<_> = (0..width * height).map(|_| 1 + (rng.word() >> 40) as u32).collect();
    let span = 2 * radius + 1;
    for _ in 0..if radius > 0 { PASSES } else { 0 } {
        let across: Vec<u32> = values
            .chunks(width)
            .flat_map(|row| row.windows(span).map(|it| it.iter().sum::<u32>()))
            .collect();
        (width, height) = (width - 2 * radius, height - 2 * radius);
        let mean = |at: usize| {
            (0..span).map(|row| across[at + row * width]).sum::<u32>() / (span * span) as u32
        };
        values = (0..width * height).map(mean).collect();
    }
    values
}

/// Opens about the fewest walls that give a route.
fn cut_through(maze: &mut Maze) -> Result<(), Error> {
    let mut open = Maze::from_floor(Bitmap::from_fn(maze.width(), maze.height(), |_| true)?)?;
    (open.start, open.goals) = (maze.start, maze.goals.clone());
    open.set_costs(|at| if maze.contains(at) { 1 } else { u8::MAX })?;
    open.solve(Solver::Dijkstra)?.path.positions().try_for_each(|at| maze.set_tile(at, true))
}
