//! Whether a wall runs round a drawing.

use wallhug_core::Position;

use super::{
    sheet::{Sheet, Symbol},
    symbols,
};

/// An entrance and an exit.
const MOST_GAPS: u32 = 2;

/// Whether a symbol forms the border, with at most two gaps of the floor symbol in it.
pub(super) fn has_border(sheet: &Sheet, wall: Symbol, floor: Option<Symbol>) -> bool {
    let [right, bottom] = [sheet.width() - 1, sheet.height() - 1];
    let clockwise = (0..right)
        .map(|x| (x, 0))
        .chain((0..bottom).map(|y| (right, y)))
        .chain((1..=right).rev().map(|x| (x, bottom)))
        .chain((1..=bottom).rev().map(|y| (0, y)));
    let is_gap = |at: (u32, u32)| Some(sheet.get(at.into())) == floor;
    let steps = clockwise.clone().zip(clockwise.skip(1));
    let gaps = steps.filter(|&(at, next)| !is_gap(at) && is_gap(next));
    // An end in a corner would be shut in by the border.
    let is_open = |at: (u32, u32)| {
        let symbol = sheet.get(at.into());
        is_gap(at) || (symbol != wall && symbols::is_mark(sheet.name(symbol)))
    };
    is_enclosed([0, 0], [right, bottom], |at| sheet.get(at) == wall)
        && ![(0, 0), (right, 0), (0, bottom), (right, bottom)].into_iter().any(is_open)
        && gaps.count() <= MOST_GAPS as usize
}

/// Whether a rectangle has room inside, and each side is two thirds wall or has only its gaps.
pub(super) fn is_enclosed(
    [left, top]: [u32; 2],
    [right, bottom]: [u32; 2],
    is_wall: impl Fn(Position) -> bool,
) -> bool {
    let is_side = |from: u32, to: u32, at: &dyn Fn(u32) -> (u32, u32)| {
        let length = to - from + 1;
        let open = (from..=to).filter(|&n| !is_wall(at(n).into())).count() as u32;
        length > 2 && (open * 3 <= length || (open <= MOST_GAPS && open * 2 < length))
    };
    [top, bottom].iter().all(|&y| is_side(left, right, &|x| (x, y)))
        && [left, right].iter().all(|&x| is_side(top, bottom, &|y| (x, y)))
}
