//! Text with a symbol for each tile. Two symbols fill the grid, and the rare ones are marks.

use wallhug_core::{Direction, Position};

use super::{
    border, costly,
    extras::Extras,
    floor,
    likeness::Likeness,
    line::Row,
    margin,
    marks::Ends,
    sheet::{Sheet, Symbol, Tally},
    symbols::{self, ACROSS, FLOOR, HEAVY, PALE, SOLID, UPRIGHT},
    trail, wall,
    weigh::Candidate,
    width,
};
use crate::{
    error::Result,
    read::{ReadOptions, found::Found, reading::Kind},
};

/// Every reading of a sheet as tiles. `has_lines` makes its drawn lines wall.
pub(super) fn readings(
    mut sheet: Sheet,
    rows: &[Row],
    has_lines: bool,
    options: &ReadOptions,
) -> Result<Vec<Candidate>> {
    margin::drop_indent(&mut sheet);
    let (mut candidates, mut refusal) = (Vec::new(), None);
    for width in width::readings(sheet, rows, options.tile_width)? {
        let with_width = |mut candidate: Candidate| {
            candidate.found.tile_width = Some(width.characters).filter(|&width| width > 1);
            Candidate {
                tile_width: width.characters,
                oddness: candidate.oddness + width.oddness,
                ..candidate
            }
        };
        match read(&width.sheet, has_lines, options) {
            Ok(readings) => candidates.extend(readings.into_iter().map(with_width)),
            Err(error) => refusal = Some(error),
        }
    }
    refusal.filter(|_| candidates.is_empty()).map_or(Ok(candidates), Err)
}

pub(super) fn read(
    sheet: &Sheet,
    has_lines: bool,
    options: &ReadOptions,
) -> Result<Vec<Candidate>> {
    let mut symbols = sheet.census();
    if let Some(cut) =
        margin::without_labels(sheet, &symbols).filter(|_| !has_lines && options.costs.is_empty())
    {
        return read(&cut, has_lines, options);
    }
    if let Some(doubt) = costly::doubt(&symbols).filter(|_| options.wall.is_none()) {
        return Err(doubt.into());
    }
    let fixed = match &options.wall {
        Some(name) => wall::take_named(&mut symbols, name)?,
        None if has_lines => take_lines(sheet, &mut symbols),
        None => Vec::new(),
    };
    let mut ends = Ends::by_custom(sheet, &mut symbols);
    // In a field with no other wall, a lone `X` or `@` may be an obstacle and no end.
    if ends.missing() == 1 && fixed.is_empty() && symbols.iter().all(|it| it.wallness < 0) {
        symbols.extend(
            ends.start
                .take_if(|it| it.wallness > 0)
                .into_iter()
                .chain(ends.goals.pop_if(|it| it.wallness > 0)),
        );
    }
    let walls = match options.wall {
        Some(_) => vec![(None, 0)],
        None => wall::readings(sheet, &symbols, &ends, has_lines, &options.placement)?,
    };
    let mut candidates = Vec::new();
    for (wall, oddness) in walls {
        let mut rest: Vec<_> = symbols.iter().copied().filter(|&it| Some(it) != wall).collect();
        let mut walls: Vec<_> = fixed.iter().copied().chain(wall).collect();
        let floor = take_floor(&mut rest);
        let is_void = |it: &mut Tally| {
            it.symbol == b' '
                && options.wall.is_none()
                && floor.is_some_and(|floor| is_outside(sheet, floor, has_lines))
        };
        walls.extend(rest.extract_if(.., is_void));
        let has_blank_floor =
            floor.is_none_or(|it| it.symbol == b' ') || rest.iter().any(|it| it.symbol == b' ');
        let build = |walls: &[Symbol]| floor::build(sheet, walls, has_blank_floor);
        let maze = build(&walls.iter().map(|it| it.symbol).collect::<Vec<_>>())?;
        let has_border = border::is_enclosed([0, 0], [maze.width() - 1, maze.height() - 1], |at| {
            !maze.contains(at)
        });
        let marks = ends.complete(sheet, &mut rest);
        let plain = Candidate {
            oddness,
            has_border,
            has_blank_floor,
            ..Candidate::new(Found::new(maze, Kind::TileText, marks))
        };
        if options.wall.is_none() && options.costs.is_empty() && !has_border {
            Likeness { sheet, walls: &walls, floor, rest: &rest }.check(&plain)?;
        }
        let extras =
            Extras { sheet, symbols: rest, walls, is_roguelike: ends.is_roguelike, build: &build };
        candidates.extend(extras.readings(plain, options)?);
    }
    Ok(candidates)
}

/// Takes the lines out of `symbols`. A `+` is one of them where it makes a corner, and else a door.
fn take_lines<'a>(sheet: &Sheet, symbols: &mut Vec<Tally<'a>>) -> Vec<Tally<'a>> {
    let arms = sheet.arms();
    let has = |at: Position, ways: [Direction; 2], arm: u8| {
        ways.iter().any(|&way| arms[usize::from(sheet.get(at.step(way)))] == arm)
    };
    let has_corners = sheet.places(b'+').any(|at| {
        has(at, [Direction::Left, Direction::Right], ACROSS)
            && has(at, [Direction::Up, Direction::Down], UPRIGHT)
    });
    symbols
        .extract_if(.., |it| {
            arms[usize::from(it.symbol)] != 0 || (it.symbol == b'+' && has_corners)
        })
        .collect()
}

/// Takes the floor out of `rest`: the commonest symbol that custom makes floor, else the commonest.
fn take_floor<'a>(rest: &mut Vec<Tally<'a>>) -> Option<Tally<'a>> {
    let commonest = *rest.first()?;
    let first = |test: &dyn Fn(&Tally) -> bool| rest.iter().position(test);
    let index = first(&|it| is_usual_floor(it, &commonest))
        .or_else(|| {
            first(&|it| it.is_frequent() && it.wallness < HEAVY && !symbols::is_route(it.name))
        })
        .or_else(|| first(&may_be_floor))?;
    Some(rest.remove(index))
}

fn is_usual_floor(tally: &Tally, commonest: &Tally) -> bool {
    /// A pale symbol that is so many times rarer than the commonest is only scattered on the floor.
    const RARER: usize = 8;
    // One dot is a goal, and a few spaces beside a grid are no floor.
    let is_common = tally.is_frequent() || tally.count == commonest.count;
    match tally.wallness {
        FLOOR => is_common,
        // A drawn route may cover nearly all of the floor.
        PALE if commonest.wallness >= 0 && symbols::is_route(commonest.name) => true,
        PALE => is_common && tally.count * RARER > commonest.count,
        _ => false,
    }
}

fn may_be_floor(tally: &Tally) -> bool {
    match tally.wallness {
        _ if symbols::letter(tally.name).is_some_and(symbols::is_arrow) => false,
        SOLID.. => false,
        0 | HEAVY.. => tally.is_frequent(),
        _ => true,
    }
}

/// Whether the spaces of a map with another floor are the nothing round it.
fn is_outside(sheet: &Sheet, floor: Tally, has_lines: bool) -> bool {
    let is_only_round = || sheet.symbols.iter().all(|row| !row.trim_ascii().contains(&b' '));
    let has_border = || {
        sheet.symbols.iter().all(|row| {
            let row = row.trim_ascii();
            [row.first(), row.last()].into_iter().flatten().all(|&symbol| symbol != floor.symbol)
        })
    };
    (has_lines || (is_only_round() && has_border())) && !trail::is_line(sheet, floor.symbol)
}
