//! What `watch` shows at one moment.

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

const HELP: &str = "\
space        pause, or go on
left, right  one step back or forward (also , and .)
r            play in reverse, or forward again
+, -         faster, slower (also up and down)
home, end    jump to the start or the end (also g and G)
i            colour each connected piece of wall
s            the next solver
n            a new maze
?            this help; any key closes it
q            quit (also Esc and Ctrl-C)

^^ >> vv <<  the walker, and its heading
@@           the wall that its hand is on
S  E         the start, and a goal
.  *         visited, shaded by distance; the route found
o  ()        waiting in the frontier; being worked on
1  2  x      marked once; marked twice; filled in
::  !!       a wall not seen yet; a wall that is not there

Steps count tiles: a move from cell to cell is two.";

pub fn help(frame: &mut Frame) {
    panel::page(&HELP.lines().map(Into::into).collect::<Vec<_>>(), frame);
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
        None => vec![
            format!("steps {}", status.steps),
            format!("visited {}", count(status.visited.into(), "tile")),
        ],
    };
    if let Some(walker) = status.walker {
        const HEADINGS: [&str; 8] =
            ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];
        counters.push(format!("at {walker}, facing {}", HEADINGS[usize::from(status.heading % 8)]));
        let label = player.scene().look(walker).label;
        counters.extend(
            lane.solver.is_none().then(|| {
                if label.is_empty() { String::new() } else { format!("text here: {label}") }
            }),
        );
    }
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
        keys: KEYS,
        replay: show.replay.clone(),
    };
    panel.draw(&show.board(lane), Pen::new(style), frame);
}
