//! Weighs two symbols, of which one is wall and the other floor.

use wallhug_core::Placement;

use super::{
    border::has_border,
    floor,
    marks::Ends,
    sheet::{Sheet, Tally},
    wall::Readings,
    weigh::{MARGIN, points},
};
use crate::{error::Result, read::rim};

/// The points against taking a symbol for floor where it forms a closed border.
const AGAINST_BORDER: u32 = 5;
/// Two symbols that lie closer than this on the scale of wallness have no custom between them.
const LEAST_CUSTOM: u32 = 3;
/// A custom this strong, such as `X` beside `O`, is not doubted for the shape of a small map.
const STRONG_CUSTOM: u32 = 2 * MARGIN;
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
/// Even rooms in rock have no more walls than this for each floor tile.
const MOST_WALLS_A_FLOOR: usize = 3;
/// In a larger map, the counts are enough wherever they settle the matter.
const MOST_TILES_SEARCHED: u32 = 1 << 16;

pub(super) struct Pair<'a, 'b> {
    sheet: &'b Sheet<'b>,
    sides: [Side<'a>; 2],
    /// Whether neither symbol, nor any line, runs round the map.
    is_open: bool,
}

/// The reading in which one of the two is wall.
#[derive(Clone, Copy)]
struct Side<'a> {
    wall: Tally<'a>,
    has_border: bool,
    /// The points by which custom prefers the other.
    custom: u32,
    /// The points from custom and from the other's border, which no shape changes.
    fixed: u32,
    /// The tiles of each, inside any border.
    walls: usize,
    floors: usize,
}

impl Side<'_> {
    fn surplus(self) -> u32 {
        self.walls.saturating_sub(self.floors).min(MOST_SURPLUS as usize) as u32
    }

    fn is_small(self) -> bool {
        self.walls + self.floors < SMALL_ROOM
    }

    fn has_enough_floor(self) -> bool {
        self.walls <= MOST_WALLS_A_FLOOR * self.floors
    }

    /// Whether it is a room, and no field with a few obstacles, but too small to show it by shape.
    fn is_small_room(self) -> bool {
        self.has_border
            && self.custom < MARGIN
            && self.is_small()
            && (self.custom == 0 || self.walls <= self.floors * 2)
    }
}

impl<'a, 'b> Pair<'a, 'b> {
    pub fn new(sheet: &'b Sheet, pair: [Tally<'a>; 2], has_lines: bool) -> Self {
        let borders =
            [0, 1].map(|it| has_border(sheet, pair[it].symbol, Some(pair[1 - it].symbol)));
        let is_bordered = borders.contains(&true);
        let inner = pair.map(|tally| {
            let rim = rim([0, 0], [sheet.width() - 1, sheet.height() - 1]);
            let is_own = |&at: &(u32, u32)| is_bordered && sheet.get(at.into()) == tally.symbol;
            tally.count.saturating_sub(rim.filter(is_own).count())
        });
        let sides = [(0, 1), (1, 0)].map(|(own, other)| {
            let custom = (pair[other].wallness - pair[own].wallness).max(0) as u32;
            Side {
                wall: pair[own],
                has_border: borders[own],
                custom,
                fixed: custom + points(borders[other], AGAINST_BORDER),
                walls: inner[own],
                floors: inner[other],
            }
        });
        Self { sheet, sides, is_open: !is_bordered && !has_lines }
    }

    pub fn readings(&self, ends: &Ends, given: &Placement) -> Result<Readings<'a>> {
        let mut oddness = self.oddness(ends, given)?;
        for own in (0..2).filter(|&own| self.sides[own].is_small_room()) {
            oddness[own] = oddness[own].min(oddness[1 - own] + MARGIN - 1);
        }
        let least = oddness[0].min(oddness[1]);
        let readings = (0..2).map(|own| (Some(self.sides[own].wall), oddness[own] - least));
        Ok(readings.filter(|&(_, oddness)| oddness < MARGIN).collect())
    }

    fn oddness(&self, ends: &Ends, given: &Placement) -> Result<[u32; 2]> {
        let Self { sheet, sides, is_open } = *self;
        if sides.iter().all(|side| !side.has_border && side.custom < LEAST_CUSTOM) {
            // The shape of an open field proves nothing, so this only orders the choices.
            return Ok(sides.map(|side| side.surplus().min(MARGIN - 1)));
        }
        if sides.iter().any(|side| side.is_small() && side.custom >= STRONG_CUSTOM) {
            return Ok(sides.map(|side| side.fixed));
        }
        let by_count = sides.map(|side| side.fixed + side.surplus());
        let is_large = sheet.width() * sheet.height() > MOST_TILES_SEARCHED;
        if is_large && by_count[0].abs_diff(by_count[1]) >= MARGIN {
            return Ok(by_count);
        }
        let shapes = [self.shape(sides[0], ends, given)?, self.shape(sides[1], ends, given)?];
        Ok([0, 1].map(|own| {
            let (side, shape) = (sides[own], shapes[own]);
            // Rooms in rock, or one path through a field, have little floor and are no less a maze.
            let is_cut_out = shape == 0
                && side.has_enough_floor()
                && (side.has_border || (is_open && shapes[1 - own] > 0));
            side.fixed + (points(!is_cut_out, side.surplus()) + shape).min(MOST_FROM_SHAPE)
        }))
    }

    /// The points against a wall that leaves the floor in pieces, or the ends apart.
    fn shape(&self, side: Side, ends: &Ends, given: &Placement) -> Result<u32> {
        /// One stray piece among so many floor tiles is worth a point.
        const TILES_A_POINT: u64 = 16;
        let mut maze = floor::with_ends(self.sheet, &[side.wall.symbol], ends)?;
        let corners = [(0, 0), (maze.width() - 1, maze.height() - 1)];
        let runs_between_corners = self.is_open && ends.missing() == 2 && !given.is_complete();
        let has_corners = corners.iter().all(|&at| maze.contains(at.into()));
        if (runs_between_corners && !has_corners) || maze.place(given, 0).is_err() {
            return Ok(MOST_FROM_SHAPE);
        }
        let figures = maze.analyze();
        let scatter = ((figures.components - 1) * TILES_A_POINT).div_ceil(figures.cells);
        let ends = [maze.start(), maze.goals()[0]];
        let shut_in = ends.into_iter().filter(|&at| maze.open_sides(at) == 0).count() as u32;
        Ok(scatter.min(MOST_SCATTER.into()) as u32
            + points(figures.steps.is_none(), NO_ROUTE)
            + shut_in * NO_ROUTE)
    }
}
