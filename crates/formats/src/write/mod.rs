//! The writers: a file each, behind one [`Writer`].

mod booklet;
mod dot;
mod drawing;
mod lettering;
mod line_art;
mod npz;
mod page;
pub(crate) mod png;
pub(crate) mod square_png;
mod svg;
mod tiled;

use std::{io::Write, path::Path};

use wallhug_core::{Legend, Tiles};

pub use self::tiled::{TILE_SET, write_tile_set};
use self::{booklet::Booklet, drawing::Drawing, npz::Arrays};
use crate::{Entry, Error, Format, Style, error::Result, json};

/// Writes one maze.
pub fn write(entry: &Entry, format: Format, style: &Style, out: impl Write) -> Result<()> {
    let mut writer = Writer::new(format, style, 1, &std::env::temp_dir(), out)?;
    writer.push(entry)?;
    writer.finish()
}

/// Writes a known number of mazes to one file, each as it comes. It makes many small writes, so
/// give it a buffer.
pub struct Writer<'a, W: Write> {
    format: Format,
    style: &'a Style,
    count: u64,
    written: u64,
    sink: Sink<'a, W>,
}

enum Sink<'a, W: Write> {
    Stream(W),
    Booklet(Box<Booklet<'a>>, W),
    Arrays(Box<Arrays<W>>),
}

impl<'a, W: Write> Writer<'a, W> {
    /// Begins a file of `count` mazes. `npz` keeps nameless scratch files in the `spool` folder.
    pub fn new(format: Format, style: &'a Style, count: u64, spool: &Path, out: W) -> Result<Self> {
        if count > 1 && !format.holds_many() {
            return Err(Error::Unwritable(format!(
                "a {format} file holds one maze, not {count}; put {{}} in the name after -o for a \
                 file each, or use text, jsonl, pdf or npz"
            )));
        }
        let sink = match format {
            Format::Pdf => Sink::Booklet(Box::new(Booklet::new(style, count)), out),
            Format::Npz => Sink::Arrays(Box::new(Arrays::new(count, spool, out))),
            _ => Sink::Stream(out),
        };
        Ok(Self { format, style, count, written: 0, sink })
    }

    /// Adds the next maze.
    pub fn push(&mut self, entry: &Entry) -> Result<()> {
        let (format, style) = (self.format, self.style);
        format.check_shape(entry.maze.layout().shape())?;
        self.written += 1;
        let out = match &mut self.sink {
            Sink::Booklet(booklet, _) => return booklet.push(entry),
            Sink::Arrays(arrays) => return arrays.push(entry),
            Sink::Stream(out) => out,
        };
        if self.written > 1 && format != Format::Jsonl {
            out.write_all(b"\n")?;
        }
        match format {
            Format::Json | Format::Jsonl => Ok(json::write(entry, format == Format::Jsonl, out)?),
            Format::Ascii | Format::Unicode => line_art::write(entry, format, out),
            Format::Png if entry.maze.tiles().is_some() => {
                square_png::write(&tiles(entry), style, out)
            }
            Format::Png => png::write_drawing(&Drawing::picture(entry, style)?, out),
            Format::Svg => Ok(svg::write(&Drawing::picture(entry, style)?, style, out)?),
            Format::Tmj => Ok(tiled::write(&tiles(entry), entry.origin.as_ref(), out)?),
            Format::Dot => Ok(dot::write(entry, style, out)?),
            _ => Ok(write_rows(&tiles(entry), Legend::TEXT, b"\n", out)?),
        }
    }

    /// Ends the file, and flushes it.
    pub fn finish(self) -> Result<()> {
        if self.written != self.count {
            let (count, written) = (self.count, self.written);
            return Err(Error::Unwritable(format!("{written} mazes came in place of {count}")));
        }
        let mut out = match self.sink {
            Sink::Stream(out) => out,
            Sink::Arrays(arrays) => arrays.finish()?,
            Sink::Booklet(booklet, mut out) => {
                out.write_all(&booklet.finish())?;
                out
            }
        };
        Ok(out.flush()?)
    }
}

fn tiles(entry: &Entry) -> Tiles<'_> {
    entry.maze.tiles().expect("the shape was checked").with_route(&entry.route)
}

/// Writes a byte a tile, in pieces large enough to pass by a buffer.
fn write_rows(
    tiles: &Tiles,
    legend: Legend,
    row_end: &[u8],
    out: &mut impl Write,
) -> std::io::Result<()> {
    const PIECE: usize = 1 << 16;
    let whole = (tiles.width() as usize + 1) * tiles.height() as usize;
    let mut piece = Vec::with_capacity(whole.min(PIECE) + tiles.width() as usize + 128);
    for y in 0..tiles.height() {
        tiles.draw_row(y, legend, &mut piece);
        piece.extend_from_slice(row_end);
        if piece.len() >= PIECE {
            out.write_all(&piece)?;
            piece.clear();
        }
    }
    out.write_all(&piece)
}
