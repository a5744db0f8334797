//! The part of a font that a booklet uses, and embeds.

use std::collections::BTreeMap;

use pdf_writer::{
    Finish, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, RawFace, Tag, name_id::POST_SCRIPT_NAME};

use super::file::File;
use crate::error::{Error, Result};

/// A code is its glyph's number in the subset, and belongs to no character set.
const CODES: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The format asks for the width of a stroke, which only a substitute font would use.
const STEM: f32 = 100.0;

#[derive(Default)]
pub(super) struct Subset {
    glyphs: GlyphRemapper,
    /// The letters that each code stands for, so that text can be searched and copied.
    letters: BTreeMap<u16, String>,
}

impl Subset {
    /// A PDF holds TrueType and CFF outlines, but not the variable CFF2.
    pub fn can_hold(face: &Face) -> bool {
        face.tables().glyf.is_some() || face.tables().cff.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// Adds a glyph, and gives its code.
    pub fn add(&mut self, glyph: GlyphId, letters: &str) -> u16 {
        let code = self.glyphs.remap(glyph.0);
        let known = self.letters.entry(code).or_default();
        if known.is_empty() {
            known.push_str(letters);
        }
        code
    }

    /// `place` is that of the face in its font file.
    pub fn embed(&self, face: &Face, place: u32, file: &mut File) -> Result<Ref> {
        let font = subsetter::subset(face.raw_face().data, place, &self.glyphs)
            .map_err(|error| Error::Undrawable(format!("the font cannot be embedded: {error}")))?;
        let cff = RawFace::parse(&font, 0).ok().and_then(|it| it.table(Tag::from_bytes(b"CFF ")));
        let program = file.add_stream(cff.unwrap_or(&font), |stream| match cff {
            Some(_) => _ = stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => _ = stream.pair(Name(b"Length1"), font.len() as i32),
        });
        let letters = file.add_stream(&self.letter_map(), |_| ());
        let ([whole, glyphs, metrics], name) = ([(); 3].map(|()| file.new_id()), name(face, &font));
        let name = Name(name.as_bytes());
        let thousandths = |units: f32| 1000.0 * units / f32::from(face.units_per_em());
        let height = |units: i16| thousandths(units.into());

        let mut font = file.pdf.type0_font(whole);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(letters);
        font.finish();

        let mut font = file.pdf.cid_font(glyphs);
        font.base_font(name).system_info(CODES).font_descriptor(metrics);
        match cff {
            Some(_) => font.subtype(CidFontType::Type0),
            None => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let width = |id| thousandths(face.glyph_hor_advance(GlyphId(id)).unwrap_or(0).into());
        font.widths().consecutive(0, self.glyphs.remapped_gids().map(width));
        font.finish();

        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        let mut font = file.pdf.font_descriptor(metrics);
        font.name(name).flags(FontFlags::SYMBOLIC).italic_angle(face.italic_angle()).stem_v(STEM);
        font.bbox(Rect::new(height(x_min), height(y_min), height(x_max), height(y_max)));
        font.ascent(height(face.ascender())).descent(height(face.descender()));
        font.cap_height(height(face.capital_height().unwrap_or(face.ascender())));
        match cff {
            Some(_) => font.font_file3(program),
            None => font.font_file2(program),
        };
        Ok(whole)
    }

    fn letter_map(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Letters"), CODES);
        for (&code, letters) in self.letters.iter().filter(|(_, letters)| !letters.is_empty()) {
            map.pair_with_multiple(code, letters.chars());
        }
        map.finish().into_vec()
    }
}

/// Six capitals before a font's name mark a subset, and tell it from other subsets of that font.
fn name(face: &Face, subset: &[u8]) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(subset);
    let capital = |place| char::from(b'A' + (checksum.sum() / 26_u32.pow(place) % 26) as u8);
    let mut own = face.names().into_iter().filter(|name| name.name_id == POST_SCRIPT_NAME);
    let own = own.find_map(|name| name.to_string()).unwrap_or_else(|| "Font".into());
    format!("{}+{own}", String::from_iter((0..6).map(capital)))
}
