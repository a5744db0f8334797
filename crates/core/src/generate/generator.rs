use super::{
    Algorithm, Carver, Difficulty, Recipe, aldous_broder, backtracker, binary_tree, braid, contest,
    division, eller, growing_tree, hunt_and_kill, kruskal, mask, prim, sidewinder, wilson,
};
use crate::{
    error::Error,
    grid::{
        Grid,
        bits::Bits,
        layout::{AnyGrid, Layout, Shape, with_grid},
    },
    maze::{Maze, Unit, board::Board, flood::Flood},
    observer::{Flow, Observer, Reporter},
    rng::{Rng, Stream},
};

const CANDIDATES: u64 = 15;

/// A random walk needs the square of a maze's length in steps to cross it.
const LONGEST_RANDOM_WALK: u64 = 250_000;

/// A [`Recipe`] that has been checked, ready to make any maze of its sequence, on any thread.
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    layout: Layout,
    /// The cells under the mask, if there is one.
    outline: Option<Bits>,
    cell_count: u64,
    mask_pieces: u64,
}

impl Generator {
    /// Checks a recipe, and fits its mask to the grid.
    pub fn new(recipe: Recipe) -> Result<Self, Error> {
        let layout = Layout::new(recipe.shape, recipe.width, recipe.height)?;
        let cells = recipe.mask.as_ref().map(|mask| mask::cells_under(mask, &layout));
        Self::within(recipe, layout, cells)
    }

    /// Uses only the given cells, if any are given.
    pub(super) fn within(
        recipe: Recipe,
        layout: Layout,
        cells: Option<Bits>,
    ) -> Result<Self, Error> {
        check_options(&recipe, &layout, cells.is_some())?;
        let mut generator =
            Self { layout, outline: None, cell_count: layout.cell_count(), mask_pieces: 1, recipe };
        let length = generator.fit_mask(cells)?.max(layout.width().max(layout.height()).into());
        let algorithm = generator.recipe.algorithm;
        if matches!(algorithm, Algorithm::Wilson | Algorithm::AldousBroder)
            && length > LONGEST_RANDOM_WALK
        {
            return Err(Error::TooThin {
                algorithm: algorithm.name(),
                length,
                limit: LONGEST_RANDOM_WALK,
            });
        }
        let placement = &generator.recipe.placement;
        if placement.start.is_some() || !placement.goals.is_empty() {
            let blank = generator.blank();
            placement
                .start
                .iter()
                .chain(&placement.goals)
                .try_for_each(|&end| blank.check(end).map(drop))?;
        }
        Ok(generator)
    }

    /// Keeps the largest piece of the mask, and gives that piece's length.
    fn fit_mask(&mut self, cells: Option<Bits>) -> Result<u64, Error> {
        let Some(cells) = cells else { return Ok(0) };
        let passages = self.layout.edges_among(&cells);
        with_grid!(self.layout, grid => {
            let board = Board { grid, cells: &cells, passages: &passages };
            let (piece, pieces) = board.largest_piece();
            let first = piece.ones().next().ok_or(Error::EmptyMask)?;
            (self.cell_count, self.mask_pieces, self.outline) = (piece.count(), pieces, Some(piece));
            Ok(Flood::new(board).farthest(grid.position(first)).1)
        })
    }

    /// The recipe that this generator follows.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The shape and size of each maze.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The number of cells in each maze.
    pub fn cell_count(&self) -> u64 {
        self.cell_count
    }

    /// How many separate pieces the mask has at this size. All but the largest are left out.
    pub fn mask_pieces(&self) -> u64 {
        self.mask_pieces
    }

    /// The maze with this index in the seed's sequence.
    pub fn maze(&self, index: u64) -> Maze {
        self.maze_observed(index, &mut ()).expect("only an observer can stop a generator")
    }

    /// Like [`Generator::maze`], reporting each step; `None` if the observer stops it.
    pub fn maze_observed(&self, index: u64, observer: &mut impl Observer) -> Option<Maze> {
        self.candidate(index, self.chosen_candidate(index), observer).continue_value()
    }

    /// Which candidate has the recipe's difficulty.
    pub(crate) fn chosen_candidate(&self, index: u64) -> u64 {
        let Some(difficulty) = self.recipe.difficulty else { return 0 };
        let measure =
            |candidate| self.candidate(index, candidate, &mut ()).continue_value()?.difficulty();
        let mut ranked: Vec<_> =
            (0..CANDIDATES).map(|candidate| (measure(candidate), candidate)).collect();
        ranked.sort_unstable();
        let rank = match difficulty {
            Difficulty::Easy => 0,
            Difficulty::Medium => ranked.len() / 2,
            Difficulty::Hard => ranked.len() - 1,
        };
        ranked[rank].1
    }

    fn blank(&self) -> Maze {
        let cells = self.outline.clone().unwrap_or_else(|| self.layout.all_cells());
        Maze::assemble(self.layout, Unit::Cell, cells, self.layout.no_edges())
    }

    pub(crate) fn candidate(
        &self,
        index: u64,
        candidate: u64,
        observer: &mut impl Observer,
    ) -> Flow<Maze> {
        let recipe = &self.recipe;
        let mut maze = self.blank();
        let rng = |stream| Rng::new(recipe.seed, index, candidate, stream);
        let walls = rng(Stream::Walls);
        macro_rules! in_rows {
            ($carve:path) => {{
                let AnyGrid::Square(grid) = self.layout.grid else {
                    unreachable!("the shape was checked with the recipe")
                };
                $carve(self.carver(grid, &mut maze, walls, observer))
            }};
        }
        macro_rules! on_any_grid {
            ($carve:path $(, $more:expr)?) => {
                with_grid!(self.layout, grid => $carve(self.carver(grid, &mut maze, walls, observer) $(, $more)?))
            };
        }
        match recipe.algorithm {
            Algorithm::BinaryTree => in_rows!(binary_tree::carve),
            Algorithm::Sidewinder => in_rows!(sidewinder::carve),
            Algorithm::Eller => in_rows!(eller::carve),
            Algorithm::Division => in_rows!(division::carve),
            Algorithm::Backtracker => on_any_grid!(backtracker::carve),
            Algorithm::HuntAndKill => on_any_grid!(hunt_and_kill::carve),
            Algorithm::Prim => on_any_grid!(prim::carve),
            Algorithm::Kruskal => on_any_grid!(kruskal::carve),
            Algorithm::Wilson => on_any_grid!(wilson::carve),
            Algorithm::AldousBroder => on_any_grid!(aldous_broder::carve),
            Algorithm::GrowingTree => on_any_grid!(growing_tree::carve, recipe.mix),
        }?;
        if recipe.braid > 0.0 {
            with_grid!(self.layout, grid => braid::carve(self.carver(grid, &mut maze, rng(Stream::Braid), observer), recipe.braid))?;
        }
        if recipe.contest {
            contest::make_legal(&mut maze, rng(Stream::Contest), observer)?;
        }
        maze.is_tree = recipe.braid == 0.0 && !recipe.contest;
        maze.place_nth(&recipe.placement, recipe.seed, index)
            .expect("the ends were checked with the recipe");
        Flow::Continue(maze)
    }

    fn carver<'a, G: Grid, O: Observer>(
        &self,
        grid: G,
        maze: &'a mut Maze,
        rng: Rng,
        observer: &'a mut O,
    ) -> Carver<'a, G, O> {
        Carver {
            grid,
            width: self.layout.width() as usize,
            height: self.layout.height() as usize,
            cells: &maze.cells,
            cell_count: self.cell_count,
            passages: &mut maze.passages,
            rng,
            report: Reporter::new(grid, observer),
        }
    }
}

fn check_options(recipe: &Recipe, layout: &Layout, is_masked: bool) -> Result<(), Error> {
    for (name, value) in [("braid", recipe.braid), ("mix", recipe.mix)] {
        if !(0.0..=1.0).contains(&value) {
            return Err(Error::NotAShare { name, value });
        }
    }
    if recipe.contest {
        contest::check(recipe, is_masked)?;
    }
    let algorithm = recipe.algorithm;
    if algorithm.needs_rows() && (recipe.shape != Shape::Square || is_masked) {
        let what = if is_masked { "a mask" } else { "another shape" };
        let usable: Vec<_> = Algorithm::ALL
            .iter()
            .filter(|other| !other.needs_rows())
            .map(|other| other.name())
            .collect();
        return Err(Error::NeedsRows {
            algorithm: algorithm.name(),
            what,
            usable: usable.join(", "),
        });
    }
    if algorithm == Algorithm::Kruskal
        && u32::try_from(with_grid!(layout, grid => grid.edges())).is_err()
    {
        return Err(Error::Unsupported(
            "kruskal numbers walls in 32 bits, and this maze has too many; use another algorithm",
        ));
    }
    Ok(())
}
