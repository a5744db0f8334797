//! Measures and wraps a booklet's text.

use std::{collections::HashMap, sync::Arc};

use pdf_writer::Ref;
use ttf_parser::GlyphId;
use wallhug_core::Point;

use super::{file::File, subset::Subset};
use crate::{
    drawing::{Brush, Layer},
    error::Result,
    glyph,
    style::{Color, Style},
    text::Fonts,
};

/// Print shops refuse smaller text.
pub(super) const SMALLEST: f64 = 7.0;
/// From one baseline to the next, as a share of the size.
pub(super) const LEADING: f64 = 1.25;

/// So many phrases are remembered. Those of the small print come back under every maze.
const REMEMBERED: usize = 256;

pub(super) struct Typesetter {
    fonts: Fonts,
    /// What has been used of each font.
    subsets: Vec<Subset>,
    known: HashMap<String, Arc<Lettering>>,
}

/// A line that is ready to be placed.
pub(super) struct Line {
    pub lettering: Arc<Lettering>,
    pub size: f64,
    pub width: f64,
}

/// A line at a size of 1, measured from the left end of its baseline.
pub(super) struct Lettering {
    pub glyphs: Vec<Glyph>,
    /// The letters whose font cannot be embedded.
    pub outlines: Layer,
    width: f64,
}

pub(super) struct Glyph {
    pub font: usize,
    pub code: u16,
    pub origin: Point,
}

impl Typesetter {
    pub fn new(style: &Style) -> Result<Self> {
        let fonts = Fonts::new(style.font.clone())?;
        Ok(Self { fonts, subsets: Vec::new(), known: HashMap::new() })
    }

    pub fn line(&mut self, text: &str, size: f64) -> Result<Line> {
        let lettering = match self.known.get(text) {
            Some(known) => known.clone(),
            None => {
                let lettering = Arc::new(self.letter(text.trim())?);
                if self.known.len() < REMEMBERED {
                    self.known.insert(text.into(), lettering.clone());
                }
                lettering
            }
        };
        Ok(Line { size, width: lettering.width * size, lettering })
    }

    fn letter(&mut self, text: &str) -> Result<Lettering> {
        let runs = self.fonts.runs(text)?;
        self.subsets.resize_with(self.fonts.files.len(), Subset::default);
        let outlines = Layer::new(Color([0; 3]), Brush::Fill);
        let mut line = Lettering { glyphs: Vec::new(), outlines, width: 0.0 };
        for run in runs {
            let (face, shaped) = self.fonts.shape(&run);
            let ems = |units: i32| f64::from(units) / f64::from(face.units_per_em());
            let letters = run.letters(&shaped);
            for ((info, at), letters) in
                shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(letters)
            {
                let id = GlyphId(info.glyph_id as u16);
                let origin = Point::new(line.width + ems(at.x_offset), -ems(at.y_offset));
                if Subset::can_hold(&face) {
                    let code = self.subsets[run.font].add(id, letters);
                    line.glyphs.push(Glyph { font: run.font, code, origin });
                } else {
                    glyph::add(&mut line.outlines, &face, id, origin, 1.0);
                }
                line.width += ems(at.x_advance);
            }
        }
        Ok(line)
    }

    /// Adds the fonts that were used to a file, and gives each one's number and object.
    pub fn embed(&self, file: &mut File) -> Result<Vec<(usize, Ref)>> {
        let used = self.subsets.iter().enumerate().filter(|(_, subset)| !subset.is_empty());
        used.map(|(font, subset)| {
            Ok((font, subset.embed(&self.fonts.face(font), self.fonts.files[font].1, file)?))
        })
        .collect()
    }

    /// As large as fits on so many lines, up to `size`. At the smallest size it takes more lines.
    pub fn fit(
        &mut self,
        text: &str,
        mut size: f64,
        width: f64,
        most_lines: usize,
    ) -> Result<Vec<Line>> {
        /// Each try is so much smaller than the last.
        const STEP: f64 = 0.9;
        let words: Vec<_> = text.split_whitespace().collect();
        loop {
            let lines = self.wrap(&words, size, width)?;
            if size <= SMALLEST || lines.len() <= most_lines {
                return Ok(lines);
            }
            size = (size * STEP).max(SMALLEST);
        }
    }

    /// Breaks lines between phrases, and within one only if it is wider than a line.
    pub fn wrap(
        &mut self,
        phrases: &[impl AsRef<str>],
        size: f64,
        width: f64,
    ) -> Result<Vec<Line>> {
        let (mut lines, space) = (
            Vec::<(String, f64)>::new(),
            self.line("x x", size)?.width - self.line("xx", size)?.width,
        );
        for phrase in phrases.iter().map(AsRef::as_ref) {
            let is_too_wide = self.line(phrase, size)?.width > width;
            for (index, part) in phrase.split_inclusive(|_| is_too_wide).enumerate() {
                let (gap, length) =
                    (if index == 0 { " " } else { "" }, self.line(part, size)?.width.max(space));
                let added = length + space * gap.len() as f64;
                match lines.last_mut().filter(|(_, used)| used + added <= width) {
                    Some(line) => *line = (format!("{}{gap}{part}", line.0), line.1 + added),
                    None => lines.push((part.into(), length)),
                }
            }
        }
        lines.iter().map(|(text, _)| self.line(text, size)).collect()
    }
}
