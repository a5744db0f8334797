use super::{
    best_first::{BestFirst, Strategy},
    ground::with_ground,
    moves::{Moves, ONE},
};
use crate::{
    error::Error,
    grid::{
        bits::Bits,
        layout::{Layout, with_woven_grid},
        position::Position,
    },
    maze::Maze,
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
    moves: Moves,
    search: BestFirst,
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
        let search = with_ground!(self, ground => {
            let (grid, strategy) = (ground.board.grid, Strategy { rank: |_, weight| weight, why: "" });
            let mut search = BestFirst::new(grid);
            if !origins.is_empty() {
                _ = search.run(ground, &origins, strategy, |_| false, &mut Reporter::new(grid, &mut ()));
            }
            search
        });
        Ok(Distances {
            layout: self.layout,
            tunnels: self.tunnels.clone(),
            moves: self.moves(),
            search,
        })
    }
}

impl Distances {
    /// The cost to a place; `None` for a wall, or one that cannot be reached.
    #[inline]
    pub fn get(&self, at: impl Into<Position>) -> Option<f64> {
        let at = Some(at.into()).filter(|&at| self.layout.contains(at))?;
        let weight = self.search.weight(self.layout.cell(at))?;
        Some(if self.moves == Moves::Octile {
            weight as f64 / ONE as f64
        } else {
            (weight / ONE) as f64
        })
    }

    /// The next place on the way back to the nearest origin; `None` at an origin, or without a way.
    pub fn toward(&self, at: impl Into<Position>) -> Option<Position> {
        let cell = self.layout.cell(Some(at.into()).filter(|&at| self.layout.contains(at))?);
        with_woven_grid!(self.layout, self.tunnels.as_ref(), grid => self.search.before(grid, cell))
            .map(|cell| self.layout.position(cell))
    }
}
