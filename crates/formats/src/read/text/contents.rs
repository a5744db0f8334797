//! What stands inside the cells of line art.

use std::collections::BTreeMap;

use wallhug_core::{Direction, Position};

use super::{
    lattice::Lattice,
    sheet::{Sheet, Symbol},
    symbols::{self, SOLID},
};

/// Cells up to this pitch, across and down, are too small to be rooms of tiles.
const SMALL_PITCH: [u32; 2] = [5, 2];

/// A symbol for each cell, and the symbols that fill a cell from wall to wall. `None` if the cells
/// are rooms: one holds two ends, a scatter of walls, or a floor of dots.
pub(super) fn contents<'a>(lattice: &Lattice<'a>) -> Option<(Sheet<'a>, Vec<Symbol>)> {
    let Lattice { sheet, columns, rows, .. } = *lattice;
    let mut cells = vec![vec![b' '; columns.cells as usize]; rows.cells as usize];
    let mut filled = Vec::new();
    for ([y, x], symbols) in shown(lattice) {
        let cell = Cell::new(lattice, symbols);
        if cell.is_room() {
            return None;
        }
        if cell.is_filled() && cell.count > 1 && !filled.contains(&cell.kinds[0]) {
            filled.push(cell.kinds[0]);
        }
        cells[y as usize][x as usize] = if cell.is_note() { b'.' } else { cell.kinds[0] };
    }
    let cells = (0..).zip(cells).map(|(y, row)| (rows.line(y) + 1, row)).collect();
    Some((sheet.coarser(cells, columns.first + columns.pitch / 2, columns.pitch), filled))
}

/// The symbols of each cell that has any, by row and column.
fn shown(lattice: &Lattice) -> BTreeMap<[u32; 2], Vec<Symbol>> {
    let Lattice { sheet, columns, rows, is_underscored, .. } = *lattice;
    let mut is_content = sheet.arms().map(|arms| arms == 0);
    is_content[usize::from(b' ')] = false;
    let mut shown = BTreeMap::<_, Vec<Symbol>>::new();
    for (y, row) in (0..).zip(&sheet.symbols) {
        let is_line = !rows.holds(y) || y == rows.first || (rows.is_line(y) && !is_underscored);
        is_content[usize::from(b'+')] = !is_line;
        let is_content = |symbol: &Symbol| is_content[usize::from(*symbol)];
        // Most rows have no content, which is quicker to see without stopping at each symbol.
        if !row.iter().fold(false, |any, symbol| any | is_content(symbol)) {
            continue;
        }
        for (x, &symbol) in (0..).zip(&**row).filter(|(_, symbol)| is_content(symbol)) {
            let is_in_cell = !is_line && columns.holds(x) && !columns.is_line(x);
            // A mark may also stand in a gap of the border, or just outside it.
            if is_in_cell || is_lone_mark(sheet, Position::new(x, y)) {
                shown.entry([rows.cell(y), columns.cell(x)]).or_default().push(symbol);
            }
        }
    }
    shown
}

fn is_lone_mark(sheet: &Sheet, at: Position) -> bool {
    let has_letter = |way| sheet.get(at.step(way)).is_ascii_alphabetic();
    symbols::is_mark(sheet.name(sheet.get(at)))
        && !has_letter(Direction::Left)
        && !has_letter(Direction::Right)
}

struct Cell<'a> {
    lattice: &'a Lattice<'a>,
    /// Its different symbols: marks first, then the likeliest walls.
    kinds: Vec<Symbol>,
    /// How many symbols it holds.
    count: usize,
    /// How many of the kinds are marks.
    marks: usize,
}

impl<'a> Cell<'a> {
    fn new(lattice: &'a Lattice, mut kinds: Vec<Symbol>) -> Self {
        let (count, name) = (kinds.len(), |symbol| lattice.sheet.name(symbol));
        kinds.sort_by_key(|&it| (!symbols::is_mark(name(it)), -symbols::wallness(name(it)), it));
        kinds.dedup();
        let marks = kinds.iter().filter(|&&it| symbols::is_mark(name(it))).count();
        Self { lattice, kinds, count, marks }
    }

    /// How many symbols fit between its walls.
    fn capacity(&self) -> usize {
        let Lattice { columns, rows, is_underscored, .. } = *self.lattice;
        (columns.pitch - 1) as usize * (rows.pitch - u32::from(!is_underscored)) as usize
    }

    fn is_filled(&self) -> bool {
        self.kinds.len() == 1 && self.count >= self.capacity()
    }

    fn is_room(&self) -> bool {
        let Lattice { sheet, columns, rows, .. } = *self.lattice;
        let is_only_cell = (columns.cells, rows.cells) == (1, 1);
        if is_only_cell && self.count > 1 {
            return true;
        }
        let is_word = self.kinds.len() > 2 && self.kinds.iter().all(u8::is_ascii_alphabetic);
        if self.is_filled() || is_word {
            return false;
        }
        let is_large = columns.pitch > SMALL_PITCH[0] || rows.pitch > SMALL_PITCH[1];
        let has_walls = self.kinds.iter().any(|&it| symbols::wallness(sheet.name(it)) == SOLID);
        let has_two_ends = self.marks > 1 && self.count == self.marks;
        let is_crowded = self.count * 2 > self.capacity();
        match is_large {
            true => has_walls || has_two_ends || is_crowded,
            false => has_walls && self.count > 1,
        }
    }

    /// Whether it holds a number of several digits, or a word without a mark.
    fn is_note(&self) -> bool {
        let is_long = self.kinds.len() > 1 || (self.count > 1 && self.kinds[0].is_ascii_digit());
        is_long && self.marks == 0 && self.kinds.iter().all(u8::is_ascii_alphanumeric)
    }
}
