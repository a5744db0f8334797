//! The kinds of move, and what they weigh in a search.

use crate::{grid::position::Position, named_enum};

named_enum! {
    /// The moves that a route may make on a tile map.
    #[derive(Default)]
    pub enum Moves {
        /// To four neighbours.
        #[default]
        Straight = "straight",
        /// To eight. A diagonal costs √2, and needs both tiles beside it free.
        Octile = "octile",
        /// To eight, each at the same cost, and corners may be cut.
        King = "king",
    }
}

/// A cost as a whole number, so that sums and ties are the same on every platform.
pub(crate) type Weight = u64;

/// The weight of a straight move. With [`ROOT_2`] it is a convergent of √2, so two sums are in
/// their true order unless their diagonals differ by more than this number.
pub(crate) const ONE: Weight = 15_994_428;
const ROOT_2: Weight = 22_619_537;

/// A direction on a tile map, in eighths of a turn clockwise from up.
pub(crate) type Heading = usize;

pub(crate) const STEPS: [[i32; 2]; 8] =
    [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

#[inline(always)]
pub(crate) fn ahead(at: Position, heading: Heading, steps: u32) -> Position {
    let [dx, dy] = STEPS[heading % 8].map(|step| step.cast_unsigned().wrapping_mul(steps));
    Position::new(at.x.wrapping_add(dx), at.y.wrapping_add(dy))
}

impl Moves {
    /// A king's diagonal weighs a trifle more than a straight move, so that no route zigzags.
    #[inline(always)]
    pub(crate) fn diagonal(self) -> Weight {
        match self {
            Self::Straight => 2 * ONE,
            Self::Octile => ROOT_2,
            Self::King => ONE + 1,
        }
    }

    /// The weight of a route over so many columns and rows of open ground.
    #[inline(always)]
    pub(crate) fn across(self, columns: u32, rows: u32) -> Weight {
        let (short, long) = (Weight::from(columns.min(rows)), Weight::from(columns.max(rows)));
        long * ONE + short * (self.diagonal() - ONE)
    }

    #[inline(always)]
    pub(crate) fn between(self, a: Position, b: Position) -> Weight {
        self.across(a.x.abs_diff(b.x), a.y.abs_diff(b.y))
    }

    /// Of the many equal routes over open ground, searches follow one: first along a main heading,
    /// which is diagonal, or else level, and then along a branch of it. These are the branches.
    #[inline(always)]
    pub(crate) fn branches(self, heading: Heading) -> Option<[Heading; 2]> {
        match self {
            Self::Straight => (heading % 4 == 2).then_some([0, 4]),
            Self::Octile | Self::King => {
                (heading % 2 == 1).then(|| [heading - 1, (heading + 1) % 8])
            }
        }
    }

    /// The headings that it allows, a bit each.
    pub(crate) fn headings(self) -> u8 {
        if self == Self::Straight { 0b0101_0101 } else { u8::MAX }
    }

    /// That route between two tiles, as the heading and the steps of each of its two legs.
    #[inline]
    pub(crate) fn legs(self, from: Position, to: Position) -> [(Heading, u32); 2] {
        let (columns, rows) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let (is_left, is_up) = (to.x < from.x, to.y < from.y);
        let (level, upright) = (if is_left { 6 } else { 2 }, if is_up { 0 } else { 4 });
        if self == Self::Straight {
            return [(level, columns), (upright, rows)];
        }
        let diagonal = [[3, 1], [5, 7]][usize::from(is_left)][usize::from(is_up)];
        [
            (diagonal, columns.min(rows)),
            (if columns > rows { level } else { upright }, columns.abs_diff(rows)),
        ]
    }

    /// The figure that a watcher sees for a weight: the cost, in tenths where it need not be whole.
    pub(crate) fn shown(self, weight: Weight) -> u32 {
        let unit = if self == Self::Octile { ONE / 10 } else { ONE };
        ((weight + unit / 2) / unit).min(i32::MAX as Weight) as u32
    }
}

/// Adds legs to the ways of a path.
#[inline]
pub(crate) fn add_legs(ways: &mut Vec<u8>, legs: [(Heading, u32); 2]) {
    for (heading, steps) in legs {
        ways.resize(ways.len() + steps as usize, (heading % 2 * 4 + heading / 2) as u8);
    }
}
