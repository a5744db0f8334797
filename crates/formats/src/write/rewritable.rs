//! Lets a format go back and fill in its headers, whether or not the output can seek.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    path::Path,
};

pub(super) type SeekFn<W> = fn(&mut W, SeekFrom) -> io::Result<u64>;

pub(super) enum Rewritable<W> {
    Direct(W, SeekFn<W>),
    /// The bytes wait in a nameless file until they are final.
    Spooled(File, W),
}

impl<W: Write> Rewritable<W> {
    pub fn new(out: W, seek: Option<SeekFn<W>>, spool: &Path) -> io::Result<Self> {
        Ok(match seek {
            Some(seek) => Self::Direct(out, seek),
            None => Self::Spooled(tempfile::tempfile_in(spool)?, out),
        })
    }

    pub fn finish(self) -> io::Result<W> {
        match self {
            Self::Direct(out, _) => Ok(out),
            Self::Spooled(mut file, mut out) => {
                file.rewind()?;
                io::copy(&mut file, &mut out)?;
                Ok(out)
            }
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Direct(out, _) => out,
            Self::Spooled(file, _) => file,
        }
    }
}

impl<W: Write> Write for Rewritable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

impl<W> Seek for Rewritable<W> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        match self {
            Self::Direct(out, seek) => seek(out, to),
            Self::Spooled(file, _) => file.seek(to),
        }
    }
}
