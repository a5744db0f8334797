use super::Carver;
use crate::{
    grid::{
        Square,
        bits::{low_bits, words_of},
    },
    observer::{Flow, Observer},
};

/// Each cell opens right or down, by one bit of a random word.
pub(super) fn carve(mut carver: Carver<Square, impl Observer>) -> Flow {
    let (width, height) = (carver.width, carver.height);
    for y in 0..height {
        let row = carver.row_start(y);
        for (x, cells) in words_of(width) {
            let can_go_right = low_bits(width - 1 - x);
            let (right, down) = if y + 1 == height {
                (can_go_right, 0)
            } else {
                let right = carver.rng.word() & can_go_right;
                (right, cells & !right)
            };
            carver.carve_word(row + x, Square::EAST, right);
            carver.carve_word(row + x, Square::SOUTH, down);
            carver.report_words(
                row + x,
                [
                    (Square::EAST, right, "each cell opens one wall: this one opens right"),
                    (Square::SOUTH, down, "each cell opens one wall: this one opens down"),
                ],
            )?;
        }
    }
    Flow::Continue(())
}
