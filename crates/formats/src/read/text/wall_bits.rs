//! A number for each cell, whose four lowest bits are its sides, in whichever order makes
//! neighbours agree.

use wallhug_core::{Direction, Layout, Position, Shape};

use super::{sheet::Sheet, weigh::Candidate};
use crate::{
    error::Result,
    read::{
        cells,
        found::{Found, Marks},
        reading::Kind,
    },
};

/// Of a large grid, so many columns and rows are enough to find the order of the bits.
const ENOUGH: u32 = 32;
/// A grid with so many different numbers, and few disputes, is wall bits with a slip in it.
const MANY_NUMBERS: usize = 6;

/// `None` if the sheet is something else.
pub(super) fn read(sheet: &Sheet) -> Option<Result<Vec<Candidate>>> {
    let layout = Layout::new(Shape::Square, sheet.width(), sheet.height()).ok()?;
    let radix = if sheet.split.is_by_character() { 16 } else { 10 };
    let value = |symbol| {
        let name = sheet.name(symbol);
        u8::from_str_radix(name, if name.len() == 1 { 16 } else { radix }).ok()
    };
    value(sheet.get(Position::default()))?;
    let (census, mut values) = (sheet.census(), [0; 256]);
    for tally in &census {
        values[usize::from(tally.symbol)] = value(tally.symbol)?;
    }
    if sheet.short_rows() > 0
        || census.len() < 2
        || values.iter().fold(0, |all, value| all | value) & 15 < 4
    {
        return None;
    }
    let has = |at: Position, bit: u8| values[usize::from(sheet.get(at))] >> bit & 1 == 1;
    let disputes = |bits: [u8; 4], corner: Layout| {
        let pairs =
            corner.positions().flat_map(|at| [(at, Direction::Right), (at, Direction::Down)]);
        pairs.filter(move |&(at, way)| {
            layout.contains(at.step(way))
                && has(at, bits[way as usize]) != has(at.step(way), bits[way.turned(2) as usize])
        })
    };
    let corner =
        Layout::new(Shape::Square, layout.width().min(ENOUGH), layout.height().min(ENOUGH)).ok()?;
    let (mut candidates, mut slip) = (Vec::new(), None);
    for bits in orders() {
        let count = disputes(bits, corner).count() as u64;
        if count * 10 > corner.cell_count() {
            continue;
        }
        for is_wall in [true, false] {
            let outer = layout.positions().filter(|at| {
                at.x == 0 || at.y == 0 || at.x + 1 == layout.width() || at.y + 1 == layout.height()
            });
            let sides = outer.flat_map(|at| Direction::ALL.iter().map(move |&way| (at, way)));
            let doors = sides
                .filter(|&(at, way)| {
                    !layout.contains(at.step(way)) && has(at, bits[way as usize]) != is_wall
                })
                .count();
            // Two doors, or four in a maze large enough that they cannot be a whole side.
            if doors > 2.max(layout.width().min(layout.height()) as usize - 1).min(4) {
                continue;
            }
            if let Some((at, way)) = disputes(bits, layout).next() {
                slip = Some(sheet.error(
                    at,
                    format!("this cell and its neighbour going {way} disagree about their wall"),
                ));
                continue;
            }
            let maze = cells::from_walls(
                layout,
                |_| true,
                |at, way| Ok(has(at, bits[way as usize]) == is_wall),
            )
            .ok()?;
            // Noughts and ones with two marks agree too, as cells that are nearly all shut.
            if maze.cells().filter(|&at| maze.open_sides(at) != 0).count() as u64 * 2
                > layout.cell_count()
            {
                let found = Found {
                    wall: Some(describe(bits, is_wall)),
                    ..Found::new(maze, Kind::WallBits, Marks::default())
                };
                candidates.push(Candidate { oddness: doors as u32, ..Candidate::new(found) });
            }
        }
    }
    // In a single row or column several orders agree, and differ at most in their doors.
    match candidates.into_iter().min_by_key(|candidate| candidate.oddness) {
        Some(best) => Some(Ok(vec![best])),
        None => slip.filter(|_| census.len() >= MANY_NUMBERS).map(Err),
    }
}

/// Each way to give north, east, south and west a bit.
fn orders() -> impl Iterator<Item = [u8; 4]> {
    let all = (0..=255u8).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
    all.filter(|bits| bits.iter().fold(0, |seen, bit| seen | 1 << bit) == 15)
}

fn describe(bits: [u8; 4], is_wall: bool) -> String {
    let [north, east, south, west] = bits.map(|bit| 1 << bit);
    let state = if is_wall { "set" } else { "clear" };
    format!("{state} bits (north {north}, east {east}, south {south}, west {west})")
}
