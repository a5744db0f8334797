//! A view as a [`Drawing`].

use std::collections::BTreeMap;

use wallhug_core::{Point, Position, Spot, Unit, replay::Mark};
use wallhug_draw::{Brush, Drawing, Layer, Role, Text, palette, weave};

use super::view::{Part, View};

/// The thickness of a wall, as a share of a corridor.
const WALL: f64 = 0.14;
/// Letters of fewer pixels cannot be read, and signs in a cell of fewer only blur it.
const LEAST_LETTER: f64 = 7.0;
const LEAST_SIGNED_CELL: f64 = 6.0;
const FRONTIER_RING: u8 = palette::WHITE;

pub(super) const SQUARE: &[(f64, f64)] = &[(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2)];
pub(super) const DIAMOND: &[(f64, f64)] = &[(0.0, -0.3), (0.3, 0.0), (0.0, 0.3), (-0.3, 0.0)];
const CROSS: &[(f64, f64)] =
    &[(-0.15, -0.15), (0.15, 0.15), (0.0, 0.0), (0.15, -0.15), (-0.15, 0.15)];
const ARROW: [(f64, f64); 4] = [(0.0, -0.3), (0.22, 0.22), (0.0, 0.1), (-0.22, 0.22)];

/// The layers, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Floor,
    Line,
    FaintWall,
    Wall,
    HeldWall,
    Stroke,
    Sign,
    Walker,
    Arrow,
}

/// The pixels that a wall is thick, at `scale` pixels a cell.
pub(super) fn wall_pixels(scale: f64) -> f64 {
    (WALL * scale).round().max(1.0)
}

impl View<'_> {
    /// The rectangle of the page from `low` to `high`, at `scale` pixels a cell, and its labels.
    pub fn draw(&self, low: Point, high: Point, scale: f64) -> (Drawing, Vec<Text>) {
        let mut picture =
            Picture { view: self, low, scale, layers: BTreeMap::new(), labels: Vec::new() };
        for at in self.maze.layout().positions_within(low, high) {
            picture.add_cell(at);
        }
        if let Some((spot, heading)) = self.walker {
            picture.add_walker(self.maze.layout().point(spot), heading);
        }
        let (size, white) = (high.moved((-low.x, -low.y)), palette::color(palette::WHITE));
        let layers = picture.layers.into_values().collect();
        (Drawing { layers, ..Drawing::new(size, 0.0, scale, white) }, picture.labels)
    }
}

struct Picture<'a, 'b> {
    view: &'a View<'b>,
    low: Point,
    scale: f64,
    layers: BTreeMap<(Level, u8), Layer>,
    labels: Vec<Text>,
}

impl Picture<'_, '_> {
    fn layer(&mut self, level: Level, color: u8) -> &mut Layer {
        // A weave has two walls between cells.
        let wall = wall_pixels(self.scale / if self.view.maze.is_weave() { 2.0 } else { 1.0 })
            / self.scale;
        let brush = match level {
            Level::Floor | Level::Sign | Level::Walker | Level::Arrow => Brush::Fill,
            Level::Line => Brush::Round(WALL),
            Level::Stroke => Brush::Round(WALL / 2.0),
            Level::FaintWall | Level::Wall => Brush::Square(wall),
            Level::HeldWall => Brush::Round(1.7 * wall),
        };
        self.layers
            .entry((level, color))
            .or_insert_with(|| Layer::new(palette::color(color), brush))
    }

    fn add(&mut self, level: Level, color: u8, line: impl IntoIterator<Item = Point>) {
        let shift = (-self.low.x, -self.low.y);
        self.layer(level, color).add(line.into_iter().map(|point| point.moved(shift)));
    }

    fn add_cell(&mut self, at: Position) {
        let (view, role) = (self.view, self.view.role(Spot::Cell(at)));
        let is_signed = self.scale >= LEAST_SIGNED_CELL;
        let color_of = |role: Role| {
            line_colors(role).filter(|_| is_signed).map(|[_, floor]| floor).or(role.color())
        };
        let Some(color) = color_of(role) else { return };
        view.parts(at, weave::HALF_WIDTH, |part, role, line| {
            let level = match (part, role) {
                (Part::Floor, _) => Level::Floor,
                (Part::Wall, Role::UnseenWall) => Level::FaintWall,
                (Part::Wall, Role::HeldWall) => Level::HeldWall,
                (Part::Wall, _) => Level::Wall,
            };
            if let Some(color) = color_of(role).filter(|&color| color != palette::WHITE) {
                self.add(level, color, line.iter().copied());
            }
        });
        let has_label = self.add_label(at, role, palette::ink_on(color));
        if is_signed {
            self.add_sign(view.maze.layout().center(at), role, palette::ink_on(color), has_label);
        }
        if is_signed && role != Role::Floor && view.maze.unit() == Unit::Cell {
            (0..view.maze.layout().sides()).for_each(|side| self.add_line(at, side, has_label));
        }
    }

    /// The half of a trail or a route from the middle of a cell to one of its sides.
    fn add_line(&mut self, at: Position, side: usize, has_label: bool) {
        let (maze, layout) = (self.view.maze, self.view.maze.layout());
        let edge = layout.edge(at, side);
        if let Some([color, _]) =
            line_colors(self.view.role(edge)).filter(|_| !maze.has_tunnel_under(at, side))
        {
            let (middle, end) = (layout.center(at), layout.point(edge));
            // A line stops short of a label.
            let start = if has_label { middle.midpoint(end).midpoint(end) } else { middle };
            self.add(Level::Line, color, [start, end]);
        }
    }

    /// Says whether the cell has a label that can be read at this size.
    fn add_label(&mut self, at: Position, role: Role, ink: u8) -> bool {
        /// The room for a line, and the size of letters that have room to spare.
        const WIDTH: f64 = 0.74;
        const SIZE: f64 = 0.4;
        let is_walker = self.view.walker.is_some_and(|(spot, _)| spot == Spot::Cell(at));
        let has_room = !is_walker
            && SIZE * self.scale >= LEAST_LETTER
            && !matches!(role, Role::Start | Role::Goal | Role::Marked(Mark::Route));
        let Some(label) = has_room.then(|| self.view.label(at)).flatten() else { return false };
        let letters = |line: &str| line.chars().count() as f64 * Text::LETTER_WIDTH;
        let sized = label.lines().into_iter().map(|line| (SIZE.min(WIDTH / letters(&line)), line));
        let lines: Vec<_> =
            sized.take_while(|(size, _)| size * self.scale >= LEAST_LETTER).collect();
        let mut middle = self.view.maze.layout().center(at).moved((-self.low.x, -self.low.y));
        middle.y -= lines.iter().map(|(size, _)| size).sum::<f64>() / 2.0;
        for (size, line) in &lines {
            let left = middle.moved((-letters(line) * size / 2.0, size / 2.0));
            self.labels.push(Text {
                text: line.clone(),
                left,
                size: *size,
                color: palette::color(ink),
            });
            middle.y += size;
        }
        !lines.is_empty()
    }

    /// What tells a role apart without its colour.
    fn add_sign(&mut self, middle: Point, role: Role, ink: u8, has_label: bool) {
        let around =
            |shape: &'static [(f64, f64)]| shape.iter().map(move |&corner| middle.moved(corner));
        match (role, line_colors(role)) {
            (Role::Marked(Mark::Frontier), _) if has_label => {
                self.add(Level::Line, FRONTIER_RING, circle(middle, 0.38))
            }
            _ if has_label => {}
            (Role::Start, _) => self.add(Level::Sign, ink, around(SQUARE)),
            (Role::Goal, _) => self.add(Level::Sign, ink, around(DIAMOND)),
            (Role::Marked(Mark::Frontier | Mark::Scouted), _) => {
                self.add(Level::Stroke, ink, circle(middle, 0.15))
            }
            (Role::Marked(Mark::Twice | Mark::Filled), _) => {
                self.add(Level::Stroke, ink, around(CROSS))
            }
            // A tile map has no edges for a line to cross.
            (_, Some([color, _])) if self.view.maze.unit() == Unit::Tile => {
                self.add(Level::Sign, color, circle(middle, WALL))
            }
            _ => {}
        }
    }

    fn add_walker(&mut self, middle: Point, heading: f64) {
        self.add(Level::Walker, Role::Focus.color().unwrap_or_default(), circle(middle, 0.4));
        self.add(Level::Arrow, palette::BLACK, arrow(heading).map(|corner| middle.moved(corner)));
        if let Some(post @ Spot::Corner(..)) = self.view.hand {
            let dot = circle(self.view.maze.layout().point(post), WALL);
            self.add(Level::Sign, Role::HeldWall.color().unwrap_or_default(), dot);
        }
    }
}

/// The colour of a line through the cells of a role, and the paler one of the floor under it.
fn line_colors(role: Role) -> Option<[u8; 2]> {
    match role {
        Role::Marked(Mark::Route) => Some([160, 224]),
        Role::Marked(Mark::Trail | Mark::Once) => Some([26, 153]),
        Role::Marked(Mark::Scouted) => Some([166, 223]),
        _ => None,
    }
}

/// The walker's arrow, turned by so many degrees clockwise from up.
pub(super) fn arrow(heading: f64) -> [(f64, f64); 4] {
    let (sin, cos) = libm::sincos(heading.to_radians());
    ARROW.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
}

fn circle(middle: Point, radius: f64) -> impl Iterator<Item = Point> {
    (0..=360).step_by(15).map(move |degrees| {
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        middle.moved((radius * cos, radius * sin))
    })
}
