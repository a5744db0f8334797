//! What reports say about the maze itself.

use std::fmt::{self, Display};

use serde::Serialize;
use wallhug_core::{Explanation, Maze, Moves, Shape, Unit};
use wallhug_formats::ReadAs;

use crate::words::{count, wrap};

/// A block of three by three goals still fits a line.
const GOALS_SHOWN: usize = 9;
/// The usual width of a terminal.
const COLUMNS: usize = 80;

/// The fields that every report begins with.
#[derive(Serialize)]
pub(super) struct Extent {
    pub width: u32,
    pub height: u32,
    pub unit: Unit,
}

impl Extent {
    pub fn of(maze: &Maze) -> Self {
        Self { width: maze.width(), height: maze.height(), unit: maze.unit() }
    }
}

/// Two lines: what a maze is, and where its ends are and came from.
pub fn describe(maze: &Maze, read_as: Option<&ReadAs>) -> String {
    let (width, height, shape) = (maze.width(), maze.height(), maze.layout().shape());
    let size = match (shape, maze.unit()) {
        _ if maze.is_weave() => format!(
            "{width}x{height} cells with {}",
            count(maze.tunnels().len() as u64, "crossing")
        ),
        (Shape::Square, Unit::Tile) => format!("{width}x{height} tiles"),
        (Shape::Square, Unit::Cell) => {
            format!("{width}x{height} cells ({}x{} tiles)", 2 * width + 1, 2 * height + 1)
        }
        (Shape::Circle, _) => {
            format!("a circle of {} cells in {width} rings", maze.cell_count())
        }
        (Shape::Hex | Shape::Triangle, _) => format!("{width}x{height} {shape} cells"),
    };
    let (kind, from) = read_as.map(how_read).unwrap_or_default();
    let mut goals: Vec<_> =
        maze.goals().iter().take(GOALS_SHOWN).map(ToString::to_string).collect();
    if maze.goals().len() > goals.len() {
        goals.push(format!("and {} more", maze.goals().len() - goals.len()));
    }
    let plural = if goals.len() == 1 { "" } else { "s" };
    let costs = maze.has_costs().then(|| format!(", costs up to {}", maze.highest_cost()));
    let moves = (maze.moves() != Moves::Straight).then(|| format!(", {} moves", maze.moves()));
    let terrain: String = costs.into_iter().chain(moves).collect();
    format!("{kind}{size}{terrain}\nstart {}, goal{plural} {}{from}", maze.start(), goals.join(" "))
}

/// The words before a maze's size, and those after its ends.
pub(super) fn how_read(
    ReadAs { kind, wall, tile_width, start_from, goals_from, .. }: &ReadAs,
) -> (String, String) {
    let wall = wall.as_ref().map(|wall| format!(" with {} as wall", printable(wall)));
    let width = tile_width.map(|width| format!(", {width} characters a tile"));
    let goals = (start_from != goals_from).then(|| format!(" and {goals_from}"));
    let [wall, width, goals] = [wall, width, goals].map(Option::unwrap_or_default);
    (format!("{kind}{wall}{width}, "), format!(", from {start_from}{goals}"))
}

pub(super) fn write_explanation(why: &Explanation, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    wrap(&why.to_string(), COLUMNS).iter().try_for_each(|line| writeln!(f, "{line}"))
}

/// Text that can do nothing to a terminal, whatever names and symbols it quotes.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{fffd}")
}
