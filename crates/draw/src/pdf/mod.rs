//! Booklets of puzzles, with the answers at the back.

mod booklet;
mod lettering;
mod page;

pub use self::booklet::Booklet;
