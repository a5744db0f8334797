//! Lists the kinds of drawing that a block can be, and weighs their readings.

use wallhug_core::Ends;

use super::{
    blocks::Block,
    lattice::Lattice,
    line::{Row, head},
    line_art::{self, Art},
    margin, mouse_map, notes,
    sheet::Sheet,
    split::{self, Split},
    symbols::{self, ACROSS, UPRIGHT},
    tiles, wall_bits,
    weigh::{Candidate, Verdict, weigh},
    width,
};
use crate::{
    doubt::{Choice, Doubt, Topic},
    error::{Error, Result},
    read::{ReadOptions, reading::Kind},
};

pub(super) fn read(block: &Block, options: &ReadOptions) -> Result<Verdict> {
    let rows = margin::without_numbers(block);
    let is_wide = options.tile_width.is_some_and(|width| width > 1);
    let split =
        if is_wide && block.split == Split::Spaces { Split::Characters } else { block.split };
    let candidates = readings(&rows, split, options)?;
    let mut verdict =
        weigh(candidates).ok_or_else(|| Error::no_maze("nothing fits its symbols"))?;
    notes::apply(&block.notes, rows[0].line.number, &mut verdict.best.found)?;
    Ok(verdict)
}

fn readings(rows: &[Row], split: Split, options: &ReadOptions) -> Result<Vec<Candidate>> {
    let is_route =
        split != Split::Characters && are_positions(rows.iter().map(|row| row.text), split);
    let no_maze = || Error::no_maze(POSITIONS);
    let sheet =
        Sheet::new(rows, split).map_err(|error| if is_route { no_maze() } else { error })?;
    let is_unasked = options.wall.is_none() && options.tile_width.is_none();
    if let Some(bits) = is_unasked.then(|| wall_bits::read(&sheet)).flatten() {
        return bits;
    }
    if is_route {
        return Err(no_maze());
    }
    let has_lines = split == Split::Characters && has_lines(rows);
    if let Some(inside) = has_lines.then(|| inside_frame(rows, options)).flatten() {
        return Ok(inside);
    }
    let as_tiles = |sheet| tiles::readings(sheet, rows, has_lines, options);
    let names_a_stroke = options
        .wall
        .as_ref()
        .is_some_and(|wall| wall != "-1" && wall.contains(|c| symbols::arms(c) != 0));
    if names_a_stroke || options.tile_width.is_some() {
        return as_tiles(sheet);
    }
    // A map for mms is also a drawing in tiles, so it counts in cells only where tiles will not do.
    let wants_cells = options.is_contest || options.placement.ends == Some(Ends::Contest);
    let is_mixed = || {
        sheet.census().iter().filter(|it| it.count > 4 && it.wallness > symbols::PALE).count() > 1
    };
    let lattice_sheet = has_lines.then(|| width::of_line_art(rows, &sheet)).flatten();
    let lattice =
        has_lines.then(|| Lattice::find(lattice_sheet.as_ref().unwrap_or(&sheet))).flatten();
    let art = lattice.map(|lattice| line_art::read(&lattice, options));
    match art {
        Some(Ok(Art::Cells(candidates))) => return Ok(candidates),
        Some(Ok(Art::Table(table))) => return tiles::read(&table, false, options),
        _ => {}
    }
    if let Some(map) = mouse_map::read(&sheet).filter(|_| has_lines || wants_cells || is_mixed()) {
        return Ok(vec![map]);
    }
    let (is_rooms, refusal) = (matches!(art, Some(Ok(Art::Rooms))), art.and_then(Result::err));
    match refusal {
        _ if !has_lines || is_rooms || is_dotted(&sheet) => as_tiles(sheet),
        Some(error) => Err(error),
        None => Err(off_lattice(as_tiles(sheet)?)),
    }
}

pub(super) const POSITIONS: &str = "it is a list of positions";

/// Whether rows are pairs of numbers, as in a route, and not two columns of noughts and ones.
pub(super) fn are_positions<'a>(rows: impl Iterator<Item = &'a str>, split: Split) -> bool {
    let pair = |row| {
        let mut numbers = split.tiles(row).map(split::number);
        Some([numbers.next()??, numbers.next()??]).filter(|_| numbers.next().is_none())
    };
    let Some(pairs) = rows.map(pair).collect::<Option<Vec<_>>>() else { return false };
    let is_new = |index: usize| !pairs[..index].contains(&pairs[index]);
    // Two columns of noughts and ones soon repeat a row.
    let are_different = (3..=9).contains(&pairs.len()) && (0..pairs.len()).all(is_new);
    are_different || (pairs.len() > 1 && pairs.iter().flatten().any(|&number| number > 1.0))
}

/// Whether lines run along the top of a drawing, and others run down it.
fn has_lines(rows: &[Row]) -> bool {
    let count =
        |text: &str, test: &dyn Fn(char) -> bool| head(text).chars().filter(|&c| test(c)).count();
    let is_top = |row: &Row| {
        count(row.text, &|c| symbols::arms(c) & ACROSS != 0) > 0
            && count(row.text, &|c| symbols::arms(c) != 0) * 2
                >= count(row.text, &|c| !" +o.".contains(c))
    };
    let is_side = |row: &Row| {
        head(row.text).trim_start().starts_with(|c| symbols::arms(c) & UPRIGHT != 0)
            || row.text.trim_end().ends_with(|c| symbols::arms(c) & UPRIGHT != 0)
    };
    rows.iter().take(3).any(is_top) && rows.iter().take(16).any(is_side)
}

/// Whether dots, and not spaces, are the floor of a drawing, as in a roguelike game.
fn is_dotted(sheet: &Sheet) -> bool {
    let inside = sheet.symbols.iter().flat_map(|row| row.trim_ascii());
    let is_dot =
        |symbol: u8| symbol != b' ' && symbols::wallness(sheet.name(symbol)) == symbols::FLOOR;
    let (dots, spaces) = inside.fold((0, 0), |(dots, spaces), &it| {
        (dots + usize::from(is_dot(it)), spaces + usize::from(it == b' '))
    });
    dots * 2 > spaces
}

/// Line art with a slip in it would count in characters if it were taken as tiles, so that is offered.
fn off_lattice(as_tiles: Vec<Candidate>) -> Error {
    let reason = "the lines of this drawing lie on no regular lattice of cells, unless each character is a tile";
    let choice = |it: Candidate| Choice { wall: Some(it.wall), ..Choice::default() };
    let choices = as_tiles.into_iter().take(1).map(choice).collect();
    Doubt { topic: Topic::Wall, reason: reason.into(), place: None, choices }.into()
}

/// The readings of what stands in a box, if the box is a decoration and not the outer wall: the
/// drawing has an outer wall of its own, or blanks that are no floor part it from the box.
fn inside_frame(rows: &[Row], options: &ReadOptions) -> Option<Vec<Candidate>> {
    let is_rule = |row: &&Row| {
        row.text.trim().chars().all(|c| symbols::is_stroke(c) && symbols::arms(c) != UPRIGHT)
    };
    let (top, bottom) =
        (rows.iter().take_while(is_rule).count(), rows.iter().rev().take_while(is_rule).count());
    let is_side = |c| symbols::arms(c) == UPRIGHT;
    let inner =
        rows.get(top..rows.len().checked_sub(bottom)?).filter(|_| top > 0 && bottom > 0)?.iter();
    let inner = inner.map(|row| {
        Some(Row { text: row.text.trim().strip_prefix(is_side)?.strip_suffix(is_side)?, ..*row })
    });
    let inner: Vec<_> = inner.collect::<Option<_>>().filter(|rows: &Vec<_>| !rows.is_empty())?;
    let is_padded = inner.iter().all(|row| row.text.starts_with(' ') && row.text.ends_with(' '));
    if !is_padded && inner.iter().any(|row| row.text.contains(is_side)) {
        return None;
    }
    let split = Split::detect(
        &inner.iter().map(|row| row.text).collect::<Vec<_>>(),
        options.wall.as_deref(),
    );
    let candidates = readings(&inner, split, options).ok()?;
    let best = candidates.iter().min_by_key(|candidate| candidate.oddness)?;
    let has_walls = best.found.wall.is_some() || best.found.kind != Kind::TileText;
    let is_apart = (is_padded || split != Split::Characters)
        && !best.has_blank_floor
        && best.found.kind == Kind::TileText;
    (has_walls && (best.has_border || is_apart)).then_some(candidates)
}
