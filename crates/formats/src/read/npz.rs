//! The `tiles` of a data set.

use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Cursor, Read},
};

use wallhug_core::{Bitmap, Maze};
use zip::ZipArchive;

use crate::error::{Error, Result};

/// `None` unless the bytes are a zip with that array.
pub(super) fn fingerprints(bytes: &[u8]) -> Option<Result<HashSet<u64>>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes.starts_with(b"PK").then_some(bytes)?)).ok()?;
    let array = zip.by_name("tiles.npy").ok()?;
    Some(read(BufReader::new(array)))
}

fn read(mut array: impl BufRead) -> Result<HashSet<u64>> {
    /// The magic, the version and the length come before the header's text.
    const PREFIX: usize = 10;
    let mut header = Vec::new();
    array.read_exact(&mut [0; PREFIX])?;
    array.by_ref().take(u16::MAX.into()).read_until(b'\n', &mut header)?;
    let [count, rows, columns] = shape(&String::from_utf8_lossy(&header)).ok_or_else(|| {
        Error::unreadable("its tiles are not bytes by maze, row and column, in C order")
    })?;
    let (empty, mut found) = (Bitmap::new(columns, rows)?, HashSet::new());
    let mut row = vec![0; columns as usize];
    for _ in 0..count {
        let mut floor = empty.clone();
        for y in 0..rows {
            array.read_exact(&mut row)?;
            floor.set_row(y, &row, |tile| tile == 0);
        }
        found.insert(Maze::from_floor(floor)?.fingerprint());
    }
    Ok(found)
}

fn shape(header: &str) -> Option<[u32; 3]> {
    let is_bytes = ["|u1", "|i1", "|b1"].iter().any(|kind| header.contains(kind));
    let (_, rest) = header.split_once('(').filter(|_| is_bytes && header.contains("False"))?;
    let sides = rest.split_once(')')?.0.split(',').map(|side| side.trim().parse().ok());
    sides.collect::<Option<Vec<_>>>()?.try_into().ok()
}
