use super::{
    Algorithm, Carver, Difficulty, Recipe, aldous_broder, backtracker, binary_tree, braid, check,
    contest, division, eller, field, growing_tree, hunt_and_kill, kruskal, mask, prim, rooms,
    sidewinder, wilson,
};
use crate::{
    error::Error,
    grid::{
        Grid,
        bits::Bits,
        layout::{AnyGrid, Layout, with_grid},
        position::{Direction, Position},
    },
    maze::{
        Maze, Unit, bitmap::Bitmap, board::Board, ends::Placement, flood::Flood, widen::wide_size,
    },
    observer::{Flow, Observer, Reporter},
    rng::{Rng, Stream},
};

const CANDIDATES: u64 = 15;
const CHECKED: &str = "the recipe was checked";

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
        check::options(&recipe, &layout, cells.is_some())?;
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
            let blank = generator.blank_map()?;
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

    /// The grid that is carved.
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

    /// The width and the height of each maze, in its own unit.
    pub fn size(&self) -> [u32; 2] {
        let cells = [self.layout.width(), self.layout.height()];
        self.corridor().and_then(|corridor| wide_size(cells, corridor).ok()).unwrap_or(cells)
    }

    /// The width of a corridor, if the maze is turned into tiles.
    fn corridor(&self) -> Option<u32> {
        self.recipe.corridor.or(self.recipe.rooms.map(|_| 1))
    }

    /// A map whose floor is what is floor in every maze of the sequence.
    fn blank_map(&self) -> Result<Maze, Error> {
        let blank = self.blank();
        match self.corridor() {
            Some(corridor) => blank.widened(corridor),
            None if self.recipe.field.is_some() => {
                Maze::from_floor(Bitmap::from_fn(blank.width(), blank.height(), |_| true)?)
            }
            None => Ok(blank),
        }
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
        let rng = |stream| Rng::new(recipe.seed, index, candidate, stream);
        if let Some(kind) = recipe.field {
            let field = field::make(kind, recipe, self.layout, index, rng(Stream::Field));
            return Flow::Continue(field.and_then(|maze| self.with_moves(maze)).expect(CHECKED));
        }
        let mut maze = self.blank();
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
        let rooms = recipe.rooms.map(|count| rooms::open(&mut maze, count, rng(Stream::Rooms)));
        if recipe.braid > 0.0 {
            with_grid!(self.layout, grid => braid::carve(self.carver(grid, &mut maze, rng(Stream::Braid), observer), recipe.braid))?;
        }
        if recipe.contest {
            contest::make_legal(&mut maze, rng(Stream::Contest), observer)?;
        }
        maze.is_tree = recipe.braid == 0.0 && !recipe.contest && rooms.is_none();
        Flow::Continue(self.finish(maze, rooms, index).expect(CHECKED))
    }

    /// Gives carved cells their ends and doors, and turns them into tiles if the recipe says so.
    fn finish(&self, mut maze: Maze, rooms: Option<Bitmap>, index: u64) -> Result<Maze, Error> {
        let Recipe { ref placement, seed, doors, .. } = self.recipe;
        let pitch = self.corridor().map(|corridor| corridor + 1);
        let in_cells = pitch.map(|pitch| {
            let cell = |at: &Position| Position::new(at.x / pitch, at.y / pitch);
            Placement {
                start: placement.start.as_ref().map(cell),
                goals: placement.goals.iter().map(cell).collect(),
                ..*placement
            }
        });
        maze.place_nth(in_cells.as_ref().unwrap_or(placement), seed, index)?;
        if doors {
            maze.open_doors();
        }
        let Some(corridor) = self.corridor() else { return Ok(maze) };
        let is_in_room = |post: Position| {
            let above = post.step(Direction::Up).step(Direction::Left);
            rooms.as_ref().is_some_and(|rooms| rooms.get(post) && rooms.get(above))
        };
        let mut tiles = maze.widened_with(corridor, is_in_room)?;
        tiles.place(&Placement { ends: None, ..placement.clone() }, seed)?;
        self.with_moves(tiles)
    }

    fn with_moves(&self, mut tiles: Maze) -> Result<Maze, Error> {
        tiles.set_moves(self.recipe.moves).map(|()| tiles)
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
