/// A flat array of bits that can be read and written 64 at a time, from any bit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub fn new(len: usize) -> Self {
        // The spare words let a 64-bit access start at any bit.
        Self(vec![0; len / 64 + 2])
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub fn clear(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    pub fn put(&mut self, index: usize, is_set: bool) {
        if is_set { self.set(index) } else { self.clear(index) }
    }

    /// The 64 bits from `index` on, lowest first.
    #[inline(always)]
    pub fn word_at(&self, index: usize) -> u64 {
        let pair = &self.0[index / 64..index / 64 + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (index % 64)) as u64
    }

    /// `N` words from `index` on.
    #[inline(always)]
    pub fn words_at<const N: usize>(&self, index: usize) -> [u64; N] {
        let (words, shift) = (&self.0[index / 64..][..N + 1], index % 64);
        let mut shifted = [0; N];
        for i in 0..N {
            shifted[i] = words[i] >> shift | words[i + 1] << 1 << (63 - shift);
        }
        shifted
    }

    #[inline(always)]
    pub fn clear_words<const N: usize>(&mut self, index: usize, ones: [u64; N]) {
        let (words, shift) = (&mut self.0[index / 64..][..N + 1], index % 64);
        words[0] &= !(ones[0] << shift);
        for i in 1..N {
            words[i] &= !(ones[i] << shift | ones[i - 1] >> 1 >> (63 - shift));
        }
        words[N] &= !(ones[N - 1] >> 1 >> (63 - shift));
    }

    #[inline(always)]
    pub fn set_word(&mut self, index: usize, ones: u64) {
        let (pair, ones) = self.pair_mut(index, ones);
        pair[0] |= ones[0];
        pair[1] |= ones[1];
    }

    #[inline(always)]
    pub fn clear_word(&mut self, index: usize, ones: u64) {
        let (pair, ones) = self.pair_mut(index, ones);
        pair[0] &= !ones[0];
        pair[1] &= !ones[1];
    }

    #[inline(always)]
    fn pair_mut(&mut self, index: usize, word: u64) -> (&mut [u64], [u64; 2]) {
        let shifted = u128::from(word) << (index % 64);
        let pair = &mut self.0[index / 64..index / 64 + 2];
        (pair, [shifted as u64, (shifted >> 64) as u64])
    }

    pub fn set_run(&mut self, index: usize, len: usize) {
        let head = len.min(64 - index % 64);
        self.set_word(index, low_bits(head));
        let (first, rest) = (index / 64 + 1, len - head);
        self.0[first..first + rest / 64].fill(!0);
        self.0[first + rest / 64] |= low_bits(rest % 64);
    }

    pub fn intersect(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// The indexes of the set bits, rising.
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        (self.0.iter().enumerate()).flat_map(|(i, &word)| ones(word).map(move |bit| i * 64 + bit))
    }

    /// The index of the set bit that has `rank` set bits before it.
    pub fn nth_one(&self, mut rank: u64) -> Option<usize> {
        self.0.iter().enumerate().find_map(|(i, &word)| {
            let count = u64::from(word.count_ones());
            if rank < count {
                return ones(word).nth(rank as usize).map(|bit| i * 64 + bit);
            }
            rank -= count;
            None
        })
    }

    /// The first and last set bit among `len` bits from `index`.
    pub fn extremes(&self, index: usize, len: usize) -> Option<[usize; 2]> {
        let mut words = words_of(len)
            .map(|(offset, mask)| (index + offset, self.word_at(index + offset) & mask))
            .filter(|&(_, word)| word != 0);
        let first = words.next()?;
        let last = words.next_back().unwrap_or(first);
        Some([first.0 + first.1.trailing_zeros() as usize, last.0 + last.1.ilog2() as usize])
    }
}

/// A word with its lowest `count` bits set, or all of them from 64 on.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count >= 64 { !0 } else { (1 << count) - 1 }
}

/// Splits a run of `len` bits into words: each one's offset, and the bits of it that are in the run.
#[inline(always)]
pub(crate) fn words_of(len: usize) -> impl DoubleEndedIterator<Item = (usize, u64)> {
    (0..len.div_ceil(64)).map(move |word| (word * 64, low_bits(len - word * 64)))
}

/// The indexes of a word's set bits, rising.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// A byte for each bit of a word: the first of `values` where it is clear, the second where it is set.
#[inline]
pub(crate) fn expand(word: u64, values: [u8; 2]) -> [u8; 64] {
    static BYTE_MASKS: [u64; 256] = {
        let (mut masks, mut i) = ([0; 256], 0);
        while i < 256 * 8 {
            masks[i / 8] |= ((i as u64 / 8) >> (i % 8) & 1) * (0xff << (i % 8 * 8));
            i += 1;
        }
        masks
    };
    let [clear, flip] =
        [values[0], values[0] ^ values[1]].map(|value| u64::from_ne_bytes([value; 8]));
    let mut bytes = [0; 64];
    for (eight, bits) in bytes.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
        *eight = (clear ^ (flip & BYTE_MASKS[usize::from(bits)])).to_le_bytes();
    }
    bytes
}

/// A bit for each byte, which is 0 or 1. One multiplication gathers eight of them.
#[inline]
pub(crate) fn gather(flags: [u8; 64]) -> u64 {
    let (eights, _) = flags.as_chunks();
    u64::from_le_bytes(std::array::from_fn(|i| {
        (u64::from_le_bytes(eights[i]).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }))
}

/// `ALTERNATING[i]` is runs of 2ⁱ set and 2ⁱ clear bits.
const ALTERNATING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Moves the low 32 bits to the even places.
#[inline]
pub(crate) fn spread(word: u64) -> u64 {
    (0..5).rev().fold(word & ALTERNATING[5], |word, i| (word | word << (1 << i)) & ALTERNATING[i])
}

/// Moves the bits in even places to the low 32.
#[inline]
pub(crate) fn squeeze(word: u64) -> u64 {
    (0..5).fold(word & ALTERNATING[0], |word, i| (word | word >> (1 << i)) & ALTERNATING[i + 1])
}
