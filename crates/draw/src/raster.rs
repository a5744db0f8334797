//! Paints a drawing's layers as pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use wallhug_core::Point;

use crate::{
    drawing::{Brush, Drawing},
    style::Color,
};

/// Paints the rows from `top` on. `band` has, for each layer, the lines that reach those rows.
pub(crate) fn render(drawing: &Drawing, band: &[Vec<&[Point]>], top: u32, pixmap: &mut Pixmap) {
    let color = |Color([r, g, b])| tiny_skia::Color::from_rgba8(r, g, b, 255);
    pixmap.fill(if drawing.is_transparent {
        tiny_skia::Color::TRANSPARENT
    } else {
        color(drawing.background)
    });
    for (layer, pieces) in drawing.layers.iter().zip(band) {
        let mut path = PathBuilder::new();
        for (index, &point) in pieces.iter().flat_map(|piece| piece.iter().enumerate()) {
            let pixel = drawing.pixel(point);
            let add = if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
            add(&mut path, pixel.x as f32, (pixel.y - f64::from(top)) as f32);
        }
        let Some(path) = path.finish() else { continue };
        let mut paint = Paint::default();
        paint.set_color(color(layer.color));
        let (width, line_cap, line_join) = match layer.brush {
            Brush::Fill => {
                pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
                continue;
            }
            Brush::Square(width) => (width, LineCap::Square, LineJoin::Miter),
            Brush::Round(width) => (width, LineCap::Round, LineJoin::Round),
        };
        let width = (width * drawing.scale) as f32;
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }
}
