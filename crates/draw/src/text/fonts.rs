//! Finds a font for each letter of a line.

use std::{collections::HashMap, sync::Arc};

use rustybuzz::{Direction, Face, GlyphBuffer, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use crate::error::{Error, Result};

/// The bytes of a font file.
pub(crate) type Data = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// The fonts in use, in the order in which they are tried: a given one, the one that is built in,
/// and any installed ones that were needed.
pub(crate) struct Fonts {
    /// Each file, with the place of the font in it.
    pub files: Vec<(Data, u32)>,
    /// Whether a font has a letter, where that has been asked before.
    coverage: HashMap<(usize, char), bool>,
    #[cfg(feature = "system-fonts")]
    installed: super::installed::Installed,
}

/// A part of a line in one font and one direction.
pub(crate) struct Run {
    pub font: usize,
    pub text: String,
    pub is_backward: bool,
}

impl Run {
    /// What each of its glyphs stands for. Where several make one letter, the first has it all.
    #[cfg(feature = "pdf")]
    pub fn letters(&self, shaped: &GlyphBuffer) -> Vec<&str> {
        let starts = shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        let (starts, mut letters) = (Vec::from_iter(starts), Vec::new());
        for same in starts.chunk_by(|a, b| a == b) {
            let end = starts.iter().copied().filter(|&other| other > same[0]).min();
            letters.push(&self.text[same[0]..end.unwrap_or(self.text.len())]);
            letters.extend(same[1..].iter().map(|_| ""));
        }
        letters
    }
}

impl Fonts {
    pub fn new(given: Option<Arc<[u8]>>) -> Result<Self> {
        if given.as_ref().is_some_and(|file| Face::from_slice(file, 0).is_none()) {
            return Err(Error::Undrawable("the font is no TrueType or OpenType file".into()));
        }
        let given = given.map(|file| Arc::new(file) as Data);
        let files = given.into_iter().chain([Arc::new(dejavu::sans::bold()) as Data]);
        Ok(Self {
            files: files.map(|file| (file, 0)).collect(),
            coverage: HashMap::new(),
            #[cfg(feature = "system-fonts")]
            installed: Default::default(),
        })
    }

    /// The runs of a line, from left to right.
    pub fn runs(&mut self, line: &str) -> Result<Vec<Run>> {
        let line = line.replace(char::is_control, " ");
        if line.is_empty() {
            return Ok(Vec::new());
        }
        let (levels, parts) = ParagraphBidiInfo::new(&line, None).visual_runs(0..line.len());
        let mut runs = Vec::new();
        for part in parts {
            let (first, is_backward) = (runs.len(), levels[part.start].is_rtl());
            for letter in line[part].chars() {
                // Letters that join must stay in one font, and a space is no reason to leave it.
                let is_joiner = matches!(letter, '\u{200c}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
                let last: Option<&mut Run> = runs[first..].last_mut();
                let font = match &last {
                    Some(run)
                        if is_joiner
                            || (!letter.is_alphanumeric() && self.has(run.font, letter)) =>
                    {
                        run.font
                    }
                    _ => self.font_for(letter)?,
                };
                match last.filter(|run| run.font == font) {
                    Some(run) => run.text.push(letter),
                    None => runs.push(Run { font, text: letter.into(), is_backward }),
                }
            }
            if is_backward {
                runs[first..].reverse();
            }
        }
        Ok(runs)
    }

    /// A run's font, and its glyphs in that font's units.
    pub fn shape(&self, run: &Run) -> (Face<'_>, GlyphBuffer) {
        let face = self.face(run.font);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&run.text);
        buffer.set_direction(if run.is_backward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let glyphs = rustybuzz::shape(&face, &[], buffer);
        (face, glyphs)
    }

    pub fn face(&self, font: usize) -> Face<'_> {
        let (file, place) = &self.files[font];
        Face::from_slice((**file).as_ref(), *place).expect("the font was checked")
    }

    fn has(&mut self, font: usize, letter: char) -> bool {
        let (file, place) = &self.files[font];
        let look = || can_draw((**file).as_ref(), *place, letter);
        *self.coverage.entry((font, letter)).or_insert_with(look)
    }

    fn font_for(&mut self, letter: char) -> Result<usize> {
        if let Some(font) = (0..self.files.len()).find(|&font| self.has(font, letter)) {
            return Ok(font);
        }
        #[cfg(feature = "system-fonts")]
        if let Some(file) = self.installed.with(letter) {
            self.files.push(file);
            return Ok(self.files.len() - 1);
        }
        Err(Error::Undrawable(format!(
            "no font here has {letter:?} (U+{:04X}); install or give one for its script, such as one of the Noto family",
            u32::from(letter)
        )))
    }
}

/// Emoji fonts have letters that are pictures, without outlines.
pub(super) fn can_draw(file: &[u8], place: u32, letter: char) -> bool {
    let Ok(face) = ttf_parser::Face::parse(file, place) else { return false };
    let glyph = face.glyph_index(letter);
    glyph.is_some_and(|glyph| letter.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
}
