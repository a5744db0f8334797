//! The options that several commands share.

mod output;

use std::path::PathBuf;

use clap::Args;
use wallhug_core::{
    Algorithm, Difficulty, Direction, Ends, Field, Moves, Placement, Position, Shape,
};
use wallhug_formats::CostRule;
use wallhug_judge::{Checker, Expect, Order};
use wallhug_studio::{batch::Sizes, options::End};

pub use self::output::OutputOptions;

/// Parses an enum by its names, and lists them in help and completions.
macro_rules! names {
    ($enum:ty) => {
        clap::builder::TypedValueParser::try_map(
            clap::builder::PossibleValuesParser::new(<$enum>::ALL.iter().map(|it| it.name())),
            |name| name.parse::<$enum>(),
        )
    };
}
pub(crate) use names;

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "A generated maze", group = clap::ArgGroup::new("lettered").multiple(true))]
pub struct MazeOptions {
    /// N or WxH, in cells; rings for a circle. With --count, A..B rises from one to the other [default: 12]
    #[arg(long)]
    pub size: Option<Sizes>,
    /// The generator [default: backtracker]
    #[arg(long, value_name = "NAME", value_parser = names!(Algorithm))]
    pub algorithm: Option<Algorithm>,
    /// Names a sequence of mazes; the same options always give the same maze [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Which maze of the seed's sequence, or of a file that holds several [default: 0]
    #[arg(long, value_name = "N")]
    pub index: Option<u64>,
    /// The share of dead ends to open, from 0 to 1 [default: 0]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    pub braid: Option<f64>,
    /// How often growing-tree grows from a random cell and not the newest, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    pub mix: Option<f64>,
    /// The shape of the cells; with --count, several take turns [default: square]
    #[arg(long, value_delimiter = ',', value_parser = names!(Shape))]
    pub shape: Vec<Shape>,
    /// How often passages cross over and under, from 0 to 1 [default: 0]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    pub weave: Option<f64>,
    /// A name or a few words as the maze's outline
    #[arg(long, group = "lettered", conflicts_with = "mask")]
    pub text: Option<String>,
    /// A TrueType or OpenType file for --text and for the text of a PDF [default: built in]
    #[arg(long, value_name = "FILE", requires = "lettered")]
    pub font: Option<PathBuf>,
    /// A picture or text file that shows the maze's outline
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
    /// Keep the easiest, the middle or the hardest of 15 candidates, or build one to mislead; all computed, and untested on people
    #[arg(long, value_name = "LEVEL", value_parser = names!(Difficulty))]
    pub difficulty: Option<Difficulty>,
    /// A maze that is legal in a micromouse contest, with its ends; 16 cells wide unless --size says
    #[arg(long)]
    pub contest: bool,
    /// An open tile map of --size tiles, in place of a maze
    #[arg(long, value_name = "KIND", value_parser = names!(Field), conflicts_with_all = ["algorithm", "mix", "braid"])]
    pub field: Option<Field>,
    /// The share of a field that is wall, up to 0.9 [default: 0.25 obstacles, 0.4 caves, 0 hills]
    #[arg(long, value_name = "SHARE", requires = "field", allow_negative_numbers = true)]
    pub density: Option<f64>,
    /// Up to so many open rooms, joined by the maze; the result counts in tiles
    #[arg(long, value_name = "N")]
    pub rooms: Option<u32>,
    #[command(flatten)]
    pub openings: OpeningOptions,
}

/// What can be done to a maze from a file too.
#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct OpeningOptions {
    /// Corridors so many tiles wide; the result counts in tiles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub corridor: Option<u32>,
    /// Open the outer wall at each end that lies on it
    #[arg(long)]
    pub doors: bool,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "The ends and the moves")]
pub struct EndOptions {
    /// A rule for both ends: top left to bottom right, bottom left to the centre, and so on
    #[arg(long, value_name = "RULE", value_parser = names!(Ends))]
    pub ends: Option<Ends>,
    /// The start, in the maze's cells or tiles from 0,0 at the top left; or X,Ypx in a picture
    #[arg(long, value_name = "X,Y")]
    start: Option<End>,
    /// A goal; may be repeated
    #[arg(long, value_name = "X,Y")]
    goal: Vec<End>,
    /// The way a walker faces at the start [default: up, or inward from a gap]
    #[arg(long, value_name = "WAY", value_parser = names!(Direction))]
    facing: Option<Direction>,
    /// On a tile map: four neighbours, eight with diagonals of √2, or eight at cost 1 [default: straight; octile for a .scen file]
    #[arg(long, value_parser = names!(Moves))]
    pub moves: Option<Moves>,
}

impl EndOptions {
    /// The start and the goals that are pixels.
    pub fn pixels(&self) -> (Option<Position>, Vec<Position>) {
        (
            self.start.and_then(End::pixel),
            self.goal.iter().copied().filter_map(End::pixel).collect(),
        )
    }

    pub fn refuse_diagonals(&self, command: &str) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.moves.unwrap_or_default() == Moves::Straight,
            "{command} knows only straight moves"
        );
        Ok(())
    }

    pub fn placement(&self) -> Placement {
        Placement {
            ends: self.ends,
            start: self.start.and_then(End::place),
            goals: self.goal.iter().copied().filter_map(End::place).collect(),
            facing: self.facing,
        }
    }
}

/// What a text file may leave open.
#[derive(Args, Clone, Default, PartialEq)]
pub struct TextOptions {
    /// Which symbol of a text file is wall, where the file leaves that open
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    pub wall: Option<String>,
    /// How many characters of a text file make one tile, where the file leaves that open
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    pub tile_width: Option<u32>,
    /// What it costs to enter a symbol, 1 to 255; may be repeated. With digits, each is its own cost and 0 is wall
    #[arg(long, value_name = "SYMBOL=N|digits", allow_hyphen_values = true)]
    pub cost: Vec<CostRule>,
}

/// Everything that says which maze, but for the names of files.
#[derive(Args, Clone)]
pub struct InputOptions {
    #[command(flatten)]
    pub text: TextOptions,
    #[command(flatten)]
    pub maze: MazeOptions,
    #[command(flatten)]
    pub ends: EndOptions,
}

/// How an answer is graded.
#[derive(Args)]
pub struct AnswerOptions {
    /// What the route must be, besides legal [default: any]
    #[arg(long, value_name = "ROUTE", value_parser = names!(Expect))]
    pub expect: Option<Expect>,
    /// Whether positions are x,y or row,column [default: the reading that gets further]
    #[arg(long, value_parser = names!(Order))]
    pub order: Option<Order>,
}

impl AnswerOptions {
    pub fn checker(&self) -> Checker {
        Checker { expect: self.expect.unwrap_or_default(), order: self.order, ..Checker::default() }
    }

    /// These options again, each after a space.
    pub fn arguments(&self) -> String {
        let expect = self.expect.map(|expect| format!(" --expect {expect}"));
        expect.into_iter().chain(self.order.map(|order| format!(" --order {order}"))).collect()
    }
}

#[derive(Args)]
pub struct BatchOptions {
    /// How many mazes of the seed's sequence, from --index on [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// How many to work on at once; results are the same for any number [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl BatchOptions {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(crate::system::cores, usize::from)
    }
}
