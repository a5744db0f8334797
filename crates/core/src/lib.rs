//! Generates, solves, analyses and replays mazes. It does no input or output.
//!
//! ```
//! use wallhug_core::{Algorithm, Recipe, Solver};
//!
//! let maze = Recipe::new(12, 12).algorithm(Algorithm::BinaryTree).seed(7).generate()?;
//! let walk = maze.solve(Solver::RightHand)?;
//! println!("{}", maze.display(&walk.path));
//! assert_eq!(maze.solve(Solver::Bfs)?.steps(), Some(22));
//! # Ok::<(), wallhug_core::Error>(())
//! ```
//!
//! A [`Recipe`] makes a [`Maze`], and a [`Solver`] finds a [`Path`] through it. Both kinds of
//! algorithm can tell an [`Observer`] what they do, which is how [`replay`] animates them.
//!
//! With the `serde` feature, recipes, mazes and their parts can be stored and read back, and
//! results can be stored.

mod analysis;
mod error;
mod generate;
mod grid;
mod maze;
mod named;
mod observer;
pub mod replay;
mod rng;
mod route;
mod solve;
#[cfg(feature = "serde")]
mod stored;
mod terrain;

#[cfg(feature = "serde")]
#[doc(hidden)]
pub use serde;
#[cfg(feature = "serde")]
pub use stored::{maze::StoredMaze, recipe::StoredRecipe};
pub use {
    analysis::{
        Analysis,
        contest::ContestFault,
        explain::{Cause, Explanation},
        pieces::WallPieces,
    },
    error::{Error, MAX_CELLS},
    generate::{Algorithm, Difficulty, Generator, Merit, Recipe, field::Field, size::Size},
    grid::{
        layout::{Layout, Shape},
        position::{Direction, Hand, Point, Position},
        spot::Spot,
    },
    maze::{
        Door, Maze, Unit,
        bitmap::Bitmap,
        ends::{Ends, Placement},
        gaps::Gap,
        path::Path,
        rim::rim,
        runs::Piece,
        tiles::{Legend, Tiles},
    },
    observer::{Action, Caption, Event, Observer},
    route::Router,
    solve::{Outcome, Solution, Solver},
    terrain::{cost::Cost, distances::Distances, moves::Moves},
};
