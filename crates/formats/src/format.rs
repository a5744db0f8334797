use std::fmt;

use wallhug_core::{
    Direction, Maze, Moves, Outcome, Path, Position, Shape, Solution, Unit, named_enum,
};

use crate::error::Error;

named_enum! {
    /// A format that can be written.
    pub enum Format {
        /// Tiles: `#` wall, space floor, `S` start, `E` goal, `.` route.
        Text = "text",
        /// Line art in `+---+`. It opens in mms if its outer wall is closed.
        Ascii = "ascii",
        /// Line art in box-drawing characters.
        Unicode = "unicode",
        /// Our own format, which keeps everything.
        Json = "json",
        /// The same, a maze a line.
        Jsonl = "jsonl",
        /// A picture.
        Png = "png",
        /// A vector picture.
        Svg = "svg",
        /// A booklet to print.
        Pdf = "pdf",
        /// A Tiled map.
        Tmj = "tmj",
        /// A Graphviz graph.
        Dot = "dot",
        /// NumPy arrays.
        Npz = "npz",
    }
}

/// Something about a maze's ends that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// One place shows only one mark.
    GoalOnStart,
    /// There is room for one goal.
    OtherGoals,
    /// Line art has marks only in cells.
    EndInBorder,
    /// The way a walker faces.
    Facing,
    /// Text shows a mark in place of a cost.
    CostOfEnd,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GoalOnStart => "a goal that lies on the start",
            Self::OtherGoals => "more than one goal",
            Self::EndInBorder => "an end in a gap of the border, which moves to the cell inside",
            Self::CostOfEnd => "the cost of a tile that is an end",
            Self::Facing => "the way a walker faces at the start",
        })
    }
}

impl Format {
    /// The format that a file's extension names, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "gv" => Some(Self::Dot),
            name => name.parse().ok(),
        }
    }

    /// Whether one file can hold several mazes.
    fn holds_many(self) -> bool {
        match self {
            Self::Text | Self::Ascii | Self::Unicode | Self::Jsonl | Self::Pdf | Self::Npz => true,
            Self::Json | Self::Png | Self::Svg | Self::Tmj | Self::Dot => false,
        }
    }

    /// Checks that one file can hold so many mazes.
    pub fn check_count(self, count: u64) -> Result<(), Error> {
        if count > 1 && !self.holds_many() {
            return Err(Error::Unwritable(format!("a {self} file holds one maze, not {count}")));
        }
        Ok(())
    }

    /// Whether its bytes are unfit for a terminal.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Npz)
    }

    /// What a file of this format should hold of a solver's run. A walk that fails is worth seeing,
    /// but is no solution to store, and a data set always has a shortest route.
    pub fn route_to_keep(self, maze: &Maze, solution: Solution) -> Option<Path> {
        let stores_solutions = matches!(self, Self::Json | Self::Jsonl | Self::Pdf);
        match solution.outcome {
            _ if self == Self::Npz => maze.shortest_route(),
            Outcome::Solved => Some(solution.path),
            Outcome::Looped => (!stores_solutions).then_some(solution.path),
            Outcome::Unreachable => None,
        }
    }

    /// Where a program that reads this format back would find other ends than the maze has.
    pub fn losses(self, maze: &Maze) -> impl Iterator<Item = Loss> {
        use Loss::{CostOfEnd, EndInBorder, Facing, GoalOnStart, OtherGoals};
        let has_several_goals = maze.goals().len() > 1;
        let possible: &[Loss] = match self {
            Self::Json | Self::Jsonl => &[],
            // These draw one mark over the other, and are for people.
            Self::Svg | Self::Pdf => &[],
            Self::Png if maze.layout().shape() != Shape::Square || maze.is_weave() => &[],
            // A picture of ours without a goal has it on the start.
            Self::Png if !has_several_goals => &[Facing],
            Self::Text => &[GoalOnStart, Facing, CostOfEnd],
            Self::Png | Self::Dot => &[GoalOnStart, Facing],
            Self::Ascii | Self::Unicode => &[GoalOnStart, EndInBorder, Facing],
            Self::Tmj => &[Facing],
            Self::Npz => &[OtherGoals, Facing],
        };
        let is_in_border = |at: &Position| {
            [0, maze.width() - 1].contains(&at.x) || [0, maze.height() - 1].contains(&at.y)
        };
        possible.iter().copied().filter(move |loss| match loss {
            GoalOnStart => maze.goals().contains(&maze.start()) && maze.cell_count() > 1,
            OtherGoals => has_several_goals,
            CostOfEnd => maze.goals().iter().chain(&[maze.start()]).any(|&at| maze.cost_at(at) > 1),
            EndInBorder => {
                maze.unit() == Unit::Tile
                    && maze.goals().iter().chain(&[maze.start()]).any(is_in_border)
            }
            Facing => maze.facing() != self.implied_facing(maze),
        })
    }

    /// A gap beside the start turns a walker inward among cells, and does not among tiles.
    fn implied_facing(self, maze: &Maze) -> Direction {
        match (self, maze.unit()) {
            (Self::Text, Unit::Cell) => Direction::Up,
            (Self::Ascii | Self::Unicode, Unit::Tile) => {
                maze.to_cells().as_ref().unwrap_or(maze).default_facing()
            }
            (Self::Text, Unit::Tile)
            | (Self::Ascii | Self::Unicode, Unit::Cell)
            | (Self::Json | Self::Jsonl | Self::Png | Self::Svg | Self::Pdf, _)
            | (Self::Tmj | Self::Dot | Self::Npz, _) => maze.default_facing(),
        }
    }

    /// Checks that this format can hold a maze's shape, its tunnels and its terrain.
    pub fn check_maze(self, maze: &Maze) -> Result<(), Error> {
        use Format::{Dot, Json, Jsonl, Pdf, Png, Svg, Text, Tmj};
        let parts: [(_, _, &[_]); _] = [
            (maze.is_weave(), "the crossings of a weave", &[Json, Jsonl, Png, Svg, Pdf, Dot]),
            (maze.has_water(), "water", &[Json, Jsonl, Png, Svg, Pdf]),
            (
                self == Text && maze.highest_cost() > 9,
                "costs above 9",
                &[Json, Jsonl, Tmj, Png, Svg, Pdf],
            ),
            (maze.has_costs(), "costs", &[Text, Json, Jsonl, Tmj, Png, Svg, Pdf]),
            (
                maze.moves() != Moves::Straight,
                "diagonal moves",
                &[Text, Json, Jsonl, Tmj, Png, Svg, Pdf],
            ),
        ];
        match parts.iter().find(|(is_there, _, formats)| *is_there && !formats.contains(&self)) {
            None => self.check_shape(maze.layout().shape()),
            Some((_, what, formats)) => {
                let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
                Err(Error::Unwritable(format!(
                    "{self} cannot hold {what}; use {}",
                    names.join(", ")
                )))
            }
        }
    }

    /// Checks that this format can hold a shape; the error lists the formats that can.
    pub fn check_shape(self, shape: Shape) -> Result<(), Error> {
        const ANY_SHAPE: [Format; 6] =
            [Format::Png, Format::Svg, Format::Pdf, Format::Json, Format::Jsonl, Format::Dot];
        if shape == Shape::Square || ANY_SHAPE.contains(&self) {
            return Ok(());
        }
        let usable = ANY_SHAPE.map(Self::name).join(", ");
        Err(Error::Unwritable(format!(
            "{self} holds only square mazes; a {shape} maze can be written as {usable}"
        )))
    }
}
