//! Plays a checked answer.

use std::sync::Arc;

use wallhug_core::{
    Action, Event, Maze, Spot,
    replay::{Listener, Player},
};

use super::Checked;

/// The colour of the place from which the wrong move is made.
const WRONG: [u8; 3] = [220, 40, 40];

impl Checked {
    /// A player for the answer in its maze, up to its first wrong move.
    pub fn player(&self, maze: &Maze) -> Result<Player, wallhug_core::Error> {
        let (path, is_wrong) = (self.path.clone(), self.step.is_some());
        let script = move |listener: Listener| {
            let mut at = Spot::Cell(path.positions().next()?);
            for to in path.positions().skip(1).map(Spot::Cell) {
                let from = std::mem::replace(&mut at, to);
                listener(Event::step(Action::Move(None), from, to, "the answer moves on"))
                    .continue_value()?;
            }
            if is_wrong {
                _ = listener(Event::step(
                    Action::Tint(Some(WRONG)),
                    at,
                    at,
                    "its next move is wrong",
                ));
            }
            None
        };
        Player::walking(maze, Arc::new(script))
    }
}
