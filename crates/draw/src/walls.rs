//! The walls and the floor of a maze, as lines between its cells.

use std::collections::BTreeMap;

use wallhug_core::{Door, Legend, Maze, Point, Position, Tiles, Unit};

use crate::{
    drawing::{Brush, Layer},
    style::Style,
    theme::Ground,
};

/// About a pixel, in cells.
const SEAM: f64 = 0.03;

/// A layer for each shade of the floor, with each run of tiles as one rectangle.
pub(crate) fn ground(maze: &Maze, style: &Style) -> Vec<Layer> {
    let (mut layers, ground) = (BTreeMap::new(), Ground::new(maze));
    for y in (0..maze.height()).filter(|_| maze.has_costs() || maze.has_water()) {
        let shades: Vec<_> = (0..maze.width())
            .map(|x| ground.color(Position::new(x, y), style.background))
            .collect();
        let (mut left, top) = (0.0, f64::from(y));
        for run in shades.chunk_by(|a, b| a == b) {
            let right = left + run.len() as f64;
            if let Some(color) = run[0] {
                // Each overlaps the next a little, so that no seam shows between them.
                let (far, bottom) = (
                    (right + SEAM).min(maze.width().into()),
                    (top + 1.0 + SEAM).min(maze.height().into()),
                );
                let corners = [(left, top), (far, top), (far, bottom), (left, bottom)];
                layers
                    .entry(color.0)
                    .or_insert_with(|| Layer::new(color, Brush::Fill))
                    .add(corners.map(|(x, y)| Point::new(x, y)));
            }
            left = right;
        }
    }
    layers.into_values().collect()
}

/// Draws each wall on its own.
pub(crate) fn of_any_shape(maze: &Maze, mut layer: Layer) -> Layer {
    let layout = maze.layout();
    for at in maze.cells() {
        for side in (0..layout.sides()).filter(|&side| !maze.is_open(at, side)) {
            let is_drawn = layout.neighbor(at, side).is_some_and(|to| to < at && maze.contains(to));
            if !is_drawn && maze.doors().binary_search(&Door { at, side }).is_err() {
                layout.trace_wall(at, side, &mut layer.points);
                layer.end_line();
            }
        }
    }
    layer
}

/// Draws each straight run of wall tiles as one line.
pub(crate) fn of_squares(tiles: &Tiles, mut layer: Layer) -> Layer {
    // A line of no length gets no ends in some renderers.
    const SPECK: (f64, f64) = (0.001, 0.0);
    let (maze, width) = (tiles.maze(), tiles.width() as usize);
    let is_masked = maze.cell_count() < maze.layout().cell_count();
    let point = |x: usize, y: u32| match maze.unit() {
        Unit::Cell => Point::new(x as f64 / 2.0, f64::from(y) / 2.0),
        Unit::Tile => Point::new(x as f64 + 0.5, f64::from(y) + 0.5),
    };
    let (mut row, mut tops) = (Vec::new(), vec![None; width]);
    for y in 0..=tiles.height() {
        row.clear();
        if y < tiles.height() {
            tiles.draw_row(y, Legend::WALLS, &mut row);
        }
        row.resize(width, 0);
        for x in (0..width).filter(|&x| is_masked && tiles.is_outside((x as u32, y).into())) {
            row[x] = 0;
        }
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == 1 && (y % 2 == 0 || maze.unit() == Unit::Tile) {
                let is_lone = || [y.wrapping_sub(1), y + 1].map(|y| Position::new(x as u32, y));
                if run.len() > 1 {
                    layer.add([point(x, y), point(x + run.len() - 1, y)]);
                } else if maze.unit() == Unit::Tile
                    || is_lone().iter().all(|&at| tiles.is_floor(at))
                {
                    layer.add([point(x, y), point(x, y).moved(SPECK)]);
                }
            }
            x += run.len();
        }
        for x in (0..width).step_by(2).filter(|_| maze.unit() == Unit::Cell) {
            if row[x] == 1 {
                tops[x].get_or_insert(y);
            } else if let Some(top) = tops[x].take().filter(|&top| top + 1 < y) {
                layer.add([point(x, top), point(x, y - 1)]);
            }
        }
    }
    layer
}
