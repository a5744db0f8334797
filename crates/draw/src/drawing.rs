//! A picture as one list of lines and polygons, which PNG, SVG and PDF each render.

use wallhug_core::Point;

use crate::style::Color;

/// A picture as lines and polygons, measured in cells.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// What is drawn, lowest first.
    pub layers: Vec<Layer>,
    /// What lies under the layers.
    pub background: Color,
    /// Whether the background is left out, where a format can do that.
    pub is_transparent: bool,
    /// The point of the maze that lies just inside the top left margin.
    pub corner: Point,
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
    pub(crate) points: Vec<Point>,
    /// Where each line's points end.
    ends: Vec<usize>,
}

/// A line of text to go over a drawing, in a font whose letters are all one width.
#[derive(Clone, Debug)]
pub struct Text {
    /// The letters.
    pub text: String,
    /// The middle of its left end.
    pub left: Point,
    /// The size of the font.
    pub size: f64,
    /// The colour.
    pub color: Color,
}

impl Text {
    /// The width of every letter, at a size of 1.
    pub const LETTER_WIDTH: f64 = 0.602;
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

    pub(crate) fn end_line(&mut self) {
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
        Self {
            layers: Vec::new(),
            background,
            is_transparent: false,
            corner: Point::default(),
            size,
            margin,
            scale,
        }
    }

    /// Where a point of the maze lies in the picture, in pixels.
    pub fn pixel(&self, point: Point) -> Point {
        let Point { x, y } =
            point.moved((self.margin - self.corner.x, self.margin - self.corner.y));
        Point::new(x * self.scale, y * self.scale)
    }

    /// The width and height in pixels.
    pub fn pixels(&self) -> [u64; 2] {
        [self.size.x, self.size.y].map(|length| (length * self.scale).round() as u64)
    }
}

/// A Bézier curve as so many straight pieces, both ends included.
pub(crate) fn bezier<const N: usize>(
    controls: [Point; N],
    pieces: u32,
) -> impl Iterator<Item = Point> {
    (0..=pieces).map(move |piece| {
        let (mut points, share) = (controls, f64::from(piece) / f64::from(pieces));
        for index in (1..N).rev().flat_map(|last| 0..last) {
            let (a, b) = (points[index], points[index + 1]);
            points[index] = a.moved(((b.x - a.x) * share, (b.y - a.y) * share));
        }
        points[0]
    })
}
