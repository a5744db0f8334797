//! Lets a format go back and fill in its headers, whether or not the output can seek.

use std::io::{self, Seek, SeekFrom, Write};

use super::store::{self, Store};
use crate::write::scratch::{Scratch, SeekFn};

/// Writing and seeking never fail, and the first error waits for `check`. A zip writer that is
/// dropped tries to end its file, and would print an error of its own.
pub(super) struct Rewritable<W> {
    out: W,
    place: Place<W>,
    position: u64,
    length: u64,
    failure: Option<io::Error>,
}

/// Where the bytes go.
enum Place<W> {
    Output(SeekFn<W>),
    /// Aside, until they are final.
    Spool(Box<dyn Store>),
}

impl<W: Write> Rewritable<W> {
    pub fn new(out: W, seek: Option<SeekFn<W>>, scratch: &Scratch) -> io::Result<Self> {
        let place = match seek {
            Some(seek) => Place::Output(seek),
            None => Place::Spool(store::open(scratch)?),
        };
        Ok(Self { out, place, position: 0, length: 0, failure: None })
    }

    pub fn check(&self) -> io::Result<()> {
        self.failure
            .as_ref()
            .map_or(Ok(()), |error| Err(io::Error::new(error.kind(), error.to_string())))
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.check()?;
        if let Place::Spool(file) = &mut self.place {
            file.rewind()?;
            io::copy(file, &mut self.out)?;
        }
        Ok(self.out)
    }
}

impl<W: Write> Write for Rewritable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.failure.is_none() {
            self.failure = match &mut self.place {
                Place::Output(_) => self.out.write_all(bytes).err(),
                Place::Spool(file) => file.write_all(bytes).err(),
            };
        }
        self.position += bytes.len() as u64;
        self.length = self.length.max(self.position);
        Ok(bytes.len())
    }

    /// Whoever gets the output back flushes it.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<W> Seek for Rewritable<W> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
            SeekFrom::End(offset) => self.length.saturating_add_signed(offset),
        };
        if self.failure.is_none() {
            let by = SeekFrom::Current(position.wrapping_sub(self.position).cast_signed());
            self.failure = match &mut self.place {
                Place::Output(seek) => seek(&mut self.out, by).err(),
                Place::Spool(file) => file.seek(by).err(),
            };
        }
        self.position = position;
        Ok(position)
    }
}
