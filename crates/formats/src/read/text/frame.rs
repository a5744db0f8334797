//! A box round a drawing, which is a decoration and not its outer wall.

use super::{
    drawing,
    line::Row,
    split::Split,
    symbols::{self, UPRIGHT},
    weigh::Candidate,
};
use crate::read::{ReadOptions, reading::Kind};

/// The readings of what stands in a box, if it has an outer wall of its own, or if blanks that are
/// no floor part it from the box.
pub(super) fn inside(rows: &[Row], options: &ReadOptions) -> Option<Vec<Candidate>> {
    let inner = without_box(rows)?;
    let texts: Vec<_> = inner.iter().map(|row| row.text).collect();
    let is_padded = texts.iter().all(|text| text.starts_with(' ') && text.ends_with(' '));
    if !is_padded && texts.iter().any(|text| text.contains(is_side)) {
        return None;
    }
    let split = Split::detect(&texts, options.wall.as_deref());
    let candidates = drawing::readings(&inner, split, options).ok()?;
    let best = candidates.iter().min_by_key(|candidate| candidate.oddness)?;
    let is_apart = (is_padded || split != Split::Characters) && !best.has_blank_floor;
    let stands_alone = match best.found.kind {
        Kind::TileText => best.found.wall.is_some() && (best.has_border || is_apart),
        _ => best.has_border,
    };
    stands_alone.then_some(candidates)
}

/// `None` unless rules close the top and the bottom, and bars close both sides of every row.
fn without_box<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let is_rule = |row: &Row| row.text.trim().chars().all(|c| symbols::is_stroke(c) && !is_side(c));
    let top = rows.iter().position(|row| !is_rule(row)).filter(|&top| top > 0)?;
    let bottom = rows.iter().rposition(|row| !is_rule(row)).filter(|&it| it + 1 < rows.len())?;
    let inside = |row: &Row<'a>| {
        Some(Row { text: row.text.trim().strip_circumfix(is_side, is_side)?, ..*row })
    };
    let indent = |row: &Row| row.text.len() - row.text.trim_start().len();
    let is_straight = rows.iter().all(|row| indent(row) == indent(&rows[0]));
    rows[top..=bottom].iter().map(inside).collect::<Option<_>>().filter(|_| is_straight)
}

fn is_side(symbol: char) -> bool {
    symbols::arms(symbol) == UPRIGHT
}
