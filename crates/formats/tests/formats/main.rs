//! The readers and writers, through their public interface.

mod bad_input;
mod masks;
mod pictures;
mod round_trip;
mod stages;
mod support;
mod text;
mod typed_maps;
mod writers;
