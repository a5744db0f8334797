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
use wallhug_draw::{Drawing, Style, pdf::Booklet, png, square_png, svg};

pub use self::tiled::{TILE_SET, tile_set_name, write_tile_set};
use self::{
    npz::Arrays,
    rewritable::{Rewritable, SeekFn},
};
use crate::{
    entry::Entry,
    error::{Error, Result},
    format::Format,
    json,
    origin::Origin,
};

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
    describe: Option<fn(&Origin) -> Vec<String>>,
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
        format.check_count(count)?;
        let sink = match format {
            Format::Pdf => Sink::Booklet(Box::new(Booklet::new(style, count)), out),
            Format::Npz => Sink::Arrays(Box::new(Arrays::new(
                count,
                spool,
                Rewritable::new(out, seek, spool)?,
            )?)),
            _ => Sink::Stream(out),
        };
        Ok(Self { format, style, count, written: 0, describe: None, sink })
    }

    /// Says that routes were looked for, so that `npz` has their array even if none was found.
    pub fn expect_routes(&mut self) {
        if let Sink::Arrays(arrays) = &mut self.sink {
            arrays.expects_routes = true;
        }
    }

    /// Says how to word the recipe of a maze, as phrases that each stay on one line. They become
    /// a booklet's small print, and the `options` property of a Tiled map.
    pub fn describe_origins(&mut self, describe: fn(&Origin) -> Vec<String>) {
        self.describe = Some(describe);
    }

    /// Adds the next maze. [`Format::losses`] says what will be missing of its ends.
    pub fn push(&mut self, entry: &Entry) -> Result<()> {
        let (format, style) = (self.format, self.style);
        format.check_shape(entry.maze.layout().shape())?;
        self.written += 1;
        let describe = self.describe;
        let phrases = || Some(describe?(entry.true_origin()?));
        let out = match &mut self.sink {
            Sink::Booklet(booklet, _) => {
                return Ok(booklet.push(
                    &entry.maze,
                    entry.route.as_ref(),
                    &phrases().unwrap_or_default(),
                )?);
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
            Format::Tmj => {
                tiled::write(&tiles(entry), phrases().map(|it| it.join(" ")), style, out)
            }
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
