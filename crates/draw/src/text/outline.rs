//! Words as the outline of a maze. For the font that is built in, every figure here is part of
//! the promise that a seed's maze never changes.

use std::sync::Arc;

use tiny_skia::Pixmap;
use ttf_parser::GlyphId;
use wallhug_core::{Bitmap, Point};

use super::fonts::Fonts;
use crate::{
    drawing::{Brush, Drawing, Layer},
    error::{Error, Result},
    glyph, raster,
    style::Color,
};

/// Finer than the cells of any maze that fits a page.
const PIXELS_AN_EM: f64 = 160.0;
/// Strokes grow by so many ems, to make room for turns, and letters stand so much farther apart.
const FATTER: f64 = 0.05;
const SPACING: f64 = 0.04;
/// A longer line would be too small to print.
const MOST_LETTERS: usize = 100;

/// The shape of a line of text, with blank around it.
pub fn outline(line: &str, font: Option<Arc<[u8]>>) -> Result<Bitmap> {
    if line.trim().is_empty() || line.chars().count() > MOST_LETTERS {
        return Err(Error::Undrawable(format!(
            "an outline takes from 1 to {MOST_LETTERS} letters"
        )));
    }
    let mut fonts = Fonts::new(font)?;
    let (mut letters, mut pen) = (Layer::new(Color([255; 3]), Brush::Fill), Point::new(0.0, 1.0));
    for run in fonts.runs(line)? {
        let (face, glyphs) = fonts.shape(&run);
        let ems = |units: i32| f64::from(units) / f64::from(face.units_per_em());
        for (info, at) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            let origin = pen.moved((ems(at.x_offset), -ems(at.y_offset)));
            glyph::add(&mut letters, &face, GlyphId(info.glyph_id as u16), origin, 1.0);
            // An accent has no width, and the letters of Arabic must stay joined.
            pen.x += ems(at.x_advance)
                + if at.x_advance == 0 || run.is_backward { 0.0 } else { SPACING };
        }
    }
    let mut rim = letters.clone();
    rim.brush = Brush::Round(FATTER);
    let mut drawing = Drawing::new(Point::new(pen.x, 1.25), 0.5, PIXELS_AN_EM, Color([0; 3]));
    drawing.layers = vec![letters, rim];
    let [width, height] = drawing.pixels().map(|length| length as u32);
    let mut pixmap = Pixmap::new(width, height)
        .ok_or_else(|| Error::Undrawable("the letters have no width".into()))?;
    let lines: Vec<_> = drawing.layers.iter().map(|layer| layer.lines().collect()).collect();
    raster::render(&drawing, &lines, 0, &mut pixmap);
    Ok(Bitmap::from_fn(width, height, |at| {
        pixmap.pixel(at.x, at.y).is_some_and(|it| it.red() >= 128)
    })?)
}
