//! Recovers a rectangular maze from its picture. Any other picture gives [`Error::NoGrid`], with a
//! [`Photo`] in which a route can still be found.
//!
//! Each guess at the colour of the paper gives an `Ink`. The long lines of ink give a frame,
//! the edges inside it give a `Spacing` for each axis, and then every tile is checked
//! against the pixels. The openings, marks and signs of the best fit give the ends.
//!
//! ```
//! let rows = ["#####", "    #", "### #", "#    ", "#####"];
//! let color = |tile| if tile == b'#' { [0, 0, 0, 255] } else { [255; 4] };
//! let rgba: Vec<u8> = rows.concat().bytes().flat_map(color).collect();
//! let found = wallhug_vision::read_pixels(5, 5, &rgba)?;
//! assert_eq!(found.maze.cell_count(), 9);
//! assert!(wallhug_vision::read_pixels(5, 6, &rgba).is_err());
//! # Ok::<(), wallhug_vision::Error>(())
//! ```

mod area;
mod blobs;
mod blocks;
mod cells;
mod colors;
mod ends;
mod error;
mod file;
mod format;
mod found;
mod frame;
mod grid;
mod guess;
mod ink;
mod jpeg;
mod look;
mod marks;
mod mask;
mod openings;
mod own;
mod paper;
mod photo;
mod picture;
mod raster;
mod read;
mod resolution;
mod signs;
mod spacing;

pub use {
    error::Error,
    found::{Doubt, Found, Marks},
    mask::{MaskParts, mask_parts},
    photo::{EndKind, NoRoute, Photo, PixelRoute},
    picture::Picture,
    read::{read, read_pixels},
};
