//! The judge's library, through its public interface.

mod answers;
mod best_run;
mod protocol;
mod spoiled;
