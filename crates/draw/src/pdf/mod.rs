//! Booklets of puzzles, with the answers at the back. Lengths are in points from a page's top left.

mod booklet;
mod cover;
mod file;
mod page;
mod subset;
mod typesetter;

pub use self::booklet::{Booklet, Puzzle};
