//! What `watch` shows at one moment.

use wallhug_studio::show::{Playback, Show};

use super::{
    Style,
    board::Board,
    panel::{self, Panel},
    race,
};
use crate::terminal::Frame;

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
orange wall  the wall that its hand is on (@@ in ascii)
S  E         the start, and a goal
shaded  *    visited (. in ascii); the route found
numbers      distance from the start; for A*, f and g+h
o  ()        waiting in the frontier; being worked on
1  2  x      marked once; marked twice; filled in
pale  !!     a wall not seen yet (::); a wall that is not there";

const TILE_UNITS: &str = "\nIn a square maze steps count tiles: from cell to cell is two.";
const MOUSE_UNITS: &str =
    "\nA half step is one tile, straight or diagonal. ~ ends a text that is cut.";

pub fn help(show: &Show, frame: &mut Frame) {
    let parts: &[&str] = match &show.lanes[0] {
        lane if lane.is_mouse() => &[PLAYER_HELP, GENERAL_HELP, MOUSE_UNITS],
        lane if lane.is_recording() => &[PLAYER_HELP, GENERAL_HELP, TILE_UNITS],
        _ => &[PLAYER_HELP, SOLVER_HELP, GENERAL_HELP, TILE_UNITS],
    };
    panel::page(&parts.join("\n").lines().map(Into::into).collect::<Vec<_>>(), frame);
}

pub fn draw(playback: &Playback, replay: &str, style: Option<Style>, frame: &mut Frame) {
    let (show, lane) = (&playback.show, &playback.show.lanes[0]);
    if show.lanes.len() > 1 && show.building().is_none() {
        return race::draw(show, replay, style, &playback.words(), frame);
    }
    let mut notes = show.notes(lane);
    notes.counters.push(playback.words());
    let keys = if lane.is_recording() { RECORDING_KEYS } else { KEYS };
    Panel { notes, keys, replay }.draw(Board::new(show.view(lane), style), frame);
}
