//! Text with a symbol for each tile. Two symbols fill the grid, and the rare ones are marks.

use wallhug_core::Position;

use super::{
    extras::Extras,
    line::Row,
    margin,
    marks::Ends,
    sheet::{Sheet, Symbol, Tally},
    symbols::{self, ACROSS, FLOOR, PALE, SOLID, UPRIGHT},
    trail, wall,
    weigh::Candidate,
    width,
};
use crate::{
    error::{Error, Result},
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
    if let Some(cut) = margin::without_labels(sheet, &symbols).filter(|_| !has_lines) {
        return read(&cut, has_lines, options);
    }
    let fixed = match &options.wall {
        Some(name) => wall::take_named(&mut symbols, name)?,
        None if has_lines => take_lines(sheet, &mut symbols),
        None => Vec::new(),
    };
    let mut ends = Ends::by_custom(sheet, &mut symbols);
    // In a field with no other wall, a lone `X` or `@` is as likely an obstacle as an end.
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
        let build = |walls: &[Symbol]| wall::build(sheet, walls, has_blank_floor);
        let maze = build(&walls.iter().map(|it| it.symbol).collect::<Vec<_>>())?;
        let has_border = wall::is_enclosed([0, 0], [maze.width() - 1, maze.height() - 1], |at| {
            !maze.contains(at)
        });
        let marks = ends.complete(sheet, &mut rest);
        let plain = Candidate {
            oddness,
            has_border,
            has_blank_floor,
            ..Candidate::new(Found::new(maze, Kind::TileText, marks))
        };
        if options.wall.is_none() && !has_border {
            check_is_maze(sheet, &plain, &walls, floor, &rest)?;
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
    let has = |at: Position, ways: [usize; 2], arm: u8| {
        ways.iter().any(|&way| {
            arms[usize::from(sheet.get(at.step(wallhug_core::Direction::ALL[way])))] == arm
        })
    };
    let has_corners =
        sheet.places(b'+').any(|at| has(at, [1, 3], ACROSS) && has(at, [0, 2], UPRIGHT));
    symbols
        .extract_if(.., |it| {
            arms[usize::from(it.symbol)] != 0 || (it.symbol == b'+' && has_corners)
        })
        .collect()
}

/// Takes the floor out of `rest`: the commonest symbol that custom makes floor, else the commonest.
fn take_floor<'a>(rest: &mut Vec<Tally<'a>>) -> Option<Tally<'a>> {
    let most = rest.first()?.count;
    // One dot is a goal, and a few spaces beside a grid are no floor.
    let is_usual = |it: &Tally| {
        it.wallness <= PALE
            && (it.count > 2 || it.count == most)
            && (it.wallness == FLOOR || it.count * 8 > most)
    };
    let is_common = |it: &Tally| it.count > 2 && !symbols::is_route(it.name) && it.wallness <= 1;
    let is_left = |it: &Tally| {
        it.wallness < SOLID
            && !symbols::letter(it.name).is_some_and(symbols::is_arrow)
            && (it.count > 2 || (it.wallness != 0 && it.wallness <= 1))
    };
    let tests: [&dyn Fn(&Tally) -> bool; 3] = [&is_usual, &is_common, &is_left];
    Some(rest.remove(tests.into_iter().find_map(|test| rest.iter().position(test))?))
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

/// Without a border, something else must show that a text is a maze at all.
fn check_is_maze(
    sheet: &Sheet,
    plain: &Candidate,
    walls: &[Tally],
    floor: Option<Tally>,
    rest: &[Tally],
) -> Result<()> {
    let count =
        |tallies: &mut dyn Iterator<Item = &Tally>| tallies.map(|it| it.count).sum::<usize>();
    let is_known =
        |it: &&Tally| it.wallness != 0 || symbols::is_route(it.name) || symbols::is_mark(it.name);
    let strange = || rest.iter().filter(|it| !is_known(it));
    let filled = count(&mut walls.iter().chain(&floor).chain(rest.iter().filter(is_known))) + 2;
    let is_usual = walls.iter().chain(&floor).any(|it| it.wallness != 0 && it.symbol != b' ');
    let is_solid = walls.iter().any(|it| it.wallness == SOLID);
    let is_grid = sheet.width() > 1
        && sheet.height() > 1
        && (is_solid || sheet.short_rows() * 2 < sheet.height() as usize);
    let is_lettered = plain.found.marks.start.is_some_and(|at| !sheet.get(at).is_ascii_digit());
    let problem = match plain.has_both_marks() && is_lettered {
        _ if count(&mut strange()) * 2 > filled => "no two symbols fill a grid",
        true if (is_usual && strange().count() <= 4)
            || (strange().count() == 0 && (sheet.short_rows() == 0 || walls.is_empty())) =>
        {
            return Ok(());
        }
        _ if !is_grid => "its lines form no grid",
        _ if strange().count() > 2 || (strange().count() > 0 && !is_usual) => {
            "no two symbols fill a grid"
        }
        _ if walls.is_empty() && !is_usual => "it has neither walls nor ends",
        _ => return Ok(()),
    };
    Err(Error::no_maze(problem))
}
