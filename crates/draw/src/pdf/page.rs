//! The contents of one PDF page, placed in points from its top left.

use pdf_writer::{
    Content, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::lettering::{Letters, Line};
use crate::{
    drawing::{Brush, Drawing},
    style::Color,
};

pub(super) struct Page {
    content: Content,
    height: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Page {
    pub fn new(height: f32) -> Self {
        Self { content: Content::new(), height }
    }

    /// Draws as large as fits in the middle of an area, and gives the part that it covers.
    pub fn draw(&mut self, drawing: &Drawing, room: Area) -> Area {
        // Whole numbers of these are short to write, and finer than any printer.
        const STEPS: f64 = 1000.0;
        let [width, height] = [drawing.size.x as f32, drawing.size.y as f32];
        let scale = (room.width / width).min(room.height.max(1.0) / height);
        let left = room.left + (room.width - width * scale) / 2.0;
        let top = room.top + (room.height - height * scale) / 2.0;
        let (content, step) = (&mut self.content, scale / STEPS as f32);
        content.save_state().transform([step, 0.0, 0.0, -step, left, self.height - top]);
        let rgb = |Color(color)| color.map(|part| f32::from(part) / 255.0);
        let [r, g, b] = rgb(drawing.background);
        let steps = |length: f64| (length * STEPS).round() as f32;
        content.set_fill_rgb(r, g, b).rect(0.0, 0.0, steps(drawing.size.x), steps(drawing.size.y));
        content.fill_nonzero();
        for layer in &drawing.layers {
            let [r, g, b] = rgb(layer.color);
            match layer.brush {
                Brush::Fill => content.set_fill_rgb(r, g, b),
                Brush::Square(width) => {
                    (content.set_stroke_rgb(r, g, b).set_line_width(steps(width)))
                        .set_line_cap(LineCapStyle::ProjectingSquareCap)
                        .set_line_join(LineJoinStyle::MiterJoin)
                }
                Brush::Round(width) => {
                    (content.set_stroke_rgb(r, g, b).set_line_width(steps(width)))
                        .set_line_cap(LineCapStyle::RoundCap)
                        .set_line_join(LineJoinStyle::RoundJoin)
                }
            };
            for (index, &point) in layer.lines().flat_map(|line| line.iter().enumerate()) {
                let (point, add) = (
                    drawing.pixel(point),
                    if index == 0 { Content::move_to } else { Content::line_to },
                );
                add(content, steps(point.x), steps(point.y));
            }
            match layer.brush {
                Brush::Fill => content.fill_nonzero(),
                Brush::Square(_) | Brush::Round(_) => content.stroke(),
            };
        }
        content.restore_state();
        Area { left, top, width: width * scale, height: height * scale }
    }

    /// Writes a line from a point on its baseline, smaller if it would be wider than `room`.
    pub fn write(&mut self, line: &Line, [x, baseline]: [f32; 2], size: f32, room: f32) {
        let size = size.min(room / line.width.max(1.0));
        let content = &mut self.content;
        content.save_state().transform([size, 0.0, 0.0, size, x, self.height - baseline]);
        match &line.letters {
            Letters::BuiltIn(face, bytes) => {
                content.begin_text().set_font(face.font(), 1.0).show(Str(bytes)).end_text();
            }
            #[cfg(feature = "system-fonts")]
            Letters::Outlines(text, outlines) => {
                super::outlines::write(content, text, outlines.as_ref(), line.width)
            }
        }
        content.restore_state();
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }
}
