//! Text with escape codes. Where only its colour tells a tile from others, the colour is its symbol.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
};

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

use super::symbols;
use crate::error::{Error, Result};

/// A colour of the terminal's palette of 256 stands in the text as this character plus its number.
/// The block is for private use, so no file holds it.
const STAND_INS: u32 = 0xf_0000;
const NAMES: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
/// A symbol in more colours than this is only decorated.
const MOST_COLORS: usize = 8;

/// The name of the colour that a character stands for.
pub(super) fn name(symbol: char) -> Option<String> {
    Some(match u8::try_from(u32::from(symbol).checked_sub(STAND_INS)?).ok()? {
        8 => "grey".into(),
        color @ ..16 => NAMES[usize::from(color % 8)].into(),
        color => format!("color{color}"),
    })
}

/// The text without its escape codes.
pub(in crate::read) fn without_escapes(text: &str) -> Result<Cow<'_, str>> {
    if memchr::memchr(0x1b, text.as_bytes()).is_none() {
        return Ok(text.into());
    }
    let (mut parser, mut screen) = (Parser::<DefaultCharAccumulator>::new(), Screen::default());
    text.bytes().for_each(|byte| parser.advance(&mut screen, byte));
    if screen.has_jumps {
        return Err(Error::unreadable(
            "this is a recording of a screen, which moves the cursor about; save the maze as lines",
        ));
    }
    let mut colors: HashMap<char, BTreeSet<Option<u8>>> = HashMap::new();
    for &(symbol, color) in screen.letters.iter().filter(|(symbol, _)| is_patch(*symbol)) {
        colors.entry(symbol).or_default().insert(color);
    }
    colors.retain(|&symbol, colors| {
        colors.len() > 1 && (symbol == ' ' || colors.len() <= MOST_COLORS)
    });
    let shown = |&(symbol, color): &(char, Option<u8>)| {
        let color = color.filter(|_| colors.contains_key(&symbol));
        color.and_then(|color| char::from_u32(STAND_INS + u32::from(color))).unwrap_or(symbol)
    };
    Ok(screen.letters.iter().map(shown).collect())
}

/// Whether a character is there to show a colour, and not a shape.
fn is_patch(symbol: char) -> bool {
    matches!(symbol, ' ' | '●' | '■') || symbols::wallness(&symbol.to_string()) == symbols::SOLID
}

#[derive(Default)]
struct Screen {
    /// Each with the colour that it shows: a space its background, and any other its own.
    letters: Vec<(char, Option<u8>)>,
    /// The colour of letters, and of their background.
    colors: [Option<u8>; 2],
    is_reversed: bool,
    has_jumps: bool,
}

impl Perform for Screen {
    fn print(&mut self, symbol: char) {
        const WHITE: u8 = 7;
        let [ink, background] = self.colors;
        let color = match (symbol == ' ', self.is_reversed) {
            (true, false) => background,
            (true, true) => ink.or(Some(WHITE)),
            (false, _) => ink,
        };
        self.letters.push((symbol, color));
    }

    fn execute(&mut self, byte: u8) {
        self.letters.extend(b"\r\n\t".contains(&byte).then_some((byte.into(), None)));
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: u8) {
        let mut codes = params.iter().flatten().copied();
        match action {
            b'm' => self.set_colors(codes),
            // Going home begins the next frame.
            b'H' | b'f' if codes.all(|code| code <= 1) => self.letters.extend([('\n', None); 2]),
            b'H' | b'f' | b'A'..=b'D' | b'G' => self.has_jumps = true,
            _ => {}
        }
    }
}

impl Screen {
    fn set_colors(&mut self, mut codes: impl Iterator<Item = u16>) {
        while let Some(code) = codes.next() {
            let layer = usize::from(matches!(code / 10, 4 | 10));
            match code {
                0 => (self.colors, self.is_reversed) = ([None; 2], false),
                7 | 27 => self.is_reversed = code == 7,
                30..=37 | 40..=47 => self.colors[layer] = Some((code % 10) as u8),
                90..=97 | 100..=107 => self.colors[layer] = Some((8 + code % 10) as u8),
                39 | 49 => self.colors[layer] = None,
                38 | 48 if codes.next() == Some(5) => {
                    self.colors[layer] = codes.next().map(|n| n as u8)
                }
                // Red, green and blue go to the nearest of the palette's six levels each.
                38 | 48 => {
                    let levels =
                        codes.by_ref().take(3).map(|part| ((part.min(255) + 25) / 51) as u8);
                    self.colors[layer] =
                        Some(16 + levels.fold(0, |color, level| color * 6 + level));
                }
                _ => {}
            }
        }
    }
}
