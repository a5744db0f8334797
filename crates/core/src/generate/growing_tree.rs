use super::Carver;
use crate::{
    grid::{Grid, stack::Stack},
    observer::{Action, Flow, Observer},
    rng::{pick, scale},
};

/// Stands in the list for a cell that has been removed. No real cell has this number.
const GONE: u32 = 0;

/// Carves from an active cell into an unvisited neighbour, or retires the cell if it has none.
/// The cell is a random one with probability `mix`, and otherwise the newest.
pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>, mix: f64) -> Flow {
    let grid = carver.grid;
    let (root, mut unvisited) = carver.random_root()?;
    let random_below = (mix * 65536.0) as u64;
    // Oldest first. Removing by swap would lose that order and with it the algorithm, so removed
    // cells leave holes until there are enough to be worth closing.
    let mut active = Stack::default();
    active.push(root as u32);
    let mut holes = 0;
    while let Some(newest) = active.len().checked_sub(1) {
        let random = carver.rng.word();
        let is_random = random % 65536 < random_below;
        let mut index = std::hint::select_unpredictable(
            is_random,
            scale(carver.rng.word() as u32, active.len()),
            newest,
        );
        while active[index] == GONE {
            index = scale(carver.rng.word() as u32, active.len());
        }
        let cell = active[index] as usize;
        let free = grid.sides_toward(cell, &unvisited);
        if free != 0 {
            let why = if is_random {
                "grow from a random active cell"
            } else {
                "grow from the newest active cell"
            };
            let next = carver.carve(cell, pick(free, (random >> 32) as u32), why)?;
            unvisited.clear(next);
            active.push(next as u32);
            continue;
        }
        carver.report.tell(
            Action::Roam,
            cell,
            cell,
            "no unvisited neighbour: this cell retires",
        )?;
        active[index] = GONE;
        holes += 1;
        while active.last() == Some(&GONE) {
            active.pop();
            holes -= 1;
        }
        if holes * 8 > active.len() {
            active.retain(|cell| cell != GONE);
            holes = 0;
        }
    }
    Flow::Continue(())
}
