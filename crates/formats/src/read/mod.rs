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
    let mut all = read_each(bytes, options.clone());
    match (all.next(), all.count()) {
        (Some(reading), 0) => reading,
        (_, more) => Err(Error::Unreadable(format!("the file holds {} mazes, not one", more + 1))),
    }
}

/// Reads every maze in a file. There is at least one result, and a bad maze spoils no other.
pub fn read_all(bytes: &[u8], options: &ReadOptions) -> Vec<Result<Reading>> {
    read_each(bytes, options.clone()).collect()
}

/// Like [`read_all`], but it makes each maze of a `jsonl` file only when that is asked for.
pub fn read_each(
    bytes: &[u8],
    options: ReadOptions,
) -> impl Iterator<Item = Result<Reading>> + Send + use<> {
    let all = find(bytes, &options).unwrap_or_else(|error| one(Err(error)));
    all.map(move |found| {
        let found = found?;
        check_options(&options, found.kind)?;
        found.settle(&options)
    })
}

/// Refuses an option that says how to read another kind of file.
fn check_options(options: &ReadOptions, kind: Kind) -> Result<()> {
    use Kind::{LineArt, MovingAi, TileText};
    let rules: [(bool, &[Kind], &str); 3] = [
        (options.tile_width.is_some(), &[TileText], "a tile width is for tile text"),
        (!options.costs.is_empty(), &[TileText, MovingAi], "costs of symbols are for tile text"),
        (
            options.wall.is_some(),
            &[TileText, LineArt],
            "a wall symbol is for tile text and line art",
        ),
    ];
    let broken = rules.iter().find(|(is_given, kinds, _)| *is_given && !kinds.contains(&kind));
    broken.map_or(Ok(()), |(.., rule)| {
        Err(Error::Unreadable(format!("{rule}, and this file is of the kind \"{kind}\"")))
    })
}

/// Reads a picture that is decoded already: rows of pixels, each of red, green, blue and alpha.
#[cfg(feature = "pictures")]
pub fn read_pixels(width: u32, height: u32, rgba: &[u8], options: &ReadOptions) -> Result<Reading> {
    check_options(options, Kind::Picture)?;
    Found::from(wallhug_vision::read_pixels(width, height, rgba)?).settle(options)
}

type Finds = Box<dyn Iterator<Item = Result<Found>> + Send>;

fn one(found: Result<Found>) -> Finds {
    Box::new(std::iter::once(found))
}

fn find(bytes: &[u8], options: &ReadOptions) -> Result<Finds> {
    if let Some(found) = micromouse::binary(bytes) {
        return Ok(one(found));
    }
    #[cfg(feature = "pictures")]
    if let Some(found) = picture::read(bytes) {
        return Ok(one(found));
    }
    let text = decode(bytes)?;
    let text = text::without_escapes(&text)?;
    if let Some(found) = tiled::read(&text) {
        return Ok(one(found));
    }
    if let Some(entries) = json::read(&text) {
        return Ok(Box::new(entries.map(|entry| entry.map(Found::stored))));
    }
    let lines = text::lines(&text);
    match moving_ai::read(&lines, options)
        .or_else(|| micromouse::numbers(&lines).filter(|_| options.costs.is_empty()))
    {
        Some(found) => Ok(one(found)),
        None => Ok(Box::new(text::read(&text, &lines, options)?.into_iter())),
    }
}
