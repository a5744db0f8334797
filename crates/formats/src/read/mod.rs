//! The readers. A file is recognised by its content, never by its name.

mod cells;
mod ends;
mod foreign;
mod found;
mod mask;
mod micromouse;
mod moving_ai;
mod picture;
mod queries;
mod reading;
mod text;
mod tiled;

use wallhug_core::Placement;

use self::found::Found;
pub use self::{
    mask::read_mask,
    picture::Picture,
    queries::{Query, read_queries},
    reading::{EndSource, Kind, ReadAs, Reading},
};
use crate::{Error, error::Result, json};

/// What a file leaves open, or what is to be different.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The symbol that is wall in tile text, or several: characters side by side, or
    /// longer symbols with commas between them. Everything else is then floor.
    pub wall: Option<String>,
    /// How many characters make one tile in tile text.
    pub tile_width: Option<u32>,
    /// Ends that take the place of the file's.
    pub placement: Placement,
    /// The seed for random ends.
    pub seed: u64,
    /// Whether ends that nothing settles are those of a contest, in place of the corners.
    pub is_contest: bool,
}

/// Reads a file that holds one maze.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    match <[_; 1]>::try_from(read_all(bytes, options)) {
        Ok([reading]) => reading,
        Err(all) => Err(Error::Unreadable(format!("the file holds {} mazes, not one", all.len()))),
    }
}

/// Reads every maze in a file. There is at least one result, and a bad maze spoils no other.
pub fn read_all(bytes: &[u8], options: &ReadOptions) -> Vec<Result<Reading>> {
    let found = find(bytes, options).unwrap_or_else(|error| vec![Err(error)]);
    let settle = |found: Result<Found>| match found? {
        found if options.tile_width.is_some() && found.kind != Kind::TileText => Err(
            Error::Unreadable(format!("a tile width is for tile text, and this is {}", found.kind)),
        ),
        found => found.settle(options),
    };
    found.into_iter().map(settle).collect()
}

fn find(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Result<Found>>> {
    if let Some(found) = micromouse::binary(bytes).or_else(|| picture::read(bytes)) {
        return Ok(vec![found]);
    }
    let text = decode(bytes)?;
    let text = text::without_escapes(&text)?;
    if let Some(found) = tiled::read(&text) {
        return Ok(vec![found]);
    }
    if let Some(entries) = json::read(&text) {
        return Ok(entries.into_iter().map(|entry| entry.map(Found::stored)).collect());
    }
    let lines = text::lines(&text);
    match moving_ai::read(&lines).or_else(|| micromouse::numbers(&lines)) {
        Some(found) => Ok(vec![found]),
        None => text::read(&text, &lines, options),
    }
}

/// The text of a file that is no picture, unless it is in a format that cannot be read.
fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if text.trim_start().is_empty() {
        return Err(Error::unreadable("the file is empty"));
    }
    if text.bytes().take(4096).any(|byte| byte == 0) {
        return Err(foreign::binary(bytes));
    }
    foreign::text(&text).map_or(Ok(text), Err)
}

/// The places on the edge of a rectangle, whose last column and row belong to it.
fn rim(
    [left, top]: [u32; 2],
    [right, bottom]: [u32; 2],
) -> impl Iterator<Item = (u32, u32)> + Clone {
    let across = (left..=right).flat_map(move |x| [(x, top), (x, bottom)]);
    across.chain((top + 1..bottom).flat_map(move |y| [(left, y), (right, y)]))
}

/// The pitch of a lattice is the greatest common divisor of the places of its lines.
fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
