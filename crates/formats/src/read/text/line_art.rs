//! Cells between drawn walls: `+--+`, underscores and bars, or box-drawing characters.

use wallhug_core::{Layout, Maze, Position, Shape};

use super::{
    extras::Extras,
    lattice::Lattice,
    marks::Ends,
    sheet::{Sheet, Symbol, Tally},
    symbols::{self, SOLID, UPRIGHT},
    wall,
    weigh::Candidate,
};
use crate::{
    error::Result,
    read::{ReadOptions, cells, found::Found, reading::Kind},
};

/// What a drawing on a lattice turns out to be.
pub(super) enum Art<'a> {
    Cells(Vec<Candidate>),
    /// Its cells hold more than a maze's do, so the lines are walls round tiles.
    Rooms,
    /// Every wall stands, and the cells hold these tiles.
    Table(Sheet<'a>),
}

pub(super) fn read<'a>(lattice: &Lattice<'a>, options: &ReadOptions) -> Result<Art<'a>> {
    let Lattice { sheet, columns, rows, .. } = *lattice;
    let below = Position::new(columns.first, rows.line(rows.cells) + 1);
    if (0..sheet.width()).any(|x| lattice.arms(Position::new(x, below.y)) & UPRIGHT != 0) {
        return Err(sheet.error(below, "the drawing ends without its bottom wall"));
    }
    let Some((contents, filled)) = contents(lattice) else { return Ok(Art::Rooms) };
    let layout = Layout::new(Shape::Square, columns.cells, rows.cells)?;
    let build = |walls: &[Symbol]| {
        let is_present = |at| !walls.contains(&contents.get(at));
        cells::from_walls(layout, is_present, |at, side| lattice.is_wall(at, side))
    };
    let mut symbols = contents.census();
    symbols.retain(|tally| tally.symbol != b' ');
    let named = options.wall.as_deref().filter(|_| !symbols.is_empty());
    let mut walls = named.map_or(Ok(Vec::new()), |name| wall::take_named(&mut symbols, name))?;
    let is_fill = |it: &mut Tally| {
        it.wallness == SOLID || (filled.contains(&it.symbol) && it.wallness >= symbols::OBSTACLE)
    };
    walls.extend(symbols.extract_if(.., |it| options.wall.is_none() && is_fill(it)));
    let ends = Ends::by_custom(&contents, &mut symbols);

    let count: usize = walls.iter().chain(&symbols).map(|tally| tally.count).sum();
    if count > 2 && is_table(&build(&[])?) {
        return Ok(Art::Table(contents));
    }
    let maze = build(&walls.iter().map(|tally| tally.symbol).collect::<Vec<_>>())?;
    let marks = ends.complete(&contents, &mut symbols);
    // Cells often hold distances or a program's notes, and only a usual obstacle may block one.
    symbols.retain(|tally| tally.wallness > 1 || tally.wallness == symbols::FLOOR);
    let found = Found::new(maze, Kind::LineArt, marks);
    let extras =
        Extras { sheet: &contents, symbols, walls, is_roguelike: ends.is_roguelike, build: &build };
    Ok(Art::Cells(extras.readings(Candidate::new(found), options)?))
}

fn is_table(maze: &Maze) -> bool {
    maze.cells().all(|at| maze.open_sides(at) == 0)
}

/// A symbol for each cell, and the symbols that fill a cell from wall to wall. `None` if the cells
/// are rooms: one holds two ends, a scatter of walls, or a floor of dots.
fn contents<'a>(lattice: &Lattice<'a>) -> Option<(Sheet<'a>, Vec<Symbol>)> {
    let Lattice { sheet, columns, rows, is_underscored, .. } = *lattice;
    let mut cells = vec![vec![b' '; columns.cells as usize]; rows.cells as usize];
    let mut shown = std::collections::HashMap::<_, Vec<Symbol>>::new();
    for (y, row) in (0..).zip(&sheet.symbols) {
        let is_line = !rows.holds(y)
            || ((y - rows.first) % rows.pitch == 0 && (!is_underscored || y == rows.first));
        for (at, &symbol) in (0..).map(|x| Position::new(x, y)).zip(&**row) {
            if symbol == b' ' || symbol == b'+' && is_line || lattice.arms(at) != 0 {
                continue;
            }
            let is_in_cell =
                !is_line && columns.holds(at.x) && (at.x - columns.first) % columns.pitch != 0;
            let is_in_word = || {
                [at.x.wrapping_sub(1), at.x + 1]
                    .iter()
                    .any(|&x| sheet.get((x, y).into()).is_ascii_alphabetic())
            };
            // A mark may also stand in a gap of the border, or just outside it.
            if is_in_cell || (symbols::is_mark(sheet.name(symbol)) && !is_in_word()) {
                shown.entry([columns.cell(at.x), rows.cell(y)]).or_default().push(symbol);
            }
        }
    }
    let room = (columns.pitch - 1) as usize * (rows.pitch - u32::from(!is_underscored)) as usize;
    let is_large = rows.pitch > 2 || columns.pitch > 5;
    let mut filled = Vec::new();
    for ([x, y], mut symbols) in shown {
        let name = |symbol: Symbol| sheet.name(symbol);
        let count = symbols.len();
        symbols.sort_by_key(|&it| (!symbols::is_mark(name(it)), -symbols::wallness(name(it)), it));
        symbols.dedup();
        let is_fill = symbols.len() == 1 && count >= room;
        let is_single = columns.cells * rows.cells == 1;
        let is_word = symbols.len() > 2 && symbols.iter().all(u8::is_ascii_alphabetic);
        let marks = symbols.iter().filter(|&&it| symbols::is_mark(name(it))).count();
        let has_blocks = symbols.iter().any(|&it| symbols::wallness(name(it)) == SOLID)
            && !is_fill
            && (count > 1 || is_large);
        if (is_single && count > 1)
            || (marks > 1 && !is_word && count == marks && is_large)
            || has_blocks
            || (is_large && count * 2 > room && !is_fill && !is_word)
        {
            return None;
        }
        filled.extend((is_fill && room > 1).then_some(symbols[0]));
        // A number of several digits, or a word that no mark begins, is a note.
        let is_note = (symbols.len() > 1 || (count > 1 && symbols[0].is_ascii_digit()))
            && marks == 0
            && symbols.iter().all(u8::is_ascii_alphanumeric);
        cells[y as usize][x as usize] = if is_note { b'.' } else { symbols[0] };
    }
    let cells = (0..).zip(cells).map(|(y, row)| (rows.line(y) + 1, row)).collect();
    Some((sheet.coarser(cells, columns.first + columns.pitch / 2, columns.pitch), filled))
}
