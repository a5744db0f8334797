//! Cuts a sheet of tile text down to its tiles.

use wallhug_core::Position;

use super::{
    marks,
    sheet::{Row, Sheet, Symbol},
    tokens::Split,
    wall,
};

/// Drops a first or last line that shares no symbol with the grid, such as `M1`.
pub(super) fn drop_captions(sheet: &mut Sheet) {
    for is_first in [true, false] {
        let rows = &sheet.rows;
        let index = if is_first { 0 } else { rows.len() - 1 };
        let is_own = |symbol: &Symbol| {
            let mut others = rows.iter().enumerate().filter(|&(other, _)| other != index);
            !others.any(|(_, row)| row.symbols.contains(symbol))
        };
        let is_mark = |symbol: &Symbol| marks::is_mark(&sheet.name(*symbol));
        let mut symbols = rows[index].symbols.iter().filter(|&&symbol| symbol != b' ');
        let is_worded = |symbol: &Symbol| symbol.is_ascii_alphanumeric() && !is_mark(symbol);
        if rows.len() > 3 && symbols.clone().any(is_worded) && symbols.all(is_own) {
            sheet.rows.remove(index);
        }
    }
}

/// Where space is floor, blank rows and columns at the edge count, unless a wall runs beside them.
pub(super) fn drop_indent(sheet: &mut Sheet, split: Split) {
    let is_solid = |symbol: &Symbol| !matches!(symbol, b' ' | b'\t');
    let extents = sheet.rows.iter().filter_map(|row| {
        Some((row.symbols.iter().position(is_solid)?, row.symbols.iter().rposition(is_solid)?))
    });
    let Some((left, right)) = extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return };
    let is_drawn = |row: &Row| row.symbols.iter().any(is_solid);
    let width = sheet.width();
    let drawn = || sheet.rows.iter().filter(|row| is_drawn(row));
    if (left, right + 1) == (0, width) && drawn().count() == sheet.rows.len() {
        return;
    }
    let is_wall = |x| {
        drawn().filter(|row| row.symbols.get(x).is_some_and(is_solid)).count() * 3
            > drawn().count() * 2
    };
    let is_ragged = drawn().any(|row| row.symbols.len() != width);
    let is_framed = drawn().count() >= 3 && right - left >= 2 && is_wall(left) && is_wall(right);
    let has_tab = sheet.rows[0].symbols.first() == Some(&b'\t');
    let is_binary = drawn()
        .all(|row| row.symbols.trim_ascii().iter().all(u8::is_ascii_alphanumeric))
        && drawn().any(|row| row.symbols.contains(&b'0'));
    if is_framed || has_tab || is_binary || split != Split::Characters {
        sheet.rows.retain(is_drawn);
        sheet.crop(left..right + 1);
    } else if is_ragged {
        sheet.crop(if is_wall(left) { left } else { 0 }..right + 1);
    }
}

/// Reads tiles that are drawn two or three characters wide as one, and says whether they were.
pub(super) fn narrow(sheet: &mut Sheet, wall: Symbol) -> bool {
    let (width, rows) = (sheet.width(), || sheet.rows.iter().map(|row| &*row.symbols));
    let fits = |&(pitch, rest): &(usize, Symbol)| {
        let is_tile = |tile: &[Symbol]| match tile[0] == wall {
            true => tile[1..].iter().all(|&symbol| symbol == rest),
            false => {
                !tile.contains(&wall) && (rest == wall || tile[1..].iter().all(|&s| s == b' '))
            }
        };
        width > 2 * pitch && rows().all(|row| row.chunks(pitch).all(is_tile))
    };
    let Some((pitch, _)) = [(3, wall), (2, wall), (2, b' ')].into_iter().find(fits) else {
        return false;
    };
    let is_wall = |x: usize, y: usize| sheet.get(Position::new(x as u32, y as u32)) == wall;
    let (columns, height) = (|| (0..width).step_by(pitch), sheet.rows.len());
    let is_enlarged =
        (0..height).all(|y| columns().all(|x| is_wall(x, y) == is_wall(x, y - y % pitch)));
    let is_border = |y| columns().filter(|&x| is_wall(x, y)).count() * 3 >= columns().count() * 2;
    if is_enlarged || !is_border(0) || !is_border(height - 1) {
        return false;
    }
    let plainness = sheet.flags(|name| u8::from(name == " ") + u8::from(wall::is_sure_floor(name)));
    sheet.narrow(pitch, |tile| {
        *tile.iter().min_by_key(|&&s| plainness[usize::from(s)]).unwrap_or(&b' ')
    });
    true
}
