//! Mazes drawn in text, as tiles or as line art.

mod blocks;
mod figures;
mod line_art;
mod marks;
mod sheet;
mod strokes;
mod tiles;
mod titles;
mod tokens;
mod trim;
mod wall;

use wallhug_core::{Bitmap, Position};

use self::{blocks::Block, sheet::Sheet};
use super::{ReadOptions, found::Found};
use crate::{Error, error::Result};

/// A line without its ending.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Whether it is empty, or an empty row of a spreadsheet.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\x1a'))
    }

    /// The column at which a part of this line's text begins.
    pub fn column_of(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.text.get(..offset).map_or(0, |before| before.chars().count()) + 1
    }
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let ending = if text.contains('\n') { b'\n' } else { b'\r' };
    let mut start = 0;
    let ends = memchr::memchr_iter(ending, text.as_bytes()).chain([text.len()]);
    let line = |(number, end): (usize, usize)| {
        let text = text[std::mem::replace(&mut start, end + 1)..end].trim_end_matches('\r');
        Line { number, text }
    };
    (1..).zip(ends).map(line).collect()
}

/// Blank lines part mazes if at least two of the parts are whole; otherwise they mean nothing.
pub(super) fn read(lines: &[Line], options: &ReadOptions) -> Result<Vec<Result<Found>>> {
    let blocks = blocks::split(lines);
    if blocks.iter().filter(|block| block.rows.len() > 1).count() > 1 {
        let found: Vec<_> = blocks.iter().map(|block| read_block(block, options)).collect();
        if found.iter().flatten().filter(|found| found.is_whole()).count() > 1 {
            return Ok(found);
        }
    }
    Ok(vec![read_block(&blocks::join(blocks), options)])
}

fn read_block(block: &Block, options: &ReadOptions) -> Result<Found> {
    if block.rows.is_empty() {
        return Err(Error::unreadable("this is no maze: the file holds words, and no grid"));
    }
    let wall = options.wall.as_deref();
    let mut found = match strokes::is_line_art(&block.rows, wall) {
        true => line_art::read(&block.rows)?,
        false => tiles::read(&block.rows, wall)?,
    };
    found.marks.doubt = found.marks.doubt.or_else(|| block.doubt());
    Ok(found)
}

pub(super) fn marked_part(lines: &[Line]) -> Result<Bitmap> {
    let lines = blocks::without_titles(lines);
    let sheet = Sheet::new(&lines, tokens::Split::detect(&lines))?;
    let is_blank = sheet.flags(|name| [" ", ".", "·", "-", "_", "0", "░", "⬜"].contains(&name));
    let (width, height) = sheet.size()?;
    Ok(Bitmap::from_fn(width, height, |at: Position| !is_blank[usize::from(sheet.get(at))])?)
}
