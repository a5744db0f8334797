//! A grid of symbols, a byte each.

use std::{borrow::Cow, cmp::Reverse, ops::Range};

use wallhug_core::{Layout, Position, Shape};

use super::{
    colors,
    line::Row,
    memo::{Letters, Memo},
    split::{self, Split},
    symbols,
};
use crate::{
    doubt::Place,
    error::{Error, Result},
};

/// An ASCII character stands for itself; every other symbol gets a number from 128 on.
pub(super) type Symbol = u8;

#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub symbols: Vec<Cow<'a, [Symbol]>>,
    pub split: Split,
    /// The text of each row.
    rows: Vec<Row<'a>>,
    names: Vec<Cow<'a, str>>,
    /// A row's tile `x` is its text's tile `indent + x * pitch`.
    indent: usize,
    pitch: usize,
    /// The length of the longest row.
    width: u32,
}

/// A symbol that a sheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally<'a> {
    pub symbol: Symbol,
    pub name: &'a str,
    pub count: usize,
    pub wallness: i32,
}

impl Tally<'_> {
    /// Whether it stands too often to mark the two ends.
    pub fn is_frequent(&self) -> bool {
        self.count > 2
    }

    pub fn is_blank(&self) -> bool {
        self.symbol == b' '
    }
}

const ASCII: &str = match str::from_utf8(
    &const {
        let (mut bytes, mut byte) = ([0; 128], 0);
        while byte < 128 {
            (bytes[byte], byte) = (byte as u8, byte + 1);
        }
        bytes
    },
) {
    Ok(text) => text,
    Err(_) => panic!("ASCII is UTF-8"),
};

impl<'a> Sheet<'a> {
    pub fn new(rows: &[Row<'a>], split: Split) -> Result<Self> {
        let (symbols, names) = (Vec::with_capacity(rows.len()), Vec::new());
        let mut sheet =
            Self { symbols, split, rows: rows.to_vec(), names, indent: 0, pitch: 1, width: 0 };
        let (mut known, mut letters) = (Memo::new(), Letters::new());
        for row in rows {
            let symbol = |tile: &'a str| match *tile.as_bytes() {
                [byte] => Ok(byte),
                _ => known.get(tile.as_bytes(), || {
                    sheet.learn(tile).map_err(|problem| row.error(tile, problem))
                }),
            };
            let symbols = if split.is_by_character() && row.text.is_ascii() {
                Cow::Borrowed(row.text.as_bytes())
            } else if split == Split::Characters {
                letters.symbols(row.text, symbol)?.into()
            } else {
                split.tiles(row.text).map(symbol).collect::<Result<_>>()?
            };
            sheet.symbols.push(symbols);
        }
        sheet.width = longest(&sheet.symbols);
        sheet.check_size()?;
        Ok(sheet)
    }

    /// The symbol of a tile of several bytes.
    fn learn(&mut self, tile: &'a str) -> Result<Symbol, String> {
        if tile.contains('\u{fffd}') {
            return Err("these bytes are no UTF-8; save the file as UTF-8".into());
        }
        let name = name_of(tile).ok_or_else(|| format!("{tile:.20?} is no tile"))?;
        Ok(self.symbol(name).ok_or("this is no maze: it has too many symbols")?)
    }

    /// The symbol with a name, unless there are too many.
    pub fn symbol(&mut self, name: Cow<'a, str>) -> Option<Symbol> {
        if let &[byte] = name.as_bytes() {
            return Some(byte);
        }
        let index = self.names.iter().position(|other| *other == name).unwrap_or(self.names.len());
        let symbol = Symbol::try_from(128 + index).ok()?;
        self.names.extend((index == self.names.len()).then_some(name));
        Some(symbol)
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        let index = usize::from(symbol);
        ASCII.get(index..=index).or_else(|| Some(self.names.get(index - 128)?)).unwrap_or_default()
    }

    /// For each symbol, the directions in which its line leaves its middle.
    pub fn arms(&self) -> [u8; 256] {
        let letter = |symbol| symbols::letter(self.name(symbol as Symbol));
        std::array::from_fn(|symbol| letter(symbol).map_or(0, symbols::arms))
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.symbols.len().try_into().unwrap_or(u32::MAX)
    }

    /// How many rows are shorter than the longest.
    pub fn short_rows(&self) -> usize {
        let width = self.width() as usize;
        self.symbols.iter().filter(|row| row.len() < width).count()
    }

    fn check_size(&self) -> Result<()> {
        let (width, height) = (self.width(), self.height());
        Layout::new(Shape::Square, width, height)?;
        // Otherwise one long line and many short ones would claim far more than the file holds.
        let held: usize = self.symbols.iter().map(|row| row.len()).sum();
        match width as usize * height as usize > (16 * held).max(1 << 16) {
            true => Err(Error::no_maze("its rows differ too much in length")),
            false => Ok(()),
        }
    }

    /// A short row is filled up with spaces.
    #[inline]
    pub fn get(&self, at: Position) -> Symbol {
        let row = self.symbols.get(at.y as usize);
        row.and_then(|row| row.get(at.x as usize)).copied().unwrap_or(b' ')
    }

    /// Keeps only some columns and rows.
    pub fn crop(&mut self, columns: Range<usize>, rows: Range<usize>) {
        self.rows = self.rows[rows.clone()].to_vec();
        self.symbols = self.symbols.drain(rows).collect();
        self.indent += columns.start * self.pitch;
        for symbols in &mut self.symbols {
            let kept = columns.start.min(symbols.len())..columns.end.min(symbols.len());
            match symbols {
                Cow::Borrowed(all) => *all = &all[kept],
                Cow::Owned(all) => *all = all[kept].to_vec(),
            }
        }
        self.width = longest(&self.symbols);
    }

    /// A sheet with the same names and other tiles. Each row comes with the row that it stands for
    /// here, and tile `x` stands for tile `first + x * pitch`.
    pub fn coarser(&self, rows: Vec<(u32, Vec<Symbol>)>, first: u32, pitch: u32) -> Self {
        let (rows, symbols): (_, Vec<_>) = rows
            .into_iter()
            .map(|(y, symbols)| (self.rows[y as usize], Cow::Owned(symbols)))
            .unzip();
        let (indent, pitch) =
            (self.indent + first as usize * self.pitch, self.pitch * pitch as usize);
        let (names, width) = (self.names.clone(), longest(&symbols));
        Self { symbols, split: self.split, rows, names, indent, pitch, width }
    }

    pub fn with_names_of(self, other: Self) -> Self {
        Self { names: other.names, ..self }
    }

    /// A tile's row, and its text.
    fn source(&self, at: Position) -> (Row<'a>, &'a str) {
        let row = self.rows[(at.y as usize).min(self.rows.len() - 1)];
        let tile = self.split.tiles(row.text).nth(self.indent + at.x as usize * self.pitch);
        (row, tile.unwrap_or(&row.text[row.text.len()..]))
    }

    /// Where a tile stands in the file.
    pub fn place(&self, at: Position) -> Place {
        let (row, tile) = self.source(at);
        row.place_of(tile)
    }

    pub fn error(&self, at: Position, message: impl Into<String>) -> Error {
        let (row, tile) = self.source(at);
        row.error(tile, message)
    }

    /// The symbols that occur, commonest first.
    pub fn census(&self) -> Vec<Tally<'_>> {
        let tally = |(symbol, count)| {
            let name = self.name(symbol);
            Tally { symbol, name, count, wallness: symbols::wallness(name) }
        };
        let counts = (0..=255).zip(self.counts()).filter(|&(_, count)| count > 0);
        let mut census: Vec<_> = counts.map(tally).collect();
        census.sort_by_key(|tally| Reverse(tally.count));
        census
    }

    /// How often each symbol occurs.
    fn counts(&self) -> [usize; 256] {
        let (mut counts, mut common) = ([0; 256], [0; 2]);
        for row in &self.symbols {
            let (chunks, rest) = row.as_chunks::<128>();
            rest.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
            for chunk in chunks {
                // Most chunks hold only the two commonest symbols, and those count in parallel.
                let tally = common.map(|one| chunk.iter().map(|&s| u8::from(s == one)).sum::<u8>());
                if common[0] != common[1] && tally[0] + tally[1] == 128 {
                    (0..2).for_each(|i| counts[usize::from(common[i])] += usize::from(tally[i]));
                    continue;
                }
                for &symbol in chunk {
                    counts[usize::from(symbol)] += 1;
                    let rarer = usize::from(
                        counts[usize::from(common[1])] < counts[usize::from(common[0])],
                    );
                    if !common.contains(&symbol)
                        && counts[usize::from(symbol)] > counts[usize::from(common[rarer])]
                    {
                        common[rarer] = symbol;
                    }
                }
            }
        }
        counts
    }

    /// Where a symbol stands, in reading order.
    pub fn places(&self, symbol: Symbol) -> impl Iterator<Item = Position> + '_ {
        (0..).zip(&self.symbols).flat_map(move |(y, row)| {
            memchr::memchr_iter(symbol, row).map(move |x| Position::new(x as u32, y))
        })
    }

    /// Where a symbol that the sheet holds stands first.
    pub fn first(&self, symbol: Symbol) -> Position {
        self.places(symbol).next().unwrap_or_default()
    }
}

fn longest(rows: &[Cow<[Symbol]>]) -> u32 {
    rows.iter().map(|row| row.len()).max().unwrap_or(0).try_into().unwrap_or(u32::MAX)
}

/// One name for the ways to spell a tile; `None` if the text is more than a tile.
fn name_of(tile: &str) -> Option<Cow<'_, str>> {
    const FULL_WIDTH: u32 = 0xfee0;
    let first = Split::Characters.tiles(tile).next().unwrap_or(" ");
    Some(match first.chars().next()? {
        _ if !split::is_tile(tile) => return None,
        _ if split::is_spelled_out(tile) => symbols::spelled_out(tile)?.into(),
        _ if split::number(tile).is_some() => (split::number(tile)? + 0.0).to_string().into(),
        symbol if symbol.is_whitespace() => " ".into(),
        symbol @ '！'..='～' => {
            char::from_u32(u32::from(symbol) - FULL_WIDTH)?.to_string().into()
        }
        symbol => colors::name(symbol).map_or(first.into(), Cow::Owned),
    })
}
