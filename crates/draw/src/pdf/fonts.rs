//! Shapes text with the fonts that are installed.

use fontdb::{Database, ID};
use rustybuzz::{
    Direction, UnicodeBuffer,
    ttf_parser::{self, GlyphId, OutlineBuilder},
};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_bidi::ParagraphBidiInfo;

use crate::error::{Error, Result};

#[derive(Default)]
pub(super) struct Fonts {
    /// Loaded at first need, with the plainest faces first.
    fonts: Option<(Database, Vec<ID>)>,
}

impl Fonts {
    /// The width and the outlines of a line, at a size of 1.
    pub fn shape(&mut self, text: &str) -> Result<(f32, Option<Path>)> {
        let mut outlines =
            Outlines { path: PathBuilder::new(), place: Transform::identity(), width: 0.0 };
        let bidi = ParagraphBidiInfo::new(text, None);
        let (levels, runs) = bidi.visual_runs(0..text.len());
        for run in runs {
            let is_backward = levels[run.start].is_rtl();
            let mut pieces = self.split_by_font(&text[run])?;
            if is_backward {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                self.with_face(font, |face| outlines.set(face, &piece, is_backward));
            }
        }
        Ok((outlines.width, outlines.path.finish()))
    }

    /// Stays with a font for as long as it has the letters, since shaping works within one font.
    fn split_by_font(&mut self, text: &str) -> Result<Vec<(ID, String)>> {
        let fonts = self.fonts.get_or_insert_with(installed).1.clone();
        let mut pieces: Vec<(ID, String)> = Vec::new();
        for letter in text.chars() {
            let has = |font| self.with_face(font, |face| can_draw(face, letter)) == Some(true);
            let is_joiner = matches!(letter, '\u{200c}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
            match pieces.last_mut() {
                Some((font, piece)) if is_joiner || has(*font) => piece.push(letter),
                _ => match fonts.iter().find(|&&font| has(font)) {
                    Some(&font) => pieces.push((font, letter.into())),
                    None => {
                        return Err(Error::Undrawable(format!(
                            "no installed font has {letter:?} (U+{:04X}); install a font for its \
                             script, such as one of the Noto family",
                            u32::from(letter)
                        )));
                    }
                },
            }
        }
        Ok(pieces)
    }

    fn with_face<T>(&self, font: ID, work: impl FnOnce(ttf_parser::Face) -> T) -> Option<T> {
        let (database, _) = self.fonts.as_ref()?;
        database.with_face_data(font, |data, index| {
            ttf_parser::Face::parse(data, index).ok().map(work)
        })?
    }
}

fn installed() -> (Database, Vec<ID>) {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let is_sans =
            ["Sans", "Gothic", "Arial", "Helvetica"].iter().any(|word| name.contains(word));
        let is_odd = face.style != fontdb::Style::Normal || face.stretch != fontdb::Stretch::Normal;
        (is_odd, face.monospaced, !is_sans, face.weight.0.abs_diff(600), name)
    });
    let order = faces.iter().map(|face| face.id).collect();
    (database, order)
}

/// Emoji fonts have letters that are pictures, without outlines.
fn can_draw(face: ttf_parser::Face, letter: char) -> bool {
    let glyph = face.glyph_index(letter);
    glyph.is_some_and(|glyph| letter.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
}

struct Outlines {
    path: PathBuilder,
    place: Transform,
    width: f32,
}

impl Outlines {
    fn set(&mut self, face: ttf_parser::Face, text: &str, is_backward: bool) {
        let face = rustybuzz::Face::from_face(face);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_backward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let (glyphs, scale) =
            (rustybuzz::shape(&face, &[], buffer), 1.0 / face.units_per_em() as f32);
        for (glyph, at) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            let (x, y) = (self.width + at.x_offset as f32 * scale, at.y_offset as f32 * scale);
            self.place = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
            face.outline_glyph(GlyphId(glyph.glyph_id as u16), self);
            self.width += at.x_advance as f32 * scale;
        }
    }

    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (x * self.place.sx + self.place.tx, y * self.place.sy + self.place.ty)
    }
}

impl OutlineBuilder for Outlines {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
