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

mod analysis;
mod bitmap;
mod bits;
mod board;
mod ends;
mod error;
mod explain;
mod gaps;
mod generate;
mod grid;
mod lattice;
mod layout;
mod maze;
mod named;
mod observer;
mod path;
mod pieces;
mod pile;
mod position;
pub mod replay;
mod rng;
mod router;
mod solve;
mod tiles;

pub use {
    analysis::Analysis,
    bitmap::Bitmap,
    ends::{Ends, Placement},
    error::Error,
    explain::{Cause, Explanation},
    gaps::Gap,
    generate::{Algorithm, Difficulty, Generator, Recipe},
    layout::{Layout, MAX_CELLS, Point, Shape},
    maze::{Door, Maze, Unit},
    observer::{Action, Caption, Event, Observer},
    path::Path,
    pieces::WallPieces,
    position::{Direction, Position},
    router::Router,
    solve::{Hand, Outcome, Solution, Solver},
    tiles::{Legend, Tiles},
};
