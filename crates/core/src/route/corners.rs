//! The tiles at the corners of walls, and which of them a tile reaches directly. On even ground, some
//! shortest route turns only at these. They are the subgoals of Uras, Koenig and Hernández.

use crate::{
    grid::position::Position,
    maze::Maze,
    terrain::{
        lines::Lines,
        moves::{Heading, Moves, ahead},
    },
};

type Sweep = fn(&Corners, Position, [u32; 8], &mut Vec<u32>);

#[derive(Clone, Debug)]
pub(super) struct Corners {
    pub moves: Moves,
    floor: Lines,
    /// The floor that is no corner.
    plain: Lines,
    width: usize,
    /// For each tile that is a corner, its number.
    numbers: Vec<u32>,
}

impl Corners {
    /// Gives the tile of each corner too.
    pub fn new(maze: &Maze) -> (Self, Vec<Position>) {
        let (floor, moves, width) =
            (Lines::floor(maze, false), maze.moves(), maze.width() as usize);
        let (plain, tiles) = floor.without_corners(moves);
        let mut numbers = vec![0; width * maze.height() as usize];
        (0..)
            .zip(&tiles)
            .for_each(|(number, at)| numbers[at.y as usize * width + at.x as usize] = number);
        (Self { moves, floor, plain, width, numbers }, tiles)
    }

    /// The number of the corner on a tile that is not plain, unless it is wall.
    #[inline(always)]
    fn number(&self, at: Position) -> Option<u32> {
        self.floor.has(at).then(|| self.numbers[at.y as usize * self.width + at.x as usize])
    }

    /// Adds the corners through which a route from a tile goes on: itself, if it is one.
    pub fn add_nearest(&self, from: Position, found: &mut Vec<u32>) {
        match self.plain.has(from) {
            true => self.add_direct(from, found),
            false => found.extend(self.number(from)),
        }
    }

    /// Adds the corners to which every route of the least conceivable cost is free, and passes no other corner.
    pub fn add_direct(&self, from: Position, found: &mut Vec<u32>) {
        let mut runs = [0; 8];
        for heading in
            [0, 2, 4, 6].into_iter().filter(|&heading| self.moves.branches(heading).is_none())
        {
            runs[heading] = self.plain.run(from, heading, u32::MAX);
            found.extend(self.number(ahead(from, heading, runs[heading] + 1)));
        }
        let sweeps: &[Sweep] = match self.moves {
            Moves::Straight => &[Self::sweep::<2>, Self::sweep::<6>],
            Moves::Octile | Moves::King => {
                &[Self::sweep::<1>, Self::sweep::<3>, Self::sweep::<5>, Self::sweep::<7>]
            }
        };
        sweeps.iter().for_each(|sweep| sweep(self, from, runs, found));
    }

    /// Goes along a main heading, and looks along its branches, each no farther than the one before.
    /// The heading is a constant, since this is most of the time that an index takes to build.
    fn sweep<const HEADING: Heading>(
        &self,
        mut at: Position,
        runs: [u32; 8],
        found: &mut Vec<u32>,
    ) {
        let kind = if HEADING.is_multiple_of(2) { Moves::Straight } else { Moves::Octile };
        let Some([left, right]) = kind.branches(HEADING) else { return };
        let mut limits = [runs[left], runs[right]];
        while self.floor.can_step(at, HEADING, self.moves) {
            at = ahead(at, HEADING, 1);
            if !self.plain.has(at) {
                return found.extend(self.number(at));
            }
            limits =
                [self.look(at, left, limits[0], found), self.look(at, right, limits[1], found)];
        }
    }

    /// Adds the corner that lies within a limit, if one does, and gives the next limit.
    #[inline(always)]
    fn look(&self, at: Position, heading: Heading, limit: u32, found: &mut Vec<u32>) -> u32 {
        let run = self.plain.run(at, heading, limit);
        if run < limit {
            found.extend(self.number(ahead(at, heading, run + 1)));
        }
        run.min(limit)
    }

    /// Whether the route along [`Moves::legs`] is free.
    pub fn is_direct(&self, from: Position, to: Position) -> bool {
        let [(main, steps), (branch, rest)] = self.moves.legs(from, to);
        let can_step = |step| self.floor.can_step(ahead(from, main, step), main, self.moves);
        (0..steps).all(can_step) && self.floor.run(ahead(from, main, steps), branch, rest) >= rest
    }
}
