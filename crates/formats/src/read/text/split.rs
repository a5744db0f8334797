//! How a row of text divides into tiles.

use unicode_width::UnicodeWidthChar;

use super::{
    figures::LEAST_ROW,
    line::{head, sample},
    marks::MOST_MARKS,
    symbols,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    Characters,
    /// As a Korean, Japanese or Chinese console lays them out: a wide character comes twice.
    Columns,
    Spaces,
    Separator(char),
    /// The items of a list in a program: commas or spaces between them, and perhaps quotes.
    Items,
}

/// The share of a text that a split must fit. The rest may be sizes, positions and captions.
const MOST: f64 = 0.6;

impl Split {
    /// The split that turns most of these lines into rows of tiles. A wall symbol is no separator.
    pub fn detect(lines: &[&str], wall: Option<&str>) -> Self {
        let lines = sample(lines).map(|line| (head(line).trim(), head(line).len() < line.len()));
        let lines: Vec<_> = lines.filter(|(line, _)| !line.is_empty()).collect();
        let separators =
            [';', ',', '\t'].into_iter().filter(|&c| wall.and_then(symbols::letter) != Some(c));
        let mut splits = separators.map(Self::Separator).chain([Self::Spaces]);
        splits.find(|split| split.fits(&lines)).unwrap_or(Self::Characters)
    }

    /// Each line comes with whether it was cut short.
    fn fits(self, lines: &[(&str, bool)]) -> bool {
        if matches!(self, Self::Separator(separator) if is_itself_a_tile(separator, lines)) {
            return false;
        }
        let counts: Vec<_> = lines.iter().map(|&(line, _)| self.count_tiles(line)).collect();
        let most = counts.iter().flatten().max().copied().unwrap_or(0);
        let longest = lines.iter().map(|(line, _)| line.len()).max().unwrap_or(0);
        let has_wall_row =
            lines.iter().any(|(line, _)| line.len() == longest && !line.contains(' '));
        // A pair may be a size or a position beside a grid of another kind.
        let least = if counts.contains(&None) { LEAST_ROW } else { 2 };
        let (mut fitting, mut all, mut seen) = (0, 0, Vec::new());
        for (&(line, is_cut), &count) in lines.iter().zip(&counts) {
            let tiles = || self.tiles(line).filter(|tile| !tile.is_empty());
            if tiles().next().is_none() {
                continue;
            }
            all += line.len();
            let Some(count) = count.filter(|&count| count >= least) else { continue };
            // Where spaces are floor, a row with much floor is as long as the others in fewer words,
            // or as long as a row of wall.
            let has_floor =
                line.contains("  ") && (count < most || has_wall_row) && line.len() + 1 >= longest;
            if self == Self::Spaces && has_floor && !is_cut {
                return false;
            }
            let is_even = counts.iter().filter(|&&other| other == Some(count)).count() > 1;
            let is_single = || line.split(' ').all(|word| symbols::letter(word).is_some());
            if self != Self::Spaces || is_single() || is_even || (is_cut && !line.contains("   ")) {
                fitting += line.len();
                seen.extend(tiles().take(64));
            }
        }
        fitting as f64 > MOST * all as f64 && (self != Self::Spaces || need_no_blanks(&seen))
    }

    /// How many tiles a line has, if it divides into several and nearly all of them are tiles.
    pub fn count_tiles(self, line: &str) -> Option<usize> {
        let (mut count, mut others) = (0, 0);
        for tile in self.tiles(line) {
            (count, others) = (count + 1, others + usize::from(!is_tile(tile)));
        }
        // One slip in a long row, or the cut at the end of a sample, does not make it another kind.
        (count > 1 && others <= usize::from(count > 6)).then_some(count)
    }

    pub fn is_by_character(self) -> bool {
        matches!(self, Self::Characters | Self::Columns)
    }

    /// The tiles of a row, each a part of it.
    pub fn tiles<'a>(self, text: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Characters => Box::new(characters(text)),
            Self::Columns => {
                Box::new(characters(text).flat_map(|tile| std::iter::repeat_n(tile, columns(tile))))
            }
            Self::Spaces => Box::new(text.split_whitespace()),
            Self::Separator(separator) => {
                let fields = text.trim_end_matches(' ').split_terminator(separator);
                Box::new(fields.map(|field| field.trim().trim_matches(['"', '\''])))
            }
            Self::Items => Box::new(items(text)),
        }
    }
}

/// Whether the lines with a separator agree in their characters, and not in their fields.
fn is_itself_a_tile(separator: char, lines: &[(&str, bool)]) -> bool {
    let rows = lines.iter().filter(|&&(line, is_cut)| !is_cut && line.contains(separator));
    let mut sizes = rows.map(|(line, _)| (line.chars().count(), line.matches(separator).count()));
    let Some((length, fields)) = sizes.next() else { return false };
    sizes.clone().all(|size| size.0 == length) && sizes.any(|size| size.1 != fields)
}

/// Whether words hold both a wall and a floor. With one symbol, the blanks between them are the
/// floor, and with bars they are the inside of line art.
fn need_no_blanks(words: &[&str]) -> bool {
    let is_end = |word: &str| {
        let most = if symbols::is_one_of(symbols::REPEATED_GOALS, word) { MOST_MARKS } else { 1 };
        symbols::is_mark(word) && words.iter().filter(|&&other| other == word).nth(most).is_none()
    };
    let mut letters = words.iter().filter(|word| !is_end(word)).flat_map(|word| word.chars());
    !letters.clone().any(|letter| symbols::arms(letter) == symbols::UPRIGHT)
        && letters.next().is_some_and(|first| letters.any(|other| other != first))
}

/// Whether a field of a table can be one tile: a symbol, a number, or a word such as `wall`.
pub(super) fn is_tile(field: &str) -> bool {
    characters(field).nth(1).is_none() || number(field).is_some() || is_spelled_out(field)
}

pub(super) fn is_spelled_out(field: &str) -> bool {
    symbols::spelled_out(field).is_some()
}

/// The value of a tile that is a number, however it is written. NumPy saves 1 as `1.0e+00`.
pub(super) fn number(field: &str) -> Option<f64> {
    /// Longer runs of digits are rows of tiles.
    const LARGEST: f64 = 999.0;
    let value = match field.strip_prefix("0x") {
        Some(hex) => u8::from_str_radix(hex, 16).ok().map(f64::from),
        None if field.len() > 3 && !field.contains(['.', '+']) => None,
        None => field.parse().ok(),
    };
    value.filter(|value| value.abs() <= LARGEST)
}

/// The characters that show.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    let mut is_shown = shown();
    let letters = text.char_indices().filter(move |&(_, letter)| is_shown(letter));
    letters.map(|(at, letter)| &text[at..at + letter.len_utf8()])
}

/// Says of each character in turn whether it shows. The selectors, tones and joined parts of emoji do not.
pub(super) fn shown() -> impl FnMut(char) -> bool {
    let mut is_joined = false;
    move |letter| {
        let is_part = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{1f3fb}'..='\u{1f3ff}');
        let follows_joiner = std::mem::replace(&mut is_joined, letter == '\u{200d}');
        !is_part && !follows_joiner
    }
}

/// The columns that a character takes in an East Asian console.
pub(super) fn columns(tile: &str) -> usize {
    tile.chars().next().and_then(UnicodeWidthChar::width_cjk).map_or(1, |width| width.max(1))
}

fn items(mut text: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| c == ',' || c.is_whitespace();
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_between);
        let quote = text.chars().next()?;
        let quoted = matches!(quote, '"' | '\'').then(|| text[1..].split_once(quote)).flatten();
        let (item, rest) =
            quoted.unwrap_or_else(|| text.split_at(text.find(is_between).unwrap_or(text.len())));
        text = rest;
        Some(item)
    })
}
