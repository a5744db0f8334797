//! Remembers what the few spellings of a drawing's tiles stand for.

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
