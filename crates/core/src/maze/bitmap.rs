use crate::{
    error::Error,
    grid::{
        Grid, Square,
        bits::{Bits, expand, gather, low_bits, ones, words_of},
        layout::{Layout, Shape},
        position::Position,
    },
};

/// A rectangle of bits: the floor of a tile map, a mask, or a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    width: u32,
    height: u32,
    // Numbered like a square maze's cells, so that it can become one without a copy.
    grid: Square,
    pub(crate) bits: Bits,
}

impl Bitmap {
    /// A bitmap with every bit clear. It has a maze's limit on size.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        Layout::new(Shape::Square, width, height)?;
        Ok(Self::unlimited(width, height))
    }

    pub(crate) fn unlimited(width: u32, height: u32) -> Self {
        let grid = Square::new(width, height);
        Self { width, height, grid, bits: Bits::new(grid.slots()) }
    }

    /// A bitmap whose bits are given by a function.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut bit: impl FnMut(Position) -> bool,
    ) -> Result<Self, Error> {
        let mut bitmap = Self::new(width, height)?;
        for y in 0..height {
            for x in (0..width).step_by(64) {
                let bits = (x..width.min(x + 64))
                    .map(|column| u64::from(bit(Position::new(column, y))) << (column - x));
                bitmap.set_word(Position::new(x, y), bits.sum());
            }
        }
        Ok(bitmap)
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    #[inline]
    fn index(&self, at: Position) -> Option<usize> {
        (at.x < self.width && at.y < self.height).then(|| self.grid.cell(at))
    }

    /// The bit at a position; clear outside the bitmap.
    #[inline]
    pub fn get(&self, at: Position) -> bool {
        self.index(at).is_some_and(|index| self.bits.get(index))
    }

    /// Sets the bit at a position; nothing happens outside the bitmap.
    #[inline]
    pub fn set(&mut self, at: Position) {
        if let Some(index) = self.index(at) {
            self.bits.set(index);
        }
    }

    /// The 64 bits from a position rightward, lowest first; clear past the end of the row.
    #[inline]
    pub fn word(&self, at: Position) -> u64 {
        self.index(at).map_or(0, |index| self.bits.word_at(index) & self.rest_of_row(at))
    }

    /// Sets the bits that are set in `word`, from a position rightward to the end of its row.
    #[inline]
    pub fn set_word(&mut self, at: Position, word: u64) {
        if let Some(index) = self.index(at) {
            self.bits.set_word(index, word & self.rest_of_row(at));
        }
    }

    /// Sets the bits of row `y` whose bytes pass a test.
    #[inline]
    pub fn set_row(&mut self, y: u32, bytes: &[u8], test: impl Fn(u8) -> bool) {
        for (x, bytes) in (0..).step_by(64).zip(bytes.chunks(64)) {
            let mut flags = [0; 64];
            flags.iter_mut().zip(bytes).for_each(|(flag, &byte)| *flag = test(byte).into());
            self.set_word(Position::new(x, y), gather(flags));
        }
    }

    /// Appends row `y` to a buffer: the first of `values` for a clear bit, the second for a set one.
    pub fn draw_row(&self, y: u32, values: [u8; 2], buffer: &mut Vec<u8>) {
        let end = buffer.len() + self.width as usize;
        self.row(y).for_each(|word| buffer.extend_from_slice(&expand(word, values)));
        buffer.truncate(end);
    }

    #[inline]
    fn rest_of_row(&self, at: Position) -> u64 {
        low_bits((self.width - at.x) as usize)
    }

    fn row(&self, y: u32) -> impl Iterator<Item = u64> + '_ {
        words_of(self.width as usize).map(move |(x, _)| self.word(Position::new(x as u32, y)))
    }

    /// The columns of the set bits in row `y`, rising.
    pub fn ones_in_row(&self, y: u32) -> impl Iterator<Item = u32> + '_ {
        let words = (0..).step_by(64).zip(self.row(y));
        words.flat_map(|(x, word)| ones(word).map(move |bit| x + bit as u32))
    }

    /// The positions of the set bits, in reading order.
    pub fn ones(&self) -> impl Iterator<Item = Position> + '_ {
        self.bits.ones().map(|index| self.grid.position(index))
    }

    /// With every bit set that lies within `reach` columns and rows of a set one.
    #[must_use]
    pub fn grown(&self, reach: u32) -> Self {
        let (mut grown, mut done) = (self.clone(), 0);
        while done < reach {
            // Each round can reach one farther than all before it, so that few are needed.
            let step = (done + 1).min(reach - done);
            for (dx, dy) in [(step, 0), (0, step)] {
                let before = grown.clone();
                for (x, y) in
                    (0..self.height).flat_map(|y| (0..self.width).step_by(64).map(move |x| (x, y)))
                {
                    let (near, far) = (Position::new(x, y), Position::new(x + dx, y + dy));
                    grown.set_word(near, before.word(far));
                    grown.set_word(far, before.word(near));
                }
            }
            done += step;
        }
        grown
    }

    /// The part that starts at `corner`, with each bit flipped if `invert` is set.
    pub fn crop(
        &self,
        corner: Position,
        width: u32,
        height: u32,
        invert: bool,
    ) -> Result<Self, Error> {
        let mut part = Self::new(width, height)?;
        for y in 0..height {
            for x in (0..width).step_by(64) {
                let word = self.word(Position::new(corner.x + x, corner.y + y));
                part.set_word(Position::new(x, y), if invert { !word } else { word });
            }
        }
        Ok(part)
    }
}
