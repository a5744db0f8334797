//! Lists the kinds of drawing that a block can be, and weighs their readings.

use wallhug_core::Ends;

use super::{
    blocks::Block,
    costly, frame,
    lattice::Lattice,
    line::{Row, head},
    line_art::{self, Art},
    margin,
    marks::MOST_MARKS,
    mouse_map, notes, positions,
    sheet::{Sheet, Tally},
    split::Split,
    symbols::{self, ACROSS, UPRIGHT},
    tiles, wall_bits,
    weigh::{Candidate, Verdict, weigh},
    width,
};
use crate::{
    doubt::{Choice, Doubt, Topic},
    error::{Error, Result},
    read::ReadOptions,
};

pub(super) fn read(block: &Block, options: &ReadOptions) -> Result<Verdict> {
    // A row or a column of costs may happen to count upward.
    let rows = if options.costs.is_empty() {
        margin::without_numbers(block)
    } else {
        block.rows.as_slice().into()
    };
    let is_wide = options.tile_width.is_some_and(|width| width > 1);
    let split =
        if is_wide && block.split == Split::Spaces { Split::Characters } else { block.split };
    let candidates = readings(&rows, split, options)?;
    let mut verdict =
        weigh(candidates).ok_or_else(|| Error::no_maze("nothing fits its symbols"))?;
    notes::apply(&block.notes, rows[0].line.number, &mut verdict.best.found)?;
    Ok(verdict)
}

pub(super) fn readings(
    rows: &[Row],
    split: Split,
    options: &ReadOptions,
) -> Result<Vec<Candidate>> {
    if options.costs.is_empty() && positions::are_positions(rows, split) {
        return Err(positions::refusal());
    }
    let (sheet, has_lines) =
        (Sheet::new(rows, split)?, split == Split::Characters && has_lines(rows));
    if !options.costs.is_empty() {
        // Taken as tiles, the walls of line art would be floor with a cost.
        let lattice =
            (has_lines && !asks_for_tiles(options)).then(|| Lattice::find(&sheet)).flatten();
        return match lattice.map(|lattice| line_art::read(&lattice, options)) {
            Some(Ok(Art::Cells(candidates))) => Ok(candidates),
            _ => costly::read(sheet, options),
        };
    }
    let is_unasked = options.wall.is_none() && options.tile_width.is_none();
    if is_unasked
        && let Some(bits) = wall_bits::read(trimmed(rows, split).as_ref().unwrap_or(&sheet))
    {
        return bits;
    }
    if has_lines && let Some(inside) = frame::inside(rows, options) {
        return Ok(inside);
    }
    if asks_for_tiles(options) {
        return tiles::readings(sheet, rows, has_lines, options);
    }
    if has_lines {
        return with_lines(sheet, rows, options);
    }
    // A map for mms is also a drawing in tiles, so it counts in cells only where tiles will not do.
    let wants_cells = options.is_contest || options.placement.ends == Some(Ends::Contest);
    match mouse_map::read(&sheet).filter(|_| wants_cells || has_two_walls(&sheet)) {
        Some(map) => Ok(vec![map]),
        None => tiles::readings(sheet, rows, false, options),
    }
}

/// Rows of hex digits without the blanks round them, if they have any.
fn trimmed<'a>(rows: &[Row<'a>], split: Split) -> Option<Sheet<'a>> {
    let is_hex = rows[0].text.trim().chars().all(|c| c.is_ascii_hexdigit());
    let is_padded = || rows.iter().any(|row| row.text.trim().len() < row.text.len());
    let trim = |row: &Row<'a>| Row { text: row.text.trim(), ..*row };
    (split == Split::Characters && is_hex && is_padded())
        .then(|| Sheet::new(&Vec::from_iter(rows.iter().map(trim)), split).ok())?
}

/// Lines may be the walls of cells, the grid of a table, or walls round tiles.
fn with_lines(sheet: Sheet, rows: &[Row], options: &ReadOptions) -> Result<Vec<Candidate>> {
    let by_columns = width::of_line_art(rows, &sheet);
    let lattice = Lattice::find(by_columns.as_ref().unwrap_or(&sheet));
    let (is_rooms, refusal) = match lattice.map(|lattice| line_art::read(&lattice, options)) {
        Some(Ok(Art::Cells(candidates))) => return Ok(candidates),
        Some(Ok(Art::Table(table))) => return tiles::read(&table, false, options),
        Some(Ok(Art::Rooms)) => (true, None),
        Some(Err(error)) => (false, Some(error)),
        None => (false, None),
    };
    if let Some(map) = mouse_map::read(&sheet) {
        return Ok(vec![map]);
    }
    let are_tiles = is_rooms || is_dotted(&sheet);
    let as_tiles = || tiles::readings(sheet, rows, true, options);
    match refusal {
        _ if are_tiles => as_tiles(),
        Some(error) => Err(error),
        None => Err(off_lattice(as_tiles()?)),
    }
}

/// Whether the options give a tile width, or name a stroke as the wall.
fn asks_for_tiles(options: &ReadOptions) -> bool {
    let has_stroke = |wall: &str| wall != "-1" && wall.contains(|c| symbols::arms(c) != 0);
    options.tile_width.is_some() || options.wall.as_deref().is_some_and(has_stroke)
}

fn has_two_walls(sheet: &Sheet) -> bool {
    let may_be_wall = |it: &&Tally| it.count > MOST_MARKS && it.wallness > symbols::PALE;
    sheet.census().iter().filter(may_be_wall).count() > 1
}

/// Whether lines run along the top of a drawing, and others run down it.
fn has_lines(rows: &[Row]) -> bool {
    /// Labels may stand above the top wall.
    const TOP_ROWS: usize = 3;
    /// A side wall shows within so many rows, however large the cells.
    const SIDE_ROWS: usize = 16;
    let is_upright = |c| symbols::arms(c) & UPRIGHT != 0;
    let is_side = |row: &Row| {
        row.text.trim().starts_with(is_upright) || row.text.trim().ends_with(is_upright)
    };
    rows.iter().take(SIDE_ROWS).any(is_side) && rows.iter().take(TOP_ROWS).any(is_top_line)
}

/// Whether a row has a line across, and is at least half strokes, its posts and blanks aside.
fn is_top_line(row: &Row) -> bool {
    let shown = head(row.text).chars().filter(|&c| c != ' ' && !symbols::POSTS.contains(c));
    let arms = shown.map(symbols::arms);
    arms.clone().any(|arms| arms & ACROSS != 0)
        && arms.clone().filter(|&arms| arms != 0).count() * 2 >= arms.count()
}

/// Whether dots, and not spaces, are the floor of a drawing, as in a roguelike game.
fn is_dotted(sheet: &Sheet) -> bool {
    let is_dot = |it: &&Tally| !it.is_blank() && it.wallness == symbols::FLOOR;
    let dots: usize = sheet.census().iter().filter(is_dot).map(|it| it.count).sum();
    let inside = sheet.symbols.iter().flat_map(|row| row.trim_ascii());
    dots * 2 > inside.filter(|&&symbol| symbol == b' ').count()
}

/// Line art with a slip in it would count in characters if it were taken as tiles, so that is offered.
fn off_lattice(as_tiles: Vec<Candidate>) -> Error {
    let reason = "the lines of this drawing lie on no regular lattice of cells, unless each character is a tile";
    let choice = |it: Candidate| Choice { wall: Some(it.wall), ..Choice::default() };
    let choices = as_tiles.into_iter().take(1).map(choice).collect();
    Doubt { topic: Topic::Wall, reason: reason.into(), place: None, choices }.into()
}
