use super::{Found, Task, walk::Walk};
use crate::{
    grid::{Grid, position::Hand},
    observer::{Flow, Observer},
};

/// Walks the way it faced at the start. At a wall it turns left and follows the wall with its
/// right hand, counting turns, and lets go when they add up to zero.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>) -> Flow<Found> {
    let Task { board, start, facing, goals, report } = task;
    let mut walk = Walk::new(board, start, report);
    // Left turns less right turns, at the side now being considered.
    let (mut side, mut turns) = (facing, 0_i64);
    // The first move along the present wall, and the count when it was last made.
    let mut landmark = None;
    while !goals.contains(walk.cell) {
        let exits = walk.exits;
        if exits == 0 {
            return walk.finish(false);
        }
        if turns < 0 {
            // It will not turn right past its heading, so here it lets go of the wall.
            landmark = None;
        }
        while turns < 0 || exits >> side & 1 == 0 {
            (side, turns) = ((side + G::SIDES - 1) % G::SIDES, turns + 1);
        }
        let this_move = (walk.cell, side);
        match landmark {
            // A lap that adds turns will add them again, and they can never come back to zero.
            Some((known, before)) if known == this_move && turns > before => {
                return walk.finish(false);
            }
            Some((known, _)) if known != this_move => {}
            _ => landmark = Some((this_move, turns)),
        }
        let back = match turns {
            0 => walk.step(side, None, "the turns add up to zero: go straight on")?,
            _ => walk.step(
                side,
                Some(Hand::Right),
                ("follow the wall: the turn count is {}", turns as i32),
            )?,
        };
        // Looking back over the right shoulder, and then at each side to the left of that.
        (side, turns) = ((back + G::SIDES - 1) % G::SIDES, turns + 1 - G::SIDES as i64 / 2);
    }
    walk.finish(true)
}
