use super::Carver;
use crate::{
    grid::{
        Square,
        bits::{low_bits, ones, words_of},
    },
    observer::{Flow, Observer},
    rng::scale,
};

/// Coins split each row into runs, and each run opens up at one cell. The top row is one run.
pub(super) fn carve(mut carver: Carver<Square, impl Observer>) -> Flow {
    let width = carver.width;
    for y in 0..carver.height {
        let row = carver.row_start(y);
        let mut run_start = row;
        for (x, cells) in words_of(width) {
            let coins = if y == 0 { !0 } else { carver.rng.word() };
            let right = coins & low_bits(width - 1 - x);
            carver.carve_word(row + x, Square::EAST, right);
            carver.report_words(
                row + x,
                [(Square::EAST, right, "the run goes on to the right"), (0, 0, "")],
            )?;
            let run_ends = if y == 0 { 0 } else { cells & !right };
            for end in ones(run_ends).map(|bit| row + x + bit + 1) {
                let door = run_start + scale(carver.rng.word() as u32, end - run_start);
                carver.carve(
                    door,
                    Square::NORTH,
                    "the run has ended: one of its cells opens up",
                )?;
                run_start = end;
            }
        }
    }
    Flow::Continue(())
}
