//! Every draw here is part of the promise that a seed's maze never changes.

use rand_xoshiro::{
    SplitMix64, Xoshiro256PlusPlus,
    rand_core::{Rng as _, SeedableRng},
};

use crate::grid::{Side, Sides};

/// What a maze's random numbers are for. Each use has its own stream, so none disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Walls,
    Braid,
    Ends,
    Contest,
    Field,
    Rooms,
    Weave,
    Expert,
}

pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64, index: u64, candidate: u64, stream: Stream) -> Self {
        let mut state = [[0; 8]; 4];
        let mut hash = 0;
        for (bytes, part) in state.iter_mut().zip([seed, index, candidate, stream as u64]) {
            hash = mix(hash ^ part);
            *bytes = hash.to_le_bytes();
        }
        let mut rng =
            Self(Xoshiro256PlusPlus::from_seed(std::array::from_fn(|i| state[i / 8][i % 8])));
        // The streams of one maze differ in one word of state until it has been stirred.
        for _ in 0..4 {
            rng.word();
        }
        rng
    }

    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, exactly uniform (Lemire's method).
    #[inline(always)]
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// Puts items in an order of which each is as likely as the others.
    #[inline(always)]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    /// One of a set of sides, each as likely as the others.
    #[inline(always)]
    pub fn pick(&mut self, sides: Sides) -> Side {
        pick(sides, self.word() as u32)
    }
}

pub(crate) fn mix(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

/// Scales 32 random bits to a number below `bound`.
#[inline(always)]
pub(crate) fn scale(random: u32, bound: usize) -> usize {
    ((u64::from(random) * bound as u64) >> 32) as usize
}

/// Divisible by the size of any set of up to six sides.
const ROLLS: usize = 60;

/// The side that a roll picks from a set: a table, since a branch here would be a coin toss.
static PICKS: [[u8; 64]; ROLLS] = {
    let mut table = [[0; 64]; ROLLS];
    let mut entry = 0;
    while entry < ROLLS * 64 {
        let (roll, sides) = (entry / 64, entry % 64);
        if sides != 0 {
            let (mut rest, mut skip) = (sides, roll % sides.count_ones() as usize);
            while skip > 0 {
                rest &= rest - 1;
                skip -= 1;
            }
            table[roll][sides] = rest.trailing_zeros() as u8;
        }
        entry += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn pick(sides: Sides, random: u32) -> Side {
    PICKS[scale(random, ROLLS)][sides % 64].into()
}
