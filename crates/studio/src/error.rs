use crate::words::count;

/// Why a batch or a route could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A batch of no mazes was asked for.
    #[error("a batch needs at least one maze")]
    EmptyBatch,
    /// A batch would run off the end of its sequence.
    #[error("the index and the count pass the last index, {}", u64::MAX)]
    PastLastIndex,
    /// The recipe seems to have fewer different mazes than were asked for.
    #[error("these options gave only {}, and then {repeats} repeats in a row", count(*found, "different maze"))]
    TooFewMazes {
        /// How many different mazes came.
        found: u64,
        /// How many repeats came after the last of them.
        repeats: u64,
    },
    /// A query was made for a map of another size.
    #[error("this query is for a map of {}x{}, not {}x{}", wanted[0], wanted[1], actual[0], actual[1])]
    OtherMap {
        /// The query's width and height.
        wanted: [u32; 2],
        /// The maze's.
        actual: [u32; 2],
    },
    /// The system granted not even one thread.
    #[error(transparent)]
    Thread(std::io::Error),
    /// The maze does not allow what was asked.
    #[error(transparent)]
    Maze(#[from] wallhug_core::Error),
}
