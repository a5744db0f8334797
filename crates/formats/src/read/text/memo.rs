//! Remembers what the few spellings of a drawing's tiles stand for.

use super::split;

/// The last spelling for each of a few hashes. A search of a list would branch unpredictably
/// between wall and floor, which costs more than all the rest of reading a tile.
pub(super) struct Memo<'a>([Option<(&'a [u8], u8)>; SLOTS]);

/// A prime, so that every byte of a spelling counts.
const SLOTS: usize = 61;

impl<'a> Memo<'a> {
    pub fn new() -> Self {
        Self([None; SLOTS])
    }

    /// What a spelling stands for. `work_out` must give the same for the same spelling.
    #[inline]
    pub fn get<E>(
        &mut self,
        spelling: &'a [u8],
        work_out: impl FnOnce() -> Result<u8, E>,
    ) -> Result<u8, E> {
        let hash = spelling.iter().fold(0u32, |hash, &byte| hash.rotate_left(8) ^ u32::from(byte));
        let is_same = |known: &[u8]| {
            known.len() == spelling.len() && known.iter().zip(spelling).all(|(a, b)| a == b)
        };
        match &mut self.0[hash as usize % SLOTS] {
            Some((known, value)) if is_same(known) => Ok(*value),
            slot => Ok(slot.insert((spelling, work_out()?)).1),
        }
    }
}

/// The same for tiles of one character, which are the commonest and need no hash.
pub(super) struct Letters([(char, u8); LETTERS]);

/// So many keep ASCII apart from the box-drawing characters and the blocks.
const LETTERS: usize = 512;

impl Letters {
    pub fn new() -> Self {
        Self([('\0', 0); LETTERS])
    }

    /// What each character of a row stands for.
    pub fn symbols<'a, E>(
        &mut self,
        row: &'a str,
        mut work_out: impl FnMut(&'a str) -> Result<u8, E>,
    ) -> Result<Vec<u8>, E> {
        let (mut symbols, mut is_shown) = (Vec::with_capacity(row.chars().count()), split::shown());
        for (at, letter) in row.char_indices() {
            if is_shown(letter) {
                let slot = &mut self.0[letter as usize % LETTERS];
                if slot.0 != letter {
                    *slot = (letter, work_out(&row[at..at + letter.len_utf8()])?);
                }
                symbols.push(slot.1);
            }
        }
        Ok(symbols)
    }
}
