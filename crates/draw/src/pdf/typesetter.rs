//! Measures and wraps a booklet's text.

use krilla::text::Font;

use crate::{
    error::{Error, Result},
    style::Style,
    text::Fonts,
};

/// Print shops refuse smaller text.
pub(super) const SMALLEST: f64 = 7.0;
/// From one baseline to the next, as a share of the size.
pub(super) const LEADING: f64 = 1.25;

pub(super) struct Typesetter {
    fonts: Fonts,
    /// The same fonts, as the PDF knows them.
    embedded: Vec<Font>,
}

/// A line that is ready to be placed.
pub(super) struct Line {
    /// Each run with its font, whether it runs backward, and how far from the left it begins.
    pub runs: Vec<(String, Font, bool, f64)>,
    pub size: f64,
    pub width: f64,
}

impl Typesetter {
    pub fn new(style: &Style) -> Result<Self> {
        Ok(Self { fonts: Fonts::new(style.font.clone())?, embedded: Vec::new() })
    }

    pub fn line(&mut self, text: &str, size: f64) -> Result<Line> {
        let runs = self.fonts.runs(text.trim())?;
        for (file, place) in &self.fonts.files[self.embedded.len()..] {
            let font = Font::new(file.clone().into(), *place);
            self.embedded
                .push(font.ok_or_else(|| Error::Undrawable("the font cannot be embedded".into()))?);
        }
        let mut line = Line { runs: Vec::new(), size, width: 0.0 };
        for run in runs {
            let (face, glyphs) = self.fonts.shape(&run);
            let units: f64 =
                glyphs.glyph_positions().iter().map(|at| f64::from(at.x_advance)).sum();
            line.runs.push((
                run.text,
                self.embedded[run.font].clone(),
                run.is_backward,
                line.width,
            ));
            line.width += units * size / f64::from(face.units_per_em());
        }
        Ok(line)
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
