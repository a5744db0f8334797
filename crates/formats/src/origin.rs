use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wallhug_core::{Direction, Maze, Recipe, StoredRecipe};

/// The recipe that made a maze, with the name of its mask's file in place of the mask.
#[derive(Clone, Debug)]
pub struct Origin {
    /// Names the sequence of mazes.
    pub seed: u64,
    /// Which maze of the sequence.
    pub index: u64,
    /// What all mazes of the sequence share. The seed and the index above take the place of its own.
    shared: Arc<StoredRecipe<String>>,
    /// Checking would double the work of generating, so only what a file claims is checked.
    is_trusted: bool,
}

impl Origin {
    /// Describes a recipe. A recipe holds its mask's pixels, so the file's name comes separately.
    /// Its folders are left out, since files get shared.
    pub fn new(recipe: &Recipe, mask_file: Option<&str>) -> Self {
        Self::of(StoredRecipe::new(recipe, mask_file.map(Into::into)), true)
    }

    /// Says which words the outline was made from, and in the font of which file.
    #[must_use]
    pub fn with_text(self, text: Option<String>, font: Option<String>) -> Self {
        if text.is_none() {
            return self;
        }
        let mut options = self.options();
        (options.font, options.text) = (font, text);
        Self::of(options, self.is_trusted)
    }

    fn of(mut options: StoredRecipe<String>, is_trusted: bool) -> Self {
        for path in [&mut options.mask, &mut options.font].into_iter().flatten() {
            *path = file_name(path).into();
        }
        Self { seed: options.seed, index: options.index, shared: options.into(), is_trusted }
    }

    /// The recipe's fields, as a file stores them.
    pub fn options(&self) -> StoredRecipe<String> {
        let mut options = StoredRecipe::clone(&self.shared);
        (options.seed, options.index) = (self.seed, self.index);
        options
    }

    pub(crate) fn gives(&self, maze: &Maze) -> bool {
        if self.is_trusted {
            return true;
        }
        let is_whole = maze.cell_count() == maze.layout().cell_count();
        (is_whole || self.shared.mask.is_some() || self.shared.text.is_some())
            && self.options().recipe().gives(maze)
    }

    /// The options for the same walls with other ends. Under a difficulty there are none, since
    /// the ends take part in choosing the walls, and a contest allows no others.
    pub fn with_ends_of(self, maze: &Maze) -> Option<Self> {
        let mut options = self.options();
        (options.ends, options.start, options.goals) =
            (None, Some(maze.start()), maze.goals().into());
        options.facing = Some(maze.facing()).filter(|&facing| facing != Direction::Up);
        (options.difficulty.is_none() && !options.contest)
            .then(|| Self::of(options, self.is_trusted))
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        self.options() == other.options()
    }
}

impl Serialize for Origin {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.options().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Origin {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::of(StoredRecipe::deserialize(from)?, false))
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or(path)
}
