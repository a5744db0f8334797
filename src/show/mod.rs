//! Animations, for the terminal and for GIFs. They know the player's marks, and no algorithm.

mod board;
mod game;
mod gif;
mod lane;
mod palette;
mod panel;
mod race;
mod screen;
mod tile;
mod timeline;
mod watch;

pub use self::{
    board::Style,
    game::{Game, Leave},
    gif::write_gif,
    lane::Lane,
    timeline::Show,
    watch::Watch,
};
