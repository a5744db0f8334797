//! A grid of symbols, a byte each.

use std::borrow::Cow;

use wallhug_core::{Layout, Position, Shape};

use super::{Line, tokens::Split};
use crate::{Error, error::Result};

/// An ASCII character stands for itself; every other symbol gets a number from 128 on.
pub(super) type Symbol = u8;

pub(super) struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    names: Vec<&'a str>,
    split: Split,
    /// A row's tile `x` is its text's tile `indent + x * pitch`.
    indent: usize,
    pitch: usize,
}

pub(super) struct Row<'a> {
    pub symbols: Cow<'a, [Symbol]>,
    pub line: Line<'a>,
    pub text: &'a str,
}

impl<'a> Sheet<'a> {
    pub fn new(lines: &[Line<'a>], split: Split) -> Result<Self> {
        Self::of_parts(lines.iter().map(|line| (*line, line.text)), split)
    }

    /// Each row is a part of a line.
    pub fn of_parts(
        parts: impl Iterator<Item = (Line<'a>, &'a str)>,
        split: Split,
    ) -> Result<Self> {
        let mut sheet = Self { rows: Vec::new(), names: Vec::new(), split, indent: 0, pitch: 1 };
        for (line, text) in parts {
            let symbols = match split {
                Split::Characters if text.is_ascii() => Cow::Borrowed(text.as_bytes()),
                _ => {
                    split.tiles(text).map(|tile| sheet.number(tile, line)).collect::<Result<_>>()?
                }
            };
            sheet.rows.push(Row { symbols, line, text });
        }
        Ok(sheet)
    }

    #[inline]
    fn number(&mut self, tile: &'a str, line: Line) -> Result<Symbol> {
        let name = match tile {
            "" | "\u{a0}" | "\u{3000}" => " ",
            "true" | "True" | "TRUE" => "1",
            "false" | "False" | "FALSE" => "0",
            // NumPy saves 1 as `1.000000000000000000e+00`.
            _ if tile.len() > 2 && tile.contains(['.', 'e', 'E']) => {
                const WHOLE: [&str; 11] = ["-1", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
                let number = tile.parse::<f64>().ok().filter(|n| n.fract() == 0.0 && *n >= -1.0);
                number.and_then(|n| WHOLE.get((n + 1.0) as usize)).copied().unwrap_or(tile)
            }
            _ => tile,
        };
        if let &[byte] = name.as_bytes() {
            return Ok(byte);
        }
        let known = self.names.iter().position(|&other| other == name);
        let problem = match known {
            Some(index) => return Ok(128 + index as Symbol),
            None if name.contains('\u{fffd}') => "these bytes are no UTF-8; save the file as UTF-8",
            None if self.names.len() == 128 => "this is no maze: it has too many different symbols",
            None => {
                self.names.push(name);
                return Ok(127 + self.names.len() as Symbol);
            }
        };
        Err(Error::at(line.number, line.column_of(tile), problem))
    }

    pub fn name(&self, symbol: Symbol) -> Cow<'a, str> {
        match symbol.checked_sub(128) {
            Some(index) => self.names.get(usize::from(index)).copied().unwrap_or_default().into(),
            None => char::from(symbol).to_string().into(),
        }
    }

    /// For each symbol, what a function says about its name.
    pub fn flags<T>(&self, flag: impl Fn(&str) -> T) -> [T; 256] {
        std::array::from_fn(|symbol| match symbol.checked_sub(128) {
            Some(index) => flag(self.names.get(index).copied().unwrap_or_default()),
            None => flag(char::from(symbol as u8).encode_utf8(&mut [0])),
        })
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0)
    }

    /// The size, if a maze can have it.
    pub fn size(&self) -> Result<(u32, u32)> {
        let [width, height] =
            [self.width(), self.rows.len()].map(|n| n.try_into().unwrap_or(u32::MAX));
        Layout::new(Shape::Square, width, height)?;
        // Otherwise one long line and many short ones would claim far more than the file holds.
        let held: usize = self.rows.iter().map(|row| row.symbols.len()).sum();
        if (width as usize * height as usize) > (16 * held).max(1 << 16) {
            return Err(Error::unreadable("this is no maze: its rows differ too much in length"));
        }
        Ok((width, height))
    }

    /// A short row is filled up with spaces.
    #[inline]
    pub fn get(&self, at: Position) -> Symbol {
        let row = self.rows.get(at.y as usize);
        row.and_then(|row| row.symbols.get(at.x as usize)).copied().unwrap_or(b' ')
    }

    /// Keeps only some columns.
    pub fn crop(&mut self, columns: std::ops::Range<usize>) {
        self.indent += columns.start;
        for Row { symbols, .. } in &mut self.rows {
            let kept = columns.start.min(symbols.len())..columns.end.min(symbols.len());
            match symbols {
                Cow::Borrowed(all) => *all = &all[kept],
                Cow::Owned(all) => *all = all[kept].to_vec(),
            }
        }
    }

    /// Makes one tile of every `pitch` symbols.
    pub fn narrow(&mut self, pitch: usize, choose: impl Fn(&[Symbol]) -> Symbol) {
        self.pitch = pitch;
        for row in &mut self.rows {
            row.symbols = row.symbols.chunks(pitch).map(&choose).collect();
        }
    }

    /// An error at a tile, with its line and column in the file.
    pub fn error(&self, at: Position, message: impl Into<String>) -> Error {
        let Row { line, text, .. } = &self.rows[(at.y as usize).min(self.rows.len() - 1)];
        let tile = self.split.tiles(text).nth(self.indent + at.x as usize * self.pitch);
        Error::at(line.number, line.column_of(tile.unwrap_or(&text[text.len()..])), message)
    }

    pub fn place(&self, at: Position) -> crate::Place {
        let Error::At { line, column, .. } = self.error(at, "") else { unreachable!() };
        crate::Place::Text { line, column }
    }

    /// How often each symbol occurs.
    pub fn census(&self) -> [usize; 256] {
        let (mut counts, mut common) = ([0; 256], [0; 2]);
        for row in &self.rows {
            let (chunks, rest) = row.symbols.as_chunks::<128>();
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
        (0..).zip(&self.rows).flat_map(move |(y, row)| {
            memchr::memchr_iter(symbol, &row.symbols).map(move |x| Position::new(x as u32, y))
        })
    }
}
