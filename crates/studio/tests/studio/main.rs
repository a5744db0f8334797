//! The studio, through its public interface.

mod animation;
mod batch;
mod page;
mod show;
