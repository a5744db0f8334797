//! The words beside a picture.

use wallhug_core::{
    Maze, Moves, Position, Spot,
    replay::{Cost, Scene},
};
use wallhug_judge::{Mouse, Talk};

use super::{lane::Lane, timeline::Show};
use crate::words::count;

/// So many places of a frontier show what kind of list it is.
const NEXT_PLACES: usize = 4;

/// The words beside a [`View`](super::View).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Whose run it is.
    pub title: String,
    /// Figures, the steps first.
    pub counters: Vec<String>,
    /// For a search: the size of its frontier, and then a line for each of its next places. For a
    /// mouse: its last commands and its log. The number of lines stays the same throughout a run.
    pub workings: Vec<String>,
    /// The rule just applied, or how it all ended.
    pub message: String,
    /// Whether that is the end.
    pub has_ended: bool,
}

impl Show {
    /// The words for the carving while that lasts, and then for a lane.
    pub fn notes(&self, lane: &Lane) -> Notes {
        if let Some((algorithm, player)) = self.building() {
            let (title, message) =
                (format!("building: {algorithm}"), player.status().caption.to_string());
            return Notes {
                title,
                counters: vec![format!("steps {}", player.step())],
                message,
                ..Notes::default()
            };
        }
        let (maze, scene, ending) = (&*self.maze, lane.player.scene(), self.ending(lane));
        let mut counters = match lane.is_mouse() {
            true => mouse_counters(maze, scene),
            false => solver_counters(maze, scene),
        };
        if self.shows_islands {
            counters.push(format!("{} of wall", count(self.pieces().count().into(), "piece")));
        }
        Notes {
            title: lane.name().into(),
            counters,
            workings: match &lane.talk {
                Some(talk) => talk_lines(talk, lane),
                None => workings(maze, scene),
            },
            message: ending
                .map_or_else(|| scene.status().caption.to_string(), |it| it.words.clone()),
            has_ended: ending.is_some(),
        }
    }
}

/// Square mazes count in tiles, and others in cells.
fn position(maze: &Maze, spot: Spot) -> Position {
    maze.tiles().map_or(spot.cell(), |tiles| tiles.tile(spot))
}

fn facing(maze: &Maze, scene: &Scene) -> &'static str {
    const WAYS: [&str; 8] =
        ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];
    WAYS[(scene.heading(maze) / 45.0).round() as usize % WAYS.len()]
}

fn solver_counters(maze: &Maze, scene: &Scene) -> Vec<String> {
    let status = scene.status();
    let unit = if maze.tiles().is_some() { "tile" } else { "cell" };
    let at = position(maze, status.focus);
    let here = match (status.walker, scene.cost(status.focus)) {
        (Some(_), _) => format!("at {at}, facing {}", facing(maze, scene)),
        (None, Some(cost)) => format!("at {at}: {}", cost_words(cost)),
        (None, None) => format!("at {at}"),
    };
    vec![
        format!("steps {}", status.steps),
        format!("visited {}", count(status.visited.into(), unit)),
        here,
    ]
}

/// In the units of the protocol and the verdict.
fn mouse_counters(maze: &Maze, scene: &Scene) -> Vec<String> {
    let cell = Mouse::cell_at(position(maze, scene.status().focus));
    let label = scene.look(Spot::Cell(cell)).label;
    vec![
        format!("half steps {}", scene.status().steps),
        format!("in cell {cell}"),
        format!("facing {}", facing(maze, scene)),
        if label.is_empty() { String::new() } else { format!("text here: {label}") },
    ]
}

fn talk_lines(talk: &Talk, lane: &Lane) -> Vec<String> {
    /// Enough for a look at three walls and a move, and for the end of a backtrace.
    const LINES: usize = 4;
    let step = if lane.player.is_at_end() { u64::MAX } else { lane.player.step() };
    let parts = [("last commands:", &talk.commands), ("log:", &talk.log)];
    let part = |(title, lines): (&str, &wallhug_judge::Lines)| {
        let mut part = vec![title.to_owned()];
        part.extend(lines.last(step, LINES).map(|line| format!("  {line}")));
        part.resize(1 + LINES, String::new());
        part
    };
    parts.into_iter().filter(|(_, lines)| !lines.is_empty()).flat_map(part).collect()
}

fn cost_words(cost: Cost) -> String {
    match cost.h.zip(cost.f()) {
        Some((h, f)) => format!("g {} h {h} f {f}", cost.g),
        None => format!("distance {}", cost.g),
    }
}

fn workings(maze: &Maze, scene: &Scene) -> Vec<String> {
    let Some(frontier) = scene.frontier(NEXT_PLACES) else { return Vec::new() };
    let line = |&(at, cost)| {
        format!("  {:<7} {}", position(maze, Spot::Cell(at)).to_string(), cost_words(cost))
    };
    let mut lines = vec![match frontier.len {
        0 => format!("the {} is empty", frontier.order),
        len if maze.moves() == Moves::Octile => format!("{} of {len}, in tenths:", frontier.order),
        len => format!("{} of {len}, next first:", frontier.order),
    }];
    lines.extend(frontier.next.iter().map(line));
    lines.resize(1 + NEXT_PLACES, String::new());
    lines
}
