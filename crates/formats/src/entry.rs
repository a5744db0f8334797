use std::fmt;

use serde::{Deserialize, Serialize};
use wallhug_core::{Algorithm, Direction, Maze, Path, Placement, Recipe, Shape};

/// A maze, with what a file may keep beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The maze.
    pub maze: Maze,
    /// A path to draw or store.
    pub route: Option<Path>,
    /// The options that made it.
    pub origin: Option<Origin>,
}

impl From<Maze> for Entry {
    fn from(maze: Maze) -> Self {
        Self { maze, route: None, origin: None }
    }
}

impl Entry {
    /// Adds a shortest route, if there is one.
    #[must_use]
    pub fn solved(self) -> Self {
        Self { route: self.maze.shortest_route(), ..self }
    }

    /// The origin, unless it came from a file in which the maze has been edited since.
    pub(crate) fn true_origin(&self) -> Option<&Origin> {
        self.origin.as_ref().filter(|origin| origin.is_trusted || origin.gives(&self.maze))
    }
}

/// The options that made a maze. It prints as the command's arguments, quoted for a POSIX shell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    /// `--seed`.
    pub seed: u64,
    /// `--index`.
    pub index: u64,
    /// The other options, which all mazes of a sequence share.
    #[serde(flatten)]
    options: std::sync::Arc<Options>,
    /// Checking would double the work of generating, so only what a file claims is checked.
    #[serde(skip)]
    is_trusted: bool,
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, self.index, &self.options) == (other.seed, other.index, &other.options)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Options {
    size: String,
    algorithm: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    braid: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mix: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mask: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ends: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    goals: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<String>,
}

impl Origin {
    /// Describes a recipe. A recipe holds its mask's pixels, so the file's name comes separately.
    /// Its folders are left out, since files get shared.
    pub fn new(recipe: &Recipe, mask_file: Option<&str>) -> Self {
        let Recipe { width, height, shape, placement, .. } = recipe;
        let options = Options {
            size: if width == height { width.to_string() } else { format!("{width}x{height}") },
            algorithm: recipe.algorithm.to_string(),
            shape: (*shape != Shape::Square).then(|| shape.to_string()),
            braid: Some(recipe.braid).filter(|&braid| braid > 0.0),
            mix: Some(recipe.mix).filter(|_| recipe.algorithm == Algorithm::GrowingTree),
            mask: mask_file.map(|path| file_name(path).into()),
            difficulty: recipe.difficulty.map(|difficulty| difficulty.to_string()),
            ends: placement.ends.map(|ends| ends.to_string()),
            start: placement.start.map(Into::into),
            goals: placement.goals.iter().map(|&goal| goal.into()).collect(),
            facing: placement.facing.map(|facing| facing.to_string()),
        };
        Self { seed: recipe.seed, index: recipe.index, options: options.into(), is_trusted: true }
    }

    fn gives(&self, maze: &Maze) -> bool {
        let is_whole = maze.cell_count() == maze.layout().cell_count();
        (is_whole || self.options.mask.is_some())
            && self.recipe().is_some_and(|recipe| recipe.gives(maze))
    }

    /// The recipe without its mask, if every option is one that this release knows.
    fn recipe(&self) -> Option<Recipe> {
        fn parse<T: std::str::FromStr>(name: &Option<String>) -> Option<Option<T>> {
            name.as_deref().map(str::parse).transpose().ok()
        }
        let options = &*self.options;
        let (width, height) =
            options.size.split_once('x').unwrap_or((&options.size, &options.size));
        let mut recipe = Recipe::new(width.parse().ok()?, height.parse().ok()?);
        recipe.algorithm = options.algorithm.parse().ok()?;
        recipe.shape = parse(&options.shape)?.unwrap_or(recipe.shape);
        recipe.braid = options.braid.unwrap_or(recipe.braid);
        recipe.mix = options.mix.unwrap_or(recipe.mix);
        recipe.difficulty = parse(&options.difficulty)?;
        recipe.placement = Placement {
            ends: parse(&options.ends)?,
            start: options.start.map(Into::into),
            goals: options.goals.iter().map(|&goal| goal.into()).collect(),
            facing: parse(&options.facing)?,
        };
        Some(recipe.seed(self.seed).index(self.index))
    }

    /// The options for the same walls with other ends. Under a difficulty there are none, since
    /// the ends take part in choosing the walls.
    pub(crate) fn with_ends_of(self, maze: &Maze) -> Option<Self> {
        let options = Options {
            ends: None,
            start: Some(maze.start().into()),
            goals: maze.goals().iter().map(|&goal| goal.into()).collect(),
            facing: (maze.facing() != Direction::Up).then(|| maze.facing().to_string()),
            ..Options::clone(&self.options)
        };
        options.difficulty.is_none().then(|| Self { options: options.into(), ..self })
    }

    /// The command's arguments, with a word that is already quoted for the mask's file.
    pub fn arguments<'a>(&'a self, mask: Option<&'a str>) -> impl fmt::Display + 'a {
        fmt::from_fn(move |f| self.write_arguments(mask, f))
    }

    fn write_arguments(&self, mask: Option<&str>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = &*self.options;
        let quoted = |text: &Option<String>| text.as_deref().map(quote);
        let number = |number: Option<f64>| number.map(|number| number.to_string());
        let position = |[x, y]: [u32; 2]| format!("{x},{y}");
        write!(f, "--size {} --algorithm {}", quote(&options.size), quote(&options.algorithm))?;
        let rest = [
            ("seed", Some(self.seed.to_string())),
            ("index", (self.index > 0).then(|| self.index.to_string())),
            ("shape", quoted(&options.shape)),
            ("braid", number(options.braid)),
            ("mix", number(options.mix)),
            ("mask", mask.map(Into::into)),
            ("difficulty", quoted(&options.difficulty)),
            ("ends", quoted(&options.ends)),
            ("facing", quoted(&options.facing)),
            ("start", options.start.map(position)),
        ];
        let goals = options.goals.iter().map(|&goal| ("goal", Some(position(goal))));
        rest.into_iter().chain(goals).try_for_each(|(name, value)| match value {
            Some(value) => write!(f, " --{name} {value}"),
            None => Ok(()),
        })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mask = self.options.mask.as_deref().map(file_name).map(quote);
        self.write_arguments(mask.as_deref(), f)
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or(path)
}

fn quote(text: &str) -> String {
    shlex::try_quote(text).unwrap_or_default().into_owned()
}
