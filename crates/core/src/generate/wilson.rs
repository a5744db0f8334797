use super::{Carver, RandomSides};
use crate::{
    grid::{Cell, Grid, bits::expand},
    observer::{Action, Flow, Observer, Reporter},
};

// A cell's state is one of these, or the side by which the walk last left it.
const FRESH: u8 = 8;
const IN_MAZE: u8 = 9;
const ABSENT: u8 = 10;

/// Walks at random from each cell until it meets the maze, and adds the walk without its loops.
/// Leaving a cell overwrites the side it was last left by, which is what erases them.
pub(super) fn carve<G: Grid, O: Observer>(mut carver: Carver<G, O>) -> Flow {
    let grid = carver.grid;
    let mut state = Vec::with_capacity(carver.cells.words().len() * 64);
    carver
        .cells
        .words()
        .iter()
        .for_each(|&word| state.extend_from_slice(&expand(word, [ABSENT, FRESH])));
    // Any root gives the same odds, and walks find one in the middle soonest.
    let half_row = if carver.height.is_multiple_of(2) { carver.width as u64 / 2 } else { 0 };
    let middle = (carver.cell_count / 2).saturating_sub(half_row);
    state[carver.root(middle, "the maze starts as one cell")?] = IN_MAZE;

    let mut sides = RandomSides::default();
    for origin in carver.cells.ones() {
        if state[origin] == IN_MAZE {
            continue;
        }
        let mut cell = origin;
        loop {
            let side = sides.roll::<G>(&mut carver.rng);
            let next = grid.neighbor(cell, side);
            let there = state[next];
            if there == ABSENT {
                continue;
            }
            state[cell] = side as u8;
            if O::LISTENS {
                show_step(grid, &mut state, cell, next, &mut carver.report)?;
            }
            if there == IN_MAZE {
                break;
            }
            cell = next;
        }
        cell = origin;
        while state[cell] != IN_MAZE {
            let side = std::mem::replace(&mut state[cell], IN_MAZE);
            cell = carver.carve(cell, side.into(), "the walk has met the maze: carve it")?;
        }
    }
    Flow::Continue(())
}

/// Reports a step, or the loop that it closes. Resetting a loop's cells changes no later choice.
fn show_step<G: Grid>(
    grid: G,
    state: &mut [u8],
    from: Cell,
    to: Cell,
    report: &mut Reporter<G, impl Observer>,
) -> Flow {
    if state[to] >= FRESH {
        return report.tell(Action::Scout, from, to, "walk at random until the maze is met");
    }
    let mut cell = to;
    while state[cell] < FRESH {
        let next = grid.neighbor(cell, std::mem::replace(&mut state[cell], FRESH).into());
        report.mention(Action::Erase, cell, next)?;
        cell = next;
    }
    report.tell(Action::Scout, to, to, "the walk has crossed itself: erase the loop")
}
