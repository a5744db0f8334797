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

mod doubt;
mod entry;
mod error;
mod format;
mod json;
mod options;
mod origin;
mod read;
mod write;

pub use {
    doubt::{Choice, Doubt, Place, Topic},
    entry::Entry,
    error::Error,
    format::{Format, Loss},
    options::ReadOptions,
    origin::Origin,
    read::{EndSource, Kind, Query, ReadAs, Reading, read, read_all, read_mask, read_queries},
    wallhug_draw::{Color, Paper, PerPage, Style},
    write::{TILE_SET, Writer, tile_set_name, write, write_tile_set},
};
#[cfg(feature = "pictures")]
pub use {read::read_pixels, wallhug_vision::Picture};
