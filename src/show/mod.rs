//! Shows and the game in a terminal: how they are laid out in letters, and what the keys do.

mod board;
mod game;
mod panel;
mod race;
mod screen;
mod style;
mod watch;

pub use self::{
    game::{Leave, play},
    style::Style,
    watch::{Stage, watch},
};
