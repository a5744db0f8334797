//! Micromouse files that list each cell's walls, with y counted from the bottom.

use wallhug_core::{Direction, Layout, Position, Shape};

use super::{
    Kind, cells,
    found::{Found, Marks},
    text::Line,
};
use crate::{Error, error::Result};

/// 16×16 cells, a byte each. Anything else of that length has no border, or walls that disagree.
pub(super) fn binary(bytes: &[u8]) -> Option<Result<Found>> {
    let bytes: &[u8; 256] = bytes.try_into().ok()?;
    let layout = Layout::new(Shape::Square, 16, 16).ok()?;
    let walls = |at: Position| bytes[(16 * at.x + 15 - at.y) as usize];
    let (mut doors, mut disputes) = (0, 0);
    for (at, side) in layout.positions().flat_map(|at| (0..4).map(move |side| (at, side))) {
        match layout.neighbor(at, side) {
            Some(to) => disputes += u32::from((walls(at) >> side ^ walls(to) >> (side ^ 2)) & 1),
            None => doors += u32::from(walls(at) >> side & 1 == 0),
        }
    }
    (doors <= 8 && disputes <= 48).then(|| build(layout, walls, Kind::MicromouseBinary))
}

/// A line `x y north east south west` for each cell.
pub(super) fn numbers(lines: &[Line]) -> Option<Result<Found>> {
    let is_title = |line: &&Line| line.is_blank() || cell(line.text).is_none();
    let titles = lines.iter().take(32).take_while(is_title).count();
    let lines = || lines[titles..].iter().filter(|line| !line.is_blank());
    let sample: Vec<_> = lines().take(64).map_while(|line| cell(line.text)).collect();
    // A grid of 0 and 1 that is six wide looks much the same, unless it counts past 1.
    let counts_on = sample.iter().filter(|(at, _)| at.x.max(at.y) > 1).count() > 2;
    if sample.is_empty() || (!counts_on && sample.len() < lines().count()) {
        return None;
    }
    let found = list(lines());
    let is_closed = found.as_ref().is_ok_and(|found| found.entry.maze.doors().is_empty());
    (counts_on || is_closed).then_some(found)
}

fn cell(text: &str) -> Option<(Position, u8)> {
    let mut numbers = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let mut next = || numbers.next()?.parse::<u32>().ok();
    let (at, mut walls) = (Position::new(next()?, next()?), 0);
    for side in 0..4 {
        walls |= (next().filter(|&wall| wall <= 1)? as u8) << side;
    }
    numbers.next().is_none().then_some((at, walls))
}

fn list<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Result<Found> {
    let expected = "expected six numbers: x, y, and 0 or 1 for north, east, south and west";
    let parse = |line: &Line| match cell(line.text) {
        Some((at, walls)) => Ok((at, walls, line.number)),
        None => Err(Error::at(line.number, 1, expected)),
    };
    let cells: Vec<_> = lines.map(parse).collect::<Result<_>>()?;
    let size = |part: fn(&Position) -> u32| {
        cells.iter().map(|(at, ..)| part(at).saturating_add(1)).max().unwrap_or(0)
    };
    let (width, height) = (size(|at| at.x), size(|at| at.y));
    let layout = Layout::new(Shape::Square, width, height)?;
    let too_few = |count| {
        Error::Unreadable(format!(
            "the coordinates claim {width}x{height} cells, and the file lists only {count}"
        ))
    };
    if layout.cell_count() > cells.len() as u64 {
        return Err(too_few(cells.len()));
    }
    let mut grid = vec![None; layout.cell_count() as usize];
    for (at, walls, line) in cells {
        if *grid[(at.y * width + at.x) as usize].get_or_insert(walls) != walls {
            return Err(Error::at(line, 1, format!("cell {at} comes again, with other walls")));
        }
    }
    if grid.contains(&None) {
        return Err(too_few(grid.iter().flatten().count()));
    }
    let walls = |at: Position| grid[((height - 1 - at.y) * width + at.x) as usize].unwrap_or(0);
    build(layout, walls, Kind::MicromouseNumbers)
}

/// `walls` gives a bit for north, east, south and west, which are a square's sides in order.
fn build(layout: Layout, walls: impl Fn(Position) -> u8, kind: Kind) -> Result<Found> {
    let is_wall = |at: Position, way: Direction| {
        let has = |at, way: Direction| walls(at) >> way as u8 & 1 == 1;
        if !layout.contains(at.step(way)) || has(at, way) == has(at.step(way), way.turned(2)) {
            return Ok(has(at, way));
        }
        Err(Error::Unreadable(format!(
            "the cell at x {}, y {} from the bottom and its neighbour going {way} disagree about \
             their wall",
            at.x,
            layout.height() - 1 - at.y,
        )))
    };
    let maze = cells::from_walls(layout, |_| true, is_wall)?;
    Ok(Found::new(maze, kind, Marks::default()))
}
