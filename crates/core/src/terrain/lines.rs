//! A tile map as bits, by rows and again by columns, so that a search can look 63 tiles ahead at
//! once in any of the four directions.

use super::moves::{Heading, Moves, STEPS, ahead};
use crate::{
    grid::{bits::low_bits, position::Position},
    maze::Maze,
};

/// Lines of bits, with a clear border all round.
#[derive(Clone, Debug)]
pub(crate) struct Plane {
    words: Vec<u64>,
    /// The words of a line.
    pitch: usize,
}

/// The words before the first line and after the last, so that a look never leaves the array.
const SPARE: usize = 2;

impl Plane {
    fn new(length: u32, count: u32) -> Self {
        let pitch = (length as usize + 2).div_ceil(64);
        Self { words: vec![0; pitch * (count as usize + 2) + 2 * SPARE], pitch }
    }

    /// The bits from one line to the next.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        64 * self.pitch
    }

    #[inline(always)]
    fn index(&self, along: u32, line: u32) -> usize {
        64 * SPARE + line.wrapping_add(1) as usize * self.stride() + along.wrapping_add(1) as usize
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        let pair = &self.words[index / 64..index / 64 + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (index % 64)) as u64
    }

    fn transposed(&self, length: u32, count: u32) -> Self {
        let mut other = Self::new(count, length);
        for (column, band) in
            (0..self.pitch).flat_map(|column| (0..other.pitch).map(move |band| (column, band)))
        {
            let word = |line| {
                self.words
                    .get(SPARE + (64 * band + line) * self.pitch + column)
                    .copied()
                    .unwrap_or(0)
            };
            let block = transpose(std::array::from_fn(word));
            for (line, word) in (64 * column..length as usize + 2).zip(block) {
                other.words[SPARE + line * other.pitch + band] = word;
            }
        }
        other
    }
}

/// Swaps ever smaller blocks across the diagonal of 64×64 bits.
fn transpose(mut block: [u64; 64]) -> [u64; 64] {
    for size in [32, 16, 8, 4, 2, 1] {
        let mask = u64::MAX / ((1 << size) + 1);
        for pair in block.chunks_exact_mut(2 * size) {
            let (upper, lower) = pair.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> size ^ *lower) & mask;
                (*upper, *lower) = (*upper ^ swapped << size, *lower ^ swapped);
            }
        }
    }
    block
}

/// A view along a line, in which bit order is the order of travel.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a, const FORWARD: bool> {
    plane: &'a Plane,
    index: usize,
}

impl<const FORWARD: bool> Look<'_, FORWARD> {
    /// The tiles from so many steps on, in this line or in one beside it.
    #[inline(always)]
    fn tiles(self, steps: usize, aside: isize) -> u64 {
        let index = self.index.wrapping_add_signed(aside * self.plane.stride() as isize);
        self.plane.word(if FORWARD { index + steps } else { index - steps - 63 })
    }

    /// The same tiles, from one step further on.
    #[inline(always)]
    fn later(tiles: u64) -> u64 {
        if FORWARD { tiles >> 1 } else { tiles << 1 }
    }

    #[inline(always)]
    fn first(tiles: u64) -> u32 {
        if FORWARD { tiles.trailing_zeros() } else { tiles.leading_zeros() }
    }

    /// How many set tiles follow, or at least `limit` if there are that many.
    #[inline(always)]
    fn run(self, limit: u32) -> u32 {
        let mut steps = 0;
        loop {
            let run = Self::first(!self.tiles(steps as usize + 1, 0));
            steps += run;
            if run < 64 || steps >= limit {
                return steps;
            }
        }
    }

    /// The steps to the first tile at which a wall beside the line ends, or else to the last before
    /// a wall ahead, and whether it is the former. A king can turn a step before the wall's end.
    #[inline(always)]
    fn jump(self, is_king: bool) -> (u32, bool) {
        let mut steps = 0;
        loop {
            let opens = |aside| {
                let beside = self.tiles(steps as usize + usize::from(is_king), aside);
                Self::later(beside) & !beside
            };
            let (corner, wall) = (
                Self::first(opens(-1) | opens(1)),
                Self::first(!self.tiles(steps as usize + 1, 0)),
            );
            if corner.min(wall) < 63 {
                return if corner < wall {
                    (steps + corner + 1, true)
                } else {
                    (steps + wall, false)
                };
            }
            steps += 63;
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lines {
    rows: Plane,
    columns: Plane,
    size: [u32; 2],
}

/// Evaluates an expression with the [`Look`] along a straight heading.
macro_rules! with_look {
    ($lines:expr, $at:expr, $heading:expr, $look:ident => $body:expr) => {{
        let (plane, index) = match $heading % 4 {
            0 => (&$lines.columns, $lines.columns.index($at.y, $at.x)),
            _ => (&$lines.rows, $lines.rows.index($at.x, $at.y)),
        };
        if matches!($heading, 2 | 4) {
            let $look = Look::<true> { plane, index };
            $body
        } else {
            let $look = Look::<false> { plane, index };
            $body
        }
    }};
}

impl Lines {
    /// The land of a tile map, or its water.
    pub fn floor(maze: &Maze, is_water: bool) -> Self {
        let (width, height) = (maze.width(), maze.height());
        let mut rows = Plane::new(width, height);
        for (y, line) in (0..height).zip(rows.words[SPARE + rows.pitch..].chunks_mut(rows.pitch)) {
            // The slot before a row is no tile, and makes the border.
            let first = maze.layout.cell(Position::new(0, y)) - 1;
            for (x, word) in (0..=width as usize).step_by(64).zip(line) {
                let water =
                    maze.terrain().water.as_ref().map_or(0, |water| water.word_at(first + x));
                let floor = if is_water { water } else { maze.cells.word_at(first + x) & !water };
                *word = floor & low_bits(width as usize + 1 - x);
            }
        }
        Self::of_rows(rows, [width, height])
    }

    fn of_rows(rows: Plane, size: [u32; 2]) -> Self {
        Self { columns: rows.transposed(size[0], size[1]), rows, size }
    }

    /// The floor at which no shortest route has to turn, and the other tiles, which lie at the
    /// corners of walls, in reading order.
    pub fn without_corners(&self, moves: Moves) -> (Self, Vec<Position>) {
        let (mut plain, mut corners) = (self.rows.clone(), Vec::new());
        let (pitch, stride) = (plain.pitch, plain.stride() as isize);
        for place in pitch..pitch * (self.size[1] as usize + 1) {
            let around = STEPS.map(|[dx, dy]| {
                self.rows.word(
                    (64 * (SPARE + place)).wrapping_add_signed(dy as isize * stride + dx as isize),
                )
            });
            let at_corner = |side: usize| match moves {
                Moves::Straight | Moves::Octile => {
                    !around[side + 1] & around[side] & around[(side + 2) % 8]
                }
                Moves::King => !around[side] & (around[side + 1] | around[(side + 7) % 8]),
            };
            let found = plain.words[SPARE + place]
                & (at_corner(0) | at_corner(2) | at_corner(4) | at_corner(6));
            plain.words[SPARE + place] &= !found;
            let at = |bit| {
                Position::new((place % pitch * 64 + bit - 1) as u32, (place / pitch - 1) as u32)
            };
            corners.extend(crate::grid::bits::ones(found).map(at));
        }
        (Self::of_rows(plain, self.size), corners)
    }

    /// Whether a tile is set. It may lie one step outside the map.
    #[inline(always)]
    pub fn has(&self, at: Position) -> bool {
        let index = self.rows.index(at.x, at.y);
        self.rows.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn can_step(&self, at: Position, heading: Heading, moves: Moves) -> bool {
        let is_free = |heading| self.has(ahead(at, heading, 1));
        let needs_room = moves == Moves::Octile && heading % 2 == 1;
        is_free(heading) && (!needs_room || (is_free(heading - 1) && is_free(heading + 1)))
    }

    /// See [`Look::run`].
    #[inline(always)]
    pub fn run(&self, at: Position, heading: Heading, limit: u32) -> u32 {
        with_look!(self, at, heading, look => look.run(limit))
    }

    /// See [`Look::jump`].
    #[inline(always)]
    pub fn jump(&self, at: Position, heading: Heading, moves: Moves) -> (u32, bool) {
        with_look!(self, at, heading, look => look.jump(moves == Moves::King))
    }
}
