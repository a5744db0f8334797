use std::cmp::Ordering::{Equal, Greater, Less};

use super::{Found, Solver, Task, walk::Walk};
use crate::{
    grid::{Cell, Grid, Side, Sides, position::Hand},
    observer::{Flow, Observer},
};

impl Hand {
    /// The solver that follows the wall with this hand.
    pub fn solver(self) -> Solver {
        match self {
            Self::Right => Solver::RightHand,
            Self::Left => Solver::LeftHand,
        }
    }
}

/// Takes the first open side, looking round from the side it came in by. That traces one face of
/// a planar graph, so a walker that does not arrive makes its first move again.
pub(super) fn solve<G: Grid>(task: Task<G, impl Observer>, hand: Hand) -> Flow<Found> {
    let Task { board, start, facing, goals, report } = task;
    let turns = &const { [turns(G::SIDES, G::SIDES - 1), turns(G::SIDES, 1)] }[hand as usize];
    let grid = board.grid;
    // Each step waits for the last, so looking the stride up beside the side shortens the wait.
    let mut strides = [[0; 64]; 8];
    for (back, open) in
        (0..G::SIDES << G::SIDES).map(|entry| (entry >> G::SIDES, entry % (1 << G::SIDES)))
    {
        strides[back][open] =
            grid.neighbor(start, turns[back][open].into()).wrapping_sub(start) as i32;
    }
    let turn = |cell: Cell, open: Sides, back: Side| {
        let (side, stride) =
            (Side::from(turns[back % 8][open % 64]), strides[back % 8][open % 64] as isize);
        (
            side,
            if G::STRIDED { cell.wrapping_add_signed(stride) } else { grid.neighbor(cell, side) },
        )
    };
    let mut walk = Walk::new(board, start, report);
    let mut back = (facing + G::SIDES / 2) % G::SIDES;
    let (mut side, mut next) = turn(start, walk.exits, back);
    let (first_move, can_move) = ((start, side), walk.exits != 0);
    while can_move && !goals.contains(walk.cell) {
        back = walk.step_to(next, side, Some(hand), rule::<G>(hand, back, side))?;
        (side, next) = turn(walk.cell, walk.exits, back);
        if (walk.cell, side) == first_move {
            break;
        }
    }
    let arrived = goals.contains(walk.cell);
    walk.finish(arrived)
}

/// For each side behind the walker and each set of open sides, the first of them found by turning
/// `stride` sides at a time.
const fn turns(sides: usize, stride: usize) -> [[u8; 64]; 8] {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < sides << sides {
        let (back, open) = (entry >> sides, entry % (1 << sides));
        let mut side = (back + stride) % sides;
        while side != back && open >> side & 1 == 0 {
            side = (side + stride) % sides;
        }
        table[back][open] = side as u8;
        entry += 1;
    }
    table
}

#[inline(always)]
fn rule<G: Grid>(hand: Hand, back: Side, side: Side) -> &'static str {
    let clockwise = (side + G::SIDES - back) % G::SIDES;
    match (hand, clockwise.cmp(&(G::SIDES / 2))) {
        _ if side == back => "dead end: turn round and step",
        (Hand::Right, Greater) => "right is open: turn and step",
        (_, Equal) => hand.straight_on(),
        (Hand::Right, Less) => "right and ahead are wall: turn left and step",
        (Hand::Left, Less) => "left is open: turn and step",
        (Hand::Left, Greater) => "left and ahead are wall: turn right and step",
    }
}
