//! The studio, through its public interface.

mod animation;
mod show;
