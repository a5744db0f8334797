//! Plays any algorithm's events forward and backward, as changes to the cells and edges of a grid
//! of any shape. It needs no thread, and its memory does not grow with the length of the run.
//!
//! ```
//! use std::sync::Arc;
//! use wallhug_core::{Recipe, Shape, Solver, Spot, replay::Player};
//!
//! let maze = Arc::new(Recipe::new(8, 8).shape(Shape::Circle).generate()?);
//! let mut player = Player::solving(maze.clone(), Solver::RightHand)?;
//! player.seek(u64::MAX);
//! assert_eq!(player.solution(), Some(&maze.solve(Solver::RightHand)?));
//! player.seek(0);
//! assert_eq!(player.status().walker, Some(Spot::Cell(maze.start())));
//! # Ok::<(), wallhug_core::Error>(())
//! ```

mod paint;
mod player;
mod scene;
mod tape;
mod window;
mod workings;

pub use {
    player::Player,
    scene::{Look, Mark, Scene, Status},
    window::{Listener, Script},
    workings::{Cost, FloodNumbers, Frontier, Order},
};
