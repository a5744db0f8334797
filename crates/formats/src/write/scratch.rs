//! Where the parts of a file wait for their turn.

use std::io::{self, SeekFrom};

/// How to seek in an output that can, which then needs no copy in scratch space.
pub(super) type SeekFn<W> = fn(&mut W, SeekFrom) -> io::Result<u64>;

/// Where an `npz` keeps its arrays until they can be written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Scratch {
    /// In memory, which then grows with the file.
    Memory,
    /// In nameless files in this folder.
    #[cfg(feature = "scratch-files")]
    Folder(std::path::PathBuf),
}

/// The temporary folder under the `scratch-files` feature, and memory without it.
impl Default for Scratch {
    fn default() -> Self {
        #[cfg(feature = "scratch-files")]
        return Self::Folder(std::env::temp_dir());
        #[cfg(not(feature = "scratch-files"))]
        Self::Memory
    }
}
