//! Animations and the game, without a screen. A front end passes on keys and the time, and draws
//! a [`View`] with its [`Notes`].
//!
//! ```
//! use std::{sync::Arc, time::Duration};
//! use wallhug_core::{Recipe, Solver};
//! use wallhug_studio::show::{Lane, Playback, Show};
//!
//! let maze = Arc::new(Recipe::new(12, 12).generate()?);
//! let lanes = vec![Lane::solving(&maze, Solver::Bfs)?];
//! let mut playback = Playback::new(Show::new(maze, None, lanes), Duration::from_millis(100));
//! playback.advance(Duration::from_secs(1), &mut || false);
//! assert_eq!(playback.show.notes(&playback.show.lanes[0]).counters[0], "steps 10");
//! # Ok::<(), wallhug_core::Error>(())
//! ```

#[cfg(feature = "gif")]
mod animation;
mod game;
mod lane;
mod mosaic;
mod notes;
mod picture;
mod playback;
mod raster;
mod roles;
mod squares;
mod timeline;
mod view;

#[cfg(feature = "gif")]
pub use self::animation::Animation;
pub use self::{
    game::Game,
    lane::{Ending, Lane},
    mosaic::{Mosaic, Patch},
    notes::Notes,
    playback::{Control, Playback},
    raster::Raster,
    timeline::Show,
    view::{Label, View},
};
