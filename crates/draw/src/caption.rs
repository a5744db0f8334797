//! Text as outlines in a [`Layer`], from a font that comes with the crate.

use std::sync::LazyLock;

use ttf_parser::Face;
use wallhug_core::Point;

use crate::{
    drawing::{Layer, Text},
    glyph,
};

/// Half the height of a digit, by which the baseline lies below the middle of a line.
const BASELINE: f64 = 0.365;

static FONT: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans_mono::bold(), 0).expect("the font is valid"));

/// Adds a line of text to a layer that fills. `left` is the middle of its left end.
pub fn add(layer: &mut Layer, text: &str, left: Point, size: f64) {
    let mut origin = left.moved((0.0, BASELINE * size));
    for letter in text.chars() {
        glyph::add(layer, &FONT, FONT.glyph_index(letter).unwrap_or_default(), origin, size);
        origin.x += Text::LETTER_WIDTH * size;
    }
}
