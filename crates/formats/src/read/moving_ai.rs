//! Maps of the Moving AI benchmarks.

use wallhug_core::{Bitmap, Layout, Maze, Position, Shape};

use super::{
    Kind,
    found::{Found, Marks},
    text::Line,
};
use crate::{
    costs::cost_of,
    error::{Error, Result},
    options::ReadOptions,
};

pub(super) fn read(lines: &[Line], options: &ReadOptions) -> Option<Result<Found>> {
    let is_map = |line: &Line| line.text.trim().eq_ignore_ascii_case("map");
    let (head, rows) = lines.split_at(lines.iter().take(32).position(is_map)? + 1);
    let field = |name: &str| {
        head.iter().find_map(|line| {
            let (key, value) = line.text.trim().split_once([' ', '\t'])?;
            key.eq_ignore_ascii_case(name).then_some((line.number, value.trim()))
        })
    };
    let (width, height) = (field("width")?, field("height")?);
    Some(match field("type").filter(|(_, kind)| !kind.eq_ignore_ascii_case("octile")) {
        // Other types give their tiles other meanings, or add a second grid.
        Some((line, kind)) => map(width, height, rows, options).map_err(|_| {
            let message = format!(
                "a Moving AI map of type {kind:?} cannot be read; use one of type \"octile\""
            );
            Error::at(line, 1, message)
        }),
        None => map(width, height, rows, options),
    })
}

fn map(
    width: (usize, &str),
    height: (usize, &str),
    rows: &[Line],
    options: &ReadOptions,
) -> Result<Found> {
    let number = |(line, text): (usize, &str)| {
        text.parse::<u32>().map_err(|_| {
            let limit = wallhug_core::MAX_CELLS;
            Error::at(line, 1, format!("{text:?} is no size from 1 to the limit of {limit}"))
        })
    };
    let (claim, width, height) = (height.0, number(width)?, number(height)?);
    Layout::new(Shape::Square, width, height)?;
    let rows: Vec<_> = rows.iter().filter(|line| !line.is_blank()).collect();
    if rows.len() != height as usize {
        let message = format!("the header claims {height} rows, and the file holds {}", rows.len());
        return Err(Error::at(claim, 1, message));
    }
    if let Some(row) = rows.iter().find(|row| row.text.trim().len() != width as usize) {
        let length = row.text.trim().chars().count();
        let message = format!("the header claims {width} columns, and this row has {length}");
        return Err(Error::at(row.number, length.min(width as usize) + 1, message));
    }
    let is_floor = |tile: u8| matches!(tile.to_ascii_uppercase(), b'.' | b'G' | b'S');
    let is_known =
        |tile: u8| is_floor(tile) | matches!(tile.to_ascii_uppercase(), b'@' | b'O' | b'T' | b'W');
    let mut floor = Bitmap::new(width, height)?;
    for (y, row) in (0..).zip(&rows) {
        let tiles = row.text.trim().as_bytes();
        if !tiles.iter().fold(true, |all, &tile| all & is_known(tile)) {
            let column = tiles.iter().take_while(|&&tile| is_known(tile)).count() + 1;
            return Err(Error::at(row.number, column, "a map's tiles are . G S @ O T and W"));
        }
        floor.set_row(y, tiles, is_floor);
    }
    let rows: Vec<_> = rows.iter().map(|row| row.text.trim().as_bytes()).collect();
    Ok(Found::new(with_terrain(floor, &rows, options)?, Kind::MovingAi, Marks::default()))
}

fn with_terrain(mut floor: Bitmap, rows: &[&[u8]], options: &ReadOptions) -> Result<Maze> {
    let mut costs = [None; 128];
    for tile in *b".GS@OTW" {
        let cost = cost_of(&options.costs, &char::from(tile).to_string())?;
        (costs[usize::from(tile)], costs[usize::from(tile.to_ascii_lowercase())]) = (cost, cost);
    }
    let cost = |tile: u8| costs[usize::from(tile)];
    // With a cost, water is floor like any other.
    let is_water =
        |tile: u8| tile.eq_ignore_ascii_case(&b'W') && costs[usize::from(b'W')].is_none();
    let tile = |at: &Position| rows.get(at.y as usize)?.get(at.x as usize).copied();
    let ends = options.placement.start.iter().chain(&options.placement.goals);
    let has_water = options.has_water || ends.filter_map(tile).any(is_water);
    let mut water = Bitmap::new(floor.width(), floor.height())?;
    for (y, row) in (0..).zip(rows) {
        if has_water {
            water.set_row(y, row, is_water);
        }
        if !options.costs.is_empty() {
            floor.set_row(y, row, |tile| cost(tile).is_some());
        }
    }
    water.ones().for_each(|at| floor.set(at));
    let mut maze = Maze::from_floor(floor)?;
    maze.add_water(&water)?;
    if !options.costs.is_empty() {
        maze.set_costs(|at| tile(&at).and_then(cost).unwrap_or(1))?;
    }
    Ok(maze)
}
