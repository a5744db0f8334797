//! The options that several commands share.

use std::path::PathBuf;

use clap::Args;
use wallhug_core::{
    Algorithm, Difficulty, Direction, Ends, Field, Moves, Placement, Position, Shape, Size,
};
use wallhug_formats::{Color, CostRule, Format, Paper, PerPage, Style};
use wallhug_judge::{Checker, Expect, Order};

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
#[command(next_help_heading = "A generated maze")]
pub struct MazeOptions {
    /// N or WxH, in cells; rings for a circle [default: 12]
    #[arg(long)]
    pub size: Option<Size>,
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
    /// The shape of the cells [default: square]
    #[arg(long, value_parser = names!(Shape))]
    pub shape: Option<Shape>,
    /// A picture or text file whose dark part is the maze's outline
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
    /// Keep the easiest, the middle or the hardest of 15 candidates, by a computed measure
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

#[derive(Clone, Copy)]
struct End {
    at: Position,
    is_pixel: bool,
}

impl End {
    fn place(self) -> Option<Position> {
        (!self.is_pixel).then_some(self.at)
    }

    fn pixel(self) -> Option<Position> {
        self.is_pixel.then_some(self.at)
    }
}

impl std::str::FromStr for End {
    type Err = wallhug_core::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase();
        Ok(Self { at: text.replace("px", "").parse()?, is_pixel: text.contains("px") })
    }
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

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// The file to write, whole or not at all; {} in its name stands for the index
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format [default: by the extension of -o, else text]
    #[arg(long, value_parser = names!(Format))]
    pub format: Option<Format>,
    /// Pixels from one cell to the next, or across a tmj tile [default: 40, less in a large maze; 16 in tmj]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=4096))]
    pub cell_size: Option<u32>,
    /// Pixels across a wall [default: an eighth of a cell]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=2048))]
    wall_width: Option<u32>,
    /// The colour of the walls, as #rrggbb or a name
    #[arg(long, value_name = "COLOR")]
    wall_color: Option<Color>,
    /// The colour of the floor and the margin
    #[arg(long, value_name = "COLOR")]
    background: Option<Color>,
    /// The colour of the route
    #[arg(long, value_name = "COLOR")]
    route_color: Option<Color>,
    /// The colour of the start
    #[arg(long, value_name = "COLOR")]
    start_color: Option<Color>,
    /// The colour of the goals
    #[arg(long, value_name = "COLOR")]
    goal_color: Option<Color>,
    /// The heading of each page of a PDF, in any script, or the title of an SVG
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The paper of a PDF [default: a4]
    #[arg(long, ignore_case = true, value_parser = names!(Paper))]
    paper: Option<Paper>,
    /// Mazes on each page of a PDF [default: 1]
    #[arg(long, value_name = "N", value_parser = names!(PerPage))]
    per_page: Option<PerPage>,
}

impl OutputOptions {
    pub fn style(&self) -> Style {
        let default = Style::default();
        Style {
            cell_size: self.cell_size,
            wall_width: self.wall_width,
            background: self.background.unwrap_or(default.background),
            wall: self.wall_color.unwrap_or(default.wall),
            route: self.route_color.unwrap_or(default.route),
            start: self.start_color.unwrap_or(default.start),
            goal: self.goal_color.unwrap_or(default.goal),
            title: self.title.clone(),
            paper: self.paper.unwrap_or(default.paper),
            per_page: self.per_page.unwrap_or(default.per_page),
        }
    }

    /// The options of the style that were given, each with the formats that it applies to.
    pub fn given(&self) -> Vec<(&'static str, &'static [Format])> {
        use Format::{Dot, Pdf, Png, Svg, Tmj};
        // A page scales its mazes to fit, so there a cell's size only sets the walls' proportion.
        let sized: &[_] =
            if self.wall_width.is_some() { &[Png, Svg, Pdf, Tmj] } else { &[Png, Svg, Tmj] };
        let options: [(_, _, &[_]); _] = [
            (self.cell_size.is_some(), "--cell-size", sized),
            (self.wall_width.is_some(), "--wall-width", &[Png, Svg, Pdf]),
            (self.wall_color.is_some(), "--wall-color", &[Png, Svg, Pdf, Tmj]),
            (self.background.is_some(), "--background", &[Png, Svg, Pdf, Tmj]),
            (self.route_color.is_some(), "--route-color", &[Png, Svg, Pdf, Tmj, Dot]),
            (self.start_color.is_some(), "--start-color", &[Png, Svg, Pdf, Dot]),
            (self.goal_color.is_some(), "--goal-color", &[Png, Svg, Pdf, Dot]),
            (self.title.is_some(), "--title", &[Svg, Pdf]),
            (self.paper.is_some(), "--paper", &[Pdf]),
            (self.per_page.is_some(), "--per-page", &[Pdf]),
        ];
        options
            .into_iter()
            .filter_map(|(is_given, name, formats)| is_given.then_some((name, formats)))
            .collect()
    }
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
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}
