//! The library, tested through its public interface against independent answers.

mod analysis;
mod generators;
mod golden;
mod pitfalls;
mod replay;
mod solvers;
mod support;
mod walkers;
