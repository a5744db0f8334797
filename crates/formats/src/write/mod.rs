//! The writers: a file each, behind one [`Writer`].

pub(crate) mod arrays;
pub(crate) mod booklet;
mod dot;
mod line_art;
#[cfg(feature = "npz")]
mod npz;
mod rows;
pub(crate) mod scratch;
mod stream;
pub(crate) mod tiled;

use std::io::{Seek, Write};

use wallhug_draw::Style;
#[cfg(feature = "pdf")]
use wallhug_draw::pdf::Booklet;

#[cfg(feature = "pdf")]
use self::booklet::Book;
#[cfg(feature = "npz")]
use self::npz::Arrays;
use self::{
    booklet::TooFine,
    scratch::{Scratch, SeekFn},
};
use crate::{
    entry::Entry,
    error::{Error, Result},
    format::Format,
    origin::Origin,
};

/// Writes one maze.
pub fn write(entry: &Entry, format: Format, style: &Style, out: impl Write) -> Result<()> {
    let mut writer = Writer::new(format, style, 1, &Scratch::default(), out)?;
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
    sink: Sink<W>,
}

enum Sink<W: Write> {
    Stream(W),
    #[cfg(feature = "pdf")]
    Booklet(Box<Book>, W),
    #[cfg(feature = "npz")]
    Arrays(Box<Arrays<W>>),
}

#[cfg_attr(
    not(any(feature = "npz", feature = "pdf")),
    allow(clippy::infallible_destructuring_match)
)]
impl<'a, W: Write> Writer<'a, W> {
    /// Begins a file of `count` mazes. Only `npz` uses the scratch space.
    pub fn new(
        format: Format,
        style: &'a Style,
        count: u64,
        scratch: &Scratch,
        out: W,
    ) -> Result<Self> {
        Self::begin(format, style, count, scratch, out, None)
    }

    /// Like [`Writer::new`], for an output that can seek, which spares `npz` a copy of the file.
    pub fn seeking(
        format: Format,
        style: &'a Style,
        count: u64,
        scratch: &Scratch,
        out: W,
    ) -> Result<Self>
    where
        W: Seek,
    {
        Self::begin(format, style, count, scratch, out, Some(W::seek))
    }

    #[cfg_attr(not(feature = "npz"), expect(unused_variables, reason = "only npz waits or seeks"))]
    fn begin(
        format: Format,
        style: &'a Style,
        count: u64,
        scratch: &Scratch,
        out: W,
        seek: Option<SeekFn<W>>,
    ) -> Result<Self> {
        format.check_count(count)?;
        let sink = match format {
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                let booklet = Booklet::new(style, count)?;
                Sink::Booklet(Box::new(Book { booklet, is_rising: false, too_fine: None }), out)
            }
            #[cfg(feature = "npz")]
            Format::Npz => Sink::Arrays(Box::new(Arrays::new(count, scratch, out, seek)?)),
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => return Err(left_out(format)),
            #[cfg(not(feature = "npz"))]
            Format::Npz => return Err(left_out(format)),
            Format::Text
            | Format::Ascii
            | Format::Unicode
            | Format::Json
            | Format::Jsonl
            | Format::Png
            | Format::Svg
            | Format::Tmj
            | Format::Dot => Sink::Stream(out),
        };
        Ok(Self { format, style, count, written: 0, describe: None, sink })
    }

    /// The format that it writes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Says that routes were looked for, so that `npz` has their array even if none was found.
    pub fn expect_routes(&mut self) {
        #[cfg(feature = "npz")]
        if let Sink::Arrays(arrays) = &mut self.sink {
            arrays.expects_routes = true;
        }
    }

    /// Says that the mazes grow from the first to the last, so that a booklet gives them levels.
    pub fn expect_rise(&mut self) {
        #[cfg(feature = "pdf")]
        if let Sink::Booklet(book, _) = &mut self.sink {
            book.is_rising = true;
        }
    }

    /// The mazes of a booklet so far that a pencil could not follow.
    pub fn too_fine(&self) -> Option<TooFine> {
        #[cfg(feature = "pdf")]
        if let Sink::Booklet(book, _) = &self.sink {
            return book.too_fine;
        }
        None
    }

    /// Says how to word the recipe of a maze, as phrases that each stay on one line. They become
    /// a booklet's small print, and the `options` property of a Tiled map.
    pub fn describe_origins(&mut self, describe: fn(&Origin) -> Vec<String>) {
        self.describe = Some(describe);
    }

    /// Adds the next maze. [`Format::losses`] says what will be missing of its ends.
    pub fn push(&mut self, entry: &Entry) -> Result<()> {
        let (format, style) = (self.format, self.style);
        format.check_maze(&entry.maze)?;
        self.written += 1;
        let describe = self.describe;
        let phrases = || Some(describe?(entry.true_origin()?));
        let out = match &mut self.sink {
            #[cfg(feature = "pdf")]
            Sink::Booklet(book, _) => {
                let small_print = style.has_recipes.then(phrases).flatten().unwrap_or_default();
                return book.push(entry, [self.written, self.count], &small_print);
            }
            #[cfg(feature = "npz")]
            Sink::Arrays(arrays) => return arrays.push(entry),
            Sink::Stream(out) => out,
        };
        if self.written > 1 && format != Format::Jsonl {
            out.write_all(b"\n")?;
        }
        stream::write(entry, format, style, &phrases, out)
    }

    /// Ends the file, and flushes it.
    pub fn finish(self) -> Result<()> {
        if self.written != self.count {
            let (count, written) = (self.count, self.written);
            return Err(Error::Unwritable(format!("{written} mazes came in place of {count}")));
        }
        let mut out = match self.sink {
            Sink::Stream(out) => out,
            #[cfg(feature = "npz")]
            Sink::Arrays(arrays) => arrays.finish()?,
            #[cfg(feature = "pdf")]
            Sink::Booklet(book, mut out) => {
                out.write_all(&book.booklet.finish()?)?;
                out
            }
        };
        Ok(out.flush()?)
    }
}

#[cfg(not(all(feature = "npz", feature = "pdf", feature = "png")))]
fn left_out(format: Format) -> Error {
    Error::Unwritable(format!(
        "this build cannot write {format}, which needs the feature of that name"
    ))
}
