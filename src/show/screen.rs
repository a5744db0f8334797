//! What `watch` shows at one moment.

use wallhug_core::{Unit, replay::Player};
use wallhug_judge::Mouse;

use super::{
    Show, Style,
    board::Pen,
    panel::{self, Panel},
    race,
};
use crate::{report::count, terminal::Frame};

const KEYS: &[&str] = &[
    "space pause      r reverse",
    "left/right step  +/- speed",
    "home/end jump    i islands",
    "s next solver    n new maze",
    "? help           q quit",
];

/// A recording has one maze and no solver.
const RECORDING_KEYS: &[&str] = &[KEYS[0], KEYS[1], KEYS[2], KEYS[4]];

const PLAYER_HELP: &str = "\
space        pause, or go on
left, right  one step back or forward (also , and .)
r            play in reverse, or forward again
+, -         faster, slower (also up and down)
home, end    jump to the start or the end (also g and G)
i            colour each connected piece of wall";

const SOLVER_HELP: &str = "\
s            the next solver
n            a new maze";

const GENERAL_HELP: &str = "\
?            this help; any key closes it
q            quit (also Esc and Ctrl-C)

^^ >> vv <<  the walker, and its heading
@@           the wall that its hand is on
S  E         the start, and a goal
.  *         visited, shaded by distance; the route found
o  ()        waiting in the frontier; being worked on
1  2  x      marked once; marked twice; filled in
::  !!       a wall not seen yet; a wall that is not there";

const TILE_UNITS: &str = "\nSteps count tiles: a move from cell to cell is two.";
const MOUSE_UNITS: &str =
    "\nA half step is one tile, straight or diagonal. ~ ends a text that is cut.";

const HEADINGS: [&str; 8] =
    ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];

pub fn help(show: &Show, frame: &mut Frame) {
    let parts: &[&str] = match show.lanes[0].is_recording() {
        true => &[PLAYER_HELP, GENERAL_HELP, MOUSE_UNITS],
        false => &[PLAYER_HELP, SOLVER_HELP, GENERAL_HELP, TILE_UNITS],
    };
    panel::page(&parts.join("\n").lines().map(Into::into).collect::<Vec<_>>(), frame);
}

/// `clock` says whether it plays, and how fast.
pub fn draw(show: &Show, style: Option<Style>, clock: &str, frame: &mut Frame) {
    let lane = &show.lanes[0];
    let (title, player) = match show.building() {
        Some((algorithm, player)) => (format!("building: {algorithm}"), player),
        None if show.lanes.len() > 1 => return race::draw(show, style, clock, frame),
        None => (lane.name().into(), &lane.player),
    };
    let (status, ending) = (player.status(), show.ending(lane));
    let mut counters = match show.building() {
        Some(_) => vec![format!("steps {}", player.step())],
        None if lane.is_recording() => mouse_counters(player),
        None => solver_counters(player),
    };
    if show.shows_islands && show.building().is_none() {
        counters.push(format!("{} of wall", count(show.pieces().count().into(), "piece")));
    }
    counters.push(clock.into());
    let message = ending.map_or_else(|| status.caption.to_string(), |ending| ending.words.clone());
    let panel = Panel {
        title,
        counters,
        message,
        has_ended: ending.is_some(),
        keys: if lane.is_recording() { RECORDING_KEYS } else { KEYS },
        replay: show.replay.clone(),
    };
    panel.draw(&show.board(lane), Pen::new(style), frame);
}

fn solver_counters(player: &Player) -> Vec<String> {
    let status = player.status();
    let heading = HEADINGS[usize::from(status.heading % 8)];
    let mut counters = vec![
        format!("steps {}", status.steps),
        format!("visited {}", count(status.visited.into(), "tile")),
    ];
    counters.extend(status.walker.map(|walker| format!("at {walker}, facing {heading}")));
    counters
}

/// In the units of the protocol and the verdict, which is shown below them.
fn mouse_counters(player: &Player) -> Vec<String> {
    let status = player.status();
    let cell = Mouse::cell_at(status.walker.unwrap_or(status.focus));
    let label = player.scene().look(Unit::Cell.to_tile(cell)).label;
    vec![
        format!("half steps {}", status.steps),
        format!("in cell {cell}"),
        format!("facing {}", HEADINGS[usize::from(status.heading % 8)]),
        if label.is_empty() { String::new() } else { format!("text here: {label}") },
    ]
}
