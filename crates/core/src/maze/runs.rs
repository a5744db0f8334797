//! The connected pieces of a bitmap, found a run of bits at a time.

use std::ops::Range;

use crate::{
    generate::sets::Sets,
    grid::{bits::words_of, position::Position},
    maze::bitmap::Bitmap,
};

/// A connected part of a [`Bitmap`], as runs: each a row, and some of its columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piece(pub Vec<(u32, Range<u32>)>);

impl Piece {
    /// The number of its bits.
    pub fn area(&self) -> u64 {
        self.0.iter().map(|(_, columns)| columns.len() as u64).sum()
    }

    /// Its positions, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        self.0.iter().flat_map(|(y, columns)| columns.clone().map(|x| Position::new(x, *y)))
    }
}

impl Bitmap {
    /// The pieces whose set bits meet side to side, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        let runs: Vec<_> =
            (0..self.height()).flat_map(|y| self.runs(y).map(move |run| (y, run))).collect();
        let (mut sets, mut above) = (Sets::new(runs.len()), 0);
        for (index, (y, run)) in runs.iter().enumerate() {
            while (runs[above].0 + 1, runs[above].1.end) <= (*y, run.start) {
                above += 1;
            }
            let touches = |&other: &usize| runs[other].0 + 1 == *y && runs[other].1.start < run.end;
            (above..index).take_while(touches).for_each(|other| _ = sets.join(other, index));
        }
        let (mut pieces, mut places) = (Vec::new(), vec![None; runs.len()]);
        for (index, run) in runs.into_iter().enumerate() {
            let place = *places[sets.root(index)].get_or_insert(pieces.len());
            pieces.resize(pieces.len().max(place + 1), Piece::default());
            pieces[place].0.push(run);
        }
        pieces.into_iter()
    }

    /// Without the pieces that are tiny beside the largest.
    #[must_use]
    pub fn without_specks(&self) -> Self {
        /// The share of the largest under which a piece is a speck. The dot on an i has 0.05.
        const SPECK: f64 = 0.005;
        let (pieces, mut kept) =
            (self.pieces().collect::<Vec<_>>(), Self::unlimited(self.width(), self.height()));
        let least = SPECK * pieces.iter().map(Piece::area).max().unwrap_or(0) as f64;
        pieces
            .iter()
            .filter(|piece| piece.area() as f64 >= least)
            .for_each(|piece| kept.add(piece));
        kept
    }

    /// Sets the bits of a piece.
    pub fn add(&mut self, piece: &Piece) {
        for (y, run) in &piece.0 {
            words_of(run.len())
                .for_each(|(x, word)| self.set_word(Position::new(run.start + x as u32, *y), word));
        }
    }

    fn runs(&self, y: u32) -> impl Iterator<Item = Range<u32>> + '_ {
        let next = move |mut x: u32, flip: u64| {
            while x < self.width() && self.word(Position::new(x, y)) ^ flip == 0 {
                x += 64;
            }
            (x + (self.word(Position::new(x, y)) ^ flip).trailing_zeros()).min(self.width())
        };
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = next(end, 0);
            end = next(start, !0);
            (start < end).then_some(start..end)
        })
    }
}
