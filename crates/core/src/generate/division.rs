use std::hint::select_unpredictable;

use super::Carver;
use crate::{
    grid::{
        Cell, Grid, Square,
        bits::{low_bits, words_of},
        stack::Stack,
    },
    observer::{Action, Flow, Observer},
    rng::scale,
};

#[derive(Clone, Copy, Default)]
struct Chamber {
    corner: u32,
    width: u32,
    height: u32,
}

/// Cuts each chamber across its longer side with a wall that has one door, until only corridors
/// are left.
///
/// A wall down a column would cost a write for every row. So passages down start open and are
/// walled off, passages right start closed and are opened, and all work is along rows.
pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Flow {
    let (grid, corner) = (carver.grid, carver.row_start(0));
    for y in 1..carver.height {
        carver.passages.set_run(grid.edge(carver.row_start(y), Square::NORTH), carver.width);
    }
    if carver.height == 1 {
        carver.passages.set_run(grid.edge(corner, Square::EAST), carver.width - 1);
    }
    carver.report.tell(Action::Clear, corner, corner, "start with one open chamber")?;

    let whole =
        Chamber { corner: corner as u32, width: carver.width as u32, height: carver.height as u32 };
    let (mut waiting, mut batch) = (Stack::default(), Vec::new());
    waiting.push_some::<1>(1, |_| (whole.is_divisible(), whole));
    while !waiting.is_empty() {
        // The cuts of a batch do not depend on each other, so the processor overlaps them.
        batch.clear();
        batch.extend_from_slice(waiting.pop_many(32));
        for &chamber in &batch {
            let parts = cut(&mut carver, chamber)?;
            waiting.push_some::<2>(2, |part| (parts[part].is_divisible(), parts[part]));
        }
    }
    Flow::Continue(())
}

#[inline(always)]
fn cut<O: Observer>(
    carver: &mut Carver<Square, O>,
    Chamber { corner, width, height }: Chamber,
) -> Flow<[Chamber; 2]> {
    let (grid, random) = (carver.grid, carver.rng.word());
    let stride = grid.stride() as u32;
    let is_level = 2 * u64::from(height) + (random & 1) > 2 * u64::from(width);
    let (long, short) = (width.max(height), width.min(height));
    let (across, along) = select_unpredictable(is_level, (stride, 1), (1, stride));
    let first_length = 1 + scale((random >> 32) as u32, long as usize - 1) as u32;
    let beside_wall = (corner + (first_length - 1) * across) as Cell;
    let door = beside_wall + scale(random as u32, short as usize) * along as usize;

    let parts = [(corner + first_length * across, long - first_length), (corner, first_length)]
        .map(|(corner, length)| {
            let (width, height) = select_unpredictable(is_level, (short, length), (length, short));
            Chamber { corner, width, height }
        });
    // Both kinds of cut make the same three writes, since a branch between them would be a coin toss.
    for (x, row) in words_of(short as usize) {
        let gap = 1_u64.unbounded_shl((door - beside_wall).wrapping_sub(x) as u32);
        let wall = select_unpredictable(is_level, row & !gap, 0);
        carver.passages.clear_word(grid.edge(beside_wall + x, Square::SOUTH), wall);
        let [first, second] = parts.map(|part| {
            let corridor = low_bits(short as usize - 1 - x);
            (part.corner as Cell + x, select_unpredictable(part.height == 1, corridor, 0))
        });
        for (cell, open) in [first, select_unpredictable(is_level, second, (door, 1))] {
            carver.carve_word(cell, Square::EAST, open);
        }
    }

    if O::LISTENS {
        for cell in
            (0..short).map(|i| beside_wall + (i * along) as usize).filter(|&cell| cell != door)
        {
            carver.report.tell(
                Action::Wall,
                cell,
                cell + across as usize,
                "cut the chamber in two, leaving one door",
            )?;
        }
    }
    Flow::Continue(parts)
}

impl Chamber {
    #[inline(always)]
    fn is_divisible(self) -> bool {
        (self.width > 1) & (self.height > 1)
    }
}
