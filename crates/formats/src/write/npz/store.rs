//! Room for bytes that are read back later.

use std::io::{self, Cursor, Read, Seek, Write};

use crate::write::scratch::Scratch;

pub(super) trait Store: Read + Write + Seek + Send + Sync {}

impl<T: Read + Write + Seek + Send + Sync> Store for T {}

pub(super) fn open(scratch: &Scratch) -> io::Result<Box<dyn Store>> {
    Ok(match scratch {
        Scratch::Memory => Box::new(Cursor::new(Vec::new())),
        #[cfg(feature = "scratch-files")]
        Scratch::Folder(folder) => Box::new(tempfile::tempfile_in(folder)?),
    })
}
