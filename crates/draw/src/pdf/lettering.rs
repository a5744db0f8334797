//! Text for a PDF. Latin text uses the fonts that every reader has; any other script is shaped
//! with an installed font, and drawn as outlines.

use pdf_writer::Name;

use crate::error::Result;

#[derive(Clone, Copy)]
pub(super) enum Face {
    Bold,
    Fixed,
}

impl Face {
    pub const FIXED_WIDTH: f32 = 0.6;

    pub fn font(self) -> Name<'static> {
        Name(if matches!(self, Self::Bold) { b"Helvetica-Bold" } else { b"Courier" })
    }

    /// No less than a letter's width, which is enough to keep a line on the page.
    fn width(self, letter: char) -> f32 {
        match (self, letter) {
            (Self::Fixed, _) => Self::FIXED_WIDTH,
            (_, ' ' | 'i' | 'j' | 'l' | 'f' | 't' | 'r' | ',' | '.' | ':') => 0.39,
            (_, 'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{80}'..) => 1.0,
            (_, 'a'..='z' | '0'..='9') => 0.62,
            _ => 0.78,
        }
    }
}

/// A line of text at a size of 1.
pub(super) struct Line {
    pub width: f32,
    pub letters: Letters,
}

pub(super) enum Letters {
    BuiltIn(Face, Vec<u8>),
    #[cfg(feature = "system-fonts")]
    Outlines(String, Option<tiny_skia::Path>),
}

#[derive(Default)]
pub(super) struct Lettering {
    #[cfg(feature = "system-fonts")]
    fonts: super::fonts::Fonts,
}

impl Lettering {
    pub fn line(&mut self, text: &str, face: Face) -> Result<Line> {
        let text = text.replace(char::is_control, " ");
        if let Ok(bytes) = text.chars().map(u8::try_from).collect() {
            let width = text.chars().map(|letter| face.width(letter)).sum();
            return Ok(Line { width, letters: Letters::BuiltIn(face, bytes) });
        }
        self.in_other_script(text)
    }

    #[cfg(feature = "system-fonts")]
    fn in_other_script(&mut self, text: String) -> Result<Line> {
        let (width, outlines) = self.fonts.shape(&text)?;
        Ok(Line { width, letters: Letters::Outlines(text, outlines) })
    }

    #[cfg(not(feature = "system-fonts"))]
    fn in_other_script(&mut self, text: String) -> Result<Line> {
        Err(crate::error::Error::Undrawable(format!(
            "{text:?} has letters beyond Latin-1, and this build uses no installed fonts"
        )))
    }
}
