//! The walls of every maze in a file, for keeping a new data set apart from it.

use std::collections::HashSet;

use wallhug_core::{Ends, Placement};

use super::read_each;
use crate::{error::Result, options::ReadOptions};

/// The [fingerprint](wallhug_core::Maze::fingerprint) of each maze in a file of any kind, an `npz` too.
pub fn read_fingerprints(bytes: &[u8]) -> Result<HashSet<u64>> {
    #[cfg(feature = "npz")]
    if let Some(found) = super::npz::fingerprints(bytes) {
        return found;
    }
    let placement = Placement { ends: Some(Ends::Corners), ..Placement::default() };
    let all = read_each(bytes, ReadOptions { placement, ..ReadOptions::default() });
    all.map(|reading| Ok(reading?.entry.maze.fingerprint())).collect()
}
