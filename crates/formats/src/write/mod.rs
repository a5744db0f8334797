//! The writers: a file each, behind one [`Writer`].

mod dot;
mod line_art;
mod npz;
mod rewritable;
mod tiled;

use std::{
    io::{Seek, Write},
    path::Path,
};

use wallhug_core::{Legend, Tiles};
use wallhug_draw::{Drawing, pdf::Booklet, png, square_png, svg};

pub use self::tiled::{TILE_SET, tile_set_name, write_tile_set};
use self::{
    npz::Arrays,
    rewritable::{Rewritable, SeekFn},
};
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
        Self::begin(format, style, count, spool, out, None)
    }

    /// Like [`Writer::new`], for an output that can seek, which spares `npz` a copy of the file.
    pub fn seeking(
        format: Format,
        style: &'a Style,
        count: u64,
        spool: &Path,
        out: W,
    ) -> Result<Self>
    where
        W: Seek,
    {
        Self::begin(format, style, count, spool, out, Some(W::seek))
    }

    fn begin(
        format: Format,
        style: &'a Style,
        count: u64,
        spool: &Path,
        out: W,
        seek: Option<SeekFn<W>>,
    ) -> Result<Self> {
        if count > 1 && !format.holds_many() {
            return Err(Error::Unwritable(format!(
                "a {format} file holds one maze, not {count}; put {{}} in the name after -o for a \
                 file each, or use text, jsonl, pdf or npz"
            )));
        }
        let sink = match format {
            Format::Pdf => Sink::Booklet(Box::new(Booklet::new(style, count)), out),
            Format::Npz => Sink::Arrays(Box::new(Arrays::new(
                count,
                spool,
                Rewritable::new(out, seek, spool)?,
            )?)),
            _ => Sink::Stream(out),
        };
        Ok(Self { format, style, count, written: 0, sink })
    }

    /// Says that routes were looked for, so that `npz` has their array even if none was found.
    pub fn expect_routes(&mut self) {
        if let Sink::Arrays(arrays) = &mut self.sink {
            arrays.expects_routes = true;
        }
    }

    /// Adds the next maze. [`Format::losses`] says what will be missing of its ends.
    pub fn push(&mut self, entry: &Entry) -> Result<()> {
        let (format, style) = (self.format, self.style);
        format.check_shape(entry.maze.layout().shape())?;
        self.written += 1;
        let out = match &mut self.sink {
            Sink::Booklet(booklet, _) => {
                let small_print =
                    entry.true_origin().map(|origin| format!("wallhug generate {origin}"));
                return Ok(booklet.push(&entry.maze, entry.route.as_ref(), small_print)?);
            }
            Sink::Arrays(arrays) => return arrays.push(entry),
            Sink::Stream(out) => out,
        };
        if self.written > 1 && format != Format::Jsonl {
            out.write_all(b"\n")?;
        }
        let drawing = || Drawing::picture(&entry.maze, entry.route.as_ref(), style);
        match format {
            Format::Json | Format::Jsonl => Ok(json::write(entry, format == Format::Jsonl, out)?),
            Format::Ascii | Format::Unicode => line_art::write(entry, format, out),
            Format::Png if entry.maze.tiles().is_some() => {
                Ok(square_png::write(&tiles(entry), style, out)?)
            }
            Format::Png => Ok(png::write(&drawing()?, out)?),
            Format::Svg => Ok(svg::write(&drawing()?, style.title.as_deref(), out)?),
            Format::Tmj => tiled::write(&tiles(entry), entry.true_origin(), style, out),
            Format::Dot => Ok(dot::write(entry, style, out)?),
            Format::Text => Ok(write_rows(&tiles(entry), Legend::TEXT, b"\n", out)?),
            Format::Pdf | Format::Npz => unreachable!("{format} has a sink of its own"),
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
