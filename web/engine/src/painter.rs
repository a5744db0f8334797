//! Hands pictures to a canvas, without copying them.

use wallhug_core::Point;
use wallhug_draw::{Brush, Drawing, Text};
#[cfg(not(feature = "full"))]
use wallhug_studio::show::Raster;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// `web/src/engine/painter.ts`. Lengths are in cells.
    pub type Painter;

    #[wasm_bindgen(method)]
    fn clear(this: &Painter, color: &str);
    #[wasm_bindgen(method)]
    fn layer(this: &Painter, color: &str, brush: &str, width: f64, points: &[f32], lengths: &[u32]);
    #[wasm_bindgen(method)]
    fn label(this: &Painter, color: &str, text: &str, x: f64, y: f64, size: f64);
    #[wasm_bindgen(method)]
    fn pixels(this: &Painter, rows: &[u8], top: u32, width: u32, height: u32, corners: &[f64]);
}

impl Painter {
    /// Paints a drawing, of which the origin lies at a point of the page.
    pub fn paint(&self, drawing: &Drawing, origin: Point, labels: &[Text]) {
        self.clear(&drawing.background.to_string());
        for layer in &drawing.layers {
            let points = layer.lines().flatten().flat_map(|at| [at.x + origin.x, at.y + origin.y]);
            let points: Vec<_> = points.map(|length| length as f32).collect();
            let lengths: Vec<_> = layer.lines().map(|line| line.len() as u32).collect();
            let (brush, width) = match layer.brush {
                Brush::Fill => ("fill", 0.0),
                Brush::Square(width) => ("square", width),
                Brush::Round(width) => ("round", width),
            };
            self.layer(&layer.color.to_string(), brush, width, &points, &lengths);
        }
        for Text { text, left, size, color } in labels {
            let middle = left.x + text.chars().count() as f64 * Text::LETTER_WIDTH * size / 2.0;
            self.label(&color.to_string(), text, middle + origin.x, left.y + origin.y, *size);
        }
    }

    #[cfg(not(feature = "full"))]
    /// Paints a raster, of which only some rows are new.
    pub fn paint_raster(&self, raster: &Raster, rows: std::ops::Range<u32>) {
        let (Raster { size, corners: [low, high], .. }, row) = (raster, 4 * raster.size.x as usize);
        let new = raster
            .pixels
            .get(row * rows.start as usize..row * rows.end as usize)
            .unwrap_or_default();
        self.clear("#ffffff");
        self.pixels(new, rows.start, size.x, size.y, &[low.x, low.y, high.x, high.y]);
    }
}
