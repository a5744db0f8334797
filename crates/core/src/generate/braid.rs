use super::Carver;
use crate::{
    grid::{
        Grid,
        bits::{Bits, ones},
    },
    observer::{Flow, Observer},
};

/// Opens a wall in a share of the dead ends, which makes loops.
pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>, share: f64) -> Flow {
    let grid = carver.grid;
    let board = carver.board();
    let mut dead_ends = Bits::new(grid.slots());
    for (first, cells) in grid.words(carver.cells) {
        dead_ends.set_word(first, board.degrees(first, cells).dead_ends());
    }
    let mut undecided = dead_ends.count();
    let mut wanted = (undecided as f64 * share).round() as u64;
    for index in 0..dead_ends.words().len() {
        for cell in ones(dead_ends.words()[index]).map(|bit| index * 64 + bit) {
            if !dead_ends.get(cell) {
                continue;
            }
            // Selection sampling: every dead end has the same chance, and the total comes out exact.
            let is_chosen = carver.rng.below(undecided) < wanted;
            undecided -= 1;
            if !is_chosen {
                continue;
            }
            let walls =
                grid.sides_toward(cell, carver.cells) & !grid.sides_through(cell, carver.passages);
            // A passage to another dead end would open two at once.
            let to_corridors = walls & !grid.sides_toward(cell, &dead_ends);
            if walls != 0 {
                let side = carver.rng.pick(if to_corridors != 0 { to_corridors } else { walls });
                let neighbor =
                    carver.carve(cell, side, "braid: open a dead end, which makes a loop")?;
                let opens_two = dead_ends.get(neighbor);
                wanted = wanted.saturating_sub(1 + u64::from(opens_two));
                undecided -= u64::from(opens_two && neighbor > cell);
                dead_ends.clear(cell);
                dead_ends.clear(neighbor);
            }
        }
    }
    Flow::Continue(())
}
