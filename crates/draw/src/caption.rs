//! Text as outlines in a [`Layer`], from a font that comes with the crate.

use std::sync::LazyLock;

use ttf_parser::{Face, OutlineBuilder};
use wallhug_core::Point;

use crate::drawing::Layer;

/// The width of every letter, at a size of 1.
pub const LETTER_WIDTH: f64 = 0.602;
/// Half the height of a digit, by which the baseline lies below the middle of a line.
const BASELINE: f64 = 0.365;
/// So many straight pieces pass for a curve, up to the size of a headline.
const CURVE_PIECES: u32 = 4;

static FONT: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans_mono::bold(), 0).expect("the font is valid"));

/// Adds a line of text to a layer that fills. `left` is the middle of its left end.
pub fn add(layer: &mut Layer, text: &str, left: Point, size: f64) {
    let scale = size / f64::from(FONT.units_per_em());
    let origin = left.moved((0.0, BASELINE * size));
    let mut outline = Outline { layer, line: Vec::new(), origin, scale };
    for letter in text.chars() {
        FONT.outline_glyph(FONT.glyph_index(letter).unwrap_or_default(), &mut outline);
        outline.origin.x += LETTER_WIDTH * size;
    }
}

struct Outline<'a> {
    layer: &'a mut Layer,
    line: Vec<Point>,
    origin: Point,
    scale: f64,
}

impl Outline<'_> {
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin.moved((f64::from(x) * self.scale, -f64::from(y) * self.scale))
    }

    /// A Bézier curve from the last point.
    fn curve(&mut self, controls: &[Point]) {
        let all: Vec<_> = self.line.last().into_iter().chain(controls).copied().collect();
        for share in (1..=CURVE_PIECES).map(|piece| f64::from(piece) / f64::from(CURVE_PIECES)) {
            let between = |a: Point, b: Point| a.moved(((b.x - a.x) * share, (b.y - a.y) * share));
            let mut points = all.clone();
            for last in (1..points.len()).rev() {
                (0..last)
                    .for_each(|index| points[index] = between(points[index], points[index + 1]));
            }
            self.line.push(points[0]);
        }
    }
}

impl OutlineBuilder for Outline<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.line.push(self.point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[self.point(x1, y1), self.point(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve(&[self.point(x1, y1), self.point(x2, y2), self.point(x, y)]);
    }

    fn close(&mut self) {
        self.layer.add(self.line.drain(..));
    }
}
