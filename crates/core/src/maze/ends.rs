//! Where the start and the goals go.

use crate::{
    error::Error,
    grid::{
        layout::Shape,
        position::{Direction, Point, Position},
    },
    maze::{Maze, Unit, board::with_board, flood::Flood},
    named_enum,
    rng::{Rng, Stream},
};

named_enum! {
    /// A rule that places the start and the goals.
    pub enum Ends {
        /// From the top left to the bottom right.
        Corners = "corners",
        /// From the bottom left to the central 1, 2 or 4 cells, as in a micromouse contest.
        Contest = "contest",
        /// The two places farthest apart; where there are loops, a pair close to that.
        Farthest = "farthest",
        /// Two different places chosen by the seed, with a route between them where there can be.
        Random = "random",
    }
}

/// Changes to a maze's ends. Whatever is not given stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct Placement {
    /// A rule for both ends.
    pub ends: Option<Ends>,
    /// An exact start, which overrides the rule.
    pub start: Option<Position>,
    /// Exact goals, which override the rule.
    pub goals: Vec<Position>,
    /// The way a walker faces at the start.
    pub facing: Option<Direction>,
}

impl Placement {
    /// Whether both ends are settled, whatever the maze had before.
    pub fn is_complete(&self) -> bool {
        self.ends.is_some() || (self.start.is_some() && !self.goals.is_empty())
    }
}

impl Maze {
    /// Moves the ends. The seed matters only to [`Ends::Random`].
    pub fn place(&mut self, placement: &Placement, seed: u64) -> Result<(), Error> {
        self.place_nth(placement, seed, 0)
    }

    pub(crate) fn place_nth(
        &mut self,
        placement: &Placement,
        seed: u64,
        index: u64,
    ) -> Result<(), Error> {
        let old_start = self.start;
        if let Some(ends) = placement.ends {
            (self.start, self.goals) = match ends {
                Ends::Corners => self.corner_ends(),
                Ends::Contest => self.contest_ends(),
                Ends::Farthest => self.farthest_ends(placement)?,
                Ends::Random => self.random_ends(Rng::new(seed, index, 0, Stream::Ends)),
            };
        }
        if let Some(start) = placement.start {
            self.set_start(start)?;
        }
        if !placement.goals.is_empty() {
            self.set_goals(placement.goals.iter().copied())?;
        }
        self.facing = placement.facing.or(self.facing.filter(|_| self.start == old_start));
        Ok(())
    }

    pub(crate) fn corner_ends(&self) -> (Position, Vec<Position>) {
        (self.nearest_corner(0, 0), vec![self.nearest_corner(1, 1)])
    }

    fn contest_ends(&self) -> (Position, Vec<Position>) {
        if let Some(cells) = (self.unit == Unit::Tile).then(|| self.lattice()).flatten() {
            let (start, goals) = cells.contest_ends();
            return (
                Unit::Cell.to_tile(start),
                goals.into_iter().map(|goal| Unit::Cell.to_tile(goal)).collect(),
            );
        }
        let middle = |len: u32| match self.layout.shape() {
            Shape::Circle => 0..=0,
            _ => (len - 1) / 2..=len / 2,
        };
        let central = middle(self.height())
            .flat_map(|y| middle(self.width()).map(move |x| Position::new(x, y)));
        let mut goals: Vec<_> = central.filter(|&at| self.contains(at)).collect();
        if goals.is_empty() {
            let extent = self.layout.extent();
            goals.push(self.nearest(Point::new(extent.x / 2.0, extent.y / 2.0), self.cells()));
        }
        (self.nearest_corner(0, 1), goals)
    }

    /// An end that is given exactly stays, and the other goes as far from it as it can.
    fn farthest_ends(&self, placement: &Placement) -> Result<(Position, Vec<Position>), Error> {
        let farthest = |from| with_board!(self, board => Flood::new(board).farthest(from).0);
        let start = match (placement.start, placement.goals.first()) {
            (Some(start), _) => self.check(start)?,
            (None, Some(&goal)) => farthest(self.check(goal)?),
            (None, None) => farthest(self.start),
        };
        Ok((start, vec![farthest(start)]))
    }

    fn random_ends(&self, mut rng: Rng) -> (Position, Vec<Position>) {
        let (mut piece, _) = with_board!(self, board => board.largest_piece());
        let mut draw = || {
            let cell = piece.nth_one(rng.below(piece.count().max(1)))?;
            piece.clear(cell);
            Some(self.layout.position(cell))
        };
        let start = draw().unwrap_or(self.start);
        (start, vec![draw().unwrap_or(start)])
    }

    /// The cell nearest a corner, which is 0 or 1 times the maze's width and height from the origin.
    fn nearest_corner(&self, right: u32, bottom: u32) -> Position {
        let (layout, extent) = (&self.layout, self.layout.extent());
        let corner = Point::new(extent.x * f64::from(right), extent.y * f64::from(bottom));
        if layout.shape() == Shape::Circle {
            let rim =
                (0..layout.row_len(self.height() - 1)).map(|x| Position::new(x, self.height() - 1));
            let rim_is_whole = rim.clone().all(|at| self.contains(at));
            return if rim_is_whole {
                self.nearest(corner, rim)
            } else {
                self.nearest(corner, self.cells())
            };
        }
        let in_corner = Position::new((self.width() - 1) * right, (self.height() - 1) * bottom);
        if self.contains(in_corner) {
            return in_corner;
        }
        let row_ends = (0..self.height())
            .filter_map(|y| {
                self.cells.extremes(layout.cell(Position::new(0, y)), self.width() as usize)
            })
            .map(|extremes| layout.position(extremes[right as usize]));
        self.nearest(corner, row_ends)
    }

    fn nearest(&self, target: Point, candidates: impl Iterator<Item = Position>) -> Position {
        let with_distance = candidates.map(|at| (self.layout.center(at).distance(target), at));
        with_distance.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.start, |(_, at)| at)
    }
}
