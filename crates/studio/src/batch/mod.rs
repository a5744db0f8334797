//! Many mazes of one sequence, made on several threads and delivered in order.

mod filter;
mod mazes;
mod parallel;
mod plan;
mod span;

pub use self::{
    filter::Filter,
    mazes::{Batch, BatchOptions},
    parallel::in_order,
    plan::Plan,
    span::{Sizes, Steps},
};
