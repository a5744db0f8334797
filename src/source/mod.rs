//! Where mazes come from: files, standard input, or options.

mod cycle;
mod files;
mod inputs;
mod loaded;
mod name;
mod sequence;

use std::{fmt::Write, hash::BuildHasher, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use wallhug_core::{Ends, Placement};
use wallhug_formats::ReadOptions;

pub use self::{
    cycle::{Cycle, Held},
    files::{Files, bytes},
    inputs::Inputs,
    loaded::Loaded,
    name::Name,
    sequence::Sequence,
};
use crate::{
    options::{InputOptions, MazeOptions, TextOptions},
    report::{self, quoted},
    system,
};

type Mazes<'a> = Box<dyn Iterator<Item = (Name, Result<Loaded>)> + Send + 'a>;

pub enum Source {
    Files(Files),
    Generated(Sequence),
}

impl Source {
    /// Files if any are named, else the options' maze, else piped input, else a default maze.
    pub fn new(mut paths: Vec<PathBuf>, input: &InputOptions, count: Option<u64>) -> Result<Self> {
        let (maze, placement) = (&input.maze, input.ends.placement());
        if paths.is_empty()
            && *maze
                == (MazeOptions {
                    openings: maze.openings,
                    font: maze.font.clone(),
                    ..MazeOptions::default()
                })
            && count.is_none()
            && system::is_input_piped()
        {
            paths.push("-".into());
        }
        let for_files = MazeOptions {
            seed: maze.seed,
            index: maze.index,
            font: maze.font.clone(),
            openings: maze.openings,
            ..MazeOptions::default()
        };
        if paths.is_empty() {
            let suits_a_file = maze.index.is_some() || placement.ends == Some(Ends::Random);
            if *maze == for_files && suits_a_file && system::is_input_piped() {
                report::note("--seed and --index describe a new maze; add - to read the piped one");
            }
            return Self::generated(input, count.unwrap_or(1));
        }
        ensure!(count.is_none(), "--count is for generated mazes, and not for a file");
        ensure!(
            *maze == for_files,
            "give either a file or the options of a generated maze, not both"
        );
        ensure!(
            maze.seed.is_none() || placement.ends == Some(Ends::Random),
            "--seed applies to a file only with --ends random"
        );
        let seed = if placement.ends == Some(Ends::Random) { seed(maze.seed) } else { 0 };
        let (TextOptions { wall, tile_width, cost: costs }, moves) =
            (input.text.clone(), input.ends.moves);
        let (start_pixel, goal_pixels) = input.ends.pixels();
        let options = ReadOptions {
            wall,
            tile_width,
            costs,
            moves,
            placement,
            start_pixel,
            goal_pixels,
            seed,
            ..ReadOptions::default()
        };
        Ok(Self::Files(Files {
            paths,
            options,
            index: maze.index,
            openings: maze.openings,
            held: 0.into(),
        }))
    }

    /// The options' mazes, whatever is piped in.
    pub fn generated(input: &InputOptions, count: u64) -> Result<Self> {
        let TextOptions { wall, tile_width, cost } = &input.text;
        for (option, is_given) in [
            ("--wall", wall.is_some()),
            ("--tile-width", tile_width.is_some()),
            ("--cost", !cost.is_empty()),
        ] {
            ensure!(!is_given, "{option} says how to read a text file, and this maze is generated");
        }
        Ok(Self::Generated(Sequence::new(&input.maze, &input.ends, count)?))
    }

    /// The files that the mazes come from.
    pub fn inputs(&self) -> Inputs<'_> {
        match self {
            Self::Files(files) => Inputs::new(&files.paths, files.index),
            Self::Generated(sequence) => Inputs::new(sequence.mask.as_slice(), None),
        }
    }

    /// Every maze in turn, or why it could not be read.
    pub fn mazes(&self) -> Mazes<'_> {
        match self {
            Self::Files(files) => Box::new(files.paths.iter().flat_map(|path| files.read(path))),
            Self::Generated(sequence) => {
                Box::new(sequence.indexes().map(|index| sequence.load(index)))
            }
        }
    }

    /// The first maze.
    pub fn one(&self) -> Result<(Name, Loaded)> {
        let (name, loaded) = self.mazes().next().context("there is no maze")?;
        let loaded = loaded.with_context(|| name.to_string())?;
        Ok((name, loaded))
    }

    /// The arguments that give one of these mazes again.
    pub fn arguments(&self, name: &Name) -> String {
        let Self::Files(Files { options, openings, .. }) = self else { return name.source.clone() };
        let is_dashed = name.source.len() > 1 && name.source.starts_with('-');
        let mut text = quoted(format!("{}{}", if is_dashed { "./" } else { "" }, name.source));
        let Placement { ends, start, goals, facing } = &options.placement;
        let mut add =
            |option, value: Option<String>| value.map(|value| write!(text, " --{option} {value}"));
        add("index", name.index.map(|index| index.to_string()));
        add("wall", options.wall.as_ref().map(quoted));
        add("tile-width", options.tile_width.map(|width| width.to_string()));
        for rule in &options.costs {
            add("cost", Some(quoted(rule.to_string())));
        }
        add("moves", options.moves.map(|moves| moves.to_string()));
        add("corridor", openings.corridor.map(|width| width.to_string()));
        add("ends", ends.map(|ends| ends.to_string()));
        add("seed", (*ends == Some(Ends::Random)).then(|| options.seed.to_string()));
        add("start", start.map(|start| start.to_string()));
        add("start", options.start_pixel.map(|start| format!("{start}px")));
        for goal in &options.goal_pixels {
            add("goal", Some(format!("{goal}px")));
        }
        add("facing", facing.map(|facing| facing.to_string()));
        for goal in goals {
            add("goal", Some(goal.to_string()));
        }
        text + if openings.doors { " --doors" } else { "" }
    }
}

/// The file of `--font`.
pub fn font(options: &MazeOptions) -> Result<Option<Arc<[u8]>>> {
    let read = |path: &PathBuf| bytes(path).with_context(|| path.display().to_string());
    Ok(options.font.as_ref().map(read).transpose()?.map(Into::into))
}

/// The seed that was given, or a random one that is short enough to type, and is shown.
fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = std::hash::RandomState::new().hash_one(()) >> 32;
        report::note(format_args!("seed {seed}"));
        seed
    })
}
