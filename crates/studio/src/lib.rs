//! What every front end needs, and none should write again.

pub mod show;
pub mod words;
