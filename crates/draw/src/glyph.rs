//! The outlines of letters, as polygons.

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use wallhug_core::Point;

use crate::drawing::{Layer, bezier};

/// So many straight pieces pass for a curve, up to the size of a headline.
const CURVE_PIECES: u32 = 4;

/// Adds a letter to a layer that fills. `origin` is the left end of its baseline.
pub(crate) fn add(layer: &mut Layer, face: &Face, glyph: GlyphId, origin: Point, size: f64) {
    let scale = size / f64::from(face.units_per_em());
    face.outline_glyph(glyph, &mut Outline { layer, last: origin, origin, scale });
    // A CFF2 font leaves its last line open.
    layer.end_line();
}

struct Outline<'a> {
    layer: &'a mut Layer,
    last: Point,
    origin: Point,
    scale: f64,
}

impl Outline<'_> {
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin.moved((f64::from(x) * self.scale, -f64::from(y) * self.scale))
    }

    fn curve<const N: usize>(&mut self, controls: [Point; N]) {
        self.layer.points.extend(bezier(controls, CURVE_PIECES).skip(1));
        self.last = controls[N - 1];
    }
}

impl OutlineBuilder for Outline<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.last = self.point(x, y);
        self.layer.points.push(self.last);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve([self.last, self.point(x1, y1), self.point(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve([self.last, self.point(x1, y1), self.point(x2, y2), self.point(x, y)]);
    }

    fn close(&mut self) {
        self.layer.end_line();
    }
}
