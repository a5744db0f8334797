//! Many mazes of one sequence, made on several threads and delivered in order.

mod mazes;
mod parallel;

pub use self::{
    mazes::{Batch, BatchOptions},
    parallel::in_order,
};
