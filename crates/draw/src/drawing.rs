//! A maze of any shape as one list of lines and polygons, which PNG, SVG and PDF each render.

use std::collections::BTreeMap;

use wallhug_core::{Door, Legend, Maze, Path, Point, Position, Tiles, Unit};

use crate::{
    error::Result,
    style::{Color, Style},
    theme::Ground,
};

/// How far an arrow's tail lies outside its door, in cells.
const ARROW: f64 = 1.15;
/// About a pixel, in cells.
const SEAM: f64 = 0.03;

/// A picture as lines and polygons, measured in cells.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// What is drawn, lowest first.
    pub layers: Vec<Layer>,
    /// What lies under the layers.
    pub background: Color,
    /// The size, margins included.
    pub size: Point,
    /// The room on each side of the maze.
    pub margin: f64,
    /// Pixels a cell.
    pub scale: f64,
}

/// Lines of one colour and brush.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The colour of every line.
    pub color: Color,
    /// How the lines are painted.
    pub brush: Brush,
    points: Vec<Point>,
    /// Where each line's points end.
    ends: Vec<usize>,
}

/// How a line is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// As the outline of a filled polygon.
    Fill,
    /// A line of this width, with square ends and corners.
    Square(f64),
    /// A line of this width, with round ends and corners.
    Round(f64),
}

impl Layer {
    /// A layer without lines.
    pub fn new(color: Color, brush: Brush) -> Self {
        Self { color, brush, points: Vec::new(), ends: Vec::new() }
    }

    /// Adds a line through these points.
    pub fn add(&mut self, line: impl IntoIterator<Item = Point>) {
        self.points.extend(line);
        self.end_line();
    }

    fn end_line(&mut self) {
        if self.ends.last().unwrap_or(&0) < &self.points.len() {
            self.ends.push(self.points.len());
        }
    }

    /// The points of each line.
    pub fn lines(&self) -> impl Iterator<Item = &[Point]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.points[std::mem::replace(&mut start, end)..end])
    }
}

impl Drawing {
    /// An empty drawing of `extent` cells with a margin around them, at `scale` pixels a cell.
    pub fn new(extent: Point, margin: f64, scale: f64, background: Color) -> Self {
        let size = extent.moved((2.0 * margin, 2.0 * margin));
        Self { layers: Vec::new(), background, size, margin, scale }
    }

    /// The maze as it is, with a mark on each end.
    pub fn picture(maze: &Maze, route: Option<&Path>, style: &Style) -> Result<Self> {
        let scale = style.scale(maze.layout(), maze.unit())?;
        let wall = f64::from(scale.wall) / f64::from(scale.cell);
        let margin = 0.5 + if maze.unit() == Unit::Cell { wall / 2.0 } else { 0.0 };
        let drawing = Self::of_maze(maze, route, [None, None], style, wall, margin);
        Ok(Self { scale: scale.cell.into(), ..drawing })
    }

    /// The maze to be solved on paper: an end on the outline is an opening with an arrow.
    pub fn puzzle(maze: &Maze, route: Option<&Path>, style: &Style) -> Result<Self> {
        let mut maze = maze.clone();
        let entrance = maze.door_for(maze.start(), None);
        let exit = match *maze.goals() {
            [goal] => maze.door_for(goal, entrance),
            _ => None,
        };
        entrance.into_iter().chain(exit).try_for_each(|door| maze.add_door(door))?;
        let wall = match (maze.unit(), style.wall_width) {
            (Unit::Tile, _) => 1.0,
            (Unit::Cell, None) => 0.1,
            (unit, Some(wall)) => {
                f64::from(wall) / f64::from(style.scale(maze.layout(), unit)?.cell)
            }
        };
        Ok(Self::of_maze(&maze, route, [entrance, exit], style, wall, ARROW + 0.1))
    }

    fn of_maze(
        maze: &Maze,
        route: Option<&Path>,
        [entrance, exit]: [Option<Door>; 2],
        style: &Style,
        wall: f64,
        margin: f64,
    ) -> Self {
        let layout = maze.layout();
        let corridor = if maze.unit() == Unit::Cell { 1.0 - wall } else { 1.0 };
        let mut line = Layer::new(style.route, Brush::Round(corridor / 4.0));
        if let Some(route) = route {
            line.points.extend(entrance.map(|door| maze.outside(door, 0.0)));
            line.points.push(layout.center(maze.start()));
            route.moves().for_each(|(from, to)| layout.trace_passage(from, to, &mut line.points));
            line.points.extend(exit.map(|door| maze.outside(door, 0.0)));
            line.end_line();
        }
        let around = |at: Position, corners: [(f64, f64); 4], radius: f64| {
            corners.map(|(x, y)| layout.center(at).moved((x * radius, y * radius)))
        };
        let (mut start, mut goals) =
            (Layer::new(style.start, Brush::Fill), Layer::new(style.goal, Brush::Fill));
        const SQUARE: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        const DIAMOND: [(f64, f64); 4] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        match entrance {
            Some(door) => start.add(arrow(maze.outside(door, ARROW), maze.outside(door, 0.15))),
            None => start.add(around(maze.start(), SQUARE, 0.27 * corridor)),
        }
        match exit {
            Some(door) => goals.add(arrow(maze.outside(door, 0.15), maze.outside(door, ARROW))),
            None => {
                maze.goals().iter().for_each(|&at| goals.add(around(at, DIAMOND, 0.4 * corridor)))
            }
        }
        let walls = match maze.tiles() {
            Some(tiles) => straight_walls(&tiles, Layer::new(style.wall, Brush::Square(wall))),
            None => walls(maze, Layer::new(style.wall, Brush::Round(wall))),
        };
        let mut layers = ground(maze, style);
        layers.extend([walls, line, goals, start]);
        layers.retain(|layer| layer.points.len() > 1);
        Self { layers, ..Self::new(layout.extent(), margin, 1.0, style.background) }
    }

    /// Where a point of the maze lies in the picture, in pixels.
    pub fn pixel(&self, point: Point) -> Point {
        Point::new((point.x + self.margin) * self.scale, (point.y + self.margin) * self.scale)
    }

    /// The width and height in pixels.
    pub fn pixels(&self) -> [u64; 2] {
        [self.size.x, self.size.y].map(|length| (length * self.scale).round() as u64)
    }
}

/// A layer for each shade of the floor, with each run of tiles as one rectangle.
fn ground(maze: &Maze, style: &Style) -> Vec<Layer> {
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

fn walls(maze: &Maze, mut layer: Layer) -> Layer {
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
fn straight_walls(tiles: &Tiles, mut layer: Layer) -> Layer {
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

fn arrow(tail: Point, tip: Point) -> [Point; 7] {
    let (dx, dy) = (tip.x - tail.x, tip.y - tail.y);
    [(0.0, 0.1), (0.5, 0.1), (0.5, 0.33), (1.0, 0.0), (0.5, -0.33), (0.5, -0.1), (0.0, -0.1)]
        .map(|(along, aside)| tail.moved((along * dx - aside * dy, along * dy + aside * dx)))
}
