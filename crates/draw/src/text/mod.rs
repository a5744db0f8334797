//! Words in any script: for a booklet, and as the outline of a maze.

mod fonts;
#[cfg(feature = "system-fonts")]
mod installed;
mod outline;

#[cfg(feature = "pdf")]
pub(crate) use self::fonts::Fonts;
pub use self::outline::outline;
