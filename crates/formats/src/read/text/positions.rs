//! Recognises a list of positions, which could pass for a grid of two columns.

use super::{
    line::{Line, Row},
    notes,
    sheet::Sheet,
    split::{self, Split},
    wall_bits,
};
use crate::error::Error;

pub(super) fn refusal() -> Error {
    Error::no_maze("it is a list of positions")
}

/// Whether rows are pairs of numbers, and neither noughts and ones nor wall bits.
pub(super) fn are_positions(rows: &[Row], split: Split) -> bool {
    let pair = |row: &Row| {
        let mut numbers = split.tiles(row.text).map(split::number);
        let pair = [numbers.next()??, numbers.next()??];
        numbers.next().is_none().then_some(pair)
    };
    if split == Split::Characters || rows.len() < 2 {
        return false;
    }
    let Some(pairs) = rows.iter().map(pair).collect::<Option<Vec<_>>>() else { return false };
    // Two columns of noughts and ones soon repeat a row.
    let are_different = || (0..pairs.len()).all(|at| !pairs[..at].contains(&pairs[at]));
    let counts_on = pairs.iter().flatten().any(|&number| number > 1.0);
    (counts_on || (pairs.len() > 2 && are_different())) && !are_wall_bits(rows, split)
}

/// Positions may agree as wall bits by chance, but then they do not close the border.
fn are_wall_bits(rows: &[Row], split: Split) -> bool {
    let readings = Sheet::new(rows, split).ok().and_then(|sheet| wall_bits::read(&sheet)?.ok());
    readings.iter().flatten().any(|reading| reading.is_sealed())
}

/// Whether the lines under a heading are positions that go a step at a time.
pub(super) fn is_route(lines: &[Line]) -> bool {
    /// Fewer could be a size and two ends.
    const LEAST: usize = 4;
    let pair = |line: &Line| <[u32; 2]>::try_from(notes::figures(line.text)?).ok();
    let pairs = lines.iter().filter(|line| !line.is_blank()).skip(1).map(pair);
    let Some(pairs) = pairs.collect::<Option<Vec<_>>>() else { return false };
    let distance = |[x, y]: [u32; 2], [a, b]: [u32; 2]| x.abs_diff(a).checked_add(y.abs_diff(b));
    pairs.len() >= LEAST
        && pairs.iter().flatten().any(|&number| number > 1)
        && pairs.windows(2).all(|two| distance(two[0], two[1]) == Some(1))
}
