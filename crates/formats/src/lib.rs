//! Reads mazes from text and pictures, and writes them as text, pictures and data.
//!
//! ```
//! use wallhug_formats::{Format, ReadOptions, Style};
//!
//! let reading = wallhug_formats::read(b"#####\n#S E#\n#####", &ReadOptions::default())?;
//! let mut art = Vec::new();
//! wallhug_formats::write(&reading.entry, Format::Ascii, &Style::default(), &mut art)?;
//! assert_eq!(art, b"+---+---+\n| S   G |\n+---+---+\n");
//! # Ok::<(), wallhug_formats::Error>(())
//! ```
//!
//! Text, JSON, SVG, Tiled and Graphviz are always there. The rest are features, all on by default:
//! `pictures` and `decoders` to read, `png`, `pdf` and `npz` to write, `text` for outlines, and `system-fonts` and
//! `scratch-files`, which alone reach outside the program.

mod costs;
mod doubt;
mod entry;
mod error;
mod format;
mod json;
mod options;
mod origin;
mod read;
mod write;

#[cfg(feature = "text")]
pub use read::mask::text_mask;
#[cfg(feature = "png")]
pub use write::tiled::tile_sets;
pub use {
    costs::CostRule,
    doubt::{Choice, Doubt, Place, Topic},
    entry::Entry,
    error::Error,
    format::{Format, Loss},
    options::ReadOptions,
    origin::Origin,
    read::{
        EndSource, Kind, Query, ReadAs, Reading, read, read_all, read_each, read_fingerprints,
        read_mask, read_queries,
    },
    wallhug_draw::{Background, Color, Length, Look, Paper, PerPage, Style},
    write::{Writer, arrays::DataSet, booklet::TooFine, scratch::Scratch, write},
};
#[cfg(feature = "pictures")]
pub use {
    read::{
        photo::{Opened, Traced, open, trace},
        read_pixels,
    },
    wallhug_vision::{Photo, Picture, PixelRoute},
};
