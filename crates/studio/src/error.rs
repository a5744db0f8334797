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
    /// The recipe seems to have too few mazes that pass a filter.
    #[error(
        "{} passed the filter, and then none of the next {misses}{}",
        count(*found, "maze"),
        routes.map(|[least, most]| format!(", whose routes took {least} to {most} steps")).unwrap_or_default()
    )]
    FilterUnmet {
        /// How many mazes passed.
        found: u64,
        /// How many failed after the last of them.
        misses: u64,
        /// The shortest and the longest route among those.
        routes: Option<[u64; 2]>,
    },
    /// The options contradict each other, or one is malformed.
    #[error("{0}")]
    Options(&'static str),
    /// Nothing has an option of this name.
    #[error("{0:?} is no option here")]
    UnknownOption(String),
    /// An option's value is wrong.
    #[error("{name}: {reason}")]
    BadOption {
        /// The option.
        name: String,
        /// What is wrong.
        reason: String,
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
