//! The studio, through its public interface.

mod animation;
mod batch;
mod options;
mod page;
mod save;
mod show;
