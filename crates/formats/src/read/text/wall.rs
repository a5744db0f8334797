//! Lists the symbols of a tile text that may be its wall.

use wallhug_core::Placement;

use super::{
    border::has_border,
    floor,
    marks::Ends,
    pair::Pair,
    sheet::{Sheet, Symbol, Tally},
    symbols::{self, FLOOR, HEAVY, OBSTACLE, PALE, SLIGHT, SOLID},
    trail::{self, Trail},
};
use crate::error::{Error, Result};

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
    let only = |wall: Option<Tally<'a>>| Ok(vec![(wall, 0)]);
    let has = |symbol: Symbol| symbols.iter().any(|tally| tally.symbol == symbol);
    let is_border = |tally: &Tally| has_border(sheet, tally.symbol, None);
    // Beside lines and dots, `#` is as often a corridor, and anything else a creature.
    if has_lines && (ends.is_roguelike || (has(b' ') && has(b'.'))) {
        return only(None);
    }
    if let Some(&solid) = symbols.iter().find(|tally| tally.wallness == SOLID) {
        return only(Some(solid));
    }
    let is_sure_floor =
        |it: &Tally| it.wallness == FLOOR && (it.is_frequent() || symbols.len() <= 2);
    let has_sure_floor = symbols.iter().any(is_sure_floor);
    let mut rivals: Vec<_> = symbols.iter().copied().filter(|it| may_be_wall(it, ends)).collect();
    // Of three symbols that fill the grid, one may be a drawn route, but not the 0 or the 1.
    let is_route = |it: &Tally| {
        it.wallness != SLIGHT
            && it.symbol != b'0'
            && trail::is_line(sheet, it.symbol)
            && !is_border(it)
    };
    if rivals.len() + usize::from(has_sure_floor) > 2
        && let Some(route) = rivals.iter().rposition(is_route)
    {
        rivals.remove(route);
    }
    if has_sure_floor {
        let best = rivals.into_iter().max_by_key(|it| (is_border(it), it.wallness, it.count));
        return best.map_or(only(None), |wall| beside_floor(sheet, wall, ends, has_lines));
    }
    match *rivals {
        [] => only(None),
        [sole] => {
            let has_floor = symbols.iter().any(|it| it.wallness < sole.wallness.min(0));
            only((sole.wallness >= HEAVY || (has_floor && is_border(&sole))).then_some(sole))
        }
        [one, other, ..] => {
            let rest: Vec<_> = symbols.iter().copied().filter(|it| !rivals.contains(it)).collect();
            Pair::new(sheet, [one, other], has_lines).readings(&ends.with_singles(&rest), given)
        }
    }
}

/// A symbol that stands once or twice is a mark, unless custom or the other marks say otherwise.
fn may_be_wall(tally: &Tally, ends: &Ends) -> bool {
    match tally.wallness {
        FLOOR => false,
        0 => tally.is_frequent(),
        OBSTACLE.. if ends.missing() == 2 => true,
        _ => tally.count > 1 || ends.missing() == 0,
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
    /// A symbol that stands more often in an open field is not followed to see if it is a route.
    const LONGEST_ROUTE: usize = 1 << 16;
    let (is, is_not) = ((Some(wall), 0), (None, 0));
    if has_border(sheet, wall.symbol, None) {
        return Ok(vec![is]);
    }
    let trail = match ends.missing() == 0 && wall.count < LONGEST_ROUTE {
        true => trail::trail(sheet, &[wall.symbol], &floor::with_ends(sheet, &[], ends)?)?,
        false => Trail::Apart,
    };
    Ok(match (wall.wallness, trail) {
        (..=0, Trail::Joined | Trail::Exact) => vec![is_not],
        (0, _) if has_lines => vec![is_not],
        (0, Trail::Begun) if symbols::is_route(wall.name) => vec![is_not],
        (..=PALE, _) => vec![is, is_not],
        (HEAVY.., Trail::Exact) if wall.count >= LEAST_ROUTE => vec![is, is_not],
        _ => vec![is],
    })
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
    let is_room = symbols.iter().filter(|tally| !symbols::is_mark(tally.name)).count() <= 1;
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
