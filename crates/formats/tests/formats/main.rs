//! The readers and writers, through their public interface.

mod bad_input;
mod pictures;
mod round_trip;
mod support;
mod text;
mod writers;
