//! A square maze as a PNG, straight from its rows of tiles.

use std::io::Write;

use png::PixelDimensions;
use wallhug_core::{Legend, Position, Tiles, Unit};

use crate::{
    error::{Error, Result},
    png::{Metadata, Pixels, write_rows},
    ruler::{Ruler, route_spans},
    style::{Color, Scale, Style, check_pixels},
};

/// The keyword of the text that says where the tiles lie, so that any map reads back exactly.
pub const KEYWORD: &str = "wallhug grid";

/// The text under that keyword in a picture of a weave, whose bridges no reader understands.
pub const WEAVE: &str = "weave";

const FLOOR: u8 = 0;
/// A wall's place in the palette.
pub const WALL: u8 = 1;
/// The start's place in the palette.
pub const START: u8 = 2;
/// A goal's place in the palette.
pub const GOAL: u8 = 3;
const ROUTE: u8 = 4;
/// The place in the palette of what lies beyond a mask's outline, and looks like floor.
pub const OUTSIDE: u8 = 5;

/// The colours of a picture, by their places.
pub fn palette(style: &Style) -> [Color; 6] {
    [style.background, style.wall, style.start, style.goal, style.route, style.background]
}

/// Writes the tiles, with their route if they have one.
pub fn write(tiles: &Tiles, style: &Style, out: impl Write) -> Result<()> {
    write_at(tiles, style, None, out)
}

/// Writes a picture that states its resolution.
pub fn write_at(
    tiles: &Tiles,
    style: &Style,
    resolution: Option<PixelDimensions>,
    out: impl Write,
) -> Result<()> {
    let (maze, unit) = (tiles.maze(), tiles.maze().unit());
    let scale = style.scale(maze.layout(), unit)?;
    let [width, height] = [maze.width(), maze.height()].map(|n| Ruler::length(n, unit, scale));
    let size = check_pixels(width, height).map_err(Error::Undrawable)?;
    let rulers = [tiles.width(), tiles.height()].map(|count| Ruler::even(count, unit, scale));
    let is_masked = unit == Unit::Cell && maze.cell_count() < maze.layout().cell_count();
    let palette = palette(style);
    let used = if is_masked || tiles.route().is_some() { palette.len() } else { 4 };
    let colors = palette[..5].iter().map(|color| format!(" {color}")).collect::<String>();
    let Scale { cell, wall, .. } = scale;
    let note = format!("{unit} {} {} {cell} {wall}{colors}", maze.width(), maze.height());

    let pixels = Pixels::indexed(&palette[..used], &rulers[1]);
    let goals = tiles.goals().map(|goal| (goal, GOAL)).filter(|&(goal, _)| goal != tiles.start());
    let mut marks: Vec<_> = goals.chain([(tiles.start(), START)]).collect();
    marks.sort_unstable();
    let mut painter = Painter { tiles, rulers, is_masked, line: Vec::new(), walls: Vec::new() };
    let mut last = None;
    let alpha = |place| if matches!(place, FLOOR | OUTSIDE) { 0 } else { u8::MAX };
    let alphas = style.is_transparent.then(|| (0..used as u8).map(alpha).collect());
    let metadata = Metadata { note: Some((KEYWORD, note)), alphas, resolution };
    write_rows(size, pixels, Some(metadata), out, |y, row| {
        let tile_row = painter.rulers[1].tile_at(y);
        let is_new = last.replace(tile_row) != Some(tile_row);
        if is_new {
            painter.draw_walls(tile_row, size.0 as usize);
        }
        let first = marks.partition_point(|(at, _)| Some(at.y) < tile_row);
        let mut marks =
            marks[first..].iter().take_while(|(at, _)| Some(at.y) == tile_row).peekable();
        if !is_new && tiles.route().is_none() && marks.peek().is_none() {
            return false;
        }
        row.clone_from(&painter.walls);
        if let Some(route) = tiles.route() {
            route_spans(&painter.rulers, route, y, |span| row[span].fill(ROUTE));
        }
        marks.for_each(|&(at, mark)| painter.draw_mark(at, mark, y, row));
        true
    })
}

struct Painter<'a> {
    tiles: &'a Tiles<'a>,
    rulers: [Ruler; 2],
    is_masked: bool,
    /// A row of tiles, and the same as pixels.
    line: Vec<u8>,
    walls: Vec<u8>,
}

impl Painter<'_> {
    fn draw_walls(&mut self, row: Option<u32>, width: usize) {
        let Self { tiles, line, walls, .. } = self;
        line.clear();
        if let Some(y) = row {
            tiles.draw_row(y, Legend { wall: WALL, ..Legend::WALLS }, line);
            for (x, tile) in (0..).zip(&mut *line).filter(|_| self.is_masked) {
                if *tile == WALL && tiles.is_outside(Position::new(x, y)) {
                    *tile = OUTSIDE;
                }
            }
        }
        if line.len() == width {
            return std::mem::swap(line, walls);
        }
        // Each tile writes too far, in pieces of a fixed size, and the next one writes over that.
        const PIECE: usize = 16;
        walls.clear();
        walls.resize(width + 2 * PIECE, FLOOR);
        let edges = &self.rulers[0].0;
        for (span, &tile) in edges.windows(2).zip(line.iter()) {
            for x in (span[0] as usize..span[1] as usize).step_by(PIECE) {
                walls[x..x + PIECE].fill(tile);
            }
        }
        walls.truncate(edges[edges.len() - 1] as usize);
        walls.resize(width, FLOOR);
    }

    /// A square for the start and a diamond for a goal, so that colour is not the only cue.
    fn draw_mark(&self, at: Position, mark: u8, y: u32, row: &mut [u8]) {
        let (columns, rows) = (self.rulers[0].span(at.x), self.rulers[1].span(at.y));
        let size = rows.len() as f64;
        let from_middle = |n: u32, start: u32| (f64::from(n - start) + 0.5 - size / 2.0).abs();
        for x in columns.clone() {
            let (dx, dy) = (from_middle(x, columns.start), from_middle(y, rows.start));
            let is_inside = match mark {
                _ if size < 6.0 => true,
                START => dx.max(dy) <= 0.28 * size,
                _ => dx + dy <= 0.42 * size,
            };
            if is_inside {
                row[x as usize] = mark;
            }
        }
    }
}
