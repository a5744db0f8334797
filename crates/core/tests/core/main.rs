//! The library, tested through its public interface against independent answers.

mod analysis;
mod contest;
mod generators;
mod golden;
mod maps;
mod pitfalls;
mod puzzles;
mod replay;
mod solvers;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod terrain;
mod walkers;
