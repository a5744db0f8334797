use std::sync::Arc;

use super::{Algorithm, Generator, field::Field};
use crate::{
    error::Error,
    grid::layout::{Layout, Shape},
    maze::{
        Maze,
        bitmap::Bitmap,
        ends::{Ends, Placement},
    },
    named_enum,
    terrain::moves::Moves,
};

named_enum! {
    /// Which of 15 candidate mazes to keep, ranked by [`Analysis::difficulty`](crate::Analysis::difficulty).
    pub enum Difficulty {
        /// The lowest.
        Easy = "easy",
        /// The median.
        Medium = "medium",
        /// The highest.
        Hard = "hard",
        /// Each has passages swapped to mislead a solver that heads for the goal; the most misleading.
        Expert = "expert",
    }
}

impl Difficulty {
    /// How many mazes are made, of which one is kept.
    pub const CANDIDATES: u64 = 15;
}

/// The options that describe a generated maze. The same recipe gives the same maze on every
/// platform and in every release.
///
/// ```
/// use wallhug_core::{Algorithm, Ends, Recipe, Shape};
///
/// let recipe = Recipe::new(20, 10).shape(Shape::Hex).algorithm(Algorithm::Wilson).seed(7);
/// let maze = recipe.braid(0.5).ends(Ends::Farthest).generate()?;
/// assert_eq!(maze.cell_count(), 200);
/// # Ok::<(), wallhug_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Columns of cells, or rings.
    pub width: u32,
    /// Rows of cells, or rings.
    pub height: u32,
    /// The shape of the cells.
    pub shape: Shape,
    /// The generator.
    pub algorithm: Algorithm,
    /// Names a sequence of mazes.
    pub seed: u64,
    /// Which maze of the sequence.
    pub index: u64,
    /// The share of dead ends to open.
    pub braid: f64,
    /// How often the growing tree grows from a random cell instead of the newest.
    pub mix: f64,
    /// How many of the cells are offered a tunnel, from 0 to 1. The generator uses some of those.
    pub weave: f64,
    /// The outline, scaled to fit the grid. Separate pieces are joined by bridges, and their grid
    /// loses the rows or the columns that stay empty.
    pub mask: Option<Arc<Bitmap>>,
    /// Picks among candidates, measured between the ends of `placement`.
    pub difficulty: Option<Difficulty>,
    /// Whether the maze keeps the rules of a micromouse contest, its ends included.
    pub contest: bool,
    /// An open tile map of `width` by `height` tiles, in place of a maze.
    pub field: Option<Field>,
    /// The share of a field that is wall.
    pub density: Option<f64>,
    /// The most open rooms. They make it a tile map.
    pub rooms: Option<u32>,
    /// The width of a corridor in tiles. It makes it a tile map.
    pub corridor: Option<u32>,
    /// Whether an end on the outline gets an opening in the outer wall.
    pub doors: bool,
    /// The moves on a tile map.
    pub moves: Moves,
    /// The ends, where they are not the corners.
    pub placement: Placement,
}

macro_rules! setters {
    ($($field:ident: $type:ty),+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](Self#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field: $field.into(), ..self }
        }
    )+};
}

impl Recipe {
    /// A square backtracker maze with seed 0, from corner to corner.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            shape: Shape::default(),
            algorithm: Algorithm::default(),
            seed: 0,
            index: 0,
            braid: 0.0,
            mix: 0.5,
            weave: 0.0,
            mask: None,
            difficulty: None,
            contest: false,
            field: None,
            density: None,
            rooms: None,
            corridor: None,
            doors: false,
            moves: Moves::default(),
            placement: Placement::default(),
        }
    }

    setters!(shape: Shape, algorithm: Algorithm, seed: u64, index: u64, braid: f64, mix: f64, difficulty: Difficulty, contest: bool, placement: Placement);
    setters!(weave: f64, field: Field, density: f64, rooms: u32, corridor: u32, doors: bool, moves: Moves);

    /// Sets [`mask`](Self#structfield.mask).
    #[must_use]
    pub fn mask(self, mask: Bitmap) -> Self {
        Self { mask: Some(Arc::new(mask)), ..self }
    }

    /// Sets the rule that places the ends.
    #[must_use]
    pub fn ends(mut self, ends: Ends) -> Self {
        self.placement.ends = Some(ends);
        self
    }

    /// Makes the maze. To make many, or to watch, use a [`Generator`].
    pub fn generate(&self) -> Result<Maze, Error> {
        Ok(Generator::new(self.clone())?.maze(self.index))
    }

    /// Whether the recipe makes exactly these walls and ends, once the maze's own outline takes the
    /// place of a mask. It takes as long as making the maze.
    pub fn gives(&self, maze: &Maze) -> bool {
        if self.makes_tiles() {
            let fits = Generator::new(self.clone())
                .ok()
                .filter(|it| it.size() == [maze.width(), maze.height()]);
            return fits.is_some_and(|generator| is_same(generator.maze(self.index), maze));
        }
        let outline = (maze.cell_count() < maze.layout.cell_count()).then(|| maze.cells.clone());
        let fits = |asked: Layout| {
            let is_trimmed = outline.is_some()
                && asked.shape() == maze.layout.shape()
                && (asked.width() == maze.width() || asked.height() == maze.height());
            asked == maze.layout || is_trimmed
        };
        if !Layout::new(self.shape, self.width, self.height).is_ok_and(fits)
            || (outline.is_some() && maze.analyze().components > 1)
        {
            return false;
        }
        Generator::within(self.clone(), maze.layout, outline)
            .is_ok_and(|generator| is_same(generator.maze(self.index), maze))
    }

    /// Whether its maze is a tile map, so that its exact ends count in tiles.
    pub fn makes_tiles(&self) -> bool {
        self.field.is_some() || self.rooms.is_some() || self.corridor.is_some()
    }
}

fn is_same(made: Maze, maze: &Maze) -> bool {
    made.facing() == maze.facing() && Maze { facing: maze.facing, ..made } == *maze
}
