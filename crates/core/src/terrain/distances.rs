use super::{
    best_first::{BestFirst, Strategy},
    ground::with_ground,
    moves::{Moves, ONE},
};
use crate::{
    error::Error,
    grid::{
        Grid,
        bits::Bits,
        layout::{Layout, with_woven_grid},
        position::Position,
    },
    maze::{Maze, board::with_board, flood::Flood, search::Visits},
    observer::Reporter,
};

/// The cost from the nearest of some places to every other, and the way back.
///
/// ```
/// use wallhug_core::Recipe;
///
/// let maze = Recipe::new(5, 1).generate()?;
/// let field = maze.distances([(0, 0), (4, 0)])?;
/// assert_eq!((field.get((3, 0)), field.toward((3, 0))), (Some(1.0), Some((4, 0).into())));
/// # Ok::<(), wallhug_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distances {
    layout: Layout,
    tunnels: Option<Bits>,
    search: Search,
}

#[derive(Clone, Debug)]
enum Search {
    /// Where every move costs 1: one more than each cell's steps, and the ways back.
    Even(Vec<u32>, Visits),
    Weighted(Moves, BestFirst),
}

impl Maze {
    /// A distance field from any places, by the maze's moves and costs.
    pub fn distances(
        &self,
        from: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Result<Distances, Error> {
        let cell = |at: Position| Ok(self.layout.cell(self.check(at)?));
        let origins =
            from.into_iter().map(|at| cell(at.into())).collect::<Result<Vec<_>, Error>>()?;
        let search = match self.has_terrain() && !origins.is_empty() {
            false => with_board!(self, board => {
                let (mut steps, mut flood) = (vec![0; board.grid.slots()], Flood::new(board));
                flood.cover(origins, |cell, distance| steps[cell] = distance + 1);
                Search::Even(steps, flood.visits)
            }),
            true => with_ground!(self, ground => {
                let (grid, strategy) = (ground.board.grid, Strategy { rank: |_, weight| weight, why: "" });
                let mut search = BestFirst::new(grid);
                _ = search.run(ground, &origins, strategy, |_| false, &mut Reporter::new(grid, &mut ()));
                Search::Weighted(self.moves(), search)
            }),
        };
        Ok(Distances { layout: self.layout, tunnels: self.tunnels.clone(), search })
    }
}

impl Distances {
    /// The cost to a place; `None` for a wall, or one that cannot be reached.
    #[inline]
    pub fn get(&self, at: impl Into<Position>) -> Option<f64> {
        let at = Some(at.into()).filter(|&at| self.layout.contains(at))?;
        Some(self.of_cell(self.layout.cell(at))).filter(|cost| cost.is_finite())
    }

    /// The same for each place of a row, with infinity in place of `None`.
    pub fn row(&self, y: u32) -> impl Iterator<Item = f64> {
        let first = (y < self.layout.height()).then(|| self.layout.cell(Position::new(0, y)));
        first
            .map_or(0..0, |first| first..first + self.layout.row_len(y) as usize)
            .map(|cell| self.of_cell(cell))
    }

    #[inline(always)]
    fn of_cell(&self, cell: usize) -> f64 {
        match &self.search {
            // Whether a tile is wall is a coin toss, and dividing by its 0 needs no branch.
            Search::Even(steps, _) => {
                (f64::from(steps[cell]) - 1.0).abs() / f64::from(steps[cell].min(1))
            }
            Search::Weighted(moves, search) => match (search.weight(cell), moves) {
                (None, _) => f64::INFINITY,
                (Some(weight), Moves::Octile) => weight as f64 / ONE as f64,
                (Some(weight), Moves::Straight | Moves::King) => (weight / ONE) as f64,
            },
        }
    }

    /// The next place on the way back to the nearest origin; `None` at an origin, or without a way.
    pub fn toward(&self, at: impl Into<Position>) -> Option<Position> {
        let cell = self.layout.cell(Some(at.into()).filter(|&at| self.get(at).is_some())?);
        let before = with_woven_grid!(self.layout, self.tunnels.as_ref(), grid => match &self.search {
            Search::Even(_, visits) => visits.back(cell).map(|side| grid.neighbor(cell, side)),
            Search::Weighted(_, search) => search.before(grid, cell),
        });
        Some(self.layout.position(before?))
    }
}
