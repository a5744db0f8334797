use super::{
    Algorithm, Carver, Difficulty, Recipe, aldous_broder, backtracker, binary_tree, braid, check,
    contest, division, eller, field, growing_tree, hunt_and_kill, kruskal, mask, mislead, prim,
    rooms, sidewinder, weave, wilson,
};
use crate::{
    error::Error,
    grid::{
        Grid,
        bits::Bits,
        layout::{AnyGrid, Layout, with_grid, with_woven_grid},
        position::{Direction, Position},
    },
    maze::{
        Maze, Unit,
        bitmap::Bitmap,
        board::{Board, with_board},
        ends::Placement,
        flood::Flood,
        widen::wide_size,
    },
    observer::{Flow, Observer, Reporter},
    rng::{Rng, Stream},
};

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
    /// An index whose candidates have been ranked, and the one that was chosen.
    chosen: Option<(u64, u64)>,
}

/// How hard one candidate for a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(Option<(usize, u64)>);

impl Generator {
    /// Checks a recipe, and fits its mask to the grid.
    pub fn new(recipe: Recipe) -> Result<Self, Error> {
        let layout = Layout::new(recipe.shape, recipe.width, recipe.height)?;
        match recipe.mask.as_ref().map(|mask| mask::fit(mask, layout)).transpose()? {
            Some((layout, cells)) => Self::within(recipe, layout, Some(cells)),
            None => Self::within(recipe, layout, None),
        }
    }

    /// Uses only the given cells, if any are given. They must be connected.
    pub(super) fn within(
        recipe: Recipe,
        layout: Layout,
        cells: Option<Bits>,
    ) -> Result<Self, Error> {
        check::options(&recipe, &layout, cells.is_some())?;
        let cell_count = cells.as_ref().map_or(layout.cell_count(), Bits::count);
        let generator = Self { layout, outline: cells, cell_count, recipe, chosen: None };
        let algorithm = generator.recipe.algorithm;
        if matches!(algorithm, Algorithm::Wilson | Algorithm::AldousBroder)
            && let length =
                generator.outline_length().max(layout.width().max(layout.height()).into())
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

    /// The steps from the outline's first cell to its farthest.
    fn outline_length(&self) -> u64 {
        let Some(cells) = &self.outline else { return 0 };
        let passages = self.layout.edges_among(cells);
        with_grid!(self.layout, grid => {
            let mut flood = Flood::new(Board { grid, cells, passages: &passages });
            cells.ones().next().map_or(0, |first| flood.farthest(grid.position(first)).1)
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

    /// The maze with this index in the seed's sequence.
    pub fn maze(&self, index: u64) -> Maze {
        self.maze_observed(index, &mut ()).expect("only an observer can stop a generator")
    }

    /// Like [`Generator::maze`], reporting each step; `None` if the observer stops it.
    pub fn maze_observed(&self, index: u64, observer: &mut impl Observer) -> Option<Maze> {
        self.candidate(index, self.chosen_candidate(index), observer).continue_value()
    }

    /// Makes and measures one of the [candidates](Difficulty::CANDIDATES) for a maze.
    pub fn merit(&self, index: u64, candidate: u64) -> Merit {
        let maze = self.candidate(index, candidate, &mut ()).continue_value();
        Merit(maze.and_then(|maze| match self.recipe.difficulty? {
            Difficulty::Expert => Some(with_board!(maze, board => mislead::merit(board, &maze))),
            Difficulty::Easy | Difficulty::Medium | Difficulty::Hard => {
                Some((0, maze.difficulty()?))
            }
        }))
    }

    /// Takes the merits of all the candidates for a maze, in order, so as not to work them out again.
    #[must_use]
    pub fn with_merits(self, index: u64, merits: impl IntoIterator<Item = Merit>) -> Self {
        Self { chosen: Some((index, self.choose(merits))), ..self }
    }

    /// Which candidate has the recipe's difficulty.
    pub(crate) fn chosen_candidate(&self, index: u64) -> u64 {
        match self.chosen {
            Some((known, candidate)) if known == index => candidate,
            _ => self.choose((0..Difficulty::CANDIDATES).map(|it| self.merit(index, it))),
        }
    }

    fn choose(&self, merits: impl IntoIterator<Item = Merit>) -> u64 {
        let Some(difficulty) = self.recipe.difficulty else { return 0 };
        let mut ranked: Vec<_> = merits.into_iter().zip(0..).collect();
        ranked.sort_unstable();
        let chosen = match difficulty {
            Difficulty::Easy => ranked.first(),
            Difficulty::Medium => ranked.get(ranked.len() / 2),
            Difficulty::Hard | Difficulty::Expert => ranked.last(),
        };
        chosen.map_or(0, |&(_, candidate)| candidate)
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
        let mut tunnels = match self.layout.grid {
            AnyGrid::Square(grid) if recipe.weave > 0.0 => {
                Some(weave::offer(grid, &maze.cells, recipe.weave, rng(Stream::Weave)))
            }
            _ => None,
        };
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
                with_woven_grid!(self.layout, tunnels.as_ref(), grid => $carve(self.carver(grid, &mut maze, walls, observer) $(, $more)?))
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
        if let Some(grid) = self.layout.weave(tunnels.as_ref()) {
            tunnels =
                weave::keep_crossed(self.carver(grid, &mut maze, rng(Stream::Weave), observer))?;
        }
        let rooms = recipe.rooms.map(|count| rooms::open(&mut maze, count, rng(Stream::Rooms)));
        if recipe.braid > 0.0 {
            with_woven_grid!(self.layout, tunnels.as_ref(), grid => braid::carve(self.carver(grid, &mut maze, rng(Stream::Braid), observer), recipe.braid))?;
        }
        if recipe.contest {
            contest::make_legal(&mut maze, rng(Stream::Contest), observer)?;
        }
        maze.is_tree = recipe.braid == 0.0 && !recipe.contest && rooms.is_none();
        maze.tunnels.clone_from(&tunnels);
        self.place_ends(&mut maze, index).expect(CHECKED);
        if recipe.difficulty == Some(Difficulty::Expert) {
            with_woven_grid!(self.layout, tunnels.as_ref(), grid => {
                let ends = mislead::Ends::of(grid, &maze);
                mislead::carve(self.carver(grid, &mut maze, rng(Stream::Expert), observer), &ends)
            })?;
        }
        Flow::Continue(self.finish(maze, rooms).expect(CHECKED))
    }

    fn place_ends(&self, maze: &mut Maze, index: u64) -> Result<(), Error> {
        let Recipe { ref placement, seed, .. } = self.recipe;
        let pitch = self.corridor().map(|corridor| corridor + 1);
        let in_cells = pitch.map(|pitch| {
            let cell = |at: &Position| Position::new(at.x / pitch, at.y / pitch);
            Placement {
                start: placement.start.as_ref().map(cell),
                goals: placement.goals.iter().map(cell).collect(),
                ..*placement
            }
        });
        maze.place_nth(in_cells.as_ref().unwrap_or(placement), seed, index)
    }

    /// Gives carved cells their doors, and turns them into tiles if the recipe says so.
    fn finish(&self, mut maze: Maze, rooms: Option<Bitmap>) -> Result<Maze, Error> {
        let Recipe { ref placement, seed, doors, .. } = self.recipe;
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
