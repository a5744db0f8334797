//! Text with a symbol for each tile. Two symbols fill the grid, and the rare ones are marks.

use wallhug_core::{Bitmap, Maze, Position};

use super::{
    Line,
    marks::{self, Rare},
    sheet::{Sheet, Symbol},
    tokens::{self, Split},
    wall,
};
use crate::{
    Error,
    error::Result,
    read::{
        Kind,
        ends::{Found, GIVE_ENDS},
    },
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
    let figures = take_figures(&mut parts, split);
    let mut sheet = Sheet::of_parts(parts.into_iter(), split)?;
    sheet.size()?;
    drop_captions(&mut sheet);
    drop_indent(&mut sheet, split);

    let mut counts = sheet.census();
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
    if width.min(height) < 2 && counts.iter().filter(|&&count| count > 0).count() > 5 {
        return Err(Error::unreadable("this is no maze: it is one line of text"));
    }
    let mut rare = rare_symbols(&sheet, &counts, &walls);
    let mut marks = marks::choose(&sheet, &mut rare);
    if named_wall.is_none() {
        check_harmless(&sheet, &rare, &walls)?;
    }
    let is_size = |numbers: &[u32]| match *numbers {
        [count] => [width, height, 1].contains(&count),
        [a, b] => [(width, height), (width / 2, height / 2)]
            .iter()
            .any(|&size| size == (a, b) || size == (b, a)),
        _ => false,
    };
    if let Some((line, numbers)) = figures.iter().find(|(_, numbers)| !is_size(numbers)) {
        // A size line on top of too few rows means that the file was cut short.
        let is_cut = matches!(**numbers, [a, b] if line.number < sheet.rows[0].line.number
            && ((a == width && b > height) || (b == width && a > height) || a.max(b) > 1 << 20));
        let size = format!("the grid is {width}x{height} tiles");
        if is_cut && figures.len() == 1 {
            return Err(Error::at(
                line.number,
                1,
                format!("this size claims more than the file holds: {size}"),
            ));
        }
        let message =
            format!("these numbers are no size ({size}), and may place the ends; {GIVE_ENDS}");
        marks.doubt = Some(Error::at(line.number, 1, message));
    }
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

/// Takes off the lines of a few numbers above and below the grid.
fn take_figures<'a>(
    parts: &mut Vec<(Line<'a>, &'a str)>,
    split: Split,
) -> Vec<(Line<'a>, Vec<u32>)> {
    let length = |text: &str| split.tiles(text.trim()).filter(|tile| !tile.is_empty()).count();
    let mut lengths: Vec<_> = parts.iter().take(16).map(|(_, text)| length(text)).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let figures = |&(line, text): &(Line<'a>, &str)| {
        let words =
            text.split([' ', '\t', ',', ';', 'x', '×', '"']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<_>> = words
            .take(7)
            .map(|word| Some(word.parse::<u64>().ok()?.min(u32::MAX.into()) as u32))
            .collect();
        let numbers = numbers.filter(|numbers| (1..=6).contains(&numbers.len()))?;
        let is_grid_row = match split {
            Split::Characters => {
                text.bytes().all(|byte| b"01 ".contains(&byte)) && length(text) * 2 > usual
                    || (numbers.len() == 1 && length(text) == usual)
            }
            _ => {
                numbers.len() == usual
                    && numbers.iter().filter(|&&n| n > 1).count() <= 2.min(usual - 1)
            }
        };
        (!is_grid_row).then_some((line, numbers))
    };
    let mut found: Vec<_> = parts.iter().take(parts.len() - 1).map_while(figures).collect();
    parts.drain(..found.len());
    while let [_, .., last] = &**parts
        && let Some(last) = figures(last)
    {
        found.push(last);
        parts.pop();
    }
    found
}

/// Drops a first or last line that shares no symbol with the grid, such as `M1`.
fn drop_captions(sheet: &mut Sheet) {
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
fn drop_indent(sheet: &mut Sheet, split: Split) {
    let is_solid = |symbol: &Symbol| !matches!(symbol, b' ' | b'\t');
    let extents = sheet.rows.iter().filter_map(|row| {
        Some((row.symbols.iter().position(is_solid)?, row.symbols.iter().rposition(is_solid)?))
    });
    let Some((left, right)) = extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return };
    let is_drawn = |row: &super::sheet::Row| row.symbols.iter().any(is_solid);
    let drawn = || sheet.rows.iter().filter(|row| is_drawn(row));
    if (left, right + 1) == (0, sheet.width()) && drawn().count() == sheet.rows.len() {
        return;
    }
    let is_wall = |x| {
        drawn().filter(|row| row.symbols.get(x).is_some_and(is_solid)).count() * 3
            > drawn().count() * 2
    };
    let is_ragged = drawn().any(|row| row.symbols.len() != sheet.width());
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
fn narrow(sheet: &mut Sheet, wall: Symbol) -> bool {
    let rows = || sheet.rows.iter().map(|row| &*row.symbols);
    let fits = |&(pitch, rest): &(usize, Symbol)| {
        let is_tile = |tile: &[Symbol]| match tile[0] == wall {
            true => tile[1..].iter().all(|&symbol| symbol == rest),
            false => {
                !tile.contains(&wall) && (rest == wall || tile[1..].iter().all(|&s| s == b' '))
            }
        };
        sheet.width() > 2 * pitch && rows().all(|row| row.chunks(pitch).all(is_tile))
    };
    let Some((pitch, _)) = [(3, wall), (2, wall), (2, b' ')].into_iter().find(fits) else {
        return false;
    };
    let is_wall = |x: usize, y: usize| sheet.get(Position::new(x as u32, y as u32)) == wall;
    let (columns, height) = (|| (0..sheet.width()).step_by(pitch), sheet.rows.len());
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

/// Everything but the walls and the floor. Of a long route, a sample of places is enough.
fn rare_symbols(sheet: &Sheet, counts: &[usize; 256], walls: &[Symbol]) -> Vec<Rare> {
    let mut symbols = wall::ranked(counts);
    symbols.retain(|symbol| !walls.contains(symbol));
    let count = |symbol: Symbol| counts[usize::from(symbol)];
    symbols.sort_by_key(|&symbol| symbol != b'0' || count(symbol) < 2);
    let floor = symbols.iter().copied().find(|&symbol| {
        let name = sheet.name(symbol);
        !marks::is_mark(&name) && (count(symbol) > 1 || wall::is_sure_floor(&name))
            || count(symbol) > 4.max(counts.iter().sum::<usize>() / 5) && !"EeGg".contains(&*name)
    });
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
