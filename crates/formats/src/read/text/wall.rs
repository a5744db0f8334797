//! Weighs which symbol of a tile text is wall.

use wallhug_core::{Bitmap, Maze, Placement, Position};

use super::{
    marks::Ends,
    sheet::{Sheet, Symbol, Tally},
    symbols::{FLOOR, PALE, SOLID},
    trail::{self, Trail},
    weigh::MARGIN,
};
use crate::{
    error::{Error, Result},
    read::rim,
};

/// The points against taking a symbol for floor where it forms a closed border.
const AGAINST_BORDER: u32 = 5;
/// A point for each wall tile more than there are floor tiles, up to this.
const MOST_SURPLUS: u32 = 6;
/// For a floor in many small pieces.
const MOST_SCATTER: u32 = 4;
/// For ends without a route, and again for each end without a way out.
const NO_ROUTE: u32 = 3;
/// The most that these three can say together. It raises a doubt about the custom that 1 is wall,
/// but takes a border to overturn it.
const MOST_FROM_SHAPE: u32 = MARGIN + 3;
/// With fewer tiles inside it, a border can be doubted but not overruled: a small room proves little.
const SMALL_ROOM: usize = 25;
/// In a larger map, the counts are enough wherever they settle the matter.
const MOST_TILES_SEARCHED: u32 = 1 << 16;

/// Each symbol that may be the wall, or `None` for no wall, with the points against it.
pub(super) type Readings<'a> = Vec<(Option<Tally<'a>>, u32)>;

/// `symbols` holds neither the ends nor, if `has_lines`, the lines that are wall in any case.
pub(super) fn readings<'a>(
    sheet: &Sheet,
    symbols: &[Tally<'a>],
    ends: &Ends,
    has_lines: bool,
    given: &Placement,
) -> Result<Readings<'a>> {
    let only = |wall: Option<&Tally<'a>>| Ok(vec![(wall.copied(), 0)]);
    let has = |symbol: Symbol| symbols.iter().any(|tally| tally.symbol == symbol);
    // Beside lines and dots, `#` is as often a corridor, and anything else a creature.
    if has_lines && (ends.is_roguelike || (has(b' ') && has(b'.'))) {
        return only(None);
    }
    if let Some(solid) = symbols.iter().find(|tally| tally.wallness == SOLID) {
        return only(Some(solid));
    }
    let floor =
        symbols.iter().find(|it| it.wallness == FLOOR && (it.count > 2 || symbols.len() <= 2));
    // A symbol that stands once or twice is a mark, unless custom or the other marks say otherwise.
    let is_common =
        |it: &&Tally| it.count > 2 || (it.wallness != 0 && (it.count > 1 || ends.missing() == 0));
    let mut common: Vec<_> =
        symbols.iter().filter(|it| it.wallness > FLOOR).filter(is_common).collect();
    if common.len() + usize::from(floor.is_some()) > 2 {
        let is_route = |it: &&Tally| {
            trail::is_line(sheet, it.symbol)
                && it.wallness != 1
                && !has_border(sheet, it.symbol, None)
        };
        let route = common.iter().rposition(is_route);
        route.map(|route| common.remove(route));
    }
    match (&*common, floor) {
        ([], _) => only(None),
        ([sole], None) => {
            let has_floor = symbols.iter().any(|it| it.wallness < sole.wallness.min(0));
            only(
                Some(*sole).filter(|it| {
                    it.wallness > 1 || (has_floor && has_border(sheet, it.symbol, None))
                }),
            )
        }
        ([a, b, ..], None) => {
            between(sheet, [**a, **b], &ends.with_singles(symbols), has_lines, given)
        }
        (_, Some(_)) => {
            let merit = |it: &&&Tally| (has_border(sheet, it.symbol, None), it.wallness, it.count);
            let best = common.iter().max_by_key(merit).copied();
            best.map_or(only(None), |&wall| beside_floor(sheet, wall, ends, has_lines))
        }
    }
}

/// Without a border, the one symbol beside a sure floor may also be a route or more floor.
fn beside_floor<'a>(
    sheet: &Sheet,
    wall: Tally<'a>,
    ends: &Ends,
    has_lines: bool,
) -> Result<Readings<'a>> {
    /// Three obstacles lie in a line between the ends too often to ask about.
    const LEAST_ROUTE: usize = 4;
    let (is, is_not) = ((Some(wall), 0), (None, 0));
    if has_border(sheet, wall.symbol, None) {
        return Ok(vec![is]);
    }
    let may_be_route = ends.missing() == 0 && wall.count < MOST_TILES_SEARCHED as usize;
    let trail = match may_be_route {
        true => trail::trail(sheet, &[wall.symbol], &with_ends(sheet, &[], ends)?),
        false => Trail::Apart,
    };
    Ok(match wall.wallness {
        ..=0 if trail >= Trail::Joined || (has_lines && wall.wallness == 0) => vec![is_not],
        ..=0 if super::symbols::is_route(wall.name)
            && trail == Trail::Begun
            && wall.wallness == 0 =>
        {
            vec![is_not]
        }
        ..=PALE => vec![is, is_not],
        _ if trail == Trail::Exact && wall.count >= LEAST_ROUTE && wall.wallness > 1 => {
            vec![is, is_not]
        }
        _ => vec![is],
    })
}

/// Weighs two symbols, of which one is wall and the other floor.
fn between<'a>(
    sheet: &Sheet,
    pair: [Tally<'a>; 2],
    ends: &Ends,
    has_lines: bool,
    given: &Placement,
) -> Result<Readings<'a>> {
    let other = |index: usize| pair[1 - index];
    let borders =
        [0, 1].map(|index| has_border(sheet, pair[index].symbol, Some(other(index).symbol)));
    let custom = [0, 1].map(|index| (other(index).wallness - pair[index].wallness).max(0) as u32);
    let (width, height) = (sheet.width(), sheet.height());
    let inner = pair.map(|tally| match borders.contains(&true) {
        true => tally.count.saturating_sub(
            rim([0, 0], [width - 1, height - 1])
                .filter(|&at| sheet.get(at.into()) == tally.symbol)
                .count(),
        ),
        false => tally.count,
    });
    let surplus = [0, 1].map(|index| {
        inner[index].saturating_sub(inner[1 - index]).min(MOST_SURPLUS as usize) as u32
    });
    let sure =
        [0, 1].map(|index| custom[index] + if borders[1 - index] { AGAINST_BORDER } else { 0 });
    let mut oddness = [0, 1].map(|index| sure[index] + surplus[index]);
    if !borders.contains(&true) && custom[0].max(custom[1]) < 3 {
        // Neither a border nor a custom speaks, and the shape of an open field proves nothing.
        oddness = [0, 1].map(|index| surplus[index].min(MARGIN - 1));
    } else if width * height <= MOST_TILES_SEARCHED || oddness[0].abs_diff(oddness[1]) < MARGIN {
        let is_open = !borders.contains(&true) && !has_lines;
        let shape = |index: usize| shape_oddness(sheet, pair[index].symbol, ends, given, is_open);
        let shapes = [shape(0)?, shape(1)?];
        for (index, shape) in [0, 1].into_iter().zip(shapes) {
            // Rooms in rock, or one path through a field, have little floor and are no less a maze.
            let is_cut_out = shape == 0
                && (borders[index] || (is_open && shapes[1 - index] > 0))
                && inner[1 - index] * 3 >= inner[index];
            let surplus = if is_cut_out { 0 } else { surplus[index] };

            oddness[index] = sure[index] + (surplus + shape).min(MOST_FROM_SHAPE);
        }
    }
    for index in [0, 1].into_iter().filter(|&index| {
        borders[index] && custom[index] < MARGIN && inner[0] + inner[1] < SMALL_ROOM
    }) {
        oddness[index] = oddness[index].min(oddness[1 - index] + MARGIN - 1);
    }
    let least = oddness[0].min(oddness[1]);
    let readings = [0, 1].map(|index| (Some(pair[index]), oddness[index] - least));
    Ok(readings.into_iter().filter(|&(_, oddness)| oddness < MARGIN).collect())
}

/// The points against a wall that leaves the floor in pieces, or the ends apart.
fn shape_oddness(
    sheet: &Sheet,
    wall: Symbol,
    ends: &Ends,
    given: &Placement,
    is_open: bool,
) -> Result<u32> {
    /// One stray piece among so many floor tiles is worth a point.
    const TILES_A_POINT: u64 = 16;
    let mut maze = with_ends(sheet, &[wall], ends)?;
    let corners = [(0, 0), (maze.width() - 1, maze.height() - 1)];
    let runs_between_corners = is_open && ends.missing() == 2 && !given.is_complete();
    let has_corners = corners.iter().all(|&at| maze.contains(at.into()));
    if (runs_between_corners && !has_corners) || maze.place(given, 0).is_err() {
        return Ok(MOST_FROM_SHAPE);
    }
    let figures = maze.analyze();
    let scatter =
        ((figures.components - 1) * TILES_A_POINT).div_ceil(figures.cells).min(MOST_SCATTER.into());
    let shut_in =
        [maze.start(), maze.goals()[0]].into_iter().filter(|&at| maze.open_sides(at) == 0);
    Ok(scatter as u32 + NO_ROUTE * (u32::from(figures.steps.is_none()) + shut_in.count() as u32))
}

fn with_ends(sheet: &Sheet, walls: &[Symbol], ends: &Ends) -> Result<Maze> {
    let mut maze = build(sheet, walls, true)?;
    if let Some(start) = ends.start {
        maze.set_start(sheet.first(start.symbol))?;
    }
    if let Some(goal) = ends.goals.first() {
        maze.set_goals(sheet.places(goal.symbol))?;
    }
    Ok(maze)
}

/// The map with these symbols as wall. `pads_floor` says what fills a short row.
pub(super) fn build(sheet: &Sheet, walls: &[Symbol], pads_floor: bool) -> Result<Maze> {
    let (mut floor, mut padded) = (Bitmap::new(sheet.width(), sheet.height())?, Vec::new());
    let padding = walls.first().filter(|_| !pads_floor).copied().unwrap_or(b' ');
    for (y, row) in (0..).zip(&sheet.symbols) {
        let mut symbols = &**row;
        if symbols.len() < floor.width() as usize {
            symbols.clone_into(&mut padded);
            padded.resize(floor.width() as usize, padding);
            symbols = &padded;
        }
        match *walls {
            [wall] => floor.set_row(y, symbols, |symbol| symbol != wall),
            _ => floor.set_row(y, symbols, |symbol| !walls.contains(&symbol)),
        }
    }
    Ok(Maze::from_floor(floor)?)
}

/// Whether a symbol forms the border, with at most two gaps of the floor symbol in it.
fn has_border(sheet: &Sheet, wall: Symbol, floor: Option<Symbol>) -> bool {
    let [right, bottom] = [sheet.width() - 1, sheet.height() - 1];
    let is_wall = |at: Position| sheet.get(at) == wall;
    let ring = (0..right).map(|x| (x, 0)).chain((0..bottom).map(|y| (right, y)));
    let ring = ring
        .chain((1..=right).rev().map(|x| (x, bottom)))
        .chain((1..=bottom).rev().map(|y| (0, y)));
    let is_gap = |at: (u32, u32)| Some(sheet.get(at.into())) == floor;
    let gaps = || {
        ring.clone()
            .zip(ring.clone().skip(1))
            .filter(|&(at, next)| !is_gap(at) && is_gap(next))
            .count()
    };
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    is_enclosed([0, 0], [right, bottom], is_wall) && !corners.into_iter().any(is_gap) && gaps() <= 2
}

/// Whether a rectangle has room inside, and two thirds of each side is wall, or all but one tile.
pub(super) fn is_enclosed(
    [left, top]: [u32; 2],
    [right, bottom]: [u32; 2],
    is_wall: impl Fn(Position) -> bool,
) -> bool {
    let is_side = |from: u32, to: u32, at: &dyn Fn(u32) -> (u32, u32)| {
        let open = (from..=to).filter(|&n| !is_wall(at(n).into())).count() as u32;
        to - from >= 2 && open <= 2.min((to - from) / 2).max((to - from + 1) / 3)
    };
    [top, bottom].iter().all(|&y| is_side(left, right, &|x| (x, y)))
        && [left, right].iter().all(|&x| is_side(top, bottom, &|y| (x, y)))
}

/// Takes the symbols that the user names out of `symbols`: one tile, a list with commas, or
/// several characters. An empty name is no symbol.
pub(super) fn take_named<'a>(symbols: &mut Vec<Tally<'a>>, wall: &str) -> Result<Vec<Tally<'a>>> {
    let is_held = |name: &str| symbols.iter().any(|tally| tally.name == name);
    let names: Vec<&str> = match () {
        () if is_held(wall) => vec![wall],
        () if wall.split(',').all(is_held) => wall.split(',').collect(),
        () => wall.matches(|_| true).collect(),
    };
    // A grid of one symbol is an open room; in any other, a wall that is absent is a slip.
    let is_room = symbols.iter().filter(|tally| !super::symbols::is_mark(tally.name)).count() <= 1;
    let walls: Vec<_> = symbols.extract_if(.., |tally| names.contains(&tally.name)).collect();
    match walls.is_empty() && !wall.is_empty() && !is_room {
        true => Err(Error::Unreadable(format!("the grid holds no {wall:?} to take as wall"))),
        false => Ok(walls),
    }
}

/// The name that [`take_named`] takes for these symbols.
pub(super) fn spelled(walls: &[Tally]) -> String {
    let names: Vec<_> = walls.iter().map(|tally| tally.name).collect();
    names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { "," })
}
