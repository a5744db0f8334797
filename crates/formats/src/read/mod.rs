//! The readers. A file is recognised by its content, never by its name.

mod cells;
mod decode;
mod ends;
mod foreign;
mod found;
pub(crate) mod mask;
mod micromouse;
mod moving_ai;
#[cfg(feature = "npz")]
mod npz;
#[cfg(feature = "pictures")]
pub(crate) mod photo;
#[cfg(feature = "pictures")]
mod picture;
mod queries;
mod reading;
mod text;
mod tiled;
mod walls;

use num_integer::gcd;
use wallhug_core::rim;

use self::{decode::decode, found::Found};
pub use self::{
    mask::read_mask,
    queries::{Query, read_queries},
    reading::{EndSource, Kind, ReadAs, Reading},
    walls::read_fingerprints,
};
use crate::{
    error::{Error, Result},
    json,
    options::ReadOptions,
};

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
        found
            if !options.costs.is_empty()
                && !matches!(found.kind, Kind::TileText | Kind::MovingAi) =>
        {
            Err(Error::Unreadable(format!(
                "costs of symbols are for tile text, and this is {}",
                found.kind
            )))
        }
        found => found.settle(options),
    };
    found.into_iter().map(settle).collect()
}

/// Reads a picture that is decoded already: rows of pixels, each of red, green, blue and alpha.
#[cfg(feature = "pictures")]
pub fn read_pixels(width: u32, height: u32, rgba: &[u8], options: &ReadOptions) -> Result<Reading> {
    Found::from(wallhug_vision::read_pixels(width, height, rgba)?).settle(options)
}

fn find(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Result<Found>>> {
    if let Some(found) = micromouse::binary(bytes) {
        return Ok(vec![found]);
    }
    #[cfg(feature = "pictures")]
    if let Some(found) = picture::read(bytes) {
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
    match moving_ai::read(&lines, options)
        .or_else(|| micromouse::numbers(&lines).filter(|_| options.costs.is_empty()))
    {
        Some(found) => Ok(vec![found]),
        None => text::read(&text, &lines, options),
    }
}
