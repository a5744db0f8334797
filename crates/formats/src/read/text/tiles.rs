//! Text with a symbol for each tile. Two symbols fill the grid, and the rare ones are marks.

use wallhug_core::{Bitmap, Maze, Position};

use super::{
    Line,
    figures::Figures,
    marks::{self, Rare},
    sheet::{Sheet, Symbol},
    tokens::{self, Split},
    trim::{drop_captions, drop_indent, narrow},
    wall,
};
use crate::{
    Error,
    error::Result,
    read::{Kind, found::Found},
};

pub(super) fn read(lines: &[Line], named_wall: Option<&str>) -> Result<Found> {
    if let Some(rows) = tokens::folded(lines) {
        let lines: Vec<_> =
            rows.iter().map(|(number, text)| Line { number: *number, text }).collect();
        return read_rows(&lines, named_wall);
    }
    read_rows(lines, named_wall)
}

fn read_rows(lines: &[Line], named_wall: Option<&str>) -> Result<Found> {
    let mut parts = tokens::array_rows(lines);
    let texts: Vec<_> = parts.iter().map(|&(line, text)| Line { text, ..line }).collect();
    let split = Split::detect(&texts);
    let figures = Figures::take(&mut parts, split);
    let mut sheet = Sheet::of_parts(parts.into_iter(), split)?;
    sheet.size()?;
    drop_captions(&mut sheet);
    drop_indent(&mut sheet, split);

    let mut counts = sheet.census();
    let is_odd = |symbol: &Symbol| {
        !marks::is_mark(&sheet.name(*symbol)) && !wall::is_sure_floor(&sheet.name(*symbol))
    };
    if sheet.rows.len() == 1 && wall::ranked(&counts).into_iter().filter(is_odd).count() > 2 {
        return Err(Error::unreadable("this is no maze: it is one line of text"));
    }
    let walls = match named_wall {
        Some(name) => wall::named(&sheet, &wall::ranked(&counts), name)?,
        None => wall::guess(&sheet, &counts)?.into_iter().collect(),
    };
    if let [wall] = *walls
        && split == Split::Characters
        && narrow(&mut sheet, wall)
    {
        counts = sheet.census();
    }
    let (width, height) = sheet.size()?;
    let mut rare = rare_symbols(&sheet, &counts, &walls);
    let mut marks = marks::choose(&sheet, &mut rare);
    if named_wall.is_none() {
        check_harmless(&sheet, &rare, &walls)?;
    }
    marks.doubt = figures.check(width, height)?.or(marks.doubt);
    Ok(Found::new(Maze::from_floor(floor(&sheet, &walls)?)?, Kind::TileText, marks))
}

fn floor(sheet: &Sheet, walls: &[Symbol]) -> Result<Bitmap> {
    let (width, height) = sheet.size()?;
    let (mut floor, mut padded) = (Bitmap::new(width, height)?, Vec::new());
    // A short row has lost its trailing spaces; where space is no symbol, nothing is there.
    let has_spaces = sheet.places(b' ').next().is_some();
    let padding = walls.first().filter(|_| !has_spaces).copied().unwrap_or(b' ');
    for (y, row) in (0..).zip(&sheet.rows) {
        let mut symbols = &*row.symbols;
        if symbols.len() < width as usize {
            symbols.clone_into(&mut padded);
            padded.resize(width as usize, padding);
            symbols = &padded;
        }
        match *walls {
            [wall] => floor.set_row(y, symbols, |symbol| symbol != wall),
            _ => floor.set_row(y, symbols, |symbol| !walls.contains(&symbol)),
        }
    }
    Ok(floor)
}

/// Everything but the walls and the floor. Of a long route, a sample of places is enough.
fn rare_symbols(sheet: &Sheet, counts: &[usize; 256], walls: &[Symbol]) -> Vec<Rare> {
    let mut symbols = wall::ranked(counts);
    symbols.retain(|symbol| !walls.contains(symbol));
    let count = |symbol: Symbol| counts[usize::from(symbol)];
    symbols.sort_by_key(|&symbol| symbol != b'0' || count(symbol) < 2);
    let is_floor = |&symbol: &Symbol| match &*sheet.name(symbol) {
        // A large goal is still a goal, but any other letter that fills the grid is floor.
        "E" | "e" | "G" | "g" => false,
        name if marks::is_mark(name) => count(symbol) > 4.max(counts.iter().sum::<usize>() / 5),
        name => count(symbol) > 1 || wall::is_sure_floor(name),
    };
    let floor = symbols.iter().copied().find(is_floor);
    // Where spaces are floor, a symbol that outnumbers them may be a route or a second wall.
    let floor = floor.filter(|&floor| count(b' ') == 0 || b"01-_".contains(&floor));
    symbols.retain(|&symbol| Some(symbol) != floor && symbol != b' ');
    let places = |symbol| {
        let most =
            if marks::is_mark(&sheet.name(symbol)) { count(symbol) } else { count(symbol).min(64) };
        sheet.places(symbol).take(most).collect()
    };
    symbols.into_iter().map(|symbol| Rare { symbol, places: places(symbol) }).collect()
}

/// A symbol that is no end counts as floor only if it is surely that, or forms a route.
fn check_harmless(sheet: &Sheet, rare: &[Rare], walls: &[Symbol]) -> Result<()> {
    let is_trail = sheet.flags(|name| marks::is_route(name) || marks::is_mark(name));
    for Rare { symbol, places } in rare {
        let name = sheet.name(*symbol);
        let is_linked = |at: &Position| {
            let near = [(1, 0), (-1, 0), (0, 1), (0, -1), (2, 0), (-2, 0), (0, 2), (0, -2)];
            let near =
                near.map(|(dx, dy)| (at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy)));
            near.iter().any(|&at| is_trail[usize::from(sheet.get(at.into()))])
        };
        if !(wall::is_sure_floor(&name) || (marks::is_route(&name) && places.iter().all(is_linked)))
        {
            let wall = walls.first().map(|&wall| sheet.name(wall)).unwrap_or_default();
            let message = format!(
                "{name:?} could be wall or floor; name every wall symbol with --wall, as in \
                 --wall {wall:?}"
            );
            return Err(sheet.error(places[0], message));
        }
    }
    Ok(())
}
