//! A screenful of letters, and the bytes that turn one into the next.

use std::fmt::Write;

use unicode_width::UnicodeWidthChar;

/// Some terminals draw this two columns wide, and nothing says which do.
pub const SQUARE: char = '■';
/// Stands in the second column of a wide letter.
const COVERED: char = '\0';

/// A letter, with colours from the terminal's palette of 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub letter: char,
    pub color: Option<u8>,
    pub background: Option<u8>,
    pub is_bold: bool,
}

impl Glyph {
    pub const fn plain(letter: char) -> Self {
        Self { letter, color: None, background: None, is_bold: false }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Frame {
    pub width: usize,
    pub height: usize,
    glyphs: Vec<Glyph>,
}

impl Frame {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, glyphs: vec![Glyph::plain(' '); width * height] }
    }

    pub fn area(&self) -> Area {
        Area { left: 0, top: 0, width: self.width, height: self.height }
    }

    /// Anything outside the frame is left out.
    pub fn put(&mut self, x: usize, y: usize, glyph: Glyph) {
        if x < self.width && y < self.height {
            self.glyphs[y * self.width + x] = glyph;
        }
    }

    /// Writes lines into an area, the first `bold` of them in bold.
    pub fn print(&mut self, area: Area, lines: &[String], bold: usize) {
        for (row, line) in lines.iter().take(area.height).enumerate() {
            let mut column = 0;
            for letter in line.chars().map(|letter| if letter.is_control() { '?' } else { letter })
            {
                let width = letter.width().unwrap_or(0).min(2);
                if column + width > area.width {
                    break;
                }
                for letter in [letter, COVERED].into_iter().take(width) {
                    self.put(
                        area.left + column,
                        area.top + row,
                        Glyph { is_bold: row < bold && letter != ' ', ..Glyph::plain(letter) },
                    );
                    column += 1;
                }
            }
        }
    }

    pub(super) fn changes_from(&self, old: Option<&Self>) -> String {
        let mut output = Output { bytes: String::new(), cursor: None, look: Glyph::plain(' ') };
        let has_changed =
            |index: usize| old.is_none_or(|old| old.glyphs[index] != self.glyphs[index]);
        let mut index = 0;
        while let Some(&glyph) = self.glyphs.get(index) {
            let (x, y) = (index % self.width, index / self.width);
            let is_pair = glyph.letter == SQUARE && x + 1 < self.width;
            // The square goes on last, so that a wide one is whole and a narrow one has its neighbour.
            if is_pair && has_changed(index + 1) {
                output.draw(x + 1, y, self.glyphs[index + 1]);
            }
            if glyph.letter != COVERED
                && (has_changed(index) || (is_pair && has_changed(index + 1)))
            {
                output.draw(x, y, glyph);
            }
            index += 1 + usize::from(is_pair);
        }
        output.dress(Glyph::plain(' '));
        output.bytes
    }
}

/// The bytes so far, and the state in which they leave the terminal.
struct Output {
    bytes: String,
    /// Where the cursor is, if that is known.
    cursor: Option<(usize, usize)>,
    look: Glyph,
}

impl Output {
    fn draw(&mut self, x: usize, y: usize, glyph: Glyph) {
        if self.cursor != Some((x, y)) {
            let _ = write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1);
        }
        self.dress(glyph);
        self.bytes.push(glyph.letter);
        self.cursor = glyph.letter.is_ascii().then_some((x + 1, y));
    }

    fn dress(&mut self, glyph: Glyph) {
        let look = Glyph { letter: ' ', ..glyph };
        if std::mem::replace(&mut self.look, look) == look {
            return;
        }
        self.bytes.push_str(if look.is_bold { "\x1b[0;1" } else { "\x1b[0" });
        for (layer, color) in [(3, look.color), (4, look.background)] {
            let _ = match color {
                Some(color @ ..8) => write!(self.bytes, ";{layer}{color}"),
                Some(color) => write!(self.bytes, ";{layer}8;5;{color}"),
                None => Ok(()),
            };
        }
        self.bytes.push('m');
    }
}
