//! Plays any algorithm's events forward and backward, as changes to a picture of tiles.
//!
//! ```
//! use std::sync::Arc;
//! use wallhug_core::{Recipe, Solver, replay::Player};
//!
//! let maze = Arc::new(Recipe::new(12, 12).generate()?);
//! let mut player = Player::solving(maze.clone(), Solver::RightHand)?;
//! player.seek(10);
//! player.seek(0);
//! assert_eq!(player.status().walker, maze.tiles().map(|tiles| tiles.start()));
//! # Ok::<(), wallhug_core::Error>(())
//! ```

mod feed;
mod paint;
mod player;
mod scene;

pub use {
    feed::Script,
    player::Player,
    scene::{Look, Mark, Scene, Status},
};
