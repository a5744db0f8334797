//! Where mazes come from: files, standard input, or options.

use std::{
    fmt::Write as _,
    fs,
    hash::BuildHasher,
    io::{self, Read},
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;
use wallhug_core::{Algorithm, Generator, Placement, Recipe, Shape, Unit};
use wallhug_formats::{Entry, Origin, ReadOptions, Reading};

use crate::{
    options::{InputOptions, MazeOptions, Size},
    progress,
    report::{self, quoted},
    system,
};

pub enum Source {
    Files(Files),
    Generated(Sequence),
}

pub struct Files {
    pub paths: Vec<PathBuf>,
    pub options: ReadOptions,
    /// Which maze of each file, if not all.
    pub index: Option<u64>,
}

pub struct Sequence {
    pub generator: Arc<Generator>,
    origin: Origin,
    pub count: u64,
}

/// A maze's name in reports.
#[derive(Clone, Serialize)]
pub struct Name {
    pub source: String,
    /// Its place in a file of several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<u64>,
}

pub struct Loaded {
    pub entry: Entry,
    /// How it was read, in words, if it came from a file.
    pub reading: Option<How>,
}

pub struct How {
    pub kind: wallhug_formats::Kind,
    pub ends: [wallhug_formats::EndSource; 2],
    pub picture: Option<wallhug_formats::Picture>,
}

impl Source {
    /// Files if any are named, else the options' maze, else piped input, else a default maze.
    pub fn new(mut paths: Vec<PathBuf>, input: &InputOptions, count: Option<u64>) -> Result<Self> {
        let (maze, placement) = (&input.maze, input.ends.placement());
        if paths.is_empty()
            && *maze == MazeOptions::default()
            && count.is_none()
            && system::is_input_piped()
        {
            paths.push("-".into());
        }
        if paths.is_empty() {
            return Ok(Self::Generated(Sequence::new(maze, placement, count.unwrap_or(1))?));
        }
        let for_files =
            MazeOptions { seed: maze.seed, index: maze.index, ..MazeOptions::default() };
        ensure!(
            *maze == for_files && count.is_none(),
            "give either a file or the options of a generated maze, not both"
        );
        let seed =
            if placement.ends == Some(wallhug_core::Ends::Random) { seed(maze.seed) } else { 0 };
        let options = ReadOptions { wall: input.wall.clone(), placement, seed, is_contest: false };
        Ok(Self::Files(Files { paths, options, index: maze.index }))
    }

    /// Every maze in turn, or why it could not be read.
    pub fn mazes(&self) -> Box<dyn Iterator<Item = (Name, Result<Loaded>)> + Send + '_> {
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
        let Self::Files(Files { options, .. }) = self else { return name.source.clone() };
        let is_dashed = name.source.len() > 1 && name.source.starts_with('-');
        let mut text = quoted(format!("{}{}", if is_dashed { "./" } else { "" }, name.source));
        let Placement { ends, start, goals, facing } = &options.placement;
        let mut add =
            |option, value: Option<String>| value.map(|value| write!(text, " --{option} {value}"));
        add("index", name.index.map(|index| index.to_string()));
        add("wall", options.wall.as_ref().map(quoted));
        add("ends", ends.map(|ends| ends.to_string()));
        add("seed", (*ends == Some(wallhug_core::Ends::Random)).then(|| options.seed.to_string()));
        add("start", start.map(|start| start.to_string()));
        add("facing", facing.map(|facing| facing.to_string()));
        for goal in goals {
            add("goal", Some(goal.to_string()));
        }
        text
    }
}

/// The seed that was given, or a random one that is short enough to type, and is shown.
fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = std::hash::RandomState::new().hash_one(()) >> 32;
        report::note(format_args!("seed {seed}"));
        seed
    })
}

/// A file's bytes, or standard input's for `-`.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    // The longest form of the largest maze is smaller than this.
    const MOST: u64 = 1 << 34;
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => {
            let file = fs::File::open(path)?;
            let length = file.metadata()?.len();
            ensure!(length <= MOST, "the file has {length} bytes, more than the limit of {MOST}");
            bytes.reserve_exact(length as usize + 1);
            Box::new(file)
        }
    };
    input.take(MOST + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST, "the input is longer than the limit of {MOST} bytes");
    Ok(bytes)
}

impl Files {
    fn read(&self, path: &Path) -> Vec<(Name, Result<Loaded>)> {
        let name = |index| Name { source: path.display().to_string(), index };
        let readings = match bytes(path) {
            Ok(bytes) => wallhug_formats::read_all(&bytes, &self.options),
            Err(error) => return vec![(name(None), Err(error))],
        };
        let count = readings.len() as u64;
        if let Some(index) = self.index.filter(|&index| index >= count) {
            let error = anyhow!(
                "--index {index} counts from 0, and the file holds {}",
                report::count(count, "maze")
            );
            return vec![(name(None), Err(error))];
        }
        let load = |reading: Reading| {
            let ends = [reading.start_from, reading.goals_from];
            Loaded {
                entry: reading.entry,
                reading: Some(How { kind: reading.kind, ends, picture: reading.picture }),
            }
        };
        let chosen = (0..)
            .zip(readings)
            .filter(|(index, _)| self.index.is_none_or(|wanted| wanted == *index));
        chosen
            .map(|(index, reading)| {
                (name((count > 1).then_some(index)), reading.map(load).map_err(Into::into))
            })
            .collect()
    }
}

impl Sequence {
    pub fn new(options: &MazeOptions, placement: Placement, count: u64) -> Result<Self> {
        let Size(width, height) = options.size.unwrap_or(Size(12, 12));
        let mut recipe = Recipe::new(width, height).placement(placement);
        recipe.shape = options.shape.unwrap_or(recipe.shape);
        recipe.algorithm = options.algorithm.unwrap_or(recipe.algorithm);
        recipe.index = options.index.unwrap_or(recipe.index);
        recipe.braid = options.braid.unwrap_or(recipe.braid);
        recipe.mix = options.mix.unwrap_or(recipe.mix);
        recipe.difficulty = options.difficulty;
        if options.mix.is_some() && recipe.algorithm != Algorithm::GrowingTree {
            bail!("--mix belongs to --algorithm growing-tree");
        }
        ensure!(
            recipe.index.checked_add(count - 1).is_some(),
            "--index and --count pass the last index, {}",
            u64::MAX
        );
        if let Some(path) = &options.mask {
            let mask = bytes(path).and_then(|bytes| Ok(wallhug_formats::read_mask(&bytes)?));
            recipe = recipe.mask(mask.with_context(|| path.display().to_string())?);
        }
        let generator = Generator::new(recipe.seed(seed(options.seed)))?;
        if generator.mask_pieces() > 1 {
            report::note(format_args!(
                "the mask falls into {} pieces at this size; the maze fills the largest, of {}",
                generator.mask_pieces(),
                report::count(generator.cell_count(), "cell")
            ));
        }
        let mask = options.mask.as_ref().map(|path| path.to_string_lossy());
        let origin = Origin::new(generator.recipe(), mask.as_deref());
        Ok(Self { generator: generator.into(), origin, count })
    }

    pub fn indexes(&self) -> std::ops::RangeInclusive<u64> {
        self.origin.index..=self.origin.index + (self.count - 1)
    }

    /// The places from `--index` on, in runs that are worth handing to a thread.
    pub fn chunks(&self, count: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let size = (1 << 15) / self.generator.layout().cell_count().clamp(64, 1 << 15);
        (0..count.div_ceil(size))
            .map(move |chunk| chunk * size..(chunk * size).saturating_add(size).min(count))
    }

    pub fn entry(&self, index: u64) -> Entry {
        let generator = &self.generator;
        // Row algorithms are fastest unwatched, and take seconds at most.
        let is_long = self.count == 1
            && generator.cell_count() > 1 << 20
            && !generator.recipe().algorithm.needs_rows();
        let watched = (is_long && progress::is_seen()).then(|| {
            progress::begin("generating", generator.cell_count());
            generator.maze_observed(index, &mut progress::counter())
        });
        let mut origin = self.origin.clone();
        origin.index = index;
        Entry {
            maze: watched.flatten().unwrap_or_else(|| generator.maze(index)),
            route: None,
            origin: Some(origin),
        }
    }

    pub fn load(&self, index: u64) -> (Name, Result<Loaded>) {
        let entry = self.entry(index);
        let source = entry.origin.as_ref().map(Origin::to_string).unwrap_or_default();
        (Name { source, index: None }, Ok(Loaded { entry, reading: None }))
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&report::printable(if self.source == "-" {
            "standard input"
        } else {
            &self.source
        }))?;
        self.index.map_or(Ok(()), |index| write!(f, " --index {index}"))
    }
}

impl Name {
    /// Reports a maze that could not be read or solved, as a line of JSON too if there is a place for it.
    pub fn failed(
        &self,
        error: &anyhow::Error,
        json: Option<&mut impl io::Write>,
    ) -> io::Result<report::Status> {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            name: &'a Name,
            outcome: &'static str,
            error: String,
        }
        if let Some(out) = json {
            report::json_line(
                out,
                &Line { name: self, outcome: "error", error: format!("{error:#}") },
            )?;
        }
        Ok(report::error(format_args!("{self}: {error:#}")))
    }
}

impl Loaded {
    /// What it is, and where its ends are and came from.
    pub fn summary(&self, name: &Name) -> String {
        let maze = &self.entry.maze;
        let (width, height, shape) = (maze.width(), maze.height(), maze.layout().shape());
        let size = match (shape, maze.unit()) {
            (Shape::Square, Unit::Tile) => format!("{width}x{height} tiles"),
            (Shape::Square, _) => {
                format!("{width}x{height} cells ({}x{} tiles)", 2 * width + 1, 2 * height + 1)
            }
            (Shape::Circle, _) => {
                format!("a circle of {} cells in {width} rings", maze.cell_count())
            }
            _ => format!("{width}x{height} {shape} cells"),
        };
        let (kind, from) = match &self.reading {
            Some(How { kind, ends: [start, goals], .. }) if start == goals => {
                (format!("{kind}, "), format!(", from {start}"))
            }
            Some(How { kind, ends: [start, goals], .. }) => {
                (format!("{kind}, "), format!(", from {start} and {goals}"))
            }
            None => Default::default(),
        };
        let mut goals: Vec<_> = maze.goals().iter().take(9).map(ToString::to_string).collect();
        if maze.goals().len() > goals.len() {
            goals.push(format!("and {} more", maze.goals().len() - goals.len()));
        }
        let plural = if goals.len() == 1 { "" } else { "s" };
        format!(
            "{name}: {kind}{size}\nstart {}, goal{plural} {}{from}",
            maze.start(),
            goals.join(" ")
        )
    }
}
