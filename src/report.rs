//! Exit codes, and words for people.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;
pub use wallhug_studio::{report::printable, words::count};

use crate::progress;
pub use crate::shell::quoted;

/// The exit code. A higher one outranks a lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Unsolved = 1,
    Failed = 2,
}

impl Status {
    pub fn solved_if(is_solved: bool) -> Self {
        if is_solved { Self::Done } else { Self::Unsolved }
    }
}

/// Says something on standard error.
pub fn note(message: impl Display) {
    progress::hush();
    // With standard error closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

pub fn error(message: impl Display) -> Status {
    note(format_args!("wallhug: {message}"));
    Status::Failed
}

pub fn json_line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
