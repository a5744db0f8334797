//! A maze from a file, and how the file was read.

use serde::Serialize;
use wallhug_core::named_enum;

use crate::entry::Entry;

/// A maze, and how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze, with anything that was stored beside it.
    pub entry: Entry,
    /// What the reader took the file for.
    pub read_as: ReadAs,
    /// The picture that it was read from, for drawing on.
    #[cfg(feature = "pictures")]
    pub picture: Option<wallhug_vision::Picture>,
}

/// What a reader took a file for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReadAs {
    /// The kind of file.
    pub kind: Kind,
    /// The symbols, the colour or the bits that were taken as wall; `None` where the kind of file
    /// fixes that, or nothing is wall.
    pub wall: Option<String>,
    /// The characters that made one tile, if more than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_width: Option<u32>,
    /// Where the start came from.
    pub start_from: EndSource,
    /// Where the goals came from.
    pub goals_from: EndSource,
}

named_enum! {
    /// A kind of file that can be read.
    pub enum Kind {
        /// A symbol for each tile.
        TileText = "tile text",
        /// Cells between drawn walls.
        LineArt = "line art",
        /// A number for each cell, whose bits are its sides.
        WallBits = "wall bits",
        /// A line of six numbers for each cell.
        MicromouseNumbers = "micromouse numbers",
        /// A byte for each of 256 cells.
        MicromouseBinary = "micromouse binary",
        /// A map of the Moving AI benchmarks.
        MovingAi = "Moving AI map",
        /// Our own format.
        Json = "wallhug JSON",
        /// A Tiled map in JSON.
        Tiled = "Tiled map",
        /// A grid of pixels.
        Picture = "picture",
    }
}

named_enum! {
    /// Where an end came from.
    pub enum EndSource {
        /// The options.
        Options = "the options",
        /// A field of the file.
        Stored = "the file",
        /// A symbol or a colour.
        Marks = "marks",
        /// An opening in the border.
        Gaps = "gaps in the border",
        /// A room at the centre of a picture.
        Room = "the central room",
        /// Bottom left to the centre.
        Contest = "the contest convention",
        /// Top left to bottom right.
        Corners = "the corners",
    }
}
