use super::Carver;
use crate::{
    grid::{Grid, bits::Bits, stack::Stack},
    observer::{Action, Flow, Observer},
    rng::{pick, scale},
};

/// Joins a random cell of the frontier to a random neighbour in the maze.
pub(super) fn carve<G: Grid>(mut carver: Carver<G, impl Observer>) -> Flow {
    let grid = carver.grid;
    let (mut cell, mut untouched) = carver.random_root()?;
    let mut in_maze = Bits::new(grid.slots());
    let mut frontier = Stack::<u32>::default();
    loop {
        in_maze.set(cell);
        let known = frontier.len();
        frontier.push_some::<8>(G::SIDES, |side| {
            let neighbor = grid.neighbor(cell, side);
            let is_new = untouched.get(neighbor);
            untouched.clear(neighbor);
            (is_new, neighbor as u32)
        });
        for &new in &frontier[known..] {
            carver.report.mention(Action::Queue(0), new as usize, new as usize)?;
        }
        if frontier.is_empty() {
            return Flow::Continue(());
        }
        let random = carver.rng.word();
        cell = frontier.swap_remove(scale((random >> 32) as u32, frontier.len())) as usize;
        let side = pick(grid.sides_toward(cell, &in_maze), random as u32);
        carver.carve(
            grid.neighbor(cell, side),
            grid.back(cell, side),
            "a random frontier cell joins the maze",
        )?;
    }
}
