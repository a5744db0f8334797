//! Booklets of puzzles, with the answers at the back.

mod booklet;
#[cfg(feature = "system-fonts")]
mod fonts;
mod lettering;
#[cfg(feature = "system-fonts")]
mod outlines;
mod page;

pub use self::booklet::Booklet;
